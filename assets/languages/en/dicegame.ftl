### Dicegame in the window.
### $who is a name, or `you` for the player.

## The score card

dicegame-card-point = pt
dicegame-card-score = score
dicegame-card-bust = bust

## Dicegame's closing screen

show-high-score-caption =
    { $who ->
        [you] You made { $score }
       *[other] { $who } made { $score }
    }
show-high-score = NEW HIGH SCORE!
dicegame-reset = Reset
dicegame-rolls = This game's rolls
dicegame-rolls-note = Lines mark what fair dice would give
dicegame-group = These players
dicegame-final-scores = Final scores
dicegame-group-score = Score
dicegame-group-games = Games
dicegame-group-total = Total
dicegame-group-average = Average
dicegame-group-wins = Wins

## Card, rules, lesson and moves

dicegame-tagline = Never repeat your first roll.
dicegame-summary = Ten rounds, for up to three people and the computer. Your first roll is the point. Every roll after it adds to the pot, unless it is the point again.
dicegame-credit = Joseph Paul Pelaez, for DOS, 1989–90
dicegame-rule-odds = Some points are safer than others: 1 roll in 6 makes a 7, but only 1 in 36 makes a 2 or a 12. The risk meter is full when, on average, another roll loses more than it gains.
dicegame-rule-win = The highest total after ten rounds wins. Equal totals share the win.
dicegame-lesson-1 = Dicegame has ten rounds. Your first roll in each is called the point. Roll.
dicegame-lesson-2 = Your point is 4, and it starts the pot. Now roll anything but a 4.
dicegame-lesson-3 = Only 3 of the 36 rolls make a 4, so it is a good point. Roll on.
dicegame-lesson-4 = Twenty-five. You could go further, but let us bank it: pass.
dicegame-lesson-5 = It goes on your score card. Now it is the computer's turn.
dicegame-lesson-6 = Seven is the worst point, because one roll in six makes it.
dicegame-lesson-end = The same sum again is a bust, and scores nothing. The highest total after ten rounds wins.
dicegame-subtitle = Round { $round } of { $rounds } · { $opponents }
dicegame-standing = round { $round }
dicegame-point-is = The point is { $point }
show-bust = BUST!
dicegame-busted =
    { $who ->
        [you] You rolled the point again, and lost { $pot }
       *[other] { $who } rolled the point again, and lost { $pot }
    }
show-last-round-caption = { $lead } is the score to beat
show-last-round = Last round
dicegame-new-players = New players
dicegame-see-card = Score card
dicegame-best-score = Best score { $score }
dicegame-high-scores = High scores

## Dicegame's set-up

dicegame-people = People
dicegame-easy-note = Rolls a fixed number of times for each point, whatever the score.
dicegame-expert-note = Plays for the best chance to win.
dicegame-classic-note = Weighs the risk of its point and the scores, like the old DOS game.
dicegame-rule-point = Your first roll of a round is the point. It also starts the pot.
dicegame-rule-roll = Roll on as often as you dare. Each roll adds its sum to the pot. Pass to bank it.
dicegame-rule-bust = Roll the point's sum again, and you score nothing in this round.

## Dicegame's table

dicegame-point = The point
dicegame-no-point = The first roll sets it
dicegame-risk = risk of a repeat
dicegame-pot = Pot
# Under the pot's meter, where a phone has room for about ten letters.
dicegame-meter = Risk
dicegame-meter-full = High risk
dicegame-pass-wins =
    { $who ->
        [you] Your turn: a pass wins
       *[other] { $who }'s turn: a pass wins
    }
dicegame-in-the-lead =
    { $who ->
        [you] Your turn: in the lead
       *[other] { $who }'s turn: in the lead
    }
dicegame-to-lead =
    { $who ->
        [you] Your turn: { $needed } more to take the lead
       *[other] { $who }'s turn: { $needed } more to take the lead
    }
dicegame-key-roll = { $key } roll
dicegame-key-pass = { $key } end turn
dicegame-key-fast = { $key } fast
dicegame-key-normal = { $key } normal speed
dicegame-key-help = { $key } help
dicegame-key-sound-on = { $key } sound on
dicegame-key-sound-off = { $key } sound off
dicegame-key-quit = { $key } quit

## The rivals' habits, from the weakest

dicegame-style =
    { $rung ->
        [0] Passes as soon as the pot holds 12. A little patience beats him.
        [1] Counts her rolls, and stops too soon on a safe point.
        [2] Rolls until the pot holds 45, however risky the point.
        [3] Plays for points. Risks too little when behind, until the last round.
       *[4] Plays for the win, not the points. Only the dice can beat her.
    }
