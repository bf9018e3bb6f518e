grade-forced = Forzada
grade-best = Óptima
grade-slip = Desliz
grade-mistake = Error
grade-blunder = Disparate

amount-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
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
amount-tiny = menos de 0,1 puntos
amount-about = cerca de { $amount }
amount-tiny-bare = menos de 0,1

comment-roll = tirar
comment-pass = pasar
comment-take = quitar ×{ $multiple }
comment-hole = el hoyo { $hole }
comment-sure-win = { $grade }: { $best } era victoria segura
comment-better = { $grade }: { $best } valía { $amount } más
comment-estimate = { $judgement } (estimación)
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }. Los dados dieron { $amount }
comment-unlucky = { $judgement }. Los dados quitaron { $amount }

verdict-with-dice = { $luck }; { $choices }
verdict-lucky =
    { $who ->
        [you] Los dados te dieron { $amount } de probabilidad de ganar
       *[named] Los dados le dieron { $amount } de probabilidad de ganar a { $name }
    }
verdict-unlucky =
    { $who ->
        [you] Los dados te quitaron { $amount } de probabilidad de ganar
       *[named] Los dados le quitaron { $amount } de probabilidad de ganar a { $name }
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
        [you] tus decisiones te costaron { $cost }
       *[named] las decisiones de { $name } le costaron { $cost }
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
        [you] Tus decisiones te costaron { $amount }
       *[named] Las decisiones de { $name } le costaron { $amount }
    }
