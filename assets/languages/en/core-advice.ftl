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
advice-hole-ends = Hole { $hole } ends the game
advice-hole-moves-again = Hole { $hole } gives another move
advice-hole-saves = Hole { $hole } stops a capture of { $beans }
advice-hole-threatens = Hole { $hole } threatens to capture { $beans }
advice-hole-spoils = Hole { $hole } spoils their extra move
advice-hole-prepares = Hole { $hole } prepares an extra move
advice-hole-scores = Hole { $hole } puts a bean in your home
advice-hole-keeps = Hole { $hole } keeps your beans on your side
advice-win-by = you can win by { $beans }
advice-can-draw = you can draw
advice-lose-by = you lose by no more than { $beans }
advice-sowing-only = { $sowing }: it is your only move, and { $ending }
advice-sowing-unbeaten = { $sowing }: { $ending }, and no hole does better
advice-sowing-level = { $sowing }: { $ending }. Hole { $other } is as good
advice-sowing-better = { $sowing }: { $ending }. Hole { $other } is { amount-beans } worse
