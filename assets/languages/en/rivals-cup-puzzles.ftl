### The rivals' ladder, the cup and the puzzles.

## The ladder

rivals-title = Rivals
rival-not-met = Beat { $name } first.
rivals-one-name = In { $game } the computer is called { $name }, whichever face it has.
rival-results =
    { $played ->
        [0] Not yet played
       *[other] Won { $won }, lost { $lost }
    }
rival-next = Next rival: { $name }
rival-next-play = Play
rival-choose = Opponent
medal-beaten = Beaten
medal-well-played = Well played
medal-spoken = Medal: { $title }
medal-beaten-title = You beat { $name }
medal-beaten-note = A medal at { $game }
medal-well-played-note = A medal for your choices against { $name }
medal-terms-chance = One medal is for a win. The other is for giving away no more than { $most } of your chances, whatever the dice do. A hint or showing the chances rules out both.
medal-terms-sure-win = One medal is for a win, and the other for a win without a slip. A hint, undo or showing the chances rules out both.
medal-terms-beans = One medal is for a win. The other is for giving away no more than { $most } beans, win or lose. A hint, undo or showing the chances rules out both.
rating-none = Finish a game without help, and your skill is rated here.
rating = Your skill: { $points } of 100
rating-steady = Your skill: { $points } of 100, steady over five games
rating-up = Your skill: { $points } of 100, up { $up } in five games
rating-down = Your skill: { $points } of 100, down { $down } in five games

# The habits of the mancala rivals, from the weakest.
awarchi-style =
    { $rung ->
        [0] Sows whatever is nearest, and often the very worst.
        [1] Guards every bean, and forgets to take any.
        [2] Grabs the most at once, and never looks at your reply.
        [3] Looks ahead, but cannot resist a capture. Offer a small one.
       *[4] Has no weakness. Move first, and make no mistake.
    }

## The cup

cup-title = The cup
launcher-cup = Cup
cup-note = Play each game once, in about a quarter of an hour in all. A win earns { $points } points, and the most points win the cup.
cup-trophies = Cups won: { $count }
cup-replaces = A cup is still under way. A new one takes its place.
cup-entrants = Players
cup-name = Name
cup-next = Next is { $game }: { $names }
cup-places = In { $game } everyone plays at one table, and each place earns points: { $points }.
cup-guest = Three players make no pairs, so { $name } joins the games for two as a guest, who earns no points.
cup-beat = { $game }: { $winner } beat { $loser }
cup-drew = { $game }: { $first } and { $second } drew
cup-play = Play
cup-start-over = Start over…
cup-new = New cup
cup-standings = Standings
cup-line-spoken = Place { $place }: { $name }. Points: { $points }
cup-won = { $name } won the cup!
cup-won-by-you = You won the cup!
cup-shared = { $names } share the cup!

## The page of puzzles

puzzles-title = Daily puzzles
puzzles-streak =
    { $days ->
        [0] Solve one to start a streak
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
puzzles-streak-rescue = You missed yesterday. Solve one of its puzzles today to get your streak of { $days } back.
puzzles-mistakes = Your mistakes ({ $count })
puzzles-share = Share
puzzles-copied = Your results are copied. They give away no answer.
puzzles-shared = Pips & Pebbles { $date }: { $results } · streak { $days }
puzzle-status-solved =
    { $tries ->
        [1] Solved at the first try
       *[other] Solved at try { $tries }
    }
puzzle-status-tried = Not yet solved
calendar-earlier = The month before
calendar-later = The month after
# These quote month-name and weekday-name. Where a name must be declined, choose by $month or $weekday in their place.
calendar-month = { month-name } { $year }
calendar-day-spoken = { $day }. Solved: { $solved }
day-title = { weekday-name } { $day } { month-name }
day-title-today = Today, { $title }
weekday-name =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
weekday-short =
    { $weekday ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }
month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

## A puzzle on the table. A $reason is a hint, and has no full stop.

puzzle-daily-dice = { weekday-name }'s puzzle. Roll or pass? One gives you the better chance to win.
puzzle-daily-line = { weekday-name }'s puzzle. You can win, but only one move does it. Find it, and play on.
puzzle-mistake = You went wrong here on { $date }. What is best?
puzzle-go-on = Right so far. Now finish it, against the best defence.
puzzle-wrong-dice = Not this time. { $reason }.
puzzle-wrong-loses = That gives away the win: with best play, your opponent now wins.
puzzle-wrong-margin =
    { $beans ->
        [0] Hole { $hole } lets the win go: the best defence would draw.
       *[other] Hole { $hole } lets the win go: the best defence would beat you by { $beans }.
    }
puzzle-wrong-unmeasured = Hole { $hole } lets the win go.
puzzle-wrong-beans =
    { $beans ->
        [one] Hole { $hole } loses { $beans } more bean than the best hole.
       *[other] Hole { $hole } loses { $beans } more beans than the best hole.
    }
puzzle-answer = { $reason }.
puzzle-solved = Solved! { $reason }.
puzzle-again = Try again
puzzle-explain = Explain
puzzle-show-me = Show me
puzzle-next = Next
puzzle-leave = Back to the puzzles
show-solved = SOLVED
show-solved-caption =
    { $misses ->
        [0] At the first try
       *[other] You got there
    }
