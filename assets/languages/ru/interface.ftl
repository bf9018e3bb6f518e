pack-more-problems = { $problem } «Тест» в разделе «Темы» покажет ещё { $more }.

keys-reserved = Клавиша { $key } управляет меню, её нельзя переназначить.

pack-not-watched = Изменения в файлах темы появятся, только если выбрать её заново: { $why }.

pack-installed = Тема { $id } установлена.
pack-dialog-title = Выбери .zip темы или её pack.ron
pack-dialog-filter = Темы

clipboard-refused-copy = Ничего не скопировано: буфер обмена недоступен. { $why }
clipboard-empty = В буфере обмена нет текста.
clipboard-refused-paste = Не удаётся прочитать буфер обмена. { $why }

pack-not-kept = Пользоваться можно уже сейчас, но { $why }.
pictures-coming = Картинки ещё загружаются…

chart-sum-came =
    { $count ->
        [one] Сумма { $sum } выпала { $count } раз, ожидалось { $expected }
        [few] Сумма { $sum } выпала { $count } раза, ожидалось { $expected }
        [many] Сумма { $sum } выпала { $count } раз, ожидалось { $expected }
       *[other] Сумма { $sum } выпала { $count } раза, ожидалось { $expected }
    }

quoted = «{ $words }»
switch-on = Да
switch-off = Нет
row-spoken = { $label }: { $value }

dialog-close = Закрыть

app-title = Pips & Pebbles

action-roll = Бросок
action-pass = Пас в Skunk
action-fast = Быстро в Dicegame
action-hint = Совет
action-chances = Показать шансы
action-undo = Назад
action-redo = Вперёд
action-help = Правила
action-sound = Звук
action-speed = Темп
action-fullscreen = Полный экран

key-name-space = Пробел
key-name-enter = Enter
key-name-esc = Esc
key-name-tab = Tab
key-name-backspace = Backspace
key-name-up = Вверх
key-name-down = Вниз
key-name-left = Влево
key-name-right = Вправо
key-name-start = Start
key-name-select = Select
