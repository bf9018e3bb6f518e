pack-more-problems = { $problem } Unter „Pakete“ zeigt „Prüfen“ { $more } mehr.

keys-reserved = { $key } steuert die Menüs und lässt sich nicht neu belegen.

pack-not-watched = Änderungen an den Dateien des Pakets erscheinen erst, wenn du es neu auswählst: { $why }.

pack-installed = Das Paket { $id } ist installiert.
pack-dialog-title = Wähle die .zip oder pack.ron eines Pakets
pack-dialog-filter = Pakete

clipboard-refused-copy = Nichts kopiert: Die Zwischenablage streikt. { $why }
clipboard-empty = Die Zwischenablage enthält keinen Text.
clipboard-refused-paste = Die Zwischenablage ist nicht lesbar. { $why }

pack-not-kept = Du kannst es jetzt nutzen, aber { $why }.
pictures-coming = Die Bilder werden noch geladen…

chart-sum-came = Die { $sum } fiel { $count }-mal, erwartet: { $expected }

quoted = „{ $words }“
switch-on = An
switch-off = Aus
row-spoken = { $label }: { $value }

dialog-close = Fertig

app-title = Pips & Pebbles

action-roll = Würfeln
action-pass = Passen (Skunk)
action-fast = Flott (Dicegame)
action-hint = Tipp
action-chances = Chancen zeigen
action-undo = Zurück
action-redo = Vor
action-help = Regeln
action-sound = Ton
action-speed = Tempo
action-fullscreen = Vollbild

key-name-space = Leer
key-name-enter = Enter
key-name-esc = Esc
key-name-tab = Tab
key-name-backspace = Backspace
key-name-up = Hoch
key-name-down = Runter
key-name-left = Links
key-name-right = Rechts
key-name-start = Start
key-name-select = Select
