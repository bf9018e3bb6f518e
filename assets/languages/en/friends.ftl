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
# The title of the window, or of the browser's tab.
title-your-turn = Your turn · Pips & Pebbles
friends-your-turn-at = Your turn in { $game }

## The server

server-title = Server
server-note = Online games go through a server, and Pips & Pebbles has no public one. Any computer that you can all reach will do. Start one there with the command below, and type its address here. The manual's page on online play has the rest. A friend who opens your link needs no server.
server-address = Address
server-own-site = Leave it empty to use this site's own server.
server-refused = That is no address: { $why }.

## Inviting and joining

invite-title = Invite a friend
invite-game = Game
invite-seats = Players
invite-create = Make the link
join-title = Join a game
join-field = Link
join-go = Join

## The invitation, until every seat is taken

lobby-title = Invitation to { $game }
lobby-title-unknown = Invitation
lobby-note = Send this link, or let a friend scan the code. The game begins when every seat is taken, and you need not wait here.
lobby-only-here = This link works on this computer only. For other devices, set the server's address on your network.
lobby-copy = Copy the link
lobby-copied = The link is copied.
lobby-code-spoken = The link as a QR code
lobby-free-seat = Free seat
lobby-call-off = Call it off
lobby-called-off = The game was called off.
lobby-unreachable = The server cannot be reached: { $why }. The game keeps trying.
lobby-stopped = This game cannot go on: { $why }.
lobby-forget = Forget this game

## At the table

friend-connected = Connected
friend-away = Away
friend-resigned = Resigned
# A name, and one of the three above.
friend-with-state = { $name } · { $state }
friend-came = { $name } is here
friend-watching = Every seat is taken, so you are watching.
friend-reconnecting = Reconnecting… No move is lost.
friend-refused = The server refused: { $why }.
friend-no-help = Hints, chances and undo are off until the game is over.
friend-resigns =
    { $who ->
        [you] You resigned.
       *[other] { $who } resigned.
    }
pause-resign = Resign…
pause-invitation = Link for watchers
resign-title = Resign this game?
resign-text = It counts as a loss.
resign-no = Play on
resign-yes = Resign
forget-text = The game leaves this device, and any seat of yours in it is lost for good.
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
result-dice-verified = The server rolled the dice that it promised at the start.
