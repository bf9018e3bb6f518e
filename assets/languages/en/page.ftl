### The web page, which shows these before the game has loaded. Each is one line, with no choice of variants.

page-loading = Loading…
page-loading-share = Loading… { $loaded } of { $whole } MB
page-download = Download
page-setting-table = Setting the table…
page-try-again = Try again
page-standard-pack = Start with the standard pack
page-done = Done
page-copy = Copy
page-share = Share…
page-to-send = The text to send
page-crashed = The game has crashed. Each move is saved as it is made, so try again to carry on.
page-needs-wasm = The game needs WebAssembly and a browser from 2023 or later.
page-needs-webgl = The game needs WebGL2, which this browser lacks or has switched off. Try another browser, or turn on graphics acceleration in its settings.
page-lost-graphics = The browser has taken the graphics away from this page. Try again to carry on.
page-no-game = The game could not be downloaded: { $why }. Check the connection.
page-no-tables = The games' pictures could not be downloaded: { $why }. The game keeps trying.
page-no-packs = Some packs or music could not be downloaded. The game keeps trying.
page-no-language = The language could not be downloaded. The game keeps trying.
page-stalled = the connection stalled
page-status = the server answered { $status }
page-no-paste = The browser does not let the game read the clipboard. Paste into the field instead.
page-no-copy = The browser does not let the game use the clipboard. Select the text, and copy it yourself.
page-no-fullscreen = This browser does not allow fullscreen here. Installing the game as an app comes close.
page-file-too-large = { $name } is larger than the limit of { $megabytes } MB.
page-file-unreadable = { $name } cannot be read. In a browser, it has to be a .zip.
