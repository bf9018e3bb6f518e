### Awarchi in the window.
### $who is a name, or `you` for the player.

## Card, rules, lesson and moves

awarchi-tagline = Sow, capture, bring them home.
kalah-tagline = Mancala, as most people know it.
kalah-summary = Lift the beans from a hole and sow them round the board. End in your home to move again, or in an empty hole of your own to capture.
awarchi-summary = Lift the beans from a hole and sow them round the board. End in your home to move again, or in an empty hole to capture. Kalah is the mancala that most people know.
awarchi-credit = Jérôme Mathevet, for RISC OS, 1997
kalah-rule-sow = Lift every bean from one of your six holes, and sow them: drop one in each hole, anticlockwise. Skip the opponent's home.
kalah-rule-capture = If it lands in an empty hole of your own, it captures the beans opposite, and all go to your home.
awarchi-rule-sow = Lift every bean from one of your six holes, and sow them: drop one in each hole and home, anticlockwise.
awarchi-rule-capture = If it lands in an empty hole, it captures the beans opposite, and all go to your home.
awarchi-rule-again = If the last bean lands in your home, the big hole where you score, move again.
awarchi-rule-win = The game ends as soon as one side is empty. The fuller home wins.
awarchi-and-kalah = In Awarchi you sow into both homes, move twice at most, capture on either side, and leftover beans count for nobody. In Kalah you skip the opponent's home, move again without limit, capture on your own side only, and keep your leftovers.
kalah-lesson-4 = Its last bean fell in your empty hole, but in Kalah players capture only from their own side. Sow hole 5.
awarchi-lesson-4 = In Awarchi that works on either side, so mind your empty holes. Sow hole 5.
awarchi-lesson-1 = The side with boxed numbers is yours. Choose hole 3: its beans are sown one by one, towards your home.
awarchi-lesson-2 = The last bean came home, so you move again. Sow hole 1, which ends in an empty hole.
awarchi-lesson-3 = A last bean in an empty hole captures the beans opposite. Now watch the computer.
awarchi-lesson-end = The game ends when one side is empty, and the fuller home wins. Point at a hole, or hold it, to see what it would do.
awarchi-house-rules-subtitle = House rules · { $opponents }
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
kalah-rule-win = The game ends as soon as one side is empty, and the other player keeps the beans left over. The fuller home wins.

## What a move would do

awarchi-preview-capture = Lands in an empty hole: captures { $beans }
awarchi-preview-again = Lands in your home: move again
awarchi-preview-limit = Lands in your home, but two moves is the limit

## Awarchi's set-up

awarchi-no-perfect = The Perfect opponent needs 3 beans per hole, or 4 with Awarchi's or Kalah's own rules.
awarchi-beans-a-hole = Beans per hole
awarchi-rules = Rules
awarchi-sow-far-home = Sow the opponent's home too
awarchi-two-move-limit = Two moves a turn at most
awarchi-far-capture = Capture on either side
awarchi-empty-capture = Capture with nothing opposite
awarchi-count-leftovers = Leftover beans go to their side's owner
awarchi-house-rules = House rules
