mancala-beans-here =
    { $beans ->
        [one] Здесь { $beans } зерно
        [few] Здесь { $beans } зерна
        [many] Здесь { $beans } зёрен
       *[other] Здесь { $beans } зерна
    }
mancala-tap-a-hole =
    { $who ->
        [you] Твой ход: нажми на лунку или удерживай для просмотра
       *[other] Ходит { $who }: нажми на лунку или удерживай для просмотра
    }
mancala-choose-a-hole =
    { $who ->
        [you] Твой ход: выбери лунку
       *[other] Ходит { $who }: выбери лунку
    }
playback-step = Шаг
mancala-hole =
    { $beans ->
        [one] { $name }, лунка { $hole }: { $beans } зерно
        [few] { $name }, лунка { $hole }: { $beans } зерна
        [many] { $name }, лунка { $hole }: { $beans } зёрен
       *[other] { $name }, лунка { $hole }: { $beans } зерна
    }
mancala-hole-outlook = { $hole }. { $outlook }
mancala-moves-first = Первый ход
mancala-moves-second = Второй ход

mancala-sowed =
    { $who ->
        [you] Ты сеешь { $beans } из лунки { $hole }
       *[other] { $who } сеет { $beans } из лунки { $hole }
    }
show-big-capture = ВОТ ЭТО УРОЖАЙ!
show-big-capture-caption =
    { $who ->
        [you] { $beans ->
            [one] Ты захватываешь { $beans } зерно
            [few] Ты захватываешь { $beans } зерна
            [many] Ты захватываешь { $beans } зёрен
           *[other] Ты захватываешь { $beans } зерна
        }
       *[other] { $beans ->
            [one] { $who } захватывает { $beans } зерно
            [few] { $who } захватывает { $beans } зерна
            [many] { $who } захватывает { $beans } зёрен
           *[other] { $who } захватывает { $beans } зерна
        }
    }
mancala-row-emptied =
    { $who ->
        [you] На твоей стороне нет зёрен, партия окончена
       *[other] { $who } остаётся без зёрен на своей стороне, партия окончена
    }
mancala-swept =
    { $who ->
        [you] Оставшиеся зёрна идут в твой амбар: { $beans }
       *[other] { $who } забирает оставшиеся зёрна: { $beans }
    }
mancala-review-sowed =
    { $who ->
        [you] Ты сеешь из лунки { $hole }
       *[other] { $who } сеет из лунки { $hole }
    }

mancala-preview-own-hole = Дойдёт до твоей лунки { $hole }
mancala-preview-other-row = Дойдёт до чужой стороны
mancala-preview-own-home = Дойдёт до твоего амбара
mancala-preview-other-home = Дойдёт до чужого амбара
mancala-preview-ending = { $landing }. На этом партия закончится
mancala-preview =
    { $beans ->
        [one] { $beans } зерно. { $line }
        [few] { $beans } зерна. { $line }
        [many] { $beans } зёрен. { $line }
       *[other] { $beans } зерна. { $line }
    }
mancala-threat-capture = Отсюда { $name } грозит захватить: { $beans }
mancala-threat-again = Отсюда { $name } пойдёт ещё раз
mancala-threat-none = { $beans }. Отсюда угрозы нет
mancala-last-move = { $hole }, последний ход
