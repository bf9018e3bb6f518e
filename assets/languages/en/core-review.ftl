grade-forced = Forced
grade-best = Best
grade-slip = Slip
grade-mistake = Mistake
grade-blunder = Blunder

## What stands for $amount. A point is a percentage point of winning chance.

amount-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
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
amount-tiny = under 0.1 points
amount-about = about { $amount }
# For $cost, where the sentence has named the points already.
amount-tiny-bare = under 0.1

## One move. $best is one of the first four.

comment-roll = roll
comment-pass = pass
comment-take = take { $multiple }
comment-hole = hole { $hole }
comment-sure-win = { $grade }: { $best } was a sure win
comment-better = { $grade }: { $best } was better by { $amount }
comment-estimate = { $judgement } (estimate)
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }. The dice gave { $amount }
comment-unlucky = { $judgement }. The dice cost { $amount }

## One player's whole game. A name may end in a number, as Player 1 does, so put no number straight after it.

verdict-with-dice = { $luck }; { $choices }
verdict-lucky =
    { $who ->
        [you] The dice gave you { $amount } of winning chance
       *[named] The dice gave { $amount } of winning chance to { $name }
    }
verdict-unlucky =
    { $who ->
        [you] The dice cost you { $amount } of winning chance
       *[named] The dice took { $amount } of winning chance from { $name }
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
        [you] your choices cost { $cost }
       *[named] { $name }'s choices cost { $cost }
    }
verdict-choices-cost-chance =
    { $who ->
        [you] your choices cost { $amount } of winning chance
       *[named] { $name }'s choices cost { $amount } of winning chance
    }

verdict-flawless =
    { $who ->
        [you] You made no mistakes
       *[named] { $name } made no mistakes
    }
verdict-seems-flawless =
    { $who ->
        [you] You made no mistakes that the search can see
       *[named] { $name } made no mistakes that the search can see
    }
verdict-let-slip =
    { $who ->
        [you] You let { $amount } slip
       *[named] { $name } let { $amount } slip
    }
verdict-cost =
    { $who ->
        [you] Your choices cost { $amount }
       *[named] { $name }'s choices cost { $amount }
    }
