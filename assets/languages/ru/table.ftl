hint-thinking = Думаю…

result-winner = { $name } · победа

dice-pass = Пас
dice-pass-for = Пас +{ $pot }
dice-roll = Бросок
dice-long-sum =
    { $rolls ->
        [one] … + { $sum } за { $rolls } бросок
        [few] … + { $sum } за { $rolls } броска
        [many] … + { $sum } за { $rolls } бросков
       *[other] … + { $sum } за { $rolls } броска
    }

dice-rolled =
    { $who ->
        [you] У тебя выпало { $first } и { $second }
       *[other] { $who }: выпало { $first } и { $second }
    }
dice-in-pot = В банке { $pot }
dice-passed =
    { $who ->
        [you] Ты пасуешь
       *[other] { $who } пасует
    }
show-big-bank = +{ $pot }!
show-big-bank-caption =
    { $who ->
        [you] Ты срываешь куш
       *[other] { $who } срывает куш
    }
dice-banked =
    { $who ->
        [you] Ты забираешь { $pot }
       *[other] { $who } забирает { $pot }
    }
dice-lost-turn =
    { $who ->
        [you] Ты теряешь ход
       *[other] { $who } теряет ход
    }
dice-lost-pot =
    { $who ->
        [you] Ты теряешь банк: { $pot }
       *[other] { $who } теряет банк: { $pot }
    }
review-rolled =
    { $who ->
        [you] У тебя выпало { $roll }
       *[other] { $who }: выпало { $roll }
    }
review-passed =
    { $who ->
        [you] Ты пасуешь с банком { $pot }
       *[other] { $who } пасует с банком { $pot }
    }

versus = { $first } / { $second }
table-players =
    { $count ->
        [2] Два игрока
        [3] Три игрока
       *[4] Четыре игрока
    }
all-games = Все игры
table-hint = Совет
open-rules = Правила
table-menu = Меню

name-partly-drawn-at-table = Некоторых символов из имени игрока { $number } нет в шрифтах, вместо них видны квадратики. Само имя сохранено целиком.

setup-start = Начать
go-back = Назад
setup-subtitle = Новая игра
name-hint = Введи имя
setup-your-name = Твоё имя
setup-names = Имена
setup-names-note = Эти имена действуют во всех играх. В игре с компьютером ты — игрок 1.
name-partly-drawn = Некоторых символов нет в шрифтах, вместо них видны квадратики. Само имя сохранено целиком.

plate-playing-at = Ходит · { $level }
plate-your-turn = Твой ход
plate-playing = Ходит
plate-game-over = Конец игры
plate-waiting = Ждёт
table-undo = Назад
table-redo = Вперёд

turn-of-another =
    { $who ->
        [you] Твой ход. Передать управление можно в меню.
       *[other] Ходит { $who }. Передать управление можно в меню.
    }
move-refused = { $why } Эту партию не продолжить, но в меню её можно начать заново.

seat-computer = Компьютер
standing-scores = { $first }:{ $second }
result-new-game = Новая игра
game-not-counted = Эта партия не идёт в зачёт в твоём журнале: она сыграна не с самого начала.

seat-you = Ты
seat-namesake = { $name } ({ $number })
opponent-with-strength = { $name } ({ $strength })
whose-turn =
    { $who ->
        [you] Твой ход
       *[other] Ходит { $who }
    }
outcome-draw = Ничья!
outcome-won =
    { $who ->
        [you] Победа за тобой!
       *[other] Побеждает { $who }!
    }
outcome-shared = Общая победа: { $names }!
names-joined = { $first } и { $second }

a-person = Человек
none-yet = Пока пусто.
