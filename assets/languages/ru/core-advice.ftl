chance-percent = { $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%

advice-game-over = Партия окончена
advice-estimate = { $hint } (оценка)

advice-first-roll = Брось кости, чтобы узнать табу: шанс на победу { $chance }
advice-pass-wins = Пасуй: это победа
advice-dice =
    { $best ->
        [pass] Пасуй: шанс на победу { $chance }, а при броске { $other }
       *[roll] Бросай: шанс на победу { $chance }, а при пасе { $other }
    }
advice-dice-level =
    { $best ->
        [pass] Пасуй: шанс на победу { $chance }, при броске почти такой же
       *[roll] Бросай: шанс на победу { $chance }, при пасе почти такой же
    }

advice-hole = Лунка { $hole }
advice-hole-captures = Лунка { $hole } захватывает { $beans }
advice-hole-ends = Лунка { $hole } завершает партию
advice-hole-moves-again = Лунка { $hole } даёт ещё один ход
advice-hole-saves =
    { $beans ->
        [one] Лунка { $hole } спасает от захвата { $beans } зерно
        [few] Лунка { $hole } спасает от захвата { $beans } зерна
        [many] Лунка { $hole } спасает от захвата { $beans } зёрен
       *[other] Лунка { $hole } спасает от захвата { $beans } зерна
    }
advice-hole-threatens = Лунка { $hole } грозит захватить { $beans }
advice-hole-spoils = Лунка { $hole } лишает соперника повторного хода
advice-hole-prepares = Лунка { $hole } готовит повторный ход
advice-hole-scores = Лунка { $hole } приносит зерно в твой амбар
advice-hole-keeps = Лунка { $hole } оставляет зёрна на твоей стороне
advice-win-by = можно выиграть с перевесом в { $beans }
advice-can-draw = можно свести вничью
advice-lose-by = ты уступишь не больше чем на { $beans }
advice-sowing-only = { $sowing }: это единственный ход, и { $ending }
advice-sowing-unbeaten = { $sowing }: { $ending }, и лучшего хода нет
advice-sowing-level = { $sowing }: { $ending }. Лунка { $other } не хуже
advice-sowing-better = { $sowing }: { $ending }. Лунка { $other } хуже на { amount-beans }
