player-numbered = Joueur { $number }
player-computer = Ordi ({ $strategy })
player-unknown = { $game } n'a pas de joueur « { $typed } » : choisis human, human:NOM, random, { $names }
player-bad-number = { $kind }:N accepte 1 à { $most }, pas « { $typed } »

opponent-random = Hasard
opponent-timid = Timide
opponent-greedy = Avide
opponent-hungry = Glouton
opponent-easy = Facile
opponent-average = Moyen
opponent-challenging = Difficile
opponent-classic = Classique
opponent-expert = Expert
opponent-perfect = Parfait
opponent-master = Maître
opponent-level = Niveau { $number }
opponent-skill = Niveau { $number }
opponent-hold = Passe à { $number }
opponent-rolls =
    { $number ->
        [1] Un lancer
       *[other] { $number } lancers
    }
