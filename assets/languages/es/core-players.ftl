player-numbered = Jugador { $number }
player-computer = Máquina ({ $strategy })
player-unknown = { $game } no tiene ningún jugador «{ $typed }»: elige human, human:NOMBRE, random, { $names }
player-bad-number = { $kind }:N admite de 1 a { $most }, no «{ $typed }»

opponent-random = Al azar
opponent-timid = Tímido
opponent-greedy = Avaro
opponent-hungry = Glotón
opponent-easy = Fácil
opponent-average = Medio
opponent-challenging = Difícil
opponent-classic = Clásico
opponent-expert = Experto
opponent-perfect = Perfecto
opponent-master = Maestro
opponent-level = Nivel { $number }
opponent-skill = Nivel { $number }
opponent-hold = Pasa con { $number }
opponent-rolls =
    { $number ->
        [1] Tira una vez
       *[other] Tira { $number } veces
    }
