about-title = Об игре
about-thanks = Игры эпохи домашних компьютеров, воссозданные с благодарностью к их авторам.
about-small-print = Pips & Pebbles { $version }, лицензия MIT. Сделано на Bevy, egui и Kira. Шрифты распространяются по лицензии SIL Open Font License.
about-done = ОК

award-earned = { $title } · получено

data-title = Твои данные
data-note = Настройки, партии, журнал, темы и языки — в одном файле. Импортируй его на любом устройстве, и всё добавится к тому, что там есть.
data-note-browser = Браузер может стереть данные сайта, а Safari делает это после недели без посещений. Экспорт их сбережёт.
data-with-seats = Включить мои места в партиях по сети
data-with-seats-note = Любой, у кого есть такой экспорт, может играть за тебя.
data-export = Экспорт…
data-import = Импорт…
data-importing = Импорт: { $share }. Не закрывай игру.
data-dialog-filter = Экспорт Pips & Pebbles
data-not-exported = Экспорт не удался: { $why }.
data-not-imported = Импорт из { $name } не удался: { $why }.

keys-title = Клавиши
keys-note = Выбери действие и нажми для него новую клавишу. Пробел, Enter, Esc, Tab, стрелки и цифры переназначить нельзя.
keys-press = Нажми клавишу…
keys-usual = Вернуть стандартные

lab-title = Лаборатория
lab-duel = Дуэль
lab-game = Игра
lab-finding = Вот как часто стратегия «{ $first }» побеждает стратегию «{ $second }». Сыграно партий: { $games }. Истинная доля — от { $low }% до { $high }% с надёжностью 95%.
lab-finding-with-draws = { $finding } Ничьих: { $draws }.
lab-again = Ещё раз
lab-first-seat = Первый игрок
lab-second-seat = Второй игрок
lab-first-rolls = Броски первого
lab-second-rolls = Броски второго
lab-first-hold = Первый: пас на
lab-second-hold = Второй: пас на

launcher-subtitle = Маленькие игры на выдержку и расчёт
records-title = Журнал
packs-title = Темы
settings-title = Настройки
card-continue = Продолжить · { $standing }
card-won = Побед: { $won } из { $played }
card-played = Партий: { $played }
card-new = Новое
card-spoken = { $title }. { $tagline } { $status }
card-set-up = Новая игра: { $game }…
launcher-more-games = +{ $count }
group-contests = Турниры
group-learn = Учёба
group-options = Опции
group-rivals-note = По пять в каждой игре
group-cup-note = Все игры по очереди
cup-continue = Продолжить
group-records-note = Результаты и разборы
group-lab-note = Проверка стратегий
group-packs-note = Сменить оформление

packs-add = Добавить…
packs-check = Тест
packs-remove = Удалить…
remove-pack-title = Удалить «{ $name }»?
remove-pack-text = Браузер забудет эту тему. Её zip-архив можно в любой момент добавить снова.
remove-pack-yes = Удалить
pack-report-checking = Проверяем все файлы…
pack-report-count =
    { $count ->
        [0] В теме нет ошибок.
        [one] В теме { $count } ошибка.
        [few] В теме { $count } ошибки.
        [many] В теме { $count } ошибок.
       *[other] В теме { $count } ошибки.
    }
packs-drop = Архив zip с темой можно и просто перетащить сюда.
packs-in-use = { $name } · выбрана
pack-name-parlour = Гостиная
pack-about-parlour = Игровой стол под лампой: сукно, орех, слоновая кость и глина.
pack-name-pocket = ЖК-экран
pack-about-pocket = Серо-зелёный экран калькулятора: однобитные картинки и пищалка.
pack-name-textmode = Терминал
pack-about-textmode = Шестнадцать цветов и чиптюн в духе Commodore 128 и DOS.
pack-name-high-contrast = Контрастная
pack-about-high-contrast = «Гостиная» белым и жёлтым по чёрному, с толстыми контурами и однотонными столами.

language-title = Язык
language-note = Переводы сделаны языковой моделью, и в них могут быть ошибки. Как предложить исправление, сказано в руководстве, на странице о языках.
language-of-system = Как в системе
language-unknown = Языка «{ $code }» нет, поэтому игра будет на английском.
language-faulty = { $problem } Вместо нечитаемых сообщений показаны английские.

paste-title = Вставить партию
paste-note = В каждом разборе есть кнопка «Копия»: она превращает партию в короткий текст.
paste-field = Партия
paste-hint = Вставь сюда
paste-clipboard = Из буфера обмена
open-review = Разбор
paste-refused = Не удаётся прочитать: { $why }.

