### What all tables share.
### $who is a name, or `you` for the player.

## Hints

hint-thinking = Thinking…

## What games put on the result panel

result-winner = { $name } · winner

## The Roll and Pass buttons, the sum in the pot, and its flight to the score

dice-pass = Pass
dice-pass-for = Pass +{ $pot }
dice-roll = Roll
dice-long-sum = … + { $sum } in { $rolls } rolls

## The cues and the words for rolling, a growing pot and banking it

dice-rolled =
    { $who ->
        [you] You rolled { $first } and { $second }
       *[other] { $who } rolled { $first } and { $second }
    }
dice-in-pot = { $pot } in the pot
dice-passed =
    { $who ->
        [you] You passed
       *[other] { $who } passed
    }
show-big-bank = +{ $pot }!
show-big-bank-caption =
    { $who ->
        [you] You banked a big one
       *[other] { $who } banked a big one
    }
dice-banked =
    { $who ->
        [you] You banked { $pot }
       *[other] { $who } banked { $pot }
    }
dice-lost-turn =
    { $who ->
        [you] You lost the turn
       *[other] { $who } lost the turn
    }
dice-lost-pot =
    { $who ->
        [you] You lost a pot of { $pot }
       *[other] { $who } lost a pot of { $pot }
    }
review-rolled =
    { $who ->
        [you] You rolled { $roll }
       *[other] { $who } rolled { $roll }
    }
review-passed =
    { $who ->
        [you] You passed with { $pot }
       *[other] { $who } passed with { $pot }
    }

## The strip above a table

versus = { $first } v { $second }
table-players =
    { $count ->
        [2] Two players
        [3] Three players
       *[4] Four players
    }
all-games = All games
table-hint = Hint
open-rules = Rules
table-menu = Menu

## Names at the table

name-partly-drawn-at-table = The fonts lack some characters of player { $number }'s name, which show as boxes. The name is kept whole.

## The page on which a game is set up

setup-start = Start
go-back = Back
setup-subtitle = New game
name-hint = Type a name
setup-your-name = Your name
setup-names = Names
setup-names-note = Every game uses these names. Against the computer you are player 1.
name-partly-drawn = The fonts lack some of those characters, which show as boxes. The name is kept whole.

## The message line, the seats' plates, and undo

plate-playing-at = Playing · { $level }
plate-your-turn = Your turn
plate-playing = Playing
plate-game-over = Game over
plate-waiting = Waiting
table-undo = Undo
table-redo = Redo

## Refused moves

turn-of-another =
    { $who ->
        [you] Your turn. To swap controls, open the menu.
       *[other] { $who }'s turn. To swap controls, open the menu.
    }
move-refused = { $why } This one cannot go on, but you can restart it from the menu.

## Any game

seat-computer = Computer
standing-scores = { $first } to { $second }
result-new-game = New game
game-not-counted = This game does not count in your records, since it was not played from the start.

## What the seats are called, and how sentences speak of them

seat-you = You
seat-namesake = { $name } ({ $number })
opponent-with-strength = { $name } ({ $strength })
whose-turn =
    { $who ->
        [you] Your turn
       *[other] { $who }'s turn
    }
outcome-draw = A draw!
outcome-won =
    { $who ->
        [you] You won!
       *[other] { $who } won!
    }
outcome-shared = { $names } share the win!
names-joined = { $first } and { $second }

## Set-up pages and records

a-person = A person
none-yet = None yet.
