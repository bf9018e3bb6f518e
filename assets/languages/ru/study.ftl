study-title = Анализ
group-study-note = Любая позиция манкалы
study-note = Расставь позицию для Awarchi, калаха или овари либо открой файл с партиями. Движок оценит каждую лунку.
study-new = Новый этюд
study-open-file = Открыть файл
study-field = Или вставь сюда
study-field-hint = Партии, позиция или ссылка
study-field-full = Для этого поля текст слишком длинный. Вставь его кнопкой из буфера обмена или открой как файл.
study-yours = Твои этюды
study-not-opened = Не удалось открыть: { $why }.
study-no-game = там нет ни одной партии
study-reading = Читаем партии: { $share }
study-games = Партий: { $count }
study-search = Поиск
study-search-hint = Имя, турнир или дата
study-page = Страница
study-page-of = { $page } из { $pages }

study-all = Все этюды
study-proven = Доказано
study-depth = Оценка, глубина { $depth }
study-building-table = Считаем эндшпили: { $share }
study-line-spoken = Лунка { $hole }: { $value }. { $certainty }. { $moves }
study-lines = Линии
study-notes = Заметки
study-no-moves = Ходи за любую сторону. Чтобы добавить вариант, вернись и сделай другой ход.
study-comment = Комментарий
study-comment-hint = К этому ходу
study-promote = Сделать главным
study-delete-move = Удалить отсюда
study-undo-delete = Вернуть
study-to-start = В начало
study-to-end = В конец

study-name = Название
study-name-hint = Для твоего списка
study-play-on = Играть отсюда
study-opponent = Соперник
study-your-side = Твоя сторона
study-copy-link = Копия ссылки
study-link-copied = Ссылка на эту позицию скопирована.
study-position-copied = Позиция скопирована как текст. Вставь её в «Анализ» или допиши после адреса сайта игры.
study-copy-ogn = Копировать OGN
study-ogn-copied = Этюд скопирован как OGN.
study-save-ogn = Сохранить OGN
study-other-games = Партии из файла
study-saved-note = Этюд сохраняется при каждом изменении.
study-delete = Удалить
study-delete-title = Удалить этот этюд?
study-delete-text = Его ходы и комментарии пропадут навсегда.

position-title = Задать позицию
position-home =
    { $beans ->
        [one] { $name }, амбар: { $beans } зерно
        [few] { $name }, амбар: { $beans } зерна
        [many] { $name }, амбар: { $beans } зёрен
       *[other] { $name }, амбар: { $beans } зерна
    }
position-game = Игра
position-turn = Ходит
position-text = Текстом
position-text-hint = 12 лунок, 2 амбара, S или N
position-clear = Сброс
position-paste = Вставить
position-show-rules = Свои правила
position-hide-rules = Скрыть правила
position-total = Всего зёрен: { $beans }. Выбери лунку, а затем число зёрен в ней.
position-odd-total = Всего зёрен: { $beans }. В игре «{ $game }» столько не бывает, но изучить позицию всё равно можно.

moves-title = Ходы
moves-pass = пас
review-summary = График
variation-start = Перед ходом { $number }
mark-played = Сыграно
mancala-hole-marked = Лунка { $hole }: { $label }

settings-coach = Тренер
coach-marks-game = Тренер включён, поэтому партия считается сыгранной с помощью.
coach-take-back = Вернуть ход
coach-play-anyway = Оставить ход
