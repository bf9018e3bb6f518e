### The launcher and the menus.

## The credits

about-title = About
about-thanks = Games from the home-computer years, remade with thanks to those who wrote them.
about-small-print = Pips & Pebbles { $version }, under the MIT licence. Made with Bevy, egui and Kira. The fonts are under the SIL Open Font License.
about-done = Done

## Achievements

award-earned = { $title } · earned

## Exporting and importing

data-title = Your data
data-note = One file holds your settings, games, records, packs and languages. Import it on any device, and it is added to what is there.
data-note-browser = A browser may clear a site's data, Safari after a week without a visit. An export keeps yours safe.
data-with-seats = Include my seats in distant games
data-with-seats-note = Whoever has such an export can play in your place.
data-export = Export…
data-import = Import…
data-importing = Importing: { $share }. Keep the game open.
data-dialog-filter = Exports of Pips & Pebbles
data-not-exported = Nothing was exported: { $why }.
data-not-imported = Nothing was imported from { $name }: { $why }.

## Rebinding keys

keys-title = Keys
keys-note = Choose an action, then press its new key. Space, Enter, Esc, Tab, arrows and digits keep their jobs.
keys-press = Press a key…
keys-usual = Use the usual keys

## The strategy lab

lab-title = Strategy lab
lab-duel = Duel
lab-game = Game
lab-finding = “{ $first }” beats “{ $second }” this often. Games played: { $games }. The true rate is { $low }% to { $high }%, with 95% confidence.
lab-finding-with-draws = { $finding } Drawn: { $draws }.
lab-again = Run again
lab-first-seat = First seat
lab-second-seat = Second seat
lab-first-rolls = First: rolls
lab-second-rolls = Second: rolls
lab-first-hold = First: pass at
lab-second-hold = Second: pass at

## The launcher

launcher-subtitle = Small games of nerve and counting
records-title = Records
packs-title = Packs
settings-title = Settings
card-continue = Continue · { $standing }
card-won = Won { $won } of { $played }
card-played = Played { $played }
card-new = New
card-spoken = { $title }. { $tagline } { $status }
card-set-up = New game of { $game }…
# $count more games with friends are waiting.
launcher-more-games = +{ $count }
# The groups of the launcher. Each is a small button's label.
group-contests = Contests
group-learn = Learn
group-options = Options
group-rivals-note = Five to beat at each game
group-cup-note = Every game in turn
cup-continue = Continue
group-records-note = Results and reviews
group-lab-note = Try strategies out
group-packs-note = Change the look

## The pack picker

packs-add = Add pack…
packs-check = Check
packs-remove = Remove…
remove-pack-title = Remove { $name }?
remove-pack-text = This browser forgets the pack. You can add its zip again at any time.
remove-pack-yes = Remove
pack-report-checking = Checking every file…
pack-report-count =
    { $count ->
        [0] The pack has no problems.
        [one] The pack has { $count } problem.
       *[other] The pack has { $count } problems.
    }
packs-drop = You can also drop a pack's zip here.
packs-in-use = { $name } · in use
pack-name-parlour = Parlour
pack-about-parlour = A games table under a lamp: felt, walnut, ivory and clay.
pack-name-pocket = Pocket
pack-about-pocket = A calculator's grey-green LCD: one-bit pictures and a beeper.
pack-name-textmode = Textmode
pack-about-textmode = Sixteen colours and chip sound, after the Commodore 128 and DOS.
pack-name-high-contrast = High contrast
pack-about-high-contrast = Parlour in white and yellow on black, with thick outlines and plain tables.

## The language picker

language-title = Language
language-note = The translations were made by a language model, and may have mistakes. The manual's page on languages shows how to send a correction.
language-of-system = System default
language-unknown = There is no language "{ $code }", so the game speaks English.
language-faulty = { $problem } Where a message cannot be read, the English one is shown.

## Pasting in a shared game, to review it

paste-title = Paste a game
paste-note = Every review has a Copy button, which turns its game into a short text.
paste-field = Game
paste-hint = Paste it here
paste-clipboard = Use the clipboard
open-review = Review
paste-refused = That cannot be read: { $why }.

## The pause menu, and the rules of the game

