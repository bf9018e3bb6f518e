# What the game says of a faulty pack, scene, show, sound, picture or language.
#
# A report is a problem and then a fix. A `problem-` is a clause with no capital and no full stop, and a `fix-` is a
# whole sentence. Some problems, such as "is cut short", have no subject of their own: problem-about adds one.
# Whatever is in `backticks` is typed into a file, so it stays as it is, and so does the point in a number like 0.5.
# The names of files, nodes and tags come in straight quotes already.

## How the pieces are joined

# "the file is empty. Save it again."
problem-and-fix = { $problem }. { $fix }
# $place is a file and a line, and $advice is problem-and-fix.
problem-at = { $place }: { $advice }
# $subject is a file's name or one of the `subject-` messages, so its gender varies. If words would have to agree
# with it, put a colon between the two, and word each problem that takes a subject so that it stands alone.
problem-about = { $subject } { $problem }
# $outcome is what the game does about it: one of the `fallback-` messages.
problem-but = { $problem }; { $outcome }
# Under a pack's name, in the list of packs.
problem-broken-pack = Broken: { $problem }.
subject-pack = the pack
subject-file = the file
subject-scene = the scene
subject-language = the language
# $layout is `wide` or `tall` and $scene is the scene's name, both as they are typed.
subject-button = in the { $layout } layout of { $scene }, the button { $name }

## A name that the game does not know

# $kind is one of the `kind-` messages.
problem-unknown-name = no { $kind } is called { $name }
fix-see-list = docs/packs/packs.md lists every { $kind }.
kind-pack = pack
kind-setting = setting
kind-colour = colour
kind-font = font
kind-sprite = sprite
kind-sound = sound
kind-scene = scene
kind-show = show
fix-did-you-mean = Did you mean { $name }?
fix-choose-from = Choose from: { $names }.

## Folders, zips and files. These problems take a subject.

problem-unreadable = cannot be read ({ $why })
fix-check-file = Check that it is there, whole, and open to you.
problem-damaged = is damaged
problem-cut-short = is cut short
problem-damaged-or-cut = is damaged or cut short
fix-save-again = Save it again.
problem-not-unzipped = cannot be unzipped ({ $why })
problem-zip-size = is not the size that the zip declares
problem-zip-escapes = holds { $name }, which leads outside the pack
fix-zip-again = Zip the pack's folder again, with the usual compression and no password.
problem-not-a-zip = is not a zip, or is cut short
fix-choose-whole-zip = Choose a whole .zip of the pack.
problem-link = is a link, not a plain file
fix-copy-file-itself = Copy the file itself into the pack.
problem-several-packs = holds more than one pack ({ $first } and { $second })
fix-separate-packs = Give each a folder or a zip of its own, and choose one.
problem-outside-pack = is outside the pack
fix-copy-into-pack = Copy the file into the pack's folder, and name it there.
problem-not-in-pack = is not in the pack
fix-add-file = Add the file, or remove this line.
# $fix is the sentence that comes first.
fix-also-encoding = { $fix } If the name looks garbled here, save pack.ron as UTF-8.
problem-no-manifest = has no { $file }
fix-rename-manifest = Rename { $name } to { $file }.
fix-choose-zip = Choose a zip that has one.
fix-choose-folder = Choose the folder or zip that has one; `pack new` makes a pack to start from.
problem-too-many-files = has more than the limit of { $most } files
fix-own-folder = Keep the pack in a folder of its own, with only what it uses.
problem-folders-too-deep = has folders nested deeper than the limit of { $most }
fix-move-file-up = Move { $name } further up.
problem-over-megabytes = is larger than the limit of { $most } MB
problem-over-kilobytes = is larger than the limit of { $most } kB
fix-slim-pack = Remove what the pack does not use, and save long sounds as Ogg or MP3.

## Finding and installing a pack. These problems stand alone.

