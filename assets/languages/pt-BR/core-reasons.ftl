reason-leaves =
    { $left ->
        [one] Isso deixa { $left } semente na cova { $target }. O rival semeia a cova { $hole } e captura { $beans }.
       *[other] Isso deixa { $left } sementes na cova { $target }. O rival semeia a cova { $hole } e captura { $beans }.
    }
reason-allows-capture = Isso permite ao rival semear a cova { $hole } e capturar { $beans }.
reason-allows-later =
    { $later ->
        [one] Com o melhor jogo, o rival captura { amount-beans } depois de { $later } jogada.
       *[other] Com o melhor jogo, o rival captura { amount-beans } depois de { $later } jogadas.
    }
reason-missed-capture = A cova { $best } teria capturado { amount-beans }.
reason-missed-later =
    { $later ->
        [one] A cova { $best } leva a uma captura de { amount-beans } depois de { $later } jogada.
       *[other] A cova { $best } leva a uma captura de { amount-beans } depois de { $later } jogadas.
    }
reason-missed-extra-move = A cova { $best } teria terminado no celeiro e dado outra jogada.
reason-gives-extra-moves = Isso permite ao rival fazer { $moves } jogadas seguidas, começando pela cova { $hole }.
reason-ending =
    { $later ->
        [0] Isso encerra a partida em { $own } a { $other }.
        [one] Com o melhor jogo, a partida acaba em { $own } a { $other }, após mais { $later } jogada.
       *[other] Com o melhor jogo, a partida acaba em { $own } a { $other }, após mais { $later } jogadas.
    }
reason-gives-beans = Isso põe { amount-beans } no lado do rival, enquanto a cova { $best } põe { $fewer }.
reason-margin = O saldo final esperado é { $worth }, contra { $better } com a cova { $best }.

reason-roll-risked =
    { $pot ->
        [0] Rolar pôs em jogo { $pot } pontos, com { $chance } de risco, para ganhar { $gain }.
        [one] Rolar pôs em jogo { $pot } ponto, com { $chance } de risco, para ganhar { $gain }.
       *[other] Rolar pôs em jogo { $pot } pontos, com { $chance } de risco, para ganhar { $gain }.
    }
reason-roll-wipeout = A rolagem tinha { $chance } de chance de zerar o que já estava guardado: { $score }.
reason-roll-adds = Mais uma rolagem tinha { $chance } de chance de somar cerca de { $gain }.
reason-pass-wins = Passar teria vencido a partida.
reason-pass-loses = Passar tornou a derrota certa.
reason-pass-early = Passar deixou o pote em { $pot }.
reason-pass-behind = Passar guardou { $pot }, e ainda resta uma desvantagem de { $gap }.

reason-piles-lose =
    { $moves ->
        [one] Isso deixa pilhas de { $larger } e { $smaller }. Daí o rival pode forçar a vitória em { $moves } jogada.
       *[other] Isso deixa pilhas de { $larger } e { $smaller }. Daí o rival pode forçar a vitória em { $moves } jogadas.
    }
