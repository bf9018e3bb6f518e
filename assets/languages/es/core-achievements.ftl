achievement-grand-tour = La gran gira
achievement-grand-tour-description = Termina una partida de cuatro juegos distintos.
achievement-unstoppable = No hay quien te pare
achievement-unstoppable-description = Gana a la máquina cinco veces seguidas, a lo que sea.