problem-no-such-path = there is no such folder or zip
fix-check-path = Check the path's spelling.
problem-extends-loop = `extends` goes round in a loop: { $chain }
problem-extends-too-long = `extends` joins more than the limit of { $most } packs
fix-extend-another = Extend another pack, such as { $name }.
problem-file-unused = { $name } is not used, because { $key } is { $rival }
fix-name-or-move = Name it here instead, or move it out of this folder.
problem-file-unlisted = { $name } is in the pack but is not listed, so it is not used
fix-list-file = Add `{ $entry }` to `{ $setting }`, or remove the file.
fix-list-file-and-section = Add `{ $entry }` or remove the file.
# These three have no fix.
install-no-folder = there is no data folder to install the pack in
install-not-copied-into = cannot copy the pack into { $folder }: { $why }
install-not-copied = cannot copy the pack { $name }: { $why }

## Typing mistakes in a .ron file. These problems stand alone.

problem-file-empty = the file is empty
problem-rich-text = the file is rich text
fix-plain-text = Save it as plain text.
problem-file-too-large = the file is larger than the limit of { $most } kB
fix-shorten = Shorten it.
problem-name-unquoted = the name is not in quotes
fix-quote-name = Put a " at each end of it.
fix-look-for-marks = Look for a missing or extra comma, colon, quote or bracket.

## Settings and their values. These problems stand alone.

problem-version-newer = the file is of version { $newer }, and this game reads version { $version }
fix-newer-game = Get a newer Pips & Pebbles.
problem-no-such-version = there is no such version
fix-write-version = Write `version: { $version },` after the first bracket.
problem-setting-missing = `{ $name }` is missing
fix-add-setting = Add `{ $name }: …` inside these brackets.
problem-set-twice = { $name } is also set on line { $line }
fix-remove-one-of-two = Remove one of the two.
# One of the `fix-write-` messages follows it.
problem-wrong-value = `{ $text }` does not fit here
fix-write-whole-number = Write a whole number.
fix-write-text = Write text in quotes.
fix-write-number = Write a number from { $least } to { $most }.
fix-write-pair = Write two numbers from { $least } to { $most }, as in (64, 48).
fix-write-list = Write a list in square brackets.
fix-write-settings = Write settings in round brackets, as in { $example }.
fix-write-names = Write curly brackets around names in quotes, as in { $example }.
fix-write-colour = Write a colour in quotes, as in "#ffbe4d".
# Smooth and Pixel are typed as they are.
fix-write-filter = Write Smooth or Pixel, without quotes.
# $choices are words to type, such as "Left, Centre or Right".
fix-write-choice = Write { $choices }.
# A take is one of several recordings of a sound.
problem-take-count = the sound has { $count } takes
fix-take-count = List from 1 to { $most } files.
problem-remark-length = the remark has { $length } characters
fix-remark-length = Give it from 1 to { $most }.
problem-framed-twice = the sheet's JSON already says where its frames are
fix-remove-framing = Remove `frame`, `frames`, `margin` and `spacing`.
problem-too-many-pixels = the pictures come to more than the limit of { $most } megapixels
fix-scale-largest = Scale the largest ones down.

## Scenes and shows. A scene places things on a screen, a show is a short animation, and a node is one thing in either.

problem-too-many-nodes = the layout has more than the limit of { $most } nodes
fix-remove-some = Remove some.
problem-nodes-too-deep = nodes are nested deeper than the limit of { $most }
fix-move-nodes-up = Move these up a level.
problem-node-missing = this layout has no node called { $name }
fix-restore-node = Put it back: the game needs its place.
problem-node-name-twice = the node on line { $line } is also called { $name }
fix-rename-node = Rename one, or leave it nameless.
problem-outermost-only = only an outermost node can have `{ $name }`
fix-move-to-parent = Move it to the node's parent.
problem-too-many-particles = the show has more than the limit of { $most } particles
fix-lower-count = Lower a `count`.
problem-node-draws-two = a node has only one of `sprite`, `opponent`, `moves`, `fill`, `panel` and `write`
fix-make-child = Make the other one its child.
problem-words-too-long = the words are longer than the limit of { $most } characters
fix-shorten-words = Shorten them.
# These two problems follow subject-button.
problem-button-tiny = is { $width } × { $height }, which leaves nothing to press
fix-larger-size = Give it a larger `size`.
problem-button-off-screen = is off the screen: its centre comes to ({ $x }, { $y }), and the layout is { $width } × { $height }
fix-move-button = Change its `at`, or that of a node that holds it.

## Fonts. These problems take a subject.

