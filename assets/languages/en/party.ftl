### Party Skunk. A player "sits" to bank the pot, and "stays" standing to risk it. The host is the person at the screen.

game-title-party = Party Skunk
party-tagline = A whole room, one pair of dice
party-summary = Everyone stands, and the same dice score for all. Sit down to keep your points, before a 1 brings the skunk.
party-credit = A game from mathematics lessons
party-style = Sits by a fixed rule.

## The computers' names, which must be short

opponent-best = Best rule
opponent-hold-at-party = Sits at { $number }
opponent-rolls-at-party =
    { $number ->
        [one] { $number } roll
       *[other] { $number } rolls
    }

## Refusals, each in the middle of a sentence

party-rule-bad-seats = a party has 1 to { $most } players, not { $seats }
party-rule-bad-round = the round is 1 to 5, not { $round }
party-rule-stands-twice = player { $seat } is listed as standing twice
party-rule-nobody-stands = somebody must stand
party-rule-all-stand = everyone stands for a round's first roll
party-rule-seated = player { $seat } is sitting
party-notation = a move of Party Skunk is a roll such as 3-4, or a seat that sits, such as sit:2
party-settings-expected-names = a list of { $most } names at most

## Advice and review

party-advice-first-roll = Everyone stands for the first roll: expect { $points } points in the end
party-advice-stay = Stay: expect { $points } points in the end, against { $other } if you sit
party-advice-sit = Sit: expect { $points } points in the end, against { $other } if you stay
party-comment-stay = staying
party-comment-sit = sitting
party-reason-early = With { $score } banked, it pays to stay until the pot reaches { $sit_at }, and it was only { $pot }.
party-reason-late = With { $score } banked, it pays to sit once the pot reaches { $sit_at }, and it was { $pot }.
party-review-sat = { $name }: sat with { $pot }
party-review-first-roll = First roll: { $roll }
party-review-stayed =
    { $others ->
        [0] { $name }: stayed for { $roll }
       *[other] { $name } and { $others } more: stayed for { $roll }
    }

## Rules and first lesson

party-rule-roll = Everyone stands. A roll with no 1 adds its sum to the pot of all who stand.
party-rule-sit = After any such roll you may sit, which banks the pot. You then stay seated for that round.
party-rule-one = One 1 ends the round, and those who stand lose the pot.
party-rule-two = Two 1s also take all that they banked before.
party-rule-win = There are five rounds: S, K, U, N and K. The highest total wins.
party-lesson-1 = Everyone stands for a round's first roll. Roll the dice.
party-lesson-2 = Nine points are at stake for all who stand. Roll again.
party-lesson-3 = Eighteen! Press your own character to sit down and keep them.
party-lesson-4 = You are safe, and the computer stays standing for another roll.
party-lesson-5 = A 1 sprays only those who stand. Now everyone is up for the last round. Roll.
party-lesson-6 = Twelve more would make 50. Sit down.
party-lesson-7 = The computer is behind, and tries once more.
party-lesson-end = Two 1s take its whole score. You win! At a real party, press everyone who sits, and then roll.

## Set-up

party-no-names = With no names, you play alone against the computers. Phones can join at the table.
party-computers = Computers
party-safe-start = Safe start
party-safe-start-note = A round's first roll is thrown again until it has no 1.
party-real-dice = Real dice
party-real-dice-note = You roll two dice of your own, and enter their faces.
party-names-note = Type a name and press Enter, or paste a list with one name on each line. There is room for { $most }.
party-names-clear = Clear
party-name-hint = Name
party-too-many-names = That would make { $count } names, and there is room for { $most }. None were added.

## The table

party-round = Round { $round } of 5
party-pot = At stake
party-prompt-first-roll = Everyone stands for the first roll
party-prompt-sit = Who sits? Press them, and then roll
party-rolled = { $first } and { $second }
party-sat = Those who sat keep { $pot }
party-thrown-again = Safe start: that roll does not count
party-skunked = Those who stand lose the pot of { $pot }
party-double-skunked = Those who stand lose everything
party-round-began = Round { $round }: everyone up!
party-end-round = End the round
party-end-game = End the game
players-counted = Players: { $count }
party-enter-roll = Enter a roll
party-first-die = The first die shows:
party-second-die = After the { $first }, the second shows:
party-stands-spoken = { $name }, standing, { $score }
party-sits-spoken = { $name }, sitting, { $score }
party-scores = Scores
party-players = Players
party-phones = Phones
party-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## The host's menus

party-players-note = Pick a player to rename or remove them, or to lock out their phone.
party-has-phone = Phone
party-lock-out = Lock out
party-remove = Remove
party-remove-note = Locking out a phone leaves the player in the game. Removing a player also deletes their points.
party-phones-note = Players can sit by pressing a button on their own phones. They scan a code, and need to install nothing.
party-phones-here-note = This computer then serves one small page to its own network, until you leave the table.
party-phones-no-server = Phones need a game server, and this site has none. Set one under Friends, or use the desktop game.
party-phones-here = Start on this network
party-phones-server = Start on the server
party-phones-scan = Scan the code, and type your name.
party-phones-scan-late = Scan the code, and type your name as the screen shows it. Newcomers play from the next game.
party-phones-joined = Phones in the game: { $count }
party-phones-open = New phones may join
party-phones-stop = Stop
party-link-copied = The link is copied.
phones-connecting = Connecting…
phones-no-network = This computer is on no network that phones could reach.
phones-cannot-listen = Phones cannot be served: { $why }.

## The lesson after the game

party-open-lesson = What was luck, and what was choice?
party-lesson-title = The lesson
party-tab-luck = Luck and choice
party-tab-dice = The rolls
party-tab-rule = When to sit
party-tab-what-if = What if?
party-luck-note = Each score is what the best rule averages, plus what the dice gave or took, less what the player's choices cost. All are in points.
party-place = Place
party-score = Score
party-average = Average
party-luck = Luck
party-choices = Choices
party-save-csv = Save as a CSV file
party-rolls = Rolls: { $count }
party-chance = Chance
party-expected = Expected
party-seen = Seen
party-no-one = No 1
party-one-one = One 1
party-two-ones = Two 1s
party-rule-note = Of 36 rolls, 25 add 8 on average, 11 lose the pot, and one of those loses your score too. So the more you have banked, the sooner you should sit.
party-round-label = Round
party-rule-axes = Below each bar: the points banked. Above it: the pot at which to sit.
party-rule-spoken = With { $banked } banked, sit at { $pot }
party-what-if-pot = Sit at a pot of
party-what-if = What if everyone had sat at { $pot }?
party-same-dice = Each player's score on today's dice
party-room-average = The room averaged { $average }.
party-many-games = The average over { $games } games
party-best-average = The best rule averages { $best }.
party-cut-short = Rounds in which everyone sat sooner: { $rounds }. Their dice ran out, so the rule sits with the last player.
