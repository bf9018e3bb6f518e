rivals-title = Соперники
rival-not-met = Сначала тебя ждёт { $name }.
rival-results =
    { $played ->
        [0] Партий ещё не было
       *[other] Побед: { $won }, поражений: { $lost }
    }
rival-next = Новый соперник: { $name }
rival-next-note = В бой
medal-beaten = Победа
medal-well-played = Отличная игра
medal-spoken = Медаль: { $title }
medal-beaten-title = { $name } проигрывает
medal-beaten-note = Медаль в игре «{ $game }»
medal-well-played-note = Медаль за точные решения. Соперник — { $name }
medal-terms-chance = Одна медаль — за победу. Другая — если упустишь не больше { $most } шансов, как бы ни легли кости. Обе — без советов.
medal-terms-sure-win = Одна медаль — за победу, другая — за победу без единой ошибки. Обе — без советов и отмены ходов.
medal-terms-beans =
    { $most ->
        [one] Одна медаль — за победу. Другая — если при любом исходе упустишь не больше { $most } зерна. Обе — без советов и отмены ходов.
        [few] Одна медаль — за победу. Другая — если при любом исходе упустишь не больше { $most } зёрен. Обе — без советов и отмены ходов.
        [many] Одна медаль — за победу. Другая — если при любом исходе упустишь не больше { $most } зёрен. Обе — без советов и отмены ходов.
       *[other] Одна медаль — за победу. Другая — если при любом исходе упустишь не больше { $most } зерна. Обе — без советов и отмены ходов.
    }
rating-none = Доиграй партию без помощи, и здесь появится оценка твоей силы.
rating = Твоя сила: { $points } из 100
rating-steady = Твоя сила: { $points } из 100, без перемен за пять партий
rating-up = Твоя сила: { $points } из 100, плюс { $up } за пять партий
rating-down = Твоя сила: { $points } из 100, минус { $down } за пять партий

awarchi-style =
    { $rung ->
        [0] Сеет что под лапу попадёт, и часто хуже некуда.
        [1] Бережёт каждое зёрнышко, а чужие брать забывает.
        [2] Хватает побольше и сразу, а о твоём ответе не думает.
        [3] Считает вперёд, но перед захватом не устоит. Подставь мелочь.
       *[4] Слабостей нет. Бери первый ход и не ошибайся.
    }

cup-title = Кубок
launcher-cup = Кубок
launcher-cup-continue = Кубок идёт
cup-note =
    { $points ->
        [one] По короткой партии в каждую игру, всего около четверти часа. За победу дают { $points } очко, а кубок берёт тот, у кого их больше.
        [few] По короткой партии в каждую игру, всего около четверти часа. За победу дают { $points } очка, а кубок берёт тот, у кого их больше.
        [many] По короткой партии в каждую игру, всего около четверти часа. За победу дают { $points } очков, а кубок берёт тот, у кого их больше.
       *[other] По короткой партии в каждую игру, всего около четверти часа. За победу дают { $points } очка, а кубок берёт тот, у кого их больше.
    }
cup-trophies = Кубков: { $count }
cup-replaces = Прошлый кубок ещё не разыгран. Новый его заменит.
cup-entrants = Игроки
cup-name = Имя
cup-next = Дальше { $game }: { $names }
cup-beat = { $game }: 1. { $winner }, 2. { $loser }
cup-drew = { $game }: { $first } и { $second } — ничья
cup-play = В бой
cup-start-over = Заново…
cup-new = Новый кубок
cup-standings = Таблица
cup-line-spoken = Место { $place }: { $name }. Очки: { $points }
cup-won = { $name } берёт кубок!
cup-won-by-you = Кубок твой!
cup-shared = Общий кубок: { $names }!

puzzles-title = Задачи дня
launcher-puzzles = Задачи
launcher-puzzles-streak = Задачи · { $days }
launcher-puzzles-wide =
    { $days ->
        [0] Задачи дня
       *[other] Задачи дня · серия { $days }
    }
puzzles-streak =
    { $days ->
        [0] Реши задачу и начни серию
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
        [many] Серия: { $days } дней
       *[other] Серия: { $days } дня
    }
puzzles-mistakes = Твои ошибки ({ $count })
puzzles-share = Друзьям
puzzles-copied = Результаты скопированы. Ответов в них нет.
puzzles-shared = Pips & Pebbles { $date }: { $results } · серия { $days }
puzzle-status-solved =
    { $tries ->
        [1] Решена с первой попытки
       *[other] Решена с { $tries }-й попытки
    }
puzzle-status-tried = Пока не решена
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-month = { month-name } { $year }
calendar-day-spoken = { $day }. Решено: { $solved }
day-title =
    { weekday-name }, { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
day-title-today = { $title } (сегодня)
weekday-name =
    { $weekday ->
        [1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
       *[7] Воскресенье
    }
weekday-short =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
month-name =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    }

puzzle-daily-dice = { weekday-name }, задача дня. Бросок или пас? Выбери то, что даёт больше шансов на победу.
puzzle-daily-line = { weekday-name }, задача дня. К победе ведёт только один ход. Найди его и играй дальше.
puzzle-mistake = Твоя ошибка от { $date }. Как сыграть лучше всего?
puzzle-go-on = Пока всё верно. Теперь доведи дело до конца против лучшей защиты.
puzzle-wrong-dice = Не в этот раз. { $reason }.
puzzle-wrong-loses = Так победа ускользает: теперь выиграть может соперник.
puzzle-wrong-margin =
    { $beans ->
        [0] Лунка { $hole } упускает победу: при лучшей защите будет ничья.
       *[other] Лунка { $hole } упускает победу: при лучшей защите ты отстанешь на { $beans }.
    }
puzzle-wrong-unmeasured = Лунка { $hole } упускает победу.
puzzle-wrong-beans = Лунка { $hole } хуже лучшего хода на { $beans }.
puzzle-answer = { $reason }.
puzzle-solved = Решено! { $reason }.
puzzle-again = Ещё раз
puzzle-explain = Объясни
puzzle-show-me = Покажи
puzzle-next = Далее
puzzle-leave = К задачам
show-solved = РЕШЕНО
show-solved-caption =
    { $misses ->
        [0] С первой попытки
       *[other] Всё-таки получилось
    }
