### Hints, lessons and the review.
### $who is a name, or `you` for the player.

## The hint and the bar of chances

chances-margin =
    { $who ->
        [you] Your expected lead
       *[other] { $who }'s expected lead
    }
chances-to-win =
    { $who ->
        [you] Your chance to win
       *[other] { $who }'s chance to win
    }
chances-estimate = { $label } (estimate)

## A first lesson

lesson-skip = Skip
lesson-play = Play
lesson-next = Next

## A game replayed on its table, at the bidding of the review's panel

review-copied = The game is copied as text. Paste it into Records to review it.

## The review's panel

review-copy = Copy
review-working = Working it out…
review-exact = Exact
review-estimated = Estimated
review-proving = Checking: { $proven } of { $moves } moves
review-partly-proven = { $proven } of { $moves } moves are exact
review-show-line = Show best
variation-title = Best play from move { $number }
variation-title-estimate = Best play from move { $number } (estimate)
variation-outcome = { $outcome } ({ $margin })
variation-return = Back to the game
review-back-to-records = Back to Records
review-title = Review
review-numbered-move = { $number }. { $deed }
review-opening-verdict = Before the first move. { $verdict }
review-opening = Before the first move.
review-move-pending = Move { $number } is still being worked out.
playback-pause = Pause
playback-play = Play
review-step-back = Back
review-step-on = Next
review-next-error = Next error
review-retry = Retry this move
review-graph = Move { $now } of { $length }
review-turning-points = Turning points
review-swing = { $name }: { $from } to { $to }
review-retry-numbered = Retry move { $number }
review-comment =
    { $deed }.
    { $comment }.
review-verdict = { $verdict }.
