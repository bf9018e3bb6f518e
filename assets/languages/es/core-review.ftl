grade-forced = Forzada
grade-best = Óptima
grade-slip = Desliz
grade-mistake = Error
grade-blunder = Disparate

amount-points = { $points }%
amount-beans =
    { $beans ->
        [one] { $beans } semilla
       *[other] { $beans } semillas
    }
amount-sure-wins =
    { $wins ->
        [one] { $wins } victoria segura
       *[other] { $wins } victorias seguras
    }
amount-tiny = menos de 0,1%
amount-about = cerca de { $amount }
amount-tiny-bare = menos de 0,1

comment-roll = tirar
comment-pass = pasar
comment-take = quitar ×{ $multiple }
comment-hole = el hoyo { $hole }
comment-sure-win = { $grade }: { $best } era victoria segura
comment-better = { $grade }: { $best } valía { $amount } más
comment-better-chance = { $grade }: { $best } daba { $amount } más de probabilidad de ganar
comment-estimate = { $judgement } (estimación)
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }. La suerte sumó { $amount }
comment-unlucky = { $judgement }. La mala suerte restó { $amount }

verdict-with-dice = { $luck }; { $choices }
verdict-lucky =
    { $who ->
        [you] La suerte te dio { $amount } de probabilidad de ganar
       *[named] La suerte le dio { $amount } de probabilidad de ganar a { $name }
    }
verdict-unlucky =
    { $who ->
        [you] La mala suerte te quitó { $amount } de probabilidad de ganar
       *[named] La mala suerte le quitó { $amount } de probabilidad de ganar a { $name }
    }
verdict-no-luck =
    { $who ->
        [you] Los dados ni te ayudaron ni te perjudicaron
       *[named] Los dados ni ayudaron ni perjudicaron a { $name }
    }
verdict-choices-free =
    { $who ->
        [you] tus decisiones no te costaron nada
       *[named] las decisiones de { $name } no le costaron nada
    }
verdict-choices-cost =
    { $who ->
        [you] tus decisiones te costaron { $cost }%
       *[named] las decisiones de { $name } le costaron { $cost }%
    }
verdict-choices-cost-chance =
    { $who ->
        [you] tus decisiones te costaron { $amount } de probabilidad de ganar
       *[named] las decisiones de { $name } le costaron { $amount } de probabilidad de ganar
    }
verdict-flawless =
    { $who ->
        [you] No cometiste ningún error
       *[named] { $name } no cometió ningún error
    }
verdict-seems-flawless =
    { $who ->
        [you] No cometiste errores, hasta donde llega el análisis
       *[named] { $name } no cometió errores, hasta donde llega el análisis
    }
verdict-let-slip =
    { $who ->
        [you] Dejaste escapar { $amount }
       *[named] { $name } dejó escapar { $amount }
    }
verdict-cost =
    { $who ->
        [you] Frente a la mejor jugada de cada turno, perdiste { $amount } en total
       *[named] Frente a la mejor jugada de cada turno, { $name } perdió { $amount } en total
    }
verdict-cost-per-move =
    { $who ->
        [you] Frente a la mejor jugada, perdiste { $amount } por jugada
       *[named] Frente a la mejor jugada, { $name } perdió { $amount } por jugada
    }

amount-score = { $points } puntos
verdict-lucky-points =
    { $who ->
        [you] La suerte te dio { $amount }
       *[named] La suerte le dio { $amount } a { $name }
    }
verdict-unlucky-points =
    { $who ->
        [you] La mala suerte te quitó { $amount }
       *[named] La mala suerte le quitó { $amount } a { $name }
    }
verdict-choices-cost-points =
    { $who ->
        [you] tus decisiones te costaron { $amount }
       *[named] las decisiones de { $name } le costaron { $amount }
    }
chances-score =
    { $who ->
        [you] Tus puntos esperados
       *[other] Puntos esperados de { $who }
    }
progress-in-points = Puntos esperados que se pierden por errores en cada partida.
outcome-shared-by-many = ¡{ $count } jugadores comparten la victoria!
