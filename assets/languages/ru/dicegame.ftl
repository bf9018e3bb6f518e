dicegame-card-point = табу
dicegame-card-score = очки
dicegame-card-bust = ноль

show-high-score-caption =
    { $who ->
        [you] Ты набираешь { $score }
       *[other] { $who } набирает { $score }
    }
show-high-score = НОВЫЙ РЕКОРД!
dicegame-reset = Стереть
dicegame-rolls = Броски этой партии
dicegame-rolls-note = Линии показывают, что дали бы честные кости
dicegame-group = Эта компания
dicegame-final-scores = Итоговый счёт
dicegame-group-score = Очки
dicegame-group-games = Игр
dicegame-group-total = Всего
dicegame-group-average = Среднее
dicegame-group-wins = Побед

dicegame-tagline = Не повторяй первый бросок.
dicegame-summary = Десять раундов, до трёх человек и компьютер. Твой первый бросок — табу. Каждый следующий пополняет банк, пока табу не выпадет снова.
dicegame-credit = Джозеф Пол Пелаес, для DOS, 1989–90
dicegame-rule-odds = Одни табу безопаснее других: 7 выпадает в одном броске из 6, а 2 или 12 — лишь в одном из 36. Шкала риска полна, когда ещё один бросок в среднем отнимает больше, чем даёт.
dicegame-rule-win = Побеждает тот, у кого после десяти раундов больше очков. При равенстве победа общая.
dicegame-lesson-1 = В Dicegame десять раундов. Первый бросок в каждом задаёт твоё табу. Бросай.
dicegame-lesson-2 = Твоё табу — 4, с него и начинается банк. Теперь выбрасывай что угодно, кроме 4.
dicegame-lesson-3 = Четвёрку дают лишь 3 броска из 36, так что табу удачное. Бросай дальше.
dicegame-lesson-4 = Двадцать пять. Можно и продолжить, но давай заберём банк: пасуй.
dicegame-lesson-5 = Очки записаны в твою карточку. Теперь ходит компьютер.
dicegame-lesson-6 = Семёрка — худшее табу: она выпадает в каждом шестом броске.
dicegame-lesson-end = Выпала та же сумма — банк сгорает. Побеждает тот, у кого после десяти раундов больше очков.
dicegame-subtitle = Раунд { $round } из { $rounds } · { $opponents }
dicegame-standing = раунд { $round }
dicegame-point-is = Табу — { $point }
show-bust = СГОРЕЛО!
dicegame-busted =
    { $who ->
        [you] Выпало табу: ты теряешь { $pot }
       *[other] Выпало табу: { $who } теряет { $pot }
    }
show-last-round-caption = Нужно набрать больше { $lead }
show-last-round = Последний раунд
dicegame-new-players = Новые игроки
dicegame-see-card = Карточка очков
dicegame-best-score = Рекорд: { $score }
dicegame-high-scores = Рекорды

dicegame-people = Людей
dicegame-easy-note = При каждом табу бросает заданное число раз, не глядя на счёт.
dicegame-expert-note = Играет так, чтобы шанс на победу был наибольшим.
dicegame-classic-note = Учитывает риск своего табу и счёт, как в старой игре для DOS.
dicegame-rule-point = Твой первый бросок в раунде — табу. С него же начинается банк.
dicegame-rule-roll = Бросай, пока хватает смелости. Сумма каждого броска идёт в банк. Спасуй, чтобы его забрать.
dicegame-rule-bust = Если сумма снова совпадёт с табу, за этот раунд ты не получишь ничего.

dicegame-point = Табу
dicegame-no-point = Его задаст первый бросок
dicegame-risk = риск повтора
dicegame-pot = Банк
dicegame-meter = Риск
dicegame-meter-full = Опасно
dicegame-pass-wins =
    { $who ->
        [you] Твой ход: пас принесёт победу
       *[other] Ходит { $who }: пас принесёт победу
    }
dicegame-in-the-lead =
    { $who ->
        [you] Твой ход: ты впереди
       *[other] { $who } ходит и лидирует
    }
dicegame-to-lead =
    { $who ->
        [you] Твой ход: до лидерства ещё { $needed }
       *[other] Ходит { $who }: до лидерства ещё { $needed }
    }
dicegame-key-roll = { $key } бросок
dicegame-key-pass = { $key } пас
dicegame-key-fast = { $key } быстро
dicegame-key-normal = { $key } обычный темп
dicegame-key-help = { $key } помощь
dicegame-key-sound-on = { $key } вкл. звук
dicegame-key-sound-off = { $key } выкл. звук
dicegame-key-quit = { $key } выход

dicegame-style =
    { $rung ->
        [0] Забирает банк, едва наберётся дюжина. Немного терпения — и он позади.
        [1] Считает броски и при безопасном табу пасует слишком рано.
        [2] Бросает, пока в банке не будет 45, при любом риске.
        [3] Играет на очки и до последнего раунда догоняет слишком вяло.
       *[4] Играет на победу, а не на очки. Одолеть её могут только кости.
    }
