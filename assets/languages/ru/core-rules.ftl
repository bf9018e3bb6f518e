list-or = { $others } или { $last }
list-comma = { ", " }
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
notation-position = позиция записывается как 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S или как 4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1
notation-bad-tag = строка { $line }: тег записывается как [Variant "Oware"]
notation-open-comment = строка { $line }: здесь начинается комментарий, который не закрыт
notation-open-variation = строка { $line }: здесь начинается вариант, который не закрыт
notation-unknown-variant = указана игра { $name }, а прочитать можно только Овари, Калах и Awarchi
notation-played-on = партия кончается на ходу { $moves }, когда в амбаре больше половины зёрен; остальная запись пропущена
notation-other-result = записан результат { $result }, но ходы к нему не приводят

notation-in-variation = в варианте: { $reason }
notation-early-variation = вариант должен стоять после хода, который он заменяет
notation-unknown-rule = в игре «{ $game }» нет правила { $name }
notation-too-many-games = партий в файле не может быть больше { $most }
notation-position-count =
    { $count ->
        [one] здесь { $count } число, а в позиции их 12 для лунок или 14 вместе с амбарами
        [few] здесь { $count } числа, а в позиции их 12 для лунок или 14 вместе с амбарами
        [many] здесь { $count } чисел, а в позиции их 12 для лунок или 14 вместе с амбарами
       *[other] здесь { $count } числа, а в позиции их 12 для лунок или 14 вместе с амбарами
    }
position-row-empty = сторона игрока { $seat } пуста, поэтому партия уже окончена
position-majority = в амбаре игрока { $seat } больше половины зёрен, поэтому партия уже окончена
study-too-many-moves = ходов в этюде не может быть больше { $most }
