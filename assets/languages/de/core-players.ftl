player-numbered = Spieler { $number }
player-computer = Computer ({ $strategy })
player-unknown = { $game } kennt keinen Spieler „{ $typed }“: Wähle human, human:NAME, random, { $names }
player-bad-number = { $kind }:N erlaubt 1 bis { $most }, nicht „{ $typed }“

opponent-random = Zufall
opponent-timid = Zaghaft
opponent-greedy = Gierig
opponent-hungry = Hungrig
opponent-easy = Leicht
opponent-average = Mittel
opponent-challenging = Schwer
opponent-classic = Klassisch
opponent-expert = Experte
opponent-perfect = Perfekt
opponent-master = Meister
opponent-level = Stufe { $number }
opponent-skill = Stärke { $number }
opponent-hold = Passt bei { $number }
opponent-rolls =
    { $number ->
        [1] Ein Wurf
       *[other] { $number } Würfe
    }
