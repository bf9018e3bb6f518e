achievement-grand-tour = La grande tournée
achievement-grand-tour-description = Joue jusqu'au bout à quatre jeux différents.
achievement-unstoppable = Rien ne t'arrête
achievement-unstoppable-description = Bats l'ordi cinq fois de suite, à n'importe quels jeux.
