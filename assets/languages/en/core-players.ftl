player-numbered = Player { $number }
