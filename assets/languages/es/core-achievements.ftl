achievement-grand-tour = La gran gira
achievement-grand-tour-description = Juega hasta el final a cuatro juegos distintos.
achievement-unstoppable = No hay quien te pare
achievement-unstoppable-description = Gana a la máquina cinco veces seguidas, a lo que sea.
