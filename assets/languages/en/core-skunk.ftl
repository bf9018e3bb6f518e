game-title-skunk = Skunk
opponent-easy-at-skunk = Terribly easy

skunk-rule-bad-target = the target is 100, 200 or 300, not { $target }
skunk-rule-pot-after-end = with scores { $first },{ $second } the game ended before player 1's turn, so there is no pot

achievement-authors-challenge = A round of applause
achievement-authors-challenge-description = The author's own challenge: win 6 of 10 Skunk games to 200 against Challenging.
achievement-smelling-of-roses = Smelling of roses
achievement-smelling-of-roses-description = Lose 50 points or more to a double skunk, and win anyway.
achievement-no-sense-of-smell = No sense of smell
achievement-no-sense-of-smell-description = Bank 60 points or more in one turn of Skunk.
