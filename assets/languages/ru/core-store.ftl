speed-name-normal = Обычно
speed-name-fast = Быстро
speed-name-instant = Мгновенно

saving-failed = Не удаётся сохранить игру: { $why }. Играть можно и дальше.
saving-stopped = сохранение неожиданно прекратилось
saving-blocked = имеющийся файл нельзя ни прочитать, ни переместить
saving-no-home = нет домашней папки; укажи папку через --data-dir
saving-not-a-folder = { $folder } — не папка
saving-other-copy = Другая копия игры сохранила свою партию: { $title }.

saving-other-cup = Другая копия игры сохранила свой кубок.

records-not-reset = Не удаётся очистить журнал: { $file }: { $why }.
records-no-such-game = этой партии нет в журнале
records-game-missing = файл { $file } отсутствует или не читается
import-too-many-seats =
    { $count ->
        [one] Предел партий по сети на устройстве — { $most }, поэтому не импортировано { $count } место.
        [few] Предел партий по сети на устройстве — { $most }, поэтому не импортировано { $count } места.
        [many] Предел партий по сети на устройстве — { $most }, поэтому не импортировано { $count } мест.
       *[other] Предел партий по сети на устройстве — { $most }, поэтому не импортировано { $count } места.
    }

file-unreadable = Не удаётся прочитать { $file }: { $why }.
file-wrong-game = В файле { $file } партия игры «{ $found }», а не «{ $game }».
settings-mended = Файл { $file } пришлось исправить: { $faults }.
progress-bad-rows = В файле { $file } пропущено нечитаемых строк: { $count }. Ошибка в первой: { $why }.
file-kept = { $trouble } Файл сохранён как { $place }.
file-left = { $trouble } Файл оставлен как есть.
file-more-troubles = Проблемы есть и в других файлах. Перемещённые лежат в { $folder }.

file-empty = файл пуст
file-not-text = это не текст или это UTF-16 без метки порядка байтов
file-not-plain = это не обычный файл
file-too-large = файл больше допустимых { $kibibytes } КиБ
file-too-deep = глубина вложенности больше { $most }
file-fault = строка { $line }, столбец { $column }: { $fault }
fault-cut-short = файл обрывается раньше времени
fault-expected-mark = здесь нужен знак `{ $mark }`
fault-expected-switch = здесь нужно true или false
fault-expected-whole-number = здесь нужно целое число
fault-expected-number = здесь нужно число
fault-out-of-range = число слишком велико или слишком мало
fault-wrong-length = у списка неверная длина ({ $found })
fault-missing-field = не хватает `{ $field }`
fault-repeated-field = `{ $field }` встречается дважды
fault-unknown-name = `{ $name }` нет в списке: { $known }
fault-trailing-text = после закрывающей скобки есть ещё текст
fault-unexpected = написанное здесь не подходит
file-format-zero = формата 0 не существует
file-format-newer = файл в формате { $format }, из более новой версии игры
file-bad-date = дата пишется как 2026-12-25T18:30:00Z, а не { $date }
file-impossible-game = партия { $number } в нём невозможна
file-unfinished-game = партия в нём не окончена
file-no-such-puzzle = на { $date } нет задачи по игре «{ $game }»
file-mistake-after-end = одна из ошибок в нём относится к уже оконченной партии
cup-needs-entrants = в кубке от двух до четырёх участников, и хотя бы один — человек
cup-rival-twice = каждый соперник участвует только один раз
cup-impossible = партии и результаты не сходятся
settings-none = в нём нет настроек

settings-must-be = в { $field } ожидается { $expected }
settings-unknown = настройки { $field } не существует
settings-more = и ещё { $more }
settings-expected-switch = true или false
settings-expected-level = число от { $least } до { $most }
settings-expected-names = список не более чем из трёх имён
settings-expected-pack = имя или путь
settings-expected-text = одна строка текста
settings-expected-keys = таблица действий и клавиш
settings-expected-games = список игр
settings-expected-computer = компьютерный игрок для игры «{ $game }»
settings-expected-seats = пара игроков для игры «{ $game }»

share-none = в тексте нет записи партии: она начинается с «{ $start }»
share-cut-short = запись партии обрезана: скопируй её целиком
share-garbled = запись партии искажена: какой-то символ неверный, лишний или пропущен
share-too-long = текст больше 1 МиБ, для записи партии это слишком много
share-newer = запись партии в формате { $format }, из более новой версии игры
share-impossible = такая партия невозможна: { $why }
share-no-moves = запись обрывается до ходов
share-out-of-range = { $number } вне диапазона
share-too-late = её дата позже 9999 года

export-unreadable = не удаётся прочитать { $name }: { $why }
export-left-out = В экспорт не входит { $name }: { $why }.
import-bad-file = не удаётся прочитать { $name } в архиве: { $why }
backup-not-a-zip = это не zip-архив или он обрезан
backup-not-ours = это не экспорт из Pips & Pebbles
backup-too-large = объём больше допустимых { $megabytes } МБ
backup-no-room = иначе объём экспорта был бы больше допустимых { $megabytes } МБ
import-language-differs = Язык { $code } не импортирован: у тебя здесь уже есть другой с таким кодом.
import-language-failed = Язык { $code } не импортирован: { $why }.
import-language-in-browser = Язык { $code } не импортирован: свои языки работают только в версии для компьютера.
import-done =
    { $games ->
        [0] Новых завершённых партий нет
       *[other] Добавлено завершённых партий: { $games }
    }{ $saves ->
        [0] .
       *[other] . Добавлено начатых: { $saves }.
    }
import-set-aside =
    { $count ->
        [one] { $count } начатая партия отложена: здесь у тебя уже есть другие.
        [few] { $count } начатые партии отложены: здесь у тебя уже есть другие.
        [many] { $count } начатых партий отложены: здесь у тебя уже есть другие.
       *[other] { $count } начатые партии отложены: здесь у тебя уже есть другие.
    }
import-cut-short = Остальное записать не удалось: сохрани файл и повтори импорт.

browser-storage-full = хранилище браузера заполнено
browser-storage-blocked = хранилище браузера заблокировано
browser-storage-off = хранилище браузера отключено
browser-storage-unreachable = хранилище браузера недоступно
browser-storage-silent = хранилище браузера не отвечает
browser-storage-gave-up = хранилище браузера прервало работу
browser-storage-newer = хранилище браузера занято более новой версией игры
browser-storage-failed = сбой хранилища браузера ({ $name }: { $why })
browser-pack-not-kept = тему { $name } не удаётся сохранить до следующего раза: { $why }
browser-pack-not-removed = В следующий раз тема { $name } появится снова: { $why }.
browser-file-kept = { $trouble } Файл отложен и попадёт в экспорт твоих данных.
browser-more-troubles = Проблемы есть и в других файлах. Отложенные попадут в экспорт твоих данных.
browser-pack-unreadable = не удаётся прочитать тему { $name }: { $why }
browser-pack-missing = в этом браузере нет темы { $name }
import-studies =
    { $count ->
        [one] Добавлен { $count } этюд.
        [few] Добавлено { $count } этюда.
        [many] Добавлено { $count } этюдов.
       *[other] Добавлено { $count } этюда.
    }
