pack-more-problems = { $problem } „Sprawdź” w Motywach pokaże jeszcze { $more }.

keys-reserved = Klawisz { $key } obsługuje menu, więc nie można mu przypisać innej akcji.

pack-not-watched = Zmiany w plikach motywu będą widoczne dopiero po ponownym wybraniu go: { $why }.

pack-installed = Zainstalowano motyw { $id }.
pack-dialog-title = Wybierz plik .zip motywu lub jego pack.ron
pack-dialog-filter = Motywy

clipboard-refused-copy = Nic nie skopiowano: schowek odmówił. { $why }
clipboard-empty = W schowku nie ma tekstu.
clipboard-refused-paste = Nie można odczytać schowka. { $why }

pack-not-kept = Możesz go teraz używać, ale { $why }.
pictures-coming = Obrazki jeszcze się wczytują…

chart-sum-came =
    { $count ->
        [one] Suma { $sum } wypadła { $count } raz, oczekiwano { $expected }
        [few] Suma { $sum } wypadła { $count } razy, oczekiwano { $expected }
       *[other] Suma { $sum } wypadła { $count } razy, oczekiwano { $expected }
    }

quoted = „{ $words }”
switch-on = Wł.
switch-off = Wył.
row-spoken = { $label }: { $value }

dialog-close = Zamknij

app-title = Pips & Pebbles

action-roll = Rzut
action-pass = Pas (Skunk)
action-fast = Żwawo (Dicegame)
action-hint = Rada
action-chances = Pokaż szanse
action-undo = Cofnij
action-redo = Ponów
action-help = Zasady
action-sound = Dźwięk
action-speed = Tempo
action-fullscreen = Pełny ekran

key-name-space = Spacja
key-name-enter = Enter
key-name-esc = Esc
key-name-tab = Tab
key-name-backspace = Backspace
key-name-up = Góra
key-name-down = Dół
key-name-left = Lewo
key-name-right = Prawo
key-name-start = Start
key-name-select = Select
