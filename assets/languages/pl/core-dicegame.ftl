game-title-dicegame = Dicegame

dicegame-rule-bad-seats = w Dicegame gra od 2 do 4 graczy, a nie { $seats }
dicegame-rule-bad-round = runda ma numer od 1 do 10, a nie { $round }
dicegame-rule-bad-point = tabu to liczba od 2 do 12, a nie { $point }
dicegame-rule-pot-without-point = pula { $pot } wymaga tabu, które ustala pierwszy rzut
dicegame-rule-pot-below-point = pula zaczyna się od tabu, czyli { $point }, więc nie może wynosić { $pot }
dicegame-rule-early-pass = nie można pasować przed pierwszym rzutem

achievement-missing-the-point = Temat tabu
achievement-missing-the-point-description = Zgarnij co najmniej 150 punktów w jednej rundzie Dicegame.
achievement-four-hundred-club = Klub czterystu
achievement-four-hundred-club-description = Ukończ Dicegame z wynikiem co najmniej 400 punktów.
achievement-by-a-whisker = O włos
achievement-by-a-whisker-description = Wygraj w Dicegame jednym lub dwoma punktami.
