game-title-skunk = Skunk
opponent-easy-at-skunk = Проще некуда

skunk-rule-bad-target = цель — 100, 200 или 300, а не { $target }
skunk-rule-pot-after-end = при счёте { $first }:{ $second } партия закончилась до хода игрока 1, так что банка нет

achievement-authors-challenge = Бурные аплодисменты
achievement-authors-challenge-description = Вызов от самого автора: выиграй у Сложного 6 из 10 партий в Skunk до 200.
achievement-smelling-of-roses = Победа не пахнет
achievement-smelling-of-roses-description = Потеряй на двойном скунсе 50 очков или больше и всё равно выиграй.
achievement-no-sense-of-smell = Нос заложен
achievement-no-sense-of-smell-description = Забери 60 очков или больше за один ход в Skunk.
