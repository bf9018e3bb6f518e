### Distant play. Each message here is a reason, which stands for a $why: it has no capital and no full stop.

## What a server refuses

refusal-protocol = the server and this game are of different versions, so the older one needs updating
refusal-malformed = the server could not read a message
refusal-oversized = a message was larger than the server allows
refusal-too-fast = too many messages came too quickly
refusal-busy = the server has too many connections
refusal-too-many-games = the server has no room for another game
refusal-storage = the server cannot write to its disk
refusal-unknown-link = the server knows no such game: the link is mistyped, or the game was left for too long
refusal-bad-start = the server cannot play from that position
refusal-behind = the server has lost some of this game's moves
refusal-no-seat-left = every seat is taken
refusal-not-seated = a watcher cannot play
refusal-not-begun = the game has not begun
refusal-over = the game is over
refusal-not-over = the game is not over
refusal-other-seat = that seat is another player's
refusal-out-of-turn = it is another player's turn
refusal-repeated = that move has been played already
refusal-early = that move is numbered past the next one
refusal-illegal = that move is against the rules
refusal-too-long = the game has reached the server's limit of moves
refusal-unknown = the server refused, for a reason that this version of the game does not know

## What a player's own game finds wrong

cheat-dice = a roll is not the one that the server promised
cheat-secret = the server's dice are not the ones that it promised
cheat-history = the server has changed what it said before
cheat-rules = the server has sent a game that the rules do not allow
line-closed = the connection was closed
line-silent = the server does not answer
line-insecure = a page on https can only reach a server on https
line-no-chance = this device gives no random numbers

## Addresses and links

address-unreadable = a server's address is written like https://games.example.org or 192.168.1.20:8080
link-none = there is no invitation in the text: one is an address that ends in ?join= and a code
link-cut-short = the invitation's code is cut short or garbled: copy all of the link
