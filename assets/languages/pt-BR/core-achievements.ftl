achievement-grand-tour = A grande turnê
achievement-grand-tour-description = Jogue quatro jogos diferentes até o fim.
achievement-unstoppable = Ninguém segura
achievement-unstoppable-description = Vença o computador cinco vezes seguidas, em quaisquer jogos.
