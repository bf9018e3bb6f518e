### Awarchi in the window.
### $who is a name, or `you` for the player.

## The board's names, counts and message, and the buttons under it

awarchi-beans-here =
    { $beans ->
        [one] { $beans } bean here
       *[other] { $beans } beans here
    }
awarchi-tap-a-hole =
    { $who ->
        [you] Your turn: tap a hole, or hold one to see its move
       *[other] { $who }'s turn: tap a hole, or hold one to see its move
    }
awarchi-choose-a-hole =
    { $who ->
        [you] Your turn: choose a hole
       *[other] { $who }'s turn: choose a hole
    }
playback-step = Step

## The holes as controls

awarchi-hole =
    { $beans ->
        [one] { $name }, hole { $hole }: { $beans } bean
       *[other] { $name }, hole { $hole }: { $beans } beans
    }
awarchi-hole-outlook = { $hole }. { $outlook }

## Card, rules, lesson and moves

awarchi-tagline = Sow, capture, bring them home.
kalah-summary = Lift the beans from a hole and sow them round the board. End in your home to move again, or in an empty hole of your own to capture.
awarchi-summary = Lift the beans from a hole and sow them round the board. End in your home to move again, or in an empty hole to capture. Kalah is the mancala that most people know.
awarchi-credit = Jérôme Mathevet, for RISC OS, 1997
kalah-rule-sow = Lift every bean from one of your six holes, and sow them anticlockwise, one to a hollow, skipping the opponent's home.
kalah-rule-capture = If it lands in an empty hole of your own, it captures the beans opposite, and all go to your home.
awarchi-rule-sow = Lift every bean from one of your six holes, and sow them anticlockwise, one to a hollow.
awarchi-rule-capture = If it lands in an empty hole, it captures the beans opposite, and all go to your home.
awarchi-rule-again = If the last bean lands in your home, move again.
awarchi-rule-win = The game ends as soon as a row is empty. The fuller home wins.
awarchi-and-kalah = In Awarchi you sow both homes, move twice at most, capture in either row, and leftover beans count for nobody. In Kalah you skip the opponent's home, move again without limit, capture in your own row only, and keep your leftovers.
kalah-lesson-4 = Its last bean fell in your empty hole, but in Kalah only one's own row captures. Sow hole 5.
awarchi-lesson-4 = In Awarchi that works in either row, so mind your empty holes. Sow hole 5.
awarchi-lesson-1 = The row with boxed numbers is yours. Choose hole 3: its beans are sown one by one, towards your home.
awarchi-lesson-2 = The last bean came home, so you move again. Sow hole 1, which ends in an empty hole.
awarchi-lesson-3 = A last bean in an empty hole captures the beans opposite. Now watch the computer.
awarchi-lesson-end = The game ends when a row is empty, and the fuller home wins. Move to a hole, or hold it, to see what it would do.
awarchi-house-rules-subtitle = House rules · { $opponents }
awarchi-sowed =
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
awarchi-captured =
    { $who ->
        [you] The last bean fell in an empty hole: you captured { $beans }
       *[other] The last bean fell in an empty hole: { $who } captured { $beans }
    }
awarchi-extra-move =
    { $who ->
        [you] The last bean came home, so it is your move again
       *[other] The last bean came home, so it is { $who }'s move again
    }
awarchi-move-limit = Home again, but two moves a turn is the limit
awarchi-row-emptied =
    { $who ->
        [you] No beans are left in your row, which ends the game
       *[other] No beans are left in { $who }'s row, which ends the game
    }
awarchi-swept =
    { $who ->
        [you] The beans left over go to your home: { $beans }
       *[other] The beans left over go to { $who }'s home: { $beans }
    }
awarchi-review-sowed =
    { $who ->
        [you] You sowed hole { $hole }
       *[other] { $who } sowed hole { $hole }
    }
kalah-rule-win = The game ends as soon as a row is empty, and the other row's beans go to their owner. The fuller home wins.

## What a move would do and what one is doing, marked on the board

awarchi-preview-capture = Lands in an empty hole: captures { $beans }
awarchi-preview-again = Lands in your home: move again
awarchi-preview-limit = Lands in your home, but two moves is the limit
awarchi-preview-own-hole = Lands in your hole { $hole }
awarchi-preview-other-row = Lands in the other row
awarchi-preview-own-home = Lands in your home
awarchi-preview-other-home = Lands in the other home
awarchi-preview-ending = { $landing }. That ends the game
awarchi-preview =
    { $beans ->
        [one] { $beans } bean. { $line }
       *[other] { $beans } beans. { $line }
    }

## Awarchi's set-up

awarchi-moves-first = Moves first
awarchi-moves-second = Moves second
awarchi-no-perfect = Perfect plays with 3 beans a hole, or with 4 under Awarchi's or Kalah's own rules.
awarchi-beans-a-hole = Beans a hole
awarchi-rules = Rules
awarchi-sow-far-home = Sow the opponent's home too
awarchi-two-move-limit = Two moves a turn at most
awarchi-far-capture = Capture in either row
awarchi-empty-capture = Capture opposite an empty hole
awarchi-count-leftovers = Leftover beans go to their row's owner
awarchi-house-rules = House rules
