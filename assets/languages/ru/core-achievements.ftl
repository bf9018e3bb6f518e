achievement-grand-tour = Большое турне
achievement-grand-tour-description = Доиграй до конца четыре разные игры.
achievement-unstoppable = Не остановить
achievement-unstoppable-description = Обыграй компьютер пять раз подряд в любые игры.
