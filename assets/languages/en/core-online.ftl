### Distant play. Each message here is a reason, which stands for a $why: it has no capital and no full stop.

## What a server refuses

refusal-protocol = the server and this game are of different versions, so the older one needs updating
refusal-malformed = the server could not read a message
refusal-oversized = a message was larger than the server allows
refusal-too-fast = too many messages came too quickly
refusal-busy = the server has too many connections
refusal-too-many-games = the server has no room for another game
refusal-storage = the server cannot write to its disk
refusal-quota = too many games have been made from your address
refusal-damaged = the server's copy of this game is damaged
refusal-removed = the server's operator has removed this game
refusal-bad-entry = the server does not accept this game's moves
refusal-unknown = the server refused, for a reason that this version of the game does not know

## What a player's own game finds wrong

cheat-history = what arrived differs from the game that this device knows
cheat-rules = a move arrived that the rules do not allow
cheat-forged = something arrived that was not signed by its player
cheat-fork = seat { $seat } was played in two places, with different moves
cheat-seat-taken = another player or device has taken that seat
cheat-gap = an earlier link of this game has to be opened first
line-unknown-game = the server knows no such game: the link is mistyped, or the game was left for too long
line-no-upgrade = the proxy in front of the server does not pass WebSockets on
line-no-server = there is no game server at that address, which answered { $status }
line-cannot-save = the game cannot be saved on this device, so nothing is sent
line-closed = the connection was closed
line-silent = the server does not answer
line-insecure = a page on https can only reach a server on https
line-no-chance = this device gives no random numbers

## Addresses and links

address-unreadable = a server's address is written like https://games.example.org or 192.168.1.20:8080
link-none = there is no link to a game in the text
link-cut-short = the link is cut short or garbled, so copy all of it again
link-too-long = the text is too long to be a link
link-newer = the link was made by a newer version of the game, so this one needs updating
link-foreign = it is a turn of a game that this browser or device does not have
link-other-seat = this device already has another seat in that game
