### Widgets and notices that any screen may show.

## Faults in a pack

pack-more-problems = { $problem } To see { $more } more, choose Check under Packs.

## Rebinding

keys-reserved = { $key } works the menus, so it cannot be given another job.

## Watching a pack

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
pictures-coming = The pictures are still loading…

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

## The name of the game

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

## Keys and pad buttons

key-name-space = Space
key-name-enter = Enter
key-name-esc = Esc
key-name-tab = Tab
key-name-backspace = Backspace
key-name-up = Up
key-name-down = Down
key-name-left = Left
key-name-right = Right
key-name-start = Start
key-name-select = Select
