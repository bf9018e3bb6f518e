player-numbered = Giocatore { $number }
player-computer = Computer ({ $strategy })
player-unknown = { $game } non ha un giocatore «{ $typed }»: scegli human, human:NOME, random, { $names }
player-bad-number = { $kind }:N accetta da 1 a { $most }, non «{ $typed }»

opponent-random = A caso
opponent-timid = Timido
opponent-greedy = Avido
opponent-hungry = Ingordo
opponent-easy = Facile
opponent-average = Medio
opponent-challenging = Difficile
opponent-classic = Classico
opponent-expert = Esperto
opponent-perfect = Perfetto
opponent-master = Maestro
opponent-level = Livello { $number }
opponent-skill = Livello { $number }
opponent-hold = Passa a { $number }
opponent-rolls =
    { $number ->
        [1] Un tiro
       *[other] { $number } tiri
    }