pause-title = Paused
pause-resume = Resume
pause-chances = Show the chances
pause-restart = Restart
quit = Quit
pause-saved = The game is saved after every move.
rules-title = How to play { $game }
rules-done = Got it
rules-lesson = Take the lesson

## Short questions

offer-title = New to { $game }?
offer-text = { $summary } Learn it at the table, in about a minute.
offer-teach = Teach me
offer-play = Just play
quit-title = Do you really want to quit?
quit-text = Games in progress will wait for you.
quit-stay = Stay
replace-title = Replace your game?
replace-text = You have an unfinished game of { $game }. This one would take its place.
replace-keep = Keep it
replace-start = Replace it
losing-pass-title = Pass, and lose?
losing-pass-text = You would still be behind, with no turn to come. Only rolling can win.
losing-pass-no = Keep going
losing-pass-yes = Pass anyway
last-place-pass-title = Pass, and come last?
last-place-pass-text = You would be behind everyone, with no turn to come. The last place earns no points in the cup.
chances-question-title = Show the chances?
chances-question-text = Seeing the chances counts as help, so this game would earn no medal.
chances-question-no = Play for the medal
import-unfinished-title = An import was cut short
import-unfinished-text = Only part of the file was imported. Import the same file again to get the rest. Nothing will be added twice.
import-unfinished-later = Not now
reset-no = Keep them
reset-yes = Reset
reset-records-title = Reset the records?
reset-records-text = Finished games, statistics, high scores and achievements all start again from nothing.
reset-scores-title = Reset the high scores?
reset-scores-text = The other records stay.

## The records

records-awards = Awards
records-paste = Paste a game…
records-reset = Reset…
records-results = Results
records-empty = Finish a game of { $game }, and it will show up here.
records-none-counted = No game counts here yet. Games in the cup do not, and nor do games that were not played from the start.
records-against = Against
records-played = Played
records-won = Won
records-streak = Streak
records-best = Best
records-streak-note = Streak is your current run of wins. Best is your longest.
records-dice = Are the dice fair?
records-dice-note = Lines mark what fair dice would give.
progress-in-chances = Chance to win, in %, lost to mistakes in each game.
progress-in-wins = Sure wins given away in each game.
progress-in-beans = Beans lost to mistakes in each game (estimated, all moves added up).
records-progress = Progress
records-progress-empty = After two games, your errors are plotted here.
records-progress-note = { $unit } The average of the last { $games } is in bold. Lower is better.
records-progress-spoken = From an average of { $from } to { $to }
records-recent = Recent games
records-recent-note = Choose one to review it.
records-assisted = with help
records-not-counted = not counted
records-in-cup = cup
records-computers = Computer opponents
# $outcome is drawn, won, lost, or named for a win of $names. $scores is empty where a game keeps none.
headline =
    { $outcome ->
        [drawn] Drawn { $scores }
        [won] Won { $scores }
        [lost] Lost { $scores }
       *[named] { $names } won { $scores }
    }
headline-against =
    { $outcome ->
        [drawn] Drawn { $scores } v { $level }
        [won] Won { $scores } v { $level }
        [lost] Lost { $scores } v { $level }
       *[named] { $names } won { $scores } v { $level }
    }

## The panel at the end of a game

result-again = Play again
result-reviewing = Going over the moves…
result-back = Back to the result
result-no-medal = This game earns no medal, since a hint, undo or the chances were used.
result-cup-points = Cup points: { $points }

## The settings, and the keys that change them from anywhere

settings-sound = Sound
settings-effects = Effects
settings-music = Music
settings-speed = Speed
settings-reduced-motion = Reduced motion
settings-vibration = Vibration
settings-remarks = Opponents' remarks
settings-interface-size = Interface size
settings-fullscreen = Fullscreen
settings-pack = Pack
settings-pack-note = Art and sound
settings-data-note = Export or import
settings-keys-note = Change
sound-off = Sound off
sound-on = Sound on
speed-now = Speed: { $speed }
link-unreadable = The link's game cannot be opened: { $why }.
packs-open-folder = Open folder
packs-folder-is = The pack is in { $folder }.
remove-pack-text-desktop = The pack leaves the list. Its files are moved to aside/packs in your data folder.
file-saved = Saved as { $name }.
file-not-saved = Nothing was saved: { $why }.
