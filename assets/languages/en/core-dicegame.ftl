game-title-dicegame = Dicegame

dicegame-rule-bad-seats = Dicegame seats 2 to 4 players, not { $seats }
dicegame-rule-bad-round = the round is 1 to 10, not { $round }
dicegame-rule-bad-point = the point is 2 to 12, not { $point }
dicegame-rule-pot-without-point = a pot of { $pot } needs a point, which the first roll sets
dicegame-rule-pot-below-point = the pot starts at the point, { $point }, so it cannot be { $pot }
dicegame-rule-early-pass = nobody may pass before the first roll

achievement-missing-the-point = Missing the point
achievement-missing-the-point-description = Bank 150 points or more in one round of Dicegame.
achievement-four-hundred-club = The four hundred club
achievement-four-hundred-club-description = Finish Dicegame with 400 points or more.
achievement-by-a-whisker = By a whisker
achievement-by-a-whisker-description = Win Dicegame by one or two points.