pause-title = Пауза
pause-resume = К игре
pause-chances = Показать шансы
pause-restart = Заново
quit = Выйти
pause-saved = Партия сохраняется после каждого хода.
rules-title = { $game }: как играть
rules-done = Понятно
rules-lesson = Пройти урок

offer-title = { $game }: впервые?
offer-text = { $summary } Научиться можно прямо за столом, примерно за минуту.
offer-teach = Научи меня
offer-play = Сразу играть
quit-title = Точно хочешь выйти?
quit-text = Начатые партии тебя подождут.
quit-stay = Нет
replace-title = Заменить партию?
replace-text = Партия в игре «{ $game }» ещё не окончена. Эта займёт её место.
replace-keep = Оставить
replace-start = Заменить
losing-pass-title = Пас и проигрыш?
losing-pass-text = Ты останешься позади, а ходов больше не будет. Выиграть можно, только бросая.
losing-pass-no = Играть дальше
losing-pass-yes = Всё равно пас
last-place-pass-title = Пас и последнее место?
last-place-pass-text = Ты останешься позади всех, а ходов больше не будет. За последнее место очков в кубке не дают.
chances-question-title = Показать шансы?
chances-question-text = Показ шансов считается помощью, поэтому медали за эту партию не будет.
chances-question-no = Играть на медаль
import-unfinished-title = Импорт был прерван
import-unfinished-text = Импортирована только часть файла. Импортируй тот же файл ещё раз, чтобы получить остальное. Ничего не добавится дважды.
import-unfinished-later = Не сейчас
reset-no = Оставить
reset-yes = Стереть
reset-records-title = Очистить журнал?
reset-records-text = Сыгранные партии, статистика, рекорды и награды будут стёрты.
reset-scores-title = Стереть рекорды?
reset-scores-text = Остальной журнал сохранится.

records-awards = Награды
records-paste = Вставить партию…
records-reset = Стереть…
records-results = Итоги
records-empty = Доиграй партию в игре «{ $game }», и она появится здесь.
records-none-counted = Зачтённых партий пока нет. В зачёт не идут партии кубка и партии, сыгранные не с самого начала.
records-against = Соперник
records-played = Игр
records-won = Побед
records-streak = Серия
records-best = Макс.
records-streak-note = Серия — твои нынешние победы подряд. Макс. — самая длинная серия.
records-dice = Честны ли кости?
records-dice-note = Линии показывают, что дали бы честные кости.
progress-in-chances = Шансы на победу, в %, потерянные на ошибках в каждой партии.
progress-in-wins = Сколько верных выигрышей упущено в каждой партии.
progress-in-beans = Зёрна, потерянные на ошибках в каждой партии (оценка, сумма по всем ходам).
records-progress = Прогресс
records-progress-empty = После двух партий здесь появится график твоих ошибок.
records-progress-note = { $unit } Жирная линия — среднее за последние { $games }. Чем ниже, тем лучше.
records-progress-spoken = Среднее: было { $from }, стало { $to }
records-recent = Недавние партии
records-recent-note = Выбери партию для разбора.
records-assisted = с помощью
records-not-counted = не в зачёт
records-in-cup = кубок
records-computers = Компьютер
headline =
    { $outcome ->
        [drawn] Ничья { $scores }
        [won] Победа { $scores }
        [lost] Поражение { $scores }
       *[named] { $names }: победа { $scores }
    }
headline-against =
    { $outcome ->
        [drawn] Ничья { $scores } · { $level }
        [won] Победа { $scores } · { $level }
        [lost] Поражение { $scores } · { $level }
       *[named] { $names }: победа { $scores } · { $level }
    }

result-again = Ещё раз
result-reviewing = Разбираем ходы…
result-back = Назад к результату
result-no-medal = Медали за эту партию не будет: в ней был совет, отмена хода или показ шансов.
result-cup-points = Очки кубка: { $points }

settings-sound = Звук
settings-effects = Эффекты
settings-music = Музыка
settings-speed = Темп
settings-reduced-motion = Меньше анимации
settings-vibration = Вибрация
settings-remarks = Реплики соперников
settings-interface-size = Размер интерфейса
settings-fullscreen = Полный экран
settings-pack = Тема
settings-pack-note = Графика и звук
settings-data-note = Экспорт и импорт
settings-keys-note = Изменить
sound-off = Звук выкл.
sound-on = Звук вкл.
speed-now = Темп: { $speed }
link-unreadable = Не удаётся открыть партию по ссылке: { $why }.
packs-open-folder = Открыть папку
packs-folder-is = Тема лежит в { $folder }.
remove-pack-text-desktop = Тема исчезнет из списка. Её файлы переместятся в aside/packs в папке данных.
file-saved = Сохранено как { $name }.
file-not-saved = Ничего не сохранено: { $why }.
