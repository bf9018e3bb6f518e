chance-percent = { $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%

## Hints. They have no full stop.

advice-game-over = The game is over
advice-estimate = { $hint } (estimate)

advice-first-roll = Roll to set your point: { $chance } to win
advice-pass-wins = Pass: that wins the game
advice-dice =
    { $best ->
        [pass] Pass: { $chance } to win, against { $other } if you roll
       *[roll] Roll: { $chance } to win, against { $other } if you pass
    }
advice-dice-level =
    { $best ->
        [pass] Pass: { $chance } to win, and much the same if you roll
       *[roll] Roll: { $chance } to win, and much the same if you pass
    }

## $sowing is one of the first three.

advice-hole = Hole { $hole }
advice-hole-captures = Hole { $hole } captures { $beans }
advice-hole-moves-again = Hole { $hole } moves again
advice-sowing-only = { $sowing }: margin { $margin }, your only move
advice-sowing-unbeaten = { $sowing }: margin { $margin }, and no hole does better
advice-sowing-level = { $sowing }: margin { $margin }, as with hole { $other }
advice-sowing-better = { $sowing }: margin { $margin }, against { $other_margin } for hole { $other }
