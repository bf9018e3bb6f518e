### The study board, the coach, and the list of moves. OGN and PGN are formats of files, and keep their names.

## The list of studies, and opening games

study-title = Study
group-study-note = Analyse any mancala position
study-note = Set up a position of Awarchi, Kalah or Oware, or open a file of games. The engine values every hole.
study-new = New study
study-open-file = Open a file
study-field = Or paste here
study-field-hint = Games, a position or a link
study-field-full = That is too long for this field. Paste it from the clipboard with the button, or open it as a file.
study-yours = Your studies
study-not-opened = This could not be opened: { $why }.
study-no-game = it holds no game
study-reading = Reading the games: { $share }
study-games = Games: { $count }
study-search = Search
study-search-hint = A name, an event or a date
study-page = Page
study-page-of = { $page } of { $pages }

## The panel beside the board

study-all = All studies
study-proven = Proven
# $depth is how many moves ahead the engine has looked.
study-depth = Estimated, depth { $depth }
study-building-table = Building endgames: { $share }
# For a screen reader. $certainty is "Proven" or "Estimated".
study-line-spoken = Hole { $hole }: { $value }. { $certainty }. { $moves }
# The engine's best sequences of moves.
study-lines = Lines
study-notes = Notes
study-no-moves = Play a move for either side. Go back and play another, to add a variation.
study-comment = Comment
study-comment-hint = On this move
study-promote = Make main line
study-delete-move = Delete from here
study-undo-delete = Undo delete
study-to-start = To the start
study-to-end = To the end

## The study's menu

study-name = Title
study-name-hint = For your list
study-play-on = Play from here
study-opponent = Opponent
study-your-side = You play as
study-copy-link = Copy link
study-link-copied = A link to this position is copied.
study-position-copied = This position is copied as text. Paste it into Study, or put it after the address of the game's site.
study-copy-ogn = Copy as OGN
study-ogn-copied = The study is copied as OGN.
study-save-ogn = Save as OGN
study-other-games = Games of the file
study-saved-note = A study is saved whenever you change it.
study-delete = Delete
study-delete-title = Delete this study?
study-delete-text = Its moves and comments will be gone for good.

## Setting up a position

position-title = Set up a position
position-home =
    { $beans ->
        [one] { $name }, home: { $beans } bean
       *[other] { $name }, home: { $beans } beans
    }
position-game = Game
position-turn = To move
position-text = As text
position-text-hint = 12 holes, 2 homes, S or N
position-clear = Clear
position-paste = Paste
position-show-rules = House rules
position-hide-rules = Hide house rules
position-total = Beans in all: { $beans }. Choose a hole, and then its number of beans.
position-odd-total = Beans in all: { $beans }. No game of { $game } has that many, but you can study it anyway.

## The review

moves-title = Moves
# On a small tile, so it must be short.
moves-pass = pass
review-summary = Graph
variation-start = Before move { $number }
# On the hole that was sown by mistake.
mark-played = Played
mancala-hole-marked = Hole { $hole }: { $label }

## The coach

settings-coach = Coach
coach-marks-game = The coach is on, so this game is marked as helped.
coach-take-back = Take it back
coach-play-anyway = Play it anyway
