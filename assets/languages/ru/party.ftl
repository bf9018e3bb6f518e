game-title-party = Skunk для всех
party-tagline = Вся компания, одна пара костей
party-summary = Все стоят, и одни и те же кости приносят очки всем. Сядь и забери свои очки, пока единица не привела скунса.
party-credit = Игра с уроков математики
party-style = Садится по неизменному правилу.

opponent-best = Лучшее правило
opponent-hold-at-party = Садится на { $number }
opponent-rolls-at-party =
    { $number ->
        [one] { $number } бросок
        [few] { $number } броска
        [many] { $number } бросков
       *[other] { $number } броска
    }

party-rule-bad-seats = игроков может быть от 1 до { $most }, а не { $seats }
party-rule-bad-round = номер раунда — от 1 до 5, а не { $round }
party-rule-stands-twice = игрок { $seat } дважды указан среди стоящих
party-rule-nobody-stands = кто-то должен стоять
party-rule-all-stand = на первом броске раунда стоят все
party-rule-seated = игрок { $seat } сидит
party-notation = ход в игре «Skunk для всех» — это бросок, например 3-4, или место того, кто садится, например sit:2
party-settings-expected-names = список имён, не больше { $most }

party-advice-first-roll = На первом броске стоят все: ожидаемый итог — { $points }
party-advice-stay = Стой дальше: ожидаемый итог — { $points }, а если сядешь — { $other }
party-advice-sit = Садись: ожидаемый итог — { $points }, а если останешься стоять — { $other }
party-comment-stay = выбор «стоять»
party-comment-sit = выбор «сесть»
party-reason-early = При счёте { $score } выгодно стоять, пока банк не дойдёт до { $sit_at }, а в нём было только { $pot }.
party-reason-late = При счёте { $score } выгодно сесть, как только банк дойдёт до { $sit_at }, а в нём было { $pot }.
party-review-sat = { $name }: садится с банком { $pot }
party-review-first-roll = Первый бросок: { $roll }
party-review-stayed =
    { $others ->
        [0] { $name }: стоит при { $roll }
       *[other] { $name } и ещё { $others }: стоят при { $roll }
    }

party-rule-roll = Все стоят. Сумма броска без единиц идёт в банк каждого, кто стоит.
party-rule-sit = После любого такого броска можно сесть и забрать банк. Тогда ты сидишь до конца раунда.
party-rule-one = Одна единица заканчивает раунд, и те, кто стоит, теряют банк.
party-rule-two = Две единицы сжигают ещё и все их прежние очки.
party-rule-win = Раундов пять: S, K, U, N и K. Побеждает тот, у кого больше очков.
party-lesson-1 = На первом броске раунда стоят все. Бросай кости.
party-lesson-2 = У всех, кто стоит, на кону девять очков. Бросай ещё.
party-lesson-3 = Восемнадцать! Нажми на своего персонажа, чтобы сесть и забрать их.
party-lesson-4 = Ты в безопасности, а компьютер остаётся стоять ещё на один бросок.
party-lesson-5 = При единице достаётся только тем, кто стоит. Теперь все встают на последний раунд. Бросай.
party-lesson-6 = Ещё двенадцать — и выходит 50. Садись.
party-lesson-7 = Компьютер отстаёт и пробует ещё раз.
party-lesson-end = Две единицы сжигают все его очки. Победа за тобой! В настоящей компании нажимай на всех, кто садится, а потом бросай.

party-no-names = Без имён ты играешь в одиночку против компьютеров. Телефоны можно подключить за столом.
party-computers = Компьютеры
party-safe-start = Безопасный старт
party-safe-start-note = Первый бросок раунда повторяется, пока не выпадет без единиц.
party-real-dice = Настоящие кости
party-real-dice-note = Ты бросаешь две свои кости и вводишь, что выпало.
party-names-note = Введи имя и нажми Enter или вставь список, по одному имени в строке. Всего мест: { $most }.
party-names-clear = Сброс
party-name-hint = Имя
party-too-many-names = Имён стало бы { $count }, а мест всего { $most }. Ни одно не добавлено.

