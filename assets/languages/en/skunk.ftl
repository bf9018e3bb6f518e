### Skunk in the window.
### $who is a name, or `you` for the player.

## The table that Skunk's author made, beside ours

skunk-authors-table = Author's table
skunk-authors-story = In 1991, Skunk's author set strategies of a fixed number of rolls against each other, first to 200. His simulator took a quarter of an hour over 20,000 games. Here is how often the first one won.
skunk-authors-rerun = Rerun his table
skunk-authors-rolls = Rolls a turn
skunk-authors-his = His figure
skunk-authors-ours = Ours
skunk-authors-range = 95% range

## How Skunk's happenings are told and shown

skunk-skunked =
    { $who ->
        [you] You got skunked
       *[other] { $who } got skunked
    }
skunk-skunked-for =
    { $who ->
        [you] You got skunked, and lost { $pot }
       *[other] { $who } got skunked, and lost { $pot }
    }
show-skunk = SKUNK!
show-double-skunk = DOUBLE SKUNK!
show-double-skunk-caption =
    { $who ->
        [you] You lost everything
       *[other] { $who } lost everything
    }
skunk-double-skunked =
    { $who ->
        [you] Double skunk: you lost { $points }
       *[other] Double skunk: { $who } lost { $points }
    }
show-last-turn-caption =
    { $who ->
        [you] You must beat { $lead }
       *[other] { $who } must beat { $lead }
    }
show-last-turn = Last turn
skunk-overtime = Overtime
show-overtime-caption = All square: another turn each
show-double-skunk-left =
    { $who ->
        [you] You lost everything: { $left } left
       *[other] { $who } lost everything: { $left } left
    }

## Card, rules, lesson and moves

skunk-tagline = Roll on, or keep the pot?
skunk-summary = Every roll of two dice feeds the pot, and any 1 loses it. Bank it in time, and win the race.
skunk-credit = Doug Cannon, for the HP 48, 1991
skunk-rule-roll = Roll two dice as often as you dare. Each roll adds its sum to the pot.
skunk-rule-pass = Pass to bank the pot and end your turn. Only banked points count.
skunk-rule-one = One 1 is a skunk: you lose the pot and the turn.
skunk-rule-two = Two 1s are a double skunk: you lose your whole score as well.
skunk-rule-win = Reach the target score to win. Both players get the same number of turns, and a tie goes to overtime.
skunk-lesson-1 = Skunk is a race to 100, and you have 78. Roll the dice.
skunk-lesson-2 = Nine points go into the pot, and the plant grows. Roll again.
skunk-lesson-3 = Eighteen! But a pot is not yours until you pass. Pass, and bank it.
skunk-lesson-4 = Safe. Now watch HP, the computer, which is feeling greedy.
skunk-lesson-5 = HP rolls on, though nearly one roll in three shows a 1.
skunk-lesson-6 = One 1 is a skunk: the pot and the turn are gone. Your roll.
skunk-lesson-7 = That would make 102. Pass, to reach the target score.
skunk-lesson-8 = You both get the same number of turns, so HP has one last try.
skunk-lesson-end = Two 1s take the whole score. You win! In a real game, when you cannot decide between rolling and passing, ask for a hint.
skunk-computer = HP
skunk-subtitle = First to { $target }
skunk-destination = Target score

## Skunk's three menus

skunk-menu-players = Who plays?
skunk-hp-first = HP goes first
skunk-hp-first-note = HP is the computer. You play last.
skunk-hp-second = HP goes second
skunk-hp-second-note = You start, against the computer.
skunk-two-players = Two players
skunk-two-players-note = Take turns at one table
skunk-menu-skill = How good is HP?
skunk-easy-note = Rolls five times, come what may
skunk-average-note = Rolls three times, then passes
skunk-challenging-note = Never makes a mistake
skunk-to-target = To { $target }
skunk-menu-target = Target score?
skunk-short-note = A quick sniff
skunk-usual-note = The classic distance
skunk-long-note = Time for two disasters

## A heat map of Skunk's perfect policy

skunk-policy = Perfect Skunk
skunk-policy-pass-at = Pass at a pot of { $pot }
skunk-policy-own = Your score
skunk-policy-rival = Rival's score
skunk-policy-seat = Your seat
skunk-policy-note = The further behind you are, the more you must risk. With a big score, a double skunk costs more, so pass sooner.
skunk-policy-axis = Rival's score, upwards
skunk-policy-pot = Pot

## The secret

show-myth = MYTH
show-myth-caption = The dice remember nothing. You are never due.

## Skunk's plates, pot, announcements and buttons

skunk-risk = Risk of a skunk: { $percent }%
skunk-risk-at-stake = Risk of a skunk: { $percent }%, with { $pot } at stake
skunk-pass-to-win = Pass to win!
skunk-can-pass-to-win =
    { $who ->
        [you] You can pass to win
       *[other] { $who } can pass to win
    }
skunk-overtime-last-turn = Overtime, last turn: { $needed } more to win
skunk-last-turn = Last turn: { $needed } more to win

## The rivals' habits, from the weakest

skunk-style =
    { $rung ->
        [0] Rolls five times, whatever the pot. Bank early, and wait for the skunk.
        [1] Passes after only a few points. Risk a little more to outrun her.
        [2] Rolls three times, ahead or behind, even on his last turn.
        [3] Banks at 18, and never looks at the score. You should.
       *[4] Knows the odds of every pot. Only the dice can beat her.
    }
