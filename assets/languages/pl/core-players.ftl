player-numbered = Gracz { $number }
player-computer = Komputer ({ $strategy })
player-unknown = w grze { $game } nie ma gracza „{ $typed }”: wybierz human, human:NAME, random, { $names }
player-bad-number = { $kind }:N przyjmuje od 1 do { $most }, a nie „{ $typed }”

opponent-random = Losowy
opponent-timid = Lękliwy
opponent-greedy = Chciwy
opponent-hungry = Głodny
opponent-easy = Łatwy
opponent-average = Średni
opponent-challenging = Trudny
opponent-classic = Klasyczny
opponent-expert = Ekspert
opponent-perfect = Idealny
opponent-master = Mistrz
opponent-level = Poziom { $number }
opponent-skill = Siła { $number }
opponent-hold = Pas przy { $number }
opponent-rolls =
    { $number ->
        [one] { $number } rzut
        [few] { $number } rzuty
        [many] { $number } rzutów
       *[other] { $number } rzutu
    }
