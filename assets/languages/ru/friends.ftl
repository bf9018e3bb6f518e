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
friends-state-waiting = Ждём, ходит { $name }
friends-state-late = Можно забрать победу
friends-state-moved = На другом устройстве
friends-state-imported = Импорт: открой для подключения
time-minutes =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
        [many] { $count } минут
       *[other] { $count } минуты
    }
time-hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
        [many] { $count } часов
       *[other] { $count } часа
    }
time-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }
title-your-turn = Твой ход · Pips & Pebbles
friends-your-turn-at = { $game }: твой ход

server-title = Сервер
server-note = Сервер не обязателен. С ним ходы приходят сами, а играть можно и вчетвером. Общего сервера у Pips & Pebbles нет, но подойдёт любой компьютер, доступный вам всем: запусти на нём сервер командой ниже и введи здесь его адрес.
server-address = Адрес
server-own-site = Оставь поле пустым, чтобы играть через сервер этого сайта.
server-change-note = Если сервер этой партии переехал или пропал, введи адрес другого. Твоё устройство передаст ему сыгранные ходы. Затем отправь остальным новую ссылку.
server-from-link = В ссылке указан другой сервер этой партии. Соглашайся, только если кто-то из игроков предупредил о переезде.
server-refused = Это не адрес: { $why }.

invite-title = Позвать друга
invite-game = Игра
invite-seats = Игроки
invite-route = Режим
invite-by-server = Через сервер
invite-by-link = По ссылкам
invite-by-link-note = Сделай ход, отправь ссылку в любом чате и открой ответную.
invite-limit = Время на ход
invite-create = Создать ссылку
join-title = Открыть ссылку
join-field = Ссылка
join-go = Войти
join-open = Открыть
join-invited = { $name } зовёт тебя в игру «{ $game }».
join-limit = { $time } на ход
join-set-position = С заданной позиции
link-refused = Эта ссылка не подходит: { $why }.
link-known = Эта ссылка уже открывалась. Партия показана в её нынешнем виде.
link-foreign-note = Мессенджеры открывают ссылки в собственном браузере. Скопируй ссылку, перейди в браузер или игру, где началась партия, и выбери «Друзья», затем «Вставить ссылку».

lobby-title = Приглашение: { $game }
lobby-title-unknown = Приглашение
lobby-note = Отправь эту ссылку или дай другу отсканировать код. Партия начнётся, когда все места будут заняты. Ждать здесь не обязательно.
lobby-only-here = Эта ссылка работает только на этом компьютере, потому что адрес в ней локальный.
lobby-copy = Копировать ссылку
lobby-copied = Ссылка скопирована.
lobby-code-spoken = Ссылка в виде QR-кода
lobby-free-seat = Свободно
lobby-call-off = Отменить
lobby-called-off = Партия отменена.
lobby-unreachable = Сейчас связи нет: { $why }. Игра пробует снова.
lobby-stopped = Эту партию не продолжить: { $why }.
lobby-forget = Убрать эту партию…
lobby-share = Отправить ссылку…
lobby-watchers-note = Любой, у кого есть эта ссылка, может смотреть партию.
lobby-remove = Убрать
lobby-leave = Выйти
lobby-seat-freed = У тебя больше нет места в этой партии.
lobby-imported = Это место импортировано. Оно подключится к { $server } только по твоей команде.
lobby-connect = Соединить
lobby-more = Ещё…
lobby-less = Меньше
lobby-move = Сменить устройство…
lobby-server = Сменить сервер…

send-open = Послать
send-title = Отправь свой ход
send-first-note = Отправь эту ссылку другу в любом чате и открой ответную.
send-note = { $name } ждёт эту ссылку. Отправь её и открой ответную.
send-last-note = Отправь эту последнюю ссылку, и { $name } тоже увидит конец партии.
send-no-site = Друг вставляет её в игру: «Друзья», затем «Вставить ссылку».
send-paste = Вставить ответ…

plan-title = До каких пор бросать?
plan-note = { $name } сейчас не видит каждый бросок, так что реши заранее, когда остановиться. Кости вы увидите позже.
plan-by-pot = По банку
plan-by-rolls = По броскам
plan-pot-label = Банк
plan-rolls-label = Броски
plan-fewer = Меньше
plan-more = Больше
plan-pot = Бросать, пока в банке не будет { $pot } или больше, затем пас.
plan-rolls =
    { $rolls ->
        [one] Бросить { $rolls } раз, затем пас.
        [few] Бросить { $rolls } раза, затем пас.
        [many] Бросить { $rolls } раз, затем пас.
       *[other] Бросить { $rolls } раза, затем пас.
    }
plan-too-low = Чтобы выйти вперёд, нужно { $pot } в банке.
plan-points = Своё число для каждого табу…
plan-no-points = Одно число для всех табу
plan-point = Табу { $point }

move-title = Сменить устройство?
move-text = Ты получишь личную ссылку, чтобы открыть её там. На этом устройстве партия больше не продолжится.
move-no = Остаться
move-yes = Перенести место
move-note = Открой эту ссылку на другом своём устройстве. Никому её не показывай: у кого она есть, тот играет за тебя.
move-back = Всё же играть здесь

friend-connected = Онлайн
friend-away = Офлайн
friend-resigned = Сдаётся
friend-with-state = { $name } · { $state }
friend-came = { $name } за столом
friend-watching = Все места заняты, так что ты зритель.
friend-reconnecting = Восстанавливаем связь… Ходы не пропадут.
friend-no-help = Советы, шансы и отмена ходов отключены до конца партии.
friend-resigns =
    { $who ->
        [you] Ты сдаёшься.
       *[other] { $who } сдаётся.
    }
pause-resign = Сдаться…
pause-invitation = Ссылка и место…
resign-title = Сдать партию?
resign-text = Это засчитают как поражение.
resign-no = Играть
resign-yes = Сдаться
forget-text = Партия исчезнет с этого устройства, а если у тебя есть в ней место, оно пропадёт навсегда.
forget-yes = Убрать
friend-by-link = { $name } · По ссылке
friend-time-left = На этот ход ещё { $time }
friend-late = { $name }: время вышло
friend-timed-out =
    { $who ->
        [you] Твоё время вышло, и засчитана победа по времени.
       *[other] { $who } не успевает с ходом, и засчитана победа по времени.
    }
friend-abandoned = Партия не доиграна, так что победителя нет.
claim-open = Забрать
claim-title = Забрать победу?
claim-text = Время на этот ход вышло. Партия закончится и попадёт в твой журнал как победа по времени.
claim-no = Ждать дальше
claim-yes = Забрать победу
headline-claimed = { $line } (по времени)
headline-abandoned = Прервана · { $names }
result-abandoned = Прервана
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
result-dice-verified = Устройства игроков бросали кости сообща и проверили каждый бросок.
