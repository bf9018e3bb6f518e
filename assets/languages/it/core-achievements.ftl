achievement-grand-tour = Il gran tour
achievement-grand-tour-description = Gioca fino in fondo a quattro giochi diversi.
achievement-unstoppable = E chi ti ferma?
achievement-unstoppable-description = Batti il computer cinque volte di fila, a qualsiasi gioco.
