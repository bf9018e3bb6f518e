### Playing a distant friend. $names is one name, or a list of them.

## The page of distant games

friends-title = Friends
launcher-friends-waiting = Your turn · { $count }
friends-note = Send a link, and play from anywhere. A game may take ten minutes or ten days.
friends-invite = Invite…
friends-join = Paste a link…
friends-server = Server…
friends-games = Games in progress
friends-game = { $game } with { $names }
friends-too-many = You have { $most } online games already. Finish one first.
friends-own-name = Your name
friends-state-connecting = Connecting…
friends-state-gathering = Waiting for players
friends-state-over = Over: see the result
friends-state-stopped = Cannot go on
friends-state-waiting = Waiting for { $name }
friends-state-late = You can claim the win
friends-state-moved = On another device
friends-state-imported = Imported: open to connect
time-minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
time-hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
time-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
# The title of the window, or of the browser's tab.
title-your-turn = Your turn · Pips & Pebbles
friends-your-turn-at = Your turn in { $game }

## The server

server-title = Server
server-note = A server is optional. With one, moves arrive by themselves and up to four can play. Pips & Pebbles has no public server, but any computer that you can all reach will do: start one there with the command below, and type its address here.
server-address = Address
server-own-site = Leave it empty to use this site's own server.
server-change-note = If this game's server has moved or is gone, type the address of another. Your device gives it the game so far. Then send the others the new link.
server-from-link = The link names another server for this game. Accept it only if a player of this game has told you of the move.
server-refused = That is no address: { $why }.

## Inviting and joining

invite-title = Invite a friend
invite-game = Game
invite-seats = Players
invite-route = Play
invite-by-server = Through the server
invite-by-link = By sending links
invite-by-link-note = Make your turn, send the link by any chat, and open the link that comes back.
invite-limit = Time for a turn
invite-create = Make the link
join-title = Open a link
join-field = Link
join-go = Join
join-open = Open
join-invited = { $name } invites you to { $game }.
# $time is such as "3 days".
join-limit = { $time } for a turn
join-set-position = From a set position
link-refused = That link cannot be used: { $why }.
link-known = You have opened that link before. The game is shown as it stands now.
link-foreign-note = Chat apps open links in a browser of their own. Copy the link, go to the browser or the game where you began playing, and choose Friends, then Paste a link.

## The invitation, until every seat is taken

lobby-title = Invitation to { $game }
lobby-title-unknown = Invitation
lobby-note = Send this link, or let a friend scan the code. The game begins when every seat is taken, and you need not wait here.
lobby-only-here = This link works on this computer only, because its address is a local one.
lobby-copy = Copy the link
lobby-copied = The link is copied.
lobby-code-spoken = The link as a QR code
lobby-free-seat = Free seat
lobby-call-off = Call it off
lobby-called-off = The game was called off.
lobby-unreachable = Nothing gets through just now: { $why }. The game keeps trying.
lobby-stopped = This game cannot go on: { $why }.
lobby-forget = Forget this game…
lobby-share = Send the link…
lobby-watchers-note = Anyone with this link can watch the game.
lobby-remove = Remove
lobby-leave = Leave
lobby-seat-freed = You no longer have a seat in this game.
lobby-imported = This seat came from an import. It connects to { $server } only when you ask.
lobby-connect = Connect
lobby-more = More…
lobby-less = Less
lobby-move = Move to another device…
lobby-server = Change the server…

## A game by link. send-open is a small button's label.

send-open = Send
send-title = Send your turn
send-first-note = Send this link to a friend by any chat, and open the link that comes back.
send-note = Send this link to { $name }, and open the link that comes back.
send-last-note = Send this last link, so that { $name } sees the end too.
send-no-site = Your friend pastes it into the game: Friends, then Paste a link.
send-paste = Paste the reply…

## A plan for a turn with dice

plan-title = How far will you roll?
plan-note = { $name } is not here to see each roll, so choose now when to stop. You will both watch the dice later.
plan-by-pot = By the pot
plan-by-rolls = By rolls
plan-pot-label = Pot
plan-rolls-label = Rolls
plan-fewer = Fewer
plan-more = More
plan-pot = Roll until the pot is { $pot } or more, then pass.
plan-rolls =
    { $rolls ->
        [one] Roll once, then pass.
       *[other] Roll { $rolls } times, then pass.
    }
plan-too-low = You need a pot of { $pot } to take the lead.
plan-points = A different figure for each point…
plan-no-points = The same figure for every point
plan-point = Point { $point }

## Moving a seat to another device

move-title = Move to another device?
move-text = You get a private link to open there. This device then stops playing the game.
move-no = Stay here
move-yes = Move my seat
move-note = Open this link on your other device. Show it to nobody else: whoever has it plays in your place.
move-back = Play here after all

## At the table

friend-connected = Connected
friend-away = Away
friend-resigned = Resigned
# A name, and one of the three above.
friend-with-state = { $name } · { $state }
friend-came = { $name } is here
friend-watching = Every seat is taken, so you are watching.
friend-reconnecting = Reconnecting… No move is lost.
friend-no-help = Hints, chances and undo are off until the game is over.
friend-resigns =
    { $who ->
        [you] You resigned.
       *[other] { $who } resigned.
    }
pause-resign = Resign…
pause-invitation = Link and seat…
resign-title = Resign this game?
resign-text = It counts as a loss.
resign-no = Play on
resign-yes = Resign
forget-text = The game leaves this device, and any seat of yours in it is lost for good.
forget-yes = Forget it
friend-by-link = { $name } · By link
friend-time-left = { $time } left for this turn
friend-late = { $name } is out of time
friend-timed-out =
    { $who ->
        [you] You ran out of time, and the win was claimed.
       *[other] { $who } ran out of time, and the win was claimed.
    }
friend-abandoned = The game stopped before its end, so nobody won.
# A small button's label.
claim-open = Claim
claim-title = Claim the win?
claim-text = The time for this turn has run out. The game ends, and your records mark it as claimed.
claim-no = Keep waiting
claim-yes = Claim the win
# In the list of finished games. $line is such as "Won 30–12 v Bo".
headline-claimed = { $line } (claimed)
headline-abandoned = Abandoned v { $names }
result-abandoned = Abandoned
records-a-friend = A friend

## Reactions. The button's label must be short.

react-open = React
react-title = Say it with a face
reaction-hello = Hello!
reaction-well-played = Well played!
reaction-thinking = Hmm…
reaction-ouch = Ouch!
reaction-thanks = Good game!

## The end

result-rematch = Rematch
result-rematch-offered = A rematch is on offer.
result-dice-verified = The players' devices threw the dice together, and checked every roll.
