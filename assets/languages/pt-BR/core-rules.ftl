list-or = { $others } ou { $last }
list-comma = { ", " }
list-range = de { $first } a { $last }

rule-sentence = { $reason }.
rule-game-over = a partida já acabou
rule-foreign-move = { $played } não é uma jogada de { $game }
rule-too-many-points = uma pontuação ou um pote vale no máximo { $most }, não { $points }
rule-too-many-moves = uma partida tem no máximo { $most } jogadas
rule-wrong-seats = esta partida de { $game } é para { $seats } jogadores, não { $players }
rule-bad-turn = a vez é um lugar de 1 a { $seats }, não { $seat }
rule-no-seat = não existe o lugar { $number }
rule-bad-face = um dado mostra de 1 a 6, não { $face }
rule-bad-hole = as covas vão de 1 a 6, e não existe a { $number }
rule-empty-hole = a cova { $hole } do jogador { $seat } está vazia
rule-too-many-beans = uma partida tem no máximo { $most } sementes, não { $beans }

notation-refused = jogada { $number } ({ $word }): { $reason }
notation-dice = uma jogada de { $game } é uma rolagem, como 3-4, ou pass
notation-multiples = uma jogada de { $game } é um múltiplo, como 2
notation-holes = uma jogada de { $game } é uma cova de 1 a 6
notation-holes-written = { notation-holes }; ou de A a F para o jogador 1, e de a a f ou de 7 a 12 para o jogador 2
notation-bad-hole = { rule-bad-hole }; as do jogador 2 também podem ir de 7 a 12
notation-not-movers-hole = a cova { $hole } é do jogador { $owner }, mas é a vez do jogador { $mover }
notation-near-hole-of-twelve = a cova { $number } é do jogador 1, pois as do jogador 2 foram numeradas de 7 a 12, mas é a vez do jogador 2
notation-two-numberings = as covas do jogador 2 iam de 1 a 6 até este { $number }: use só de 1 a 6 ou só de 7 a 12
notation-move-or-number = isto pode ser uma jogada ou o número dela: escreva as jogadas sem sinal depois, e ponha uma jogada após cada número
notation-position = uma posição se escreve como 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S, ou como 4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1
notation-bad-tag = linha { $line }: uma tag se escreve como [Variant "Oware"]
notation-open-comment = linha { $line }: aqui começa um comentário que nunca é fechado
notation-open-variation = linha { $line }: aqui começa uma variante que nunca é fechada
notation-unknown-variant = a modalidade é { $name }, mas só é possível ler Oware, Kalah e Awarchi
notation-played-on = a partida acaba na jogada { $moves }, quando um celeiro tem mais da metade das sementes; o que vem depois fica de fora
notation-other-result = o resultado escrito é { $result }, mas as jogadas não levam a ele

notation-in-variation = em uma variante, { $reason }
notation-early-variation = uma variante deve vir depois da jogada que ela substitui
notation-unknown-rule = { $name } não é uma regra da casa de { $game }
notation-too-many-games = um arquivo tem no máximo { $most } partidas
notation-position-count =
    { $count ->
        [0] aqui há { $count } números, e uma posição tem 12 para as covas, ou 14 com os celeiros
        [one] aqui há { $count } número, e uma posição tem 12 para as covas, ou 14 com os celeiros
       *[other] aqui há { $count } números, e uma posição tem 12 para as covas, ou 14 com os celeiros
    }
position-row-empty = o lado do jogador { $seat } está vazio, então a partida já acabou
position-majority = o celeiro do jogador { $seat } tem mais da metade das sementes, então a partida já acabou
study-too-many-moves = um estudo tem no máximo { $most } jogadas
