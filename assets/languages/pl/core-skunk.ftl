game-title-skunk = Skunk
opponent-easy-at-skunk = Dziecinnie łatwy

skunk-rule-bad-target = meta to 100, 200 lub 300, a nie { $target }
skunk-rule-pot-after-end = przy wyniku { $first }:{ $second } partia skończyła się przed turą gracza 1, więc nie ma puli

achievement-authors-challenge = Gromkie brawa
achievement-authors-challenge-description = Wyzwanie samego autora: wygraj z Trudnym 6 z 10 partii gry Skunk do 200.
achievement-smelling-of-roses = Sukces nie śmierdzi
achievement-smelling-of-roses-description = Strać co najmniej 50 punktów przez podwójnego skunksa i mimo to wygraj.
achievement-no-sense-of-smell = Zatkany nos
achievement-no-sense-of-smell-description = Zgarnij co najmniej 60 punktów w jednej turze gry Skunk.