problem-not-a-font = is not a TrueType or OpenType font
problem-font-height = is damaged: its lines have no sensible height
problem-font-empty = has no outlines of letters or digits
problem-font-letters = is damaged: some of its letters cannot be drawn
fix-whole-font = Use a whole .ttf or .otf file.

## Sounds. These problems take a subject.

# $format is a name such as MIDI, or one of the five messages after this.
problem-sound-format = is { $format }, which the game cannot play
format-ogg-flac = FLAC in an Ogg
format-mp4 = AAC or another MP4 sound
format-matroska = WebM or Matroska
format-rf64 = an RF64 WAV
format-tracker = a tracker's module
problem-not-vorbis = is an Ogg that holds something other than Vorbis sound
problem-not-a-sound = is not a whole WAV, Ogg Vorbis or MP3 sound
problem-sound-empty = has no sound in it
fix-export-sound = Export it again as WAV, Ogg Vorbis or MP3.
problem-wav-compressed = is a WAV with a compression that the game cannot play
fix-export-pcm = Export it again as 16-bit PCM.
problem-channels = has { $channels } channels
fix-mono-or-stereo = Export it as mono or stereo.
problem-sound-too-long = is longer than the limit of { $most } seconds
problem-sample-rate = has a sample rate past the limit of { $most } Hz
fix-sample-rate = Export it at 44100 Hz.
fallback-plays-in-part = it plays as far as it goes

## Pictures. These problems take a subject.

# $format is one of the seven messages after this.
problem-picture-format = is { $format }, not a PNG or JPEG
format-picture =
    { $format ->
        [AVIF] an { $format } picture
       *[other] a { $format } picture
    }
format-icon = a Windows icon
format-aseprite = Aseprite's own file
format-heic = a HEIC photograph
format-of-program = a { $program } file
format-svg = an SVG drawing
problem-not-a-picture = is not a PNG or JPEG picture
fix-save-picture = Save it again as a PNG or a JPEG.
fix-save-moving-picture = Save it as a PNG; if it moves, as an animated PNG or a sprite sheet.
fix-export-png = Export it as a PNG.
# Export Sprite Sheet, Ignore Empty and Tags are on Aseprite's screens.
fix-export-sheet = Use Export Sprite Sheet, with its JSON data.
problem-picture-unsupported = is a kind of PNG or JPEG that the game cannot read
fix-eight-bits = Save it again with 8 bits a channel.
problem-picture-too-large = is { $width } × { $height } pixels, and the limit is { $most } a side
fix-scale-or-rows = Scale it down, or lay its frames out in several rows.
problem-frames-missing = is an animated { $format } with frames missing
fallback-first-picture = only its first picture is shown
# $shape is a ratio such as 3:4, or shape-square.
problem-one-frame-shape = is { $width } × { $height } pixels and is shown as one frame, but a frame of { $name } is { $shape }
problem-frames-shape = is { $width } × { $height } pixels and is cut into { $frames } frames of { $across } × { $down }, but a frame of { $name } is { $shape }
shape-square = square
fix-write-frame = Write `frame: ({ $across }, { $down }), frames: { $count }` beside `file`.
fix-draw-die-strip = Draw the faces 1 to 6 side by side, { $width } × { $height } in all, with `frame: ({ $height }, { $height }), frames: 6`.
fix-give-frame = Give one frame's size as `frame: (width, height)`, and their number as `frames`.

## A picture's frames. One of the first three problems takes the subject, and ends in one of the `detail-` messages:
## "die.png" is 50 × 10 pixels, in 5 frames, but a die has six.

