list-or = { $others } or { $last }
# Stands between the items of a list, but for the last two.
list-comma = { ", " }
list-range = { $first } to { $last }

## Why a position or a move is refused. A reason follows a colon, so it has no capital and no full stop.

# A reason on its own, once its first letter is a capital.
rule-sentence = { $reason }.
rule-game-over = the game is already over
rule-foreign-move = { $played } is not a move of { $game }
rule-too-many-points = a score or pot is { $most } at most, not { $points }
rule-too-many-moves = a game has { $most } moves at most
rule-wrong-seats = this game of { $game } seats { $seats } players, not { $players }
rule-bad-turn = the turn is a seat from 1 to { $seats }, not { $seat }
rule-no-seat = there is no seat { $number }
rule-bad-face = a die shows 1 to 6, not { $face }
rule-bad-hole = a hole is 1 to 6, not { $number }
rule-empty-hole = player { $seat }'s hole { $hole } is empty
rule-too-many-beans = a game has { $most } beans at most, not { $beans }

## Written moves. "pass" and the letters of the holes are the same in every language.

notation-refused = move { $number } ({ $word }): { $reason }
notation-dice = a move of { $game } is a roll such as 3-4, or pass
notation-multiples = a move of { $game } is a multiple, such as 2
notation-holes = a move of { $game } is a hole from 1 to 6
notation-holes-written = { notation-holes }; or A to F for player 1's, and a to f or 7 to 12 for player 2's
notation-bad-hole = { rule-bad-hole }; player 2's may also be 7 to 12
notation-not-movers-hole = hole { $hole } is player { $owner }'s, but it is player { $mover }'s turn
notation-near-hole-of-twelve = hole { $number } is player 1's, as player 2's were numbered 7 to 12, but it is player 2's turn
notation-two-numberings = player 2's holes were numbered 1 to 6 until this { $number }: keep to either 1 to 6 or 7 to 12
notation-move-or-number = this could be a move or a move's number: write a move without the mark after it, and follow each number with a move
notation-position = a position is written like 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S, or like 4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1
notation-bad-tag = line { $line }: a tag is written like [Variant "Oware"]
notation-open-comment = line { $line }: a comment begins here and is never closed
notation-open-variation = line { $line }: a variation begins here and is never closed
notation-unknown-variant = its variant is { $name }, but only Oware, Kalah and Awarchi can be read
notation-played-on = the game ends at move { $moves }, when a home holds more than half of the beans; what is written after that is left out
notation-other-result = the written result is { $result }, but the moves do not lead to it

## Studies, and positions that a player sets up

notation-in-variation = in a variation, { $reason }
notation-early-variation = a variation must come after the move that it replaces
notation-unknown-rule = { $name } is not a house rule of { $game }
notation-too-many-games = a file has { $most } games at most
notation-position-count =
    { $count ->
        [one] this has { $count } number, and a position has 12 for the holes, or 14 with the homes
       *[other] this has { $count } numbers, and a position has 12 for the holes, or 14 with the homes
    }
position-row-empty = player { $seat }'s row is empty, so the game is already over
position-majority = player { $seat }'s home holds more than half of the beans, so the game is already over
study-too-many-moves = a study has { $most } moves at most
