mancala-beans-here =
    { $beans ->
        [0] { $beans } sementes aqui
        [one] { $beans } semente aqui
       *[other] { $beans } sementes aqui
    }
mancala-tap-a-hole =
    { $who ->
        [you] Sua vez: toque em uma cova, ou segure para ver a jogada
       *[other] Vez de { $who }: toque em uma cova, ou segure para ver a jogada
    }
mancala-choose-a-hole =
    { $who ->
        [you] Sua vez: escolha uma cova
       *[other] Vez de { $who }: escolha uma cova
    }
playback-step = Passo
mancala-hole =
    { $beans ->
        [0] { $name }, cova { $hole }: { $beans } sementes
        [one] { $name }, cova { $hole }: { $beans } semente
       *[other] { $name }, cova { $hole }: { $beans } sementes
    }
mancala-hole-outlook = { $hole }. { $outlook }
mancala-moves-first = Começa
mancala-moves-second = Joga depois

mancala-sowed =
    { $who ->
        [you] Você semeou { $beans } da cova { $hole }
       *[other] { $who } semeou { $beans } da cova { $hole }
    }
show-big-capture = QUE COLHEITA!
show-big-capture-caption =
    { $who ->
        [you]
            { $beans ->
                [one] Você capturou { $beans } semente
               *[other] Você capturou { $beans } sementes
            }
       *[other]
            { $beans ->
                [one] { $who } capturou { $beans } semente
               *[other] { $who } capturou { $beans } sementes
            }
    }
mancala-row-emptied =
    { $who ->
        [you] Seu lado ficou sem sementes: fim da partida
       *[other] O lado de { $who } ficou sem sementes: fim da partida
    }
mancala-swept =
    { $who ->
        [you] As sobras vão para o seu celeiro: { $beans }
       *[other] As sobras vão para o celeiro de { $who }: { $beans }
    }
mancala-review-sowed =
    { $who ->
        [you] Você semeou a cova { $hole }
       *[other] { $who } semeou a cova { $hole }
    }

mancala-preview-own-hole = Termina na sua cova { $hole }
mancala-preview-other-row = Termina no outro lado
mancala-preview-own-home = Termina no seu celeiro
mancala-preview-other-home = Termina no outro celeiro
mancala-preview-ending = { $landing }. Isso encerra a partida
mancala-preview =
    { $beans ->
        [0] { $beans } sementes. { $line }
        [one] { $beans } semente. { $line }
       *[other] { $beans } sementes. { $line }
    }
mancala-threat-capture = Daqui { $name } ameaça capturar { $beans }
mancala-threat-again = Daqui { $name } jogaria de novo
mancala-threat-none = { $beans }. Nenhuma ameaça daqui
mancala-last-move = { $hole }, última semeadura
