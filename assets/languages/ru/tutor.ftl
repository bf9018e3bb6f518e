chances-margin =
    { $who ->
        [you] Твой перевес в конце
       *[other] { $who }: перевес в конце
    }
chances-to-win =
    { $who ->
        [you] Твой шанс на победу
       *[other] { $who }: шанс на победу
    }
chances-estimate = { $label } (оценка)

lesson-skip = Выйти
lesson-play = В бой
lesson-next = Далее

review-copied = Партия скопирована как текст. Для разбора вставь её в «Журнал».

review-copy = Копия
review-working = Считаем…
review-exact = Точный
review-estimated = Оценка
review-proving = Проверяем ходы: { $proven } из { $moves }
review-partly-proven = Проверено ходов: { $proven } из { $moves }
review-show-line = Лучшая игра
variation-title = Лучшая игра с хода { $number }
variation-title-estimate = Лучшая игра с хода { $number } (оценка)
variation-outcome = { $outcome } ({ $margin })
variation-return = Назад к партии
review-back-to-records = Назад в журнал
review-title = Разбор
review-numbered-move = { $number }. { $deed }
review-opening-verdict = Начальная позиция. { $verdict }
review-opening = Начальная позиция.
review-move-pending = Ход { $number } ещё считается.
playback-pause = Пауза
playback-play = Пуск
review-step-back = Назад
review-step-on = Далее
review-next-error = К ошибке
review-retry = Переиграть этот ход
review-graph = Ход { $now } из { $length }
review-turning-points = Переломные моменты
review-swing = { $name }: с { $from } до { $to }
review-retry-numbered = Переиграть ход { $number }
review-comment =
    { $deed }.
    { $comment }.
review-verdict = { $verdict }.
