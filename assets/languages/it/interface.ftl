pack-more-problems = { $problem } In Temi, «Esamina» ne elenca ancora { $more }.

keys-reserved = { $key } serve per i menu, quindi non può avere altri compiti.

pack-not-watched = Le modifiche ai file del tema non si vedranno finché non lo scegli di nuovo: { $why }.

pack-installed = Il tema { $id } è installato.
pack-dialog-title = Scegli lo .zip di un tema, o il suo pack.ron
pack-dialog-filter = Temi

clipboard-refused-copy = Non è stato copiato nulla: accesso agli appunti negato. { $why }
clipboard-empty = Negli appunti non c'è testo.
clipboard-refused-paste = Impossibile leggere gli appunti. { $why }

pack-not-kept = Puoi già usarlo, ma { $why }.
pictures-coming = Le immagini sono ancora in arrivo…

chart-sum-came =
    { $count ->
        [one] Somma { $sum }: uscita { $count } volta, attese { $expected }
       *[other] Somma { $sum }: uscita { $count } volte, attese { $expected }
    }

quoted = «{ $words }»
switch-on = Sì
switch-off = No
row-spoken = { $label }: { $value }

dialog-close = Chiudi

app-title = Pips & Pebbles

action-roll = Tira
action-pass = Passa, a Skunk
action-fast = Veloce, a Dicegame
action-hint = Aiuto
action-chances = Mostra le probabilità
action-undo = Annulla
action-redo = Rifai
action-help = Regole
action-sound = Audio
action-speed = Velocità
action-fullscreen = Schermo intero

key-name-space = Spazio
key-name-enter = Invio
key-name-esc = Esc
key-name-tab = Tab
key-name-backspace = Backsp.
key-name-up = Su
key-name-down = Giù
key-name-left = Sin.
key-name-right = Destra
key-name-start = Start
key-name-select = Select
