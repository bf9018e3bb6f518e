### Why a move was an error. A reason is one or two of these sentences. It may be about anybody's move, so it says neither
### "you" nor a name. $best is the number of the better hole, and $later counts the sowings of both players.

## The mancalas

# $target is a hole of the player who erred, and $hole is one of the opponent's.
reason-leaves =
    { $left ->
        [one] This leaves { $left } bean in hole { $target }. The opponent sows hole { $hole } and captures { $beans }.
       *[other] This leaves { $left } beans in hole { $target }. The opponent sows hole { $hole } and captures { $beans }.
    }
reason-allows-capture = This lets the opponent capture from hole { $hole }, and take { $beans }.
reason-allows-later =
    { $later ->
        [one] With best play the opponent captures { amount-beans }, { $later } move later.
       *[other] With best play the opponent captures { amount-beans }, { $later } moves later.
    }
reason-missed-capture = Hole { $best } would have captured { amount-beans }.
reason-missed-later =
    { $later ->
        [one] Hole { $best } leads to a capture of { amount-beans }, { $later } move later.
       *[other] Hole { $best } leads to a capture of { amount-beans }, { $later } moves later.
    }
reason-missed-extra-move = Hole { $best } would have ended at home, and given another move.
# $moves is 2 or more.
reason-gives-extra-moves = This lets the opponent make { $moves } moves in a row, starting from hole { $hole }.
# $own is the score of the player who erred.
reason-ending =
    { $later ->
        [0] This ends the game at { $own } to { $other }.
        [one] With best play the game ends at { $own } to { $other }, after { $later } more move.
       *[other] With best play the game ends at { $own } to { $other }, after { $later } more moves.
    }
reason-gives-beans = This sows { amount-beans } onto the opponent's side, and hole { $best } sows { $fewer }.
# $worth and $better are margins in beans, such as -2 and +3.
reason-margin = The expected final margin is { $worth }, against { $better } after hole { $best }.

## Skunk and Dicegame. $chance is a percentage, and $gain is what a roll that does not lose the pot adds on average.

reason-roll-risked =
    { $pot ->
        [one] Rolling risked { $pot } point at { $chance } to gain { $gain }.
       *[other] Rolling risked { $pot } points at { $chance } to gain { $gain }.
    }
reason-roll-wipeout = The roll had a { $chance } chance to wipe out the { $score } already banked.
reason-roll-adds = One more roll had a { $chance } chance to add about { $gain }.
reason-pass-wins = Passing would have won the game.
reason-pass-loses = Passing made a loss certain.
reason-pass-early = Passing stopped at a pot of { $pot }.
reason-pass-behind = Passing banked { $pot }, which is still { $gap } behind.

## Euclid

reason-piles-lose =
    { $moves ->
        [one] This leaves piles of { $larger } and { $smaller }. From there the opponent can force a win in { $moves } move.
       *[other] This leaves piles of { $larger } and { $smaller }. From there the opponent can force a win in { $moves } moves.
    }
