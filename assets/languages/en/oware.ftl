### Oware in the window.
### $who is a name, or `you` for the player.

## Card, set-up and rules

oware-tagline = Twos and threes are yours.
oware-summary = The mancala of tournaments. Sow round the twelve holes, and capture when your last bean makes 2 or 3 on the other side. The first home with 25 beans wins.
oware-credit = A traditional game of West Africa, by the abapa rules
oware-levels = Level 3 looks three moves ahead, and so on, and counts only captured beans. Master judges the board as well.
oware-rule-sow = Lift every bean from one of your six holes, and sow them: drop one in each hole, anticlockwise. Skip the homes, which hold captured beans, and the hole that you emptied.
oware-rule-capture = If the last bean makes 2 or 3 in a hole on the other side, you capture that hole, and each before it on that side for as long as they hold 2 or 3.
oware-rule-mercy = Leave the other player a move. A move that would capture their whole side captures nothing. If their side is empty, you must sow into it.
oware-rule-win = The game ends when a home holds more than half of the beans. Each player then takes the beans on their side, and the fuller home wins.
oware-rule-endings = It also ends when no move reaches an empty side, when a position with beans on both sides comes up a second time, and after 100 moves with no capture.
oware-style =
    { $rung ->
        [0] Grabs the most at once, and never looks at your reply.
        [1] Guards every bean, and takes one only by chance.
        [2] Sees your reply and one move more. Lay a longer trap.
        [3] Looks ahead, but cannot resist a capture. Offer a small one.
       *[4] Has no weakness. Let one hole fill up, and make no mistake.
    }

## The lesson

oware-lesson-1 = The side with boxed numbers is yours. Choose hole 4: its beans are sown one by one, and go past your home to the other side.
oware-lesson-2 = A last bean that makes 2 or 3 on the other side captures. Your hole 2 holds only one, so watch the computer.
oware-lesson-3 = A capture runs back along that side while the holes hold 2 or 3. Sow hole 6, and take a chain of three.
oware-lesson-end = Holes with 1 or 2 beans are the ones at risk. The first home with 25 beans wins. Point at a hole, or hold it, to see what it would do.

## Moves

oware-captured =
    { $who ->
        [you] { $holes ->
            [one] The last bean made { $beans }, so you captured them
           *[other] A chain of { $holes } holes: you captured { $beans }
        }
       *[other] { $holes ->
            [one] The last bean made { $beans }, so { $who } captured them
           *[other] A chain of { $holes } holes: { $who } captured { $beans }
        }
    }
oware-skipped = The sowing skips the hole that it came from
oware-grand-slam = That would capture the whole side, so it captures nothing
oware-must-feed =
    { $who ->
        [you] The other side is empty, so you must sow into it
       *[other] One side is empty, so { $who } must sow into it
    }
oware-majority =
    { $who ->
        [you] You have more than half of the beans, which ends the game
       *[other] { $who } has more than half of the beans, which ends the game
    }
oware-starved =
    { $who ->
        [you] Your side is empty and no move reaches it, which ends the game
       *[other] { $who }'s side is empty and no move reaches it, which ends the game
    }
oware-recurred = This position has come up before, which ends the game
oware-stalled = A hundred sowings with no capture end the game
oware-preview-capture =
    { $holes ->
        [one] Makes { $beans }, and captures them
       *[other] Captures a chain of { $holes } holes: { $beans } in all
    }
oware-preview-grand-slam = Would take all, so captures nothing

## Each is shown once, the first time that its rule bites.

oware-note-chain = A capture runs backwards along the other side, for as long as each hole holds 2 or 3.
oware-note-skip = Twelve beans or more go right round the board. They skip the hole that they came from, which stays empty.
oware-note-grand-slam = A move that would capture every bean on the other side is a grand slam. It may be played, but it captures nothing.
oware-note-feed = When one side is empty, the other player must choose a hole that sows into it.
oware-note-majority = A home with over half of the beans cannot be caught up, so the game ends. Each player takes the beans on their side.
oware-note-starved = If no move can reach an empty side, the game ends, and the other player keeps the beans that are left.
oware-note-recurred = When the same position comes round again, the game would never end. So it stops, and each player takes the beans on their side.
oware-note-stalled = After 100 sowings with no capture the game stops, and each player takes the beans on their side.
