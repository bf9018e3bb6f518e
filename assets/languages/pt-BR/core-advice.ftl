chance-percent = { $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%

advice-game-over = A partida acabou
advice-estimate = { $hint } (estimativa)
advice-first-roll = Role para definir seu ponto: { $chance } de chance de vencer
advice-pass-wins = Passe: assim você vence
advice-dice =
    { $best ->
        [pass] Passe: { $chance } de chance, contra { $other } se rolar
       *[roll] Role: { $chance } de chance, contra { $other } se passar
    }
advice-dice-level =
    { $best ->
        [pass] Passe: { $chance } de chance, e quase o mesmo se rolar
       *[roll] Role: { $chance } de chance, e quase o mesmo se passar
    }

advice-hole = Cova { $hole }
advice-hole-captures = A cova { $hole } captura { $beans }
advice-hole-ends = A cova { $hole } encerra a partida
advice-hole-moves-again = A cova { $hole } dá outra jogada
advice-hole-saves = A cova { $hole } evita uma captura de { $beans }
advice-hole-threatens = A cova { $hole } ameaça capturar { $beans }
advice-hole-spoils = A cova { $hole } estraga a jogada extra do rival
advice-hole-prepares = A cova { $hole } prepara uma jogada extra
advice-hole-scores = A cova { $hole } põe uma semente no seu celeiro
advice-hole-keeps = A cova { $hole } mantém as sementes do seu lado
advice-win-by = você pode vencer por { $beans }
advice-can-draw = você pode empatar
advice-lose-by = você perde por no máximo { $beans }
advice-sowing-only = { $sowing }: é sua única jogada, e { $ending }
advice-sowing-unbeaten = { $sowing }: { $ending }, e nenhuma cova é melhor
advice-sowing-level = { $sowing }: { $ending }. A cova { $other } dá no mesmo
advice-sowing-better = { $sowing }: { $ending }. A cova { $other } rende { amount-beans } a menos
