speed-name-normal = Normal
speed-name-fast = Fast
speed-name-instant = Instant

## Saving. A message with no capital is a reason, which stands for a $why.

saving-failed = The game cannot save: { $why }. You can play on.
saving-stopped = saving has stopped unexpectedly
saving-blocked = the file there can be neither read nor moved
saving-no-home = there is no home folder; name a folder with --data-dir
saving-not-a-folder = { $folder } is not a folder
saving-other-copy = Another copy of the game had saved a game of { $title }.

saving-other-cup = Another copy of the game had saved a cup.

records-not-reset = The records cannot be reset: { $file }: { $why }.
records-no-such-game = that game is not in the records
records-game-missing = { $file } is missing or cannot be read
import-too-many-seats =
    A device holds { $most } distant games at most, so { $count ->
        [one] 1 seat was
       *[other] { $count } seats were
    } not imported.

## A file's trouble is one sentence, and what became of the file is the next.

file-unreadable = { $file } cannot be read: { $why }.
file-wrong-game = { $file } holds a game of { $found }, not { $game }.
settings-mended = { $file } needed mending: { $faults }.
progress-bad-rows = Rows of { $file } that cannot be read are left out: { $count }. The first is faulty because { $why }.
file-kept = { $trouble } It is kept as { $place }.
file-left = { $trouble } It is left as it is.
file-more-troubles = More files have problems. Those that were moved are in { $folder }.

## Why a file cannot be read.

file-empty = it is empty
file-not-text = it is not text, or is UTF-16 without a byte-order mark
file-not-plain = it is not a plain file
file-too-large = it is larger than the limit of { $kibibytes } KiB
file-too-deep = it is nested deeper than the limit of { $most }
file-fault = line { $line }, column { $column }: { $fault }
fault-cut-short = the file ends too soon
fault-expected-mark = `{ $mark }` is expected here
fault-expected-switch = true or false is expected here
fault-expected-whole-number = a whole number is expected here
fault-expected-number = a number is expected here
fault-out-of-range = the number is too large or too small
fault-wrong-length = the list has the wrong length ({ $found })
fault-missing-field = `{ $field }` is missing
fault-repeated-field = `{ $field }` is given twice
fault-unknown-name = `{ $name }` is not one of: { $known }
fault-trailing-text = there is more text after the closing bracket
fault-unexpected = what is written here does not belong here
file-format-zero = there is no format 0
file-format-newer = it is in format { $format }, from a newer version of the game
file-bad-date = a date is written like 2026-12-25T18:30:00Z, not { $date }
file-impossible-game = its game { $number } is impossible
file-unfinished-game = the game in it is not over
file-no-such-puzzle = there is no puzzle of { $game } on { $date }
file-mistake-after-end = one of its mistakes is in a game that is over
cup-needs-entrants = a cup is for two to four, and one must be a person
cup-rival-twice = each rival can enter only once
cup-impossible = its games and its results do not fit together
settings-none = it holds no settings

## What had to be mended in the settings.

settings-must-be = { $field } must be { $expected }
settings-unknown = there is no setting { $field }
settings-more = and { $more } more
settings-expected-switch = true or false
settings-expected-level = a number from { $least } to { $most }
settings-expected-names = a list of three names at most
settings-expected-pack = a name or path
settings-expected-text = one line of text
settings-expected-keys = a map of actions to keys
settings-expected-games = a list of games
settings-expected-computer = a computer player of { $game }
settings-expected-seats = two players of { $game }

## Why a shared game cannot be read.

share-none = there is no shared game in the text: one begins "{ $start }"
share-cut-short = the shared game is cut short: copy all of it
share-garbled = the shared game is garbled: a character is wrong, missing or extra
share-too-long = the text is over 1 MiB, far too long for a shared game
share-newer = the shared game is in format { $format }, from a newer version of the game
share-impossible = the shared game is impossible: { $why }
share-no-moves = it ends before its moves
share-out-of-range = { $number } is out of range
share-too-late = its date is past the year 9999

## Moving a player's data between devices.

export-unreadable = { $name } cannot be read: { $why }
export-left-out = The export leaves out { $name }: { $why }.
import-bad-file = its { $name } cannot be read: { $why }
backup-not-a-zip = it is not a zip, or is cut short
backup-not-ours = it is not an export from Pips & Pebbles
backup-too-large = it comes to more than the limit of { $megabytes } MB
backup-no-room = with it, the export would be over the limit of { $megabytes } MB
import-language-differs = The language { $code } was not imported, since you have a different one with that code here.
import-language-failed = The language { $code } was not imported: { $why }.
import-language-in-browser = The language { $code } was not imported: your own languages work only in the desktop game.
import-done =
    Imported { $games ->
        [0] no new finished games
        [one] { $games } finished game
       *[other] { $games } finished games
    }{ $saves ->
        [0] .
       *[other] , and { $saves } in progress.
    }
import-set-aside =
    { $count ->
        [one] One game in progress is set aside, since you have another here.
       *[other] { $count } games in progress are set aside, since you have others here.
    }
import-cut-short = The rest could not be written, so keep the file and import it again.

## Reasons in a browser.

browser-storage-full = the browser's storage is full
browser-storage-blocked = the browser's storage is blocked
browser-storage-off = the browser's storage is switched off
browser-storage-unreachable = the browser's storage is out of reach
browser-storage-silent = the browser's storage does not answer
browser-storage-gave-up = the browser's storage gave up
browser-storage-newer = the browser's storage belongs to a newer version of the game
browser-storage-failed = the browser's storage failed ({ $name }: { $why })
browser-pack-not-kept = the pack { $name } cannot be kept for next time: { $why }
browser-pack-not-removed = The pack { $name } will be back next time: { $why }.
browser-file-kept = { $trouble } It is set aside, and goes into any export of your data.
browser-more-troubles = More files have problems. An export of your data has those that were set aside.
browser-pack-unreadable = the pack { $name } cannot be read: { $why }
browser-pack-missing = this browser keeps no pack called { $name }
import-studies =
    { $count ->
        [one] { $count } study was added.
       *[other] { $count } studies were added.
    }
