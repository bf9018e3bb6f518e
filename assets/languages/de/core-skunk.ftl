game-title-skunk = Skunk
opponent-easy-at-skunk = Kinderleicht

skunk-rule-bad-target = das Ziel ist 100, 200 oder 300, nicht { $target }
skunk-rule-pot-after-end = beim Stand von { $first }:{ $second } war die Partie vor dem Zug von Spieler 1 zu Ende, also gibt es keinen Topf

achievement-authors-challenge = Applaus, Applaus
achievement-authors-challenge-description = Die Herausforderung des Autors: Gewinne 6 von 10 Partien Skunk bis 200 gegen Schwer.
achievement-smelling-of-roses = Trotzdem dufte
achievement-smelling-of-roses-description = Verliere mindestens 50 Punkte durch einen Doppelskunk und gewinne trotzdem.
achievement-no-sense-of-smell = Nase zu und durch
achievement-no-sense-of-smell-description = Sichere bei Skunk mindestens 60 Punkte in einem Zug.
