game-title-dicegame = Dicegame

dicegame-rule-bad-seats = Dicegame ist für 2 bis 4 Spieler, nicht für { $seats }
dicegame-rule-bad-round = es gibt die Runden 1 bis 10, nicht { $round }
dicegame-rule-bad-point = die Tabuzahl ist 2 bis 12, nicht { $point }
dicegame-rule-pot-without-point = zu einem Topf von { $pot } gehört eine Tabuzahl, die der erste Wurf festlegt
dicegame-rule-pot-below-point = der Topf beginnt bei der Tabuzahl { $point } und kann daher nicht { $pot } sein
dicegame-rule-early-pass = vor dem ersten Wurf darf niemand passen

achievement-missing-the-point = Kein Tabubruch
achievement-missing-the-point-description = Sichere in einer Runde Dicegame mindestens 150 Punkte.
achievement-four-hundred-club = Klub der Vierhunderter
achievement-four-hundred-club-description = Beende Dicegame mit mindestens 400 Punkten.
achievement-by-a-whisker = Um Haaresbreite
achievement-by-a-whisker-description = Gewinne Dicegame mit einem oder zwei Punkten Vorsprung.
