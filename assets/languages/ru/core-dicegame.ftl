game-title-dicegame = Dicegame

dicegame-rule-bad-seats = в Dicegame от 2 до 4 игроков, а не { $seats }
dicegame-rule-bad-round = номер раунда — от 1 до 10, а не { $round }
dicegame-rule-bad-point = табу — число от 2 до 12, а не { $point }
dicegame-rule-pot-without-point = при банке { $pot } должно быть табу, его задаёт первый бросок
dicegame-rule-pot-below-point = банк начинается с табу, { $point }, и не может быть равен { $pot }
dicegame-rule-early-pass = до первого броска пасовать нельзя

achievement-missing-the-point = Не нарушая табу
achievement-missing-the-point-description = Забери 150 очков или больше за один раунд Dicegame.
achievement-four-hundred-club = Клуб четырёхсот
achievement-four-hundred-club-description = Закончи партию в Dicegame, набрав 400 очков или больше.
achievement-by-a-whisker = На волосок
achievement-by-a-whisker-description = Выиграй в Dicegame с перевесом в одно или два очка.
