### The page that a phone shows in Party Skunk. Each is one line, with no variables and no choice of variants.

phone-title = Party Skunk
phone-name = Your name
phone-join = Join
phone-score = Score
phone-pot = At stake
phone-sit = Sit
phone-may-sit = Sit to keep the pot, or stay standing for the next roll.
phone-standing = You are standing. Watch the dice!
phone-sending = Sending…
phone-chosen = That counts: you sit before the next roll.
phone-too-late = Too late! The dice had rolled before your press arrived.
phone-taken-back = The host took that roll back, so your press no longer counts.
phone-seated = You are sitting, and safe for this round.
phone-won = You won!
phone-over = The game is over.
phone-waiting = You have no seat yet. Wait for the next game, or ask the host.
phone-name-taken = Somebody has that name. Choose another.
phone-locked-out = The host has locked this phone out.
phone-connecting = Looking for the party…
phone-bad-link = This link is not whole. Scan the code again.
