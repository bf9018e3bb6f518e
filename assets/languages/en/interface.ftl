### Widgets and notices that any screen may show.

## What is waiting to be told to the player

pack-more-problems = { $problem } The command `pack check` lists { $more } more.

## What a press can mean, and the key and pad button of each meaning

keys-reserved = { $key } works the menus, so it cannot be given another job.

## Opens the pack again when one of its files is saved

pack-not-watched = Changes to the pack's files will not show until it is chosen again: { $why }.

## Installing a pack from the disk

pack-installed = The pack { $id } is installed.
pack-dialog-title = Choose a pack's .zip, or its pack.ron
pack-dialog-filter = Packs

## The system's clipboard

clipboard-refused-copy = Nothing was copied: the clipboard refused. { $why }
clipboard-empty = The clipboard holds no text.
clipboard-refused-paste = The clipboard cannot be read. { $why }

## Packs that are not in the program

pack-not-kept = You can use it now, but { $why }.

## Small charts in the pack's colours

chart-sum-came =
    { $count ->
        [one] { $sum } came { $count } time, expected { $expected }
       *[other] { $sum } came { $count } times, expected { $expected }
    }

## The rows of a form

quoted = “{ $words }”
switch-on = On
switch-off = Off
row-spoken = { $label }: { $value }

## Dialogs, and the scrolling forms inside them

dialog-close = Close

## A live region, through which a screen reader hears what happens

app-title = Pips & Pebbles

## The actions whose keys can be changed

action-roll = Roll
action-pass = Pass, in Skunk
action-fast = Fast, in Dicegame
action-hint = Hint
action-chances = Show the chances
action-undo = Undo
action-redo = Redo
action-help = Rules
action-sound = Sound
action-speed = Speed
action-fullscreen = Fullscreen
