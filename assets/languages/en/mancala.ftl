### The table of any mancala.
### $who is a name, or `you` for the player.

## The message line, the holes as controls, and the seats

mancala-beans-here =
    { $beans ->
        [one] { $beans } bean here
       *[other] { $beans } beans here
    }
mancala-tap-a-hole =
    { $who ->
        [you] Your turn: tap a hole, or hold one to see its move
       *[other] { $who }'s turn: tap a hole, or hold one to see its move
    }
mancala-choose-a-hole =
    { $who ->
        [you] Your turn: choose a hole
       *[other] { $who }'s turn: choose a hole
    }
playback-step = Step
mancala-hole =
    { $beans ->
        [one] { $name }, hole { $hole }: { $beans } bean
       *[other] { $name }, hole { $hole }: { $beans } beans
    }
mancala-hole-outlook = { $hole }. { $outlook }
mancala-moves-first = Moves first
mancala-moves-second = Moves second

## Moves

mancala-sowed =
    { $who ->
        [you] You sowed { $beans } from hole { $hole }
       *[other] { $who } sowed { $beans } from hole { $hole }
    }
show-big-capture = WHAT A HAUL!
show-big-capture-caption =
    { $who ->
        [you] { $beans ->
            [one] You captured { $beans } bean
           *[other] You captured { $beans } beans
        }
       *[other] { $beans ->
            [one] { $who } captured { $beans } bean
           *[other] { $who } captured { $beans } beans
        }
    }
mancala-row-emptied =
    { $who ->
        [you] No beans are left on your side, which ends the game
       *[other] No beans are left on { $who }'s side, which ends the game
    }
mancala-swept =
    { $who ->
        [you] The beans left over go to your home: { $beans }
       *[other] The beans left over go to { $who }'s home: { $beans }
    }
mancala-review-sowed =
    { $who ->
        [you] You sowed hole { $hole }
       *[other] { $who } sowed hole { $hole }
    }

## What a move would do

mancala-preview-own-hole = Lands in your hole { $hole }
mancala-preview-other-row = Lands on the other side
mancala-preview-own-home = Lands in your home
mancala-preview-other-home = Lands in the other home
mancala-preview-ending = { $landing }. That ends the game
mancala-preview =
    { $beans ->
        [one] { $beans } bean. { $line }
       *[other] { $beans } beans. { $line }
    }
# Pointing at a hole of the other player, who is $name.
mancala-threat-capture =
    { $beans ->
        [one] From here { $name } threatens to capture 1 bean
       *[other] From here { $name } threatens to capture { $beans } beans
    }
mancala-threat-again = From here { $name } would move again
mancala-threat-none = { $beans }. No threat from here
mancala-last-move = { $hole }, sown last
