reason-leaves =
    { $left ->
        [one] В лунке { $target } остаётся { $left } зерно. Соперник сеет из лунки { $hole } и захватывает { $beans }.
        [few] В лунке { $target } остаётся { $left } зерна. Соперник сеет из лунки { $hole } и захватывает { $beans }.
        [many] В лунке { $target } остаётся { $left } зёрен. Соперник сеет из лунки { $hole } и захватывает { $beans }.
       *[other] В лунке { $target } остаётся { $left } зерна. Соперник сеет из лунки { $hole } и захватывает { $beans }.
    }
reason-allows-capture = Теперь соперник может пойти из лунки { $hole } и захватить { amount-beans }.
reason-allows-later =
    { $later ->
        [one] При лучшей игре соперник захватывает { amount-beans } через { $later } ход.
        [few] При лучшей игре соперник захватывает { amount-beans } через { $later } хода.
        [many] При лучшей игре соперник захватывает { amount-beans } через { $later } ходов.
       *[other] При лучшей игре соперник захватывает { amount-beans } через { $later } хода.
    }
reason-missed-capture = Лунка { $best } захватила бы { amount-beans }.
reason-missed-later =
    { $later ->
        [one] Лунка { $best } позволяет захватить { amount-beans } через { $later } ход.
        [few] Лунка { $best } позволяет захватить { amount-beans } через { $later } хода.
        [many] Лунка { $best } позволяет захватить { amount-beans } через { $later } ходов.
       *[other] Лунка { $best } позволяет захватить { amount-beans } через { $later } хода.
    }
reason-missed-extra-move = Посев из лунки { $best } закончился бы в амбаре и дал ещё один ход.
reason-gives-extra-moves =
    { $moves ->
        [one] Теперь соперник может сделать { $moves } ход подряд, начав с лунки { $hole }.
        [few] Теперь соперник может сделать { $moves } хода подряд, начав с лунки { $hole }.
        [many] Теперь соперник может сделать { $moves } ходов подряд, начав с лунки { $hole }.
       *[other] Теперь соперник может сделать { $moves } хода подряд, начав с лунки { $hole }.
    }
reason-ending =
    { $later ->
        [0] На этом партия кончается со счётом { $own }:{ $other }.
        [one] При лучшей игре партия кончается со счётом { $own }:{ $other } через { $later } ход.
        [few] При лучшей игре партия кончается со счётом { $own }:{ $other } через { $later } хода.
        [many] При лучшей игре партия кончается со счётом { $own }:{ $other } через { $later } ходов.
       *[other] При лучшей игре партия кончается со счётом { $own }:{ $other } через { $later } хода.
    }
reason-gives-beans = Этот ход отправляет на сторону соперника { amount-beans }, а ход из лунки { $best } — { $fewer }.
reason-margin = Ожидаемый перевес в конце: { $worth }, а после хода из лунки { $best } было бы { $better }.

reason-roll-risked =
    { $pot ->
        [one] Бросок ставил на кон { $pot } очко с риском { $chance } ради прибавки в { $gain }.
        [few] Бросок ставил на кон { $pot } очка с риском { $chance } ради прибавки в { $gain }.
        [many] Бросок ставил на кон { $pot } очков с риском { $chance } ради прибавки в { $gain }.
       *[other] Бросок ставил на кон { $pot } очка с риском { $chance } ради прибавки в { $gain }.
    }
reason-roll-wipeout = Бросок с вероятностью { $chance } сжигал уже набранные очки: { $score }.
reason-roll-adds = Ещё один бросок с вероятностью { $chance } добавил бы примерно { $gain }.
reason-pass-wins = Пас принёс бы победу.
reason-pass-loses = Пас сделал поражение неизбежным.
reason-pass-early = Пас закончил ход, когда в банке было { $pot }.
reason-pass-behind = Пас принёс { $pot }, но отставание всё ещё { $gap }.

reason-piles-lose =
    { $moves ->
        [one] Остаются кучки { $larger } и { $smaller }. Отсюда соперник форсированно выигрывает за { $moves } ход.
        [few] Остаются кучки { $larger } и { $smaller }. Отсюда соперник форсированно выигрывает за { $moves } хода.
        [many] Остаются кучки { $larger } и { $smaller }. Отсюда соперник форсированно выигрывает за { $moves } ходов.
       *[other] Остаются кучки { $larger } и { $smaller }. Отсюда соперник форсированно выигрывает за { $moves } хода.
    }