party-round = Раунд { $round } из 5
party-pot = На кону
party-prompt-first-roll = На первом броске стоят все
party-prompt-sit = Кто садится? Нажми на них и бросай
party-rolled = { $first } и { $second }
party-sat = Севшие забирают { $pot }
party-thrown-again = Безопасный старт: этот бросок не в счёт
party-skunked = Кто стоит, теряет банк: { $pot }
party-double-skunked = Кто стоит, теряет всё
party-round-began = Раунд { $round }: все встают!
party-end-round = Закончить раунд
party-end-game = Завершить игру
players-counted = Игроков: { $count }
party-enter-roll = Ввести бросок
party-first-die = На первой кости:
party-second-die = На первой { $first }, а на второй:
party-stands-spoken = { $name }, стоит, { $score }
party-sits-spoken = { $name }, сидит, { $score }
party-scores = Счёт
party-players = Игроки
party-phones = Телефоны
party-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }

party-players-note = Выбери игрока, чтобы переименовать его, убрать или заблокировать его телефон.
party-has-phone = Телефон
party-lock-out = Блокировать
party-remove = Убрать
party-remove-note = Если заблокировать телефон, игрок останется в партии. Если убрать игрока, пропадут и его очки.
party-phones-note = Игроки могут садиться, нажимая кнопку на своём телефоне. Достаточно отсканировать код, ничего устанавливать не нужно.
party-phones-here-note = Этот компьютер будет раздавать в своей сети одну небольшую страницу, пока ты не выйдешь из-за стола.
party-phones-no-server = Телефонам нужен игровой сервер, а у этого сайта его нет. Укажи его в разделе «Друзья» или запусти версию для компьютера.
party-phones-here = Запустить в этой сети
party-phones-server = Запустить на сервере
party-phones-scan = Отсканируй код и введи своё имя.
party-phones-scan-late = Отсканируй код и введи имя так, как оно написано на экране. Новички играют со следующей партии.
party-phones-joined = Телефонов в игре: { $count }
party-phones-open = Пускать новые телефоны
party-phones-stop = Стоп
party-link-copied = Ссылка скопирована.
phones-connecting = Подключение…
phones-no-network = Этот компьютер не подключён к сети, доступной телефонам.
phones-cannot-listen = Не удаётся открыть доступ телефонам: { $why }.

party-open-lesson = Где удача, а где выбор?
party-lesson-title = Урок
party-tab-luck = Удача и выбор
party-tab-dice = Броски
party-tab-rule = Когда садиться
party-tab-what-if = А если?
party-luck-note = Каждый результат — это среднее лучшего правила, плюс то, что дали или отняли кости, минус цена решений игрока. Всё в очках.
party-place = Место
party-score = Очки
party-average = Среднее
party-luck = Удача
party-choices = Решения
party-save-csv = Сохранить в CSV
party-rolls = Бросков: { $count }
party-chance = Шанс
party-expected = В теории
party-seen = Выпало
party-no-one = Без единиц
party-one-one = Одна единица
party-two-ones = Две единицы
party-rule-note = Из 36 бросков 25 добавляют в среднем 8, 11 сжигают банк, а один из них — ещё и твои очки. Поэтому чем больше у тебя очков, тем раньше надо садиться.
party-round-label = Раунд
party-rule-axes = Под столбиком — набранные очки. Над ним — банк, при котором пора сесть.
party-rule-spoken = При счёте { $banked } садись на { $pot }
party-what-if-pot = Садиться при банке
party-what-if = А если бы все садились на { $pot }?
party-same-dice = Очки каждого игрока при сегодняшних бросках
party-room-average = В среднем компания набрала { $average }.
party-many-games = Среднее по { $games } партиям
party-best-average = Лучшее правило даёт в среднем { $best }.
party-cut-short = Раундов, где все сели раньше: { $rounds }. Броски в них кончились, поэтому правило садится вместе с последним игроком.
