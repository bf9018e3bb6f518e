player-numbered = Игрок { $number }
player-computer = Компьютер ({ $strategy })
player-unknown = в игре «{ $game }» нет игрока «{ $typed }»: выбери human, human:NAME, random, { $names }
player-bad-number = в { $kind }:N нужно число от 1 до { $most }, а не «{ $typed }»

opponent-random = Наугад
opponent-timid = Робкий
opponent-greedy = Жадный
opponent-hungry = Голодный
opponent-easy = Лёгкий
opponent-average = Средний
opponent-challenging = Сложный
opponent-classic = Классик
opponent-expert = Эксперт
opponent-perfect = Идеальный
opponent-master = Мастер
opponent-level = Уровень { $number }
opponent-skill = Сила { $number }
opponent-hold = Пас на { $number }
opponent-rolls =
    { $number ->
        [one] { $number } бросок
        [few] { $number } броска
        [many] { $number } бросков
       *[other] { $number } броска
    }
