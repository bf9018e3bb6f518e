### Euclid in the window.
### $who is a name, or `you` for the player.

## The three kinds of deal, and the question of who starts

euclid-i-start = I start
euclid-other-starts = { $name } starts

## Euclid's rules, with the secret kept behind a button

euclid-rule-take = From the larger pile, take as many stones as the smaller has: once, twice, or as often as that fits.
euclid-rule-forced = When it fits only once, the move is forced. Forcing the other player is the fun of the game.
euclid-rule-win = Whoever empties a pile wins.
euclid-secret-show = There is a secret: show me
euclid-secret-hide = Hide the secret
euclid-secret-rectangle = Picture the piles as the sides of a rectangle. A move cuts squares off its end, and what is left is the next position.
euclid-secret-golden = The golden rectangle, 1.618 times as long as it is wide, loses one square and stays golden for ever. Anything squarer holds only one square, so its move is forced, and leaves something longer than golden. From there you can always cut back to something squarer.
euclid-secret = So leave the larger pile less than 1.618 times the smaller, and you will win.
euclid-ratio-wins = { $long } ÷ { $short } = { $ratio }: next to move wins
euclid-ratio-loses = { $long } ÷ { $short } = { $ratio }: next to move loses

## Card, rules, lesson and moves

euclid-tagline = Take the last stone.
euclid-summary = Take any multiple of the smaller pile from the larger, and empty a pile to win. Leave your opponent no choice, and watch the computer's temper rise.
euclid-credit = hydrophilic, for the Commodore 128, 2019, after Cole and Davie's game of 1969
euclid-lesson-1 = The larger pile lies in groups of five, the size of the smaller. Take two groups.
euclid-lesson-2 = Seven and five. Only one group fits, so the computer's move is forced.
euclid-lesson-3 = Five and two. Taking two groups would let the computer finish, so take just one.
euclid-lesson-4 = Three and two: forced again. It does not enjoy this.
euclid-lesson-5 = Now the smaller pile fits exactly. Take both groups.
euclid-lesson-end = Whoever empties a pile wins. Keep the choices for yourself, and leave the forced moves to them.
euclid-standing = { $larger } and { $smaller }
euclid-took =
    { $who ->
        [you] You took { $stones }, leaving { $larger } and { $smaller }
       *[other] { $who } took { $stones }, leaving { $larger } and { $smaller }
    }
euclid-forced-you = { $name } forced your move!
euclid-forced-other =
    { $who ->
        [you] You forced { $other }'s move!
       *[other] { $who } forced { $other }'s move!
    }
euclid-review-took =
    { $who ->
        [you] You took { $multiple } × { $smaller }
       *[other] { $who } took { $multiple } × { $smaller }
    }
euclid-last-stone = The last stone is taken
euclid-began-at = The piles began at { $larger } and { $smaller }.

## Euclid's set-up

euclid-one-person = One person
euclid-two-people = Two people
euclid-players = Players
euclid-piles-as-for = Difficulty
euclid-deal = Piles
euclid-first-pile = First pile
euclid-second-pile = Second pile
euclid-pile-hint = 1 to { $most }
euclid-pile-range = A pile holds 1 to { $most } stones.
euclid-deal-choose = See it, then choose
euclid-deal-choose-note = You see the piles and then say who starts, so every game can be won.
euclid-deal-random = Random
euclid-deal-random-note = Any piles up to 99, and you start, whoever they favour.
euclid-deal-typed = Typed piles
euclid-deal-typed-note = Piles of your own, up to 999. Such a game stays out of the records.
euclid-greeting-easy = I mostly go by the look of the piles.
euclid-greeting-average = I can see three moves ahead. After that, I guess.
euclid-greeting-challenging = I rarely slip, and I would rather not discuss it.
euclid-greeting-perfect = One mistake is all that I need. Take your time.

## Euclid's table

euclid-who-starts = Study the piles. Who starts?
euclid-would-win = That empties the pile, and wins
euclid-forced-leaves = Forced: it leaves { $left } and { $smaller }
euclid-leaves = That leaves { $left } and { $smaller }
euclid-fewer = Fewer
euclid-more = More
euclid-take = Take
euclid-take-forced = Forced: take { $smaller }
euclid-take-multiple = Take { $multiple } × { $smaller }

## The computer's face and temper, which lasts as long as the sitting

show-tantrum = Tantrum!
show-tantrum-caption = The computer scatters the stones
euclid-calm = Calm
euclid-annoyed = Annoyed
euclid-furious = Furious

## The computer's habits, from its weakest level

euclid-style =
    { $rung ->
        [0] Always takes the most stones, even when it should not.
        [1] Always takes the fewest stones, which leaves you the choice.
        [2] Sees the last three moves. Keep the game long.
        [3] Slips now and then, but only far from the end.
       *[4] Never slips. Choose well who starts.
    }
