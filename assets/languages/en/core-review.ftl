grade-forced = Forced
grade-best = Best
grade-slip = Slip
grade-mistake = Mistake
grade-blunder = Blunder

## What stands for $amount. $points is a difference between two chances to win. Write it with %, since the games are scored in points.

amount-points = { $points }%
amount-beans =
    { $beans ->
        [one] { $beans } bean
       *[other] { $beans } beans
    }
amount-sure-wins =
    { $wins ->
        [one] { $wins } sure win
       *[other] { $wins } sure wins
    }
amount-tiny = under 0.1%
amount-about = about { $amount }
# For $cost, where the sentence has the % sign already.
amount-tiny-bare = under 0.1

## One move. $best is one of the first four.

comment-roll = rolling
comment-pass = passing
comment-take =
    { $multiple ->
        [one] taking { $multiple } group
       *[other] taking { $multiple } groups
    }
comment-hole = hole { $hole }
comment-sure-win = { $grade }: { $best } was a sure win
comment-better = { $grade }: { $best } was better by { $amount }
comment-better-chance = { $grade }: { $best } had { $amount } more chance to win
comment-estimate = { $judgement } (estimate)
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }. Good luck added { $amount }
comment-unlucky = { $judgement }. Bad luck cost { $amount }

## One player's whole game. A name may end in a number, as Player 1 does, so put no number straight after it.

verdict-with-dice = { $luck }; { $choices }
verdict-lucky =
    { $who ->
        [you] Good luck added { $amount } to your chance to win
       *[named] Good luck added { $amount } to { $name }'s chance to win
    }
verdict-unlucky =
    { $who ->
        [you] Bad luck took { $amount } off your chance to win
       *[named] Bad luck took { $amount } off { $name }'s chance to win
    }
verdict-no-luck =
    { $who ->
        [you] The dice neither helped nor hurt you
       *[named] The dice neither helped nor hurt { $name }
    }
verdict-choices-free =
    { $who ->
        [you] your choices cost nothing
       *[named] { $name }'s choices cost nothing
    }
verdict-choices-cost =
    { $who ->
        [you] your choices cost { $cost }%
       *[named] { $name }'s choices cost { $cost }%
    }
verdict-choices-cost-chance =
    { $who ->
        [you] your choices cost { $amount } of your chance to win
       *[named] { $name }'s choices cost { $amount } of their chance to win
    }

verdict-flawless =
    { $who ->
        [you] You made no mistakes
       *[named] { $name } made no mistakes
    }
verdict-seems-flawless =
    { $who ->
        [you] You made no mistakes that the computer can see
       *[named] { $name } made no mistakes that the computer can see
    }
verdict-let-slip =
    { $who ->
        [you] You let { $amount } slip
       *[named] { $name } let { $amount } slip
    }
verdict-cost =
    { $who ->
        [you] Compared with the best move each time, you lost { $amount } in all
       *[named] Compared with the best move each time, { $name } lost { $amount } in all
    }
verdict-cost-per-move =
    { $who ->
        [you] Compared with the best, you lost { $amount } per move
       *[named] Compared with the best, { $name } lost { $amount } per move
    }

## A game that is played for points. $amount is an amount-score.

amount-score = { $points } points
verdict-lucky-points =
    { $who ->
        [you] Good luck gave you { $amount }
       *[named] Good luck gave { $amount } to { $name }
    }
verdict-unlucky-points =
    { $who ->
        [you] Bad luck cost you { $amount }
       *[named] Bad luck took { $amount } from { $name }
    }
verdict-choices-cost-points =
    { $who ->
        [you] your choices cost { $amount }
       *[named] { $name }'s choices cost { $amount }
    }
chances-score =
    { $who ->
        [you] Your expected score
       *[other] { $who }'s expected score
    }
progress-in-points = Expected points lost to mistakes in each game.
outcome-shared-by-many = { $count } players share the win!