problem-sheet-measured = is { $width } × { $height } pixels, { $detail }
problem-sheet-animated = is an animated { $format } { $detail }
problem-sheet-by-json = plays, by its JSON, { $detail }
# These four can follow any of the three.
detail-die-frames = in { $frames } frames, but a die has six
detail-tumble-frames = in { $frames } frames, which is not six equal runs
detail-too-many-frames = in { $frames } frames, and the limit is { $most }
detail-frames-do-not-fit = in { $frames } frames of { $across } × { $down }, and { $room } fit the limit of { $side } pixels a side
fix-draw-faces = Draw the faces 1 to 6, one to a frame.
fix-multiple-of-six = Make the number of frames a multiple of 6.
fix-fewer-frames = Use fewer frames.
fix-smaller-frames = Use fewer or smaller frames.
# Only after problem-sheet-animated. The manifest is pack.ron.
detail-cut-by-manifest = that the manifest cuts into frames
fix-play-or-still = Remove `frame`, `frames`, `margin` and `spacing` to play it, or save it as a still PNG.
# These four follow only problem-sheet-measured.
detail-too-little-room = with room for { $room } frames, not { $frames }
detail-uneven-row = which does not divide into a row of { $frames } frames
detail-uneven-frames = which does not divide into frames of { $across } × { $down }
# $detail is one of the two before.
detail-with-gaps = { $detail } with this `margin` and `spacing`
fix-lower-frames = Lower `frames`, or add the others.
fix-draw-six-faces = Draw the six faces side by side, or give `frame: (width, height)` and `frames`.
fix-resize = Resize it, or give `frame: (width, height)` and `frames`.
fix-frame-and-gaps = Make `frame` the size of one frame, and give any gaps as `margin` and `spacing`.

## The JSON that Aseprite exports with a picture. These problems take a subject. A tag names a run of frames.

problem-not-aseprite = is not a sheet's JSON from Aseprite ({ $why })
problem-no-frames = lists no frames
problem-json-other-size = is { $width } × { $height } pixels, but its JSON is for a picture of { $across } × { $down }
problem-json-frames-outside = is { $width } × { $height } pixels, but its JSON has frames outside that
fix-export-both = Export the picture and its JSON data again, together.
fix-export-less = Export fewer frames, or leave out layers and slices.
problem-frames-rotated = has frames that are packed on their side
fix-no-rotation = Export it again without rotation.
problem-tag-incomplete = lacks frames of the tag { $name }
fix-export-all-frames = Export all frames, with Ignore Empty off.
problem-json-too-many-frames = plays, by its JSON, more than the limit of { $most } frames
fix-fewer-repeats = Use fewer frames or repeats, or choose a `tag`.
problem-unknown-tag = has no tag called { $name }
fix-export-tags = Export it again with Tags ticked.
problem-no-json = has no JSON to give it tags
fix-export-json = Export the sheet with its JSON data into the same folder, or remove `tag`.
problem-no-picture = has no picture beside it
fix-add-picture = Put the picture in the same folder, or write `(file: "the picture", json: "this file")`.

## A language's files. These problems take a subject.

fix-language-file = Write it like `(version: 1, name: "Nederlands")`.
problem-font-scale = has a scale of { $scale }
fix-font-scale = Give it from 0.5 to 2.
problem-not-in-language = is not in the language's folder
fix-add-font = Add the file, or remove its line.
fix-split = Split it.
problem-brackets-open = has more than { $most } brackets open
fix-close-them = Close them.

## A language's messages. These problems stand alone, and $id is the message's id.

problem-message-syntax = this message cannot be read ({ $why })
fix-message-syntax = Check its brackets, and indent every line but its first.
problem-message-twice = { $id } comes twice
fix-remove-one = Remove one.
problem-message-missing = { $id } is missing
fix-translate = Translate it from this line of the English.
problem-message-unknown = the game has no message { $id }
fix-remove-it = Remove it.
problem-quotes-nothing = { $id } quotes { $other }, which is not there
fix-add-quoted = Add that, or write a variable with its $.
problem-unknown-function = { $id } calls { $name }, which is not a function
fix-only-function = The only function is NUMBER.
problem-unknown-branch = { $id } has a branch [{ $key }], which is never chosen
problem-plural-forms = { $id } lacks plural forms that this language has
fix-add-branches = Add a branch for each of: { $forms }.
problem-quotes-itself = { $id } quotes itself
fix-words-in-full = Write the words out.
problem-other-variables = { $id } uses { $variables }
problem-no-variables = { $id } uses no variable
fix-use-variables = As in English, use { $variables }.
fix-use-no-variables = As in English, use no variable.
problem-sheet-folder = is a folder of frames { $detail }
fix-use-own-sprite = docs/packs/packs.md lists every sprite. To add one of your own, also name it in one of the pack's scenes or shows.
fix-write-two-names = Write two names in quotes, as in { $example }.
kind-rival = rival
pack-author = By { $name }.
pack-licence = Licence: { $name }.
