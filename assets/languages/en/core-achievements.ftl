## Those that belong to no one game.

achievement-grand-tour = The grand tour
achievement-grand-tour-description = Play four different games to the end.
achievement-unstoppable = Somebody stop them
achievement-unstoppable-description = Beat the computer five times in a row, in any games.
