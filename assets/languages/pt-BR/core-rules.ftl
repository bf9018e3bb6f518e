list-or = { $others } ou { $last }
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
