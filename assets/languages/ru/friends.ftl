friends-title = Друзья
launcher-friends-waiting = Твой ход · { $count }
friends-note = Отправь ссылку и играй откуда угодно. Партия может идти десять минут, а может и десять дней.
friends-invite = Позвать…
friends-join = Вставить ссылку…
friends-server = Сервер…
friends-games = Начатые партии
friends-game = { $game } · { $names }
friends-too-many =
    { $most ->
        [one] У тебя уже { $most } партия по сети. Сначала доиграй одну.
        [few] У тебя уже { $most } партии по сети. Сначала доиграй одну.
        [many] У тебя уже { $most } партий по сети. Сначала доиграй одну.
       *[other] У тебя уже { $most } партии по сети. Сначала доиграй одну.
    }
friends-own-name = Твоё имя
friends-state-connecting = Подключение…
friends-state-gathering = Ждём игроков
friends-state-over = Окончена: смотри итог
friends-state-stopped = Прервана
title-your-turn = Твой ход · Pips & Pebbles
friends-your-turn-at = { $game }: твой ход

server-title = Сервер
server-note = Партии по сети идут через сервер, а общедоступного у Pips & Pebbles нет. Подойдёт любой компьютер, к которому вы все можете подключиться. Запусти на нём сервер командой ниже и введи здесь его адрес. Остальное — в руководстве, на странице об игре по сети. Другу, который откроет твою ссылку, свой сервер не нужен.
server-address = Адрес
server-own-site = Оставь поле пустым, чтобы играть через сервер этого сайта.
server-refused = Это не адрес: { $why }.

invite-title = Позвать друга
invite-game = Игра
invite-seats = Игроки
invite-create = Создать ссылку
join-title = Войти в игру
join-field = Ссылка
join-go = Войти

lobby-title = Приглашение: { $game }
lobby-title-unknown = Приглашение
lobby-note = Отправь эту ссылку или дай другу отсканировать код. Партия начнётся, когда все места будут заняты. Ждать здесь не обязательно.
lobby-only-here = Эта ссылка работает только на этом компьютере. Для других устройств укажи адрес сервера в твоей сети.
lobby-copy = Копировать ссылку
lobby-copied = Ссылка скопирована.
lobby-code-spoken = Ссылка в виде QR-кода
lobby-free-seat = Свободно
lobby-call-off = Отменить
lobby-called-off = Партия отменена.
lobby-unreachable = Сервер недоступен: { $why }. Игра пробует снова.
lobby-stopped = Эту партию не продолжить: { $why }.
lobby-forget = Убрать эту партию

friend-connected = Онлайн
friend-away = Офлайн
friend-resigned = Сдаётся
friend-with-state = { $name } · { $state }
friend-came = { $name } за столом
friend-watching = Все места заняты, так что ты зритель.
friend-reconnecting = Восстанавливаем связь… Ходы не пропадут.
friend-refused = Сервер отказал: { $why }.
friend-no-help = Советы, шансы и отмена ходов отключены до конца партии.
friend-resigns =
    { $who ->
        [you] Ты сдаёшься.
       *[other] { $who } сдаётся.
    }
pause-resign = Сдаться…
pause-invitation = Ссылка для зрителей
resign-title = Сдать партию?
resign-text = Это засчитают как поражение.
resign-no = Играть
resign-yes = Сдаться
forget-text = Партия исчезнет с этого устройства, а если у тебя есть в ней место, оно пропадёт навсегда.
records-a-friend = Друг

react-open = Эмоция
react-title = Скажи без слов
reaction-hello = Привет!
reaction-well-played = Отличный ход!
reaction-thinking = Хм…
reaction-ouch = Ой!
reaction-thanks = Хорошая игра!

result-rematch = Реванш
result-rematch-offered = Предложен реванш.
result-dice-verified = Сервер выдал те броски, которые обещал в начале.
