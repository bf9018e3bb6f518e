list-or = { $others } или { $last }
list-range = от { $first } до { $last }

rule-sentence = { $reason }.
rule-game-over = партия уже окончена
rule-foreign-move = в игре «{ $game }» нет хода { $played }
rule-too-many-points = счёт или банк не может превышать { $most }, а здесь { $points }
rule-too-many-moves = ходов в партии не может быть больше { $most }
rule-wrong-seats = число игроков в этой партии игры «{ $game }» — { $seats }, а не { $players }
rule-bad-turn = очередь хода — это место от 1 до { $seats }, а не { $seat }
rule-no-seat = места { $number } нет
rule-bad-face = на кости выпадает от 1 до 6, а не { $face }
rule-bad-hole = номер лунки — от 1 до 6, а не { $number }
rule-empty-hole = лунка { $hole } игрока { $seat } пуста
rule-too-many-beans = зёрен в партии не может быть больше { $most }, а здесь { $beans }

notation-refused = ход { $number } ({ $word }): { $reason }
notation-dice = ход в игре «{ $game }» — это бросок, например 3-4, или pass
notation-multiples = ход в игре «{ $game }» — это множитель, например 2
notation-holes = ход в игре «{ $game }» — это лунка от 1 до 6
notation-holes-written = { notation-holes }; либо от A до F у игрока 1 и от a до f или от 7 до 12 у игрока 2
notation-bad-hole = { rule-bad-hole }; у игрока 2 можно и от 7 до 12
notation-not-movers-hole = лунка { $hole } принадлежит игроку { $owner }, а ходит игрок { $mover }
notation-near-hole-of-twelve = лунка { $number } принадлежит игроку 1, раз лунки игрока 2 шли под номерами от 7 до 12, а ходит игрок 2
notation-two-numberings = до этого числа { $number } лунки игрока 2 шли под номерами от 1 до 6: выбери одно, от 1 до 6 или от 7 до 12
notation-move-or-number = это может быть и ход, и номер хода: пиши ход без знака после него, а за каждым номером ставь ход
