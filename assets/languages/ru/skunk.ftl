skunk-authors-table = Таблица автора
skunk-authors-story = В 1991 году автор Skunk сравнил стратегии с постоянным числом бросков в игре до 200. На 20 000 партий его симулятор тратил четверть часа. Вот как часто побеждала первая из пары.
skunk-authors-rerun = Пересчитать таблицу
skunk-authors-rolls = Бросков за ход
skunk-authors-his = У автора
skunk-authors-ours = У нас
skunk-authors-range = Интервал 95%

skunk-skunked =
    { $who ->
        [you] У тебя скунс
       *[other] { $who } ловит скунса
    }
skunk-skunked-for =
    { $who ->
        [you] Ты ловишь скунса и теряешь { $pot }
       *[other] { $who } ловит скунса и теряет { $pot }
    }
show-skunk = СКУНС!
show-double-skunk = ДВОЙНОЙ СКУНС!
show-double-skunk-caption =
    { $who ->
        [you] Ты теряешь всё
       *[other] { $who } теряет всё
    }
skunk-double-skunked =
    { $who ->
        [you] Двойной скунс: ты теряешь { $points }
       *[other] Двойной скунс: { $who } теряет { $points }
    }
show-last-turn-caption =
    { $who ->
        [you] Тебе нужно больше { $lead }
       *[other] { $who }: нужно больше { $lead }
    }
show-last-turn = Последний ход
skunk-overtime = Овертайм
show-overtime-caption = Поровну: каждому ещё по ходу
show-double-skunk-left =
    { $who ->
        [you] Ты теряешь всё: осталось { $left }
       *[other] { $who } теряет всё: осталось { $left }
    }

skunk-tagline = Рискнуть или забрать банк?
skunk-summary = Каждый бросок двух костей пополняет банк, а любая единица его сжигает. Забирай банк вовремя и приди к цели раньше соперника.
skunk-credit = Даг Кэннон, для HP 48, 1991
skunk-rule-roll = Бросай две кости, пока хватает смелости. Сумма каждого броска идёт в банк.
skunk-rule-pass = Спасуй, чтобы забрать банк и закончить ход. В счёт идёт только то, что удалось забрать.
skunk-rule-one = Одна единица — это скунс: ты теряешь банк и ход.
skunk-rule-two = Две единицы — двойной скунс: сгорают ещё и все твои очки.
skunk-rule-win = Побеждает тот, кто дойдёт до цели. Ходов у игроков поровну, а при равном счёте — овертайм.
skunk-lesson-1 = Skunk — это гонка до 100, и у тебя уже 78. Бросай кости.
skunk-lesson-2 = Девять очков идут в банк, и цветок подрастает. Бросай ещё.
skunk-lesson-3 = Восемнадцать! Но банк не твой, пока ты не спасуешь. Пасуй и забирай.
skunk-lesson-4 = Очки твои. Теперь смотри, как жадничает компьютер HP.
skunk-lesson-5 = HP бросает дальше, хотя единица выпадает почти в каждом третьем броске.
skunk-lesson-6 = Одна единица — это скунс: банк и ход потеряны. Твой бросок.
skunk-lesson-7 = Выходит 102. Пасуй, и ты у цели.
skunk-lesson-8 = Ходов у вас поровну, так что у HP есть последняя попытка.
skunk-lesson-end = Две единицы сжигают все очки. Победа за тобой! А если в настоящей партии не знаешь, бросать или пасовать, попроси совета.
skunk-computer = HP
skunk-subtitle = Игра до { $target }
skunk-destination = Цель

skunk-menu-players = Кто играет?
skunk-hp-first = HP ходит первым
skunk-hp-first-note = HP — это компьютер. Ты ходишь после него.
skunk-hp-second = HP ходит вторым
skunk-hp-second-note = Ты начинаешь, соперник — компьютер.
skunk-two-players = Два игрока
skunk-two-players-note = По очереди за одним столом
skunk-menu-skill = Насколько силён HP?
skunk-easy-note = Бросает пять раз, что бы ни было
skunk-average-note = Бросает три раза и пасует
skunk-challenging-note = Никогда не ошибается
skunk-to-target = До { $target }
skunk-menu-target = Какая цель?
skunk-short-note = Только принюхаться
skunk-usual-note = Классическая дистанция
skunk-long-note = Хватит на две катастрофы

skunk-policy = Идеальный Skunk
skunk-policy-pass-at = Пасуй при банке { $pot }
skunk-policy-own = Твои очки
skunk-policy-rival = Очки соперника
skunk-policy-seat = Твоё место
skunk-policy-note = Чем сильнее отстаёшь, тем больше надо рисковать. Когда очков много, двойной скунс обходится дороже, так что пасуй раньше.
skunk-policy-axis = Очки соперника, снизу вверх
skunk-policy-pot = Банк

show-myth = МИФ
show-myth-caption = У костей нет памяти. Они тебе ничего не должны.

skunk-risk = Риск скунса: { $percent }%
skunk-risk-at-stake = Риск скунса: { $percent }%, на кону { $pot }
skunk-pass-to-win = Пас — и победа!
skunk-can-pass-to-win =
    { $who ->
        [you] Ты можешь спасовать и выиграть
       *[other] { $who } может спасовать и выиграть
    }
skunk-overtime-last-turn = Овертайм, последний ход: до победы { $needed }
skunk-last-turn = Последний ход: до победы { $needed }

skunk-style =
    { $rung ->
        [0] Бросает пять раз при любом банке. Забирай пораньше и жди скунса.
        [1] Забирает первые же очки. Немного выдержки — и она позади.
        [2] Бросает три раза при любом счёте, даже на последнем ходу.
        [3] Пасует на 18 и не смотрит на счёт. А ты смотри.
       *[4] Знает шансы при любом банке. Одолеть её могут только кости.
    }
