achievement-grand-tour = La grande tournée
achievement-grand-tour-description = Termine une partie de quatre jeux différents.
achievement-unstoppable = Rien ne t'arrête
achievement-unstoppable-description = Bats l'ordi cinq fois de suite, à n'importe quels jeux.
