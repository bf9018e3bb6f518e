grade-forced = Forçada
grade-best = Ótima
grade-slip = Deslize
grade-mistake = Erro
grade-blunder = Mancada

amount-points = { $points }%
amount-beans =
    { $beans ->
        [0] { $beans } sementes
        [one] { $beans } semente
       *[other] { $beans } sementes
    }
amount-sure-wins =
    { $wins ->
        [one] { $wins } vitória certa
       *[other] { $wins } vitórias certas
    }
amount-tiny = menos de 0,1%
amount-about = cerca de { $amount }
amount-tiny-bare = menos de 0,1

comment-roll = rolar
comment-pass = passar
comment-take = tirar ×{ $multiple }
comment-hole = a cova { $hole }
comment-sure-win = { $grade }: { $best } era vitória certa
comment-better = { $grade }: { $best } rendia { $amount } a mais
comment-better-chance = { $grade }: { $best } dava { $amount } a mais de chance de vencer
comment-estimate = { $judgement } (estimativa)
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }. A sorte deu { $amount }
comment-unlucky = { $judgement }. O azar custou { $amount }

verdict-with-dice = { $luck }; { $choices }
verdict-lucky =
    { $who ->
        [you] A sorte deu a você { $amount } de chance de vencer
       *[named] A sorte deu { $amount } de chance de vencer a { $name }
    }
verdict-unlucky =
    { $who ->
        [you] O azar tirou { $amount } da sua chance de vencer
       *[named] O azar tirou { $amount } da chance de vencer de { $name }
    }
verdict-no-luck =
    { $who ->
        [you] Os dados não ajudaram nem atrapalharam você
       *[named] Os dados não ajudaram nem atrapalharam { $name }
    }
verdict-choices-free =
    { $who ->
        [you] suas escolhas não custaram nada
       *[named] as escolhas de { $name } não custaram nada
    }
verdict-choices-cost =
    { $who ->
        [you] suas escolhas custaram { $cost }%
       *[named] as escolhas de { $name } custaram { $cost }%
    }
verdict-choices-cost-chance =
    { $who ->
        [you] suas escolhas custaram { $amount } de chance de vencer
       *[named] as escolhas de { $name } custaram { $amount } de chance de vencer
    }
verdict-flawless =
    { $who ->
        [you] Você não cometeu erros
       *[named] { $name } não cometeu erros
    }
verdict-seems-flawless =
    { $who ->
        [you] Você não cometeu erros, até onde a análise enxerga
       *[named] { $name } não cometeu erros, até onde a análise enxerga
    }
verdict-let-slip =
    { $who ->
        [you] Você deixou escapar { $amount }
       *[named] { $name } deixou escapar { $amount }
    }
verdict-cost =
    { $who ->
        [you] Em relação à melhor jogada de cada vez, você perdeu { $amount } no total
       *[named] Em relação à melhor jogada de cada vez, { $name } perdeu { $amount } no total
    }
verdict-cost-per-move =
    { $who ->
        [you] Em relação à melhor jogada, você perdeu { $amount } por jogada
       *[named] Em relação à melhor jogada, { $name } perdeu { $amount } por jogada
    }

amount-score = { $points } pontos
verdict-lucky-points =
    { $who ->
        [you] A sorte deu a você { $amount }
       *[named] A sorte deu { $amount } a { $name }
    }
verdict-unlucky-points =
    { $who ->
        [you] O azar tirou { $amount } de você
       *[named] O azar tirou { $amount } de { $name }
    }
verdict-choices-cost-points =
    { $who ->
        [you] suas escolhas custaram { $amount }
       *[named] as escolhas de { $name } custaram { $amount }
    }
chances-score =
    { $who ->
        [you] Sua pontuação esperada
       *[other] Pontuação esperada de { $who }
    }
progress-in-points = Pontos esperados perdidos com erros em cada partida.
outcome-shared-by-many = { $count } jogadores dividem a vitória!
