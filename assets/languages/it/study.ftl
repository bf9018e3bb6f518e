study-title = Studio
group-study-note = Analizza le posizioni dei mancala
study-note = Crea una posizione di Awarchi, Kalah o Oware, o apri un file di partite. Il motore valuta ogni buca.
study-new = Nuovo studio
study-open-file = Apri un file
study-field = O incolla qui
study-field-hint = Partite, posizione o link
study-field-full = È troppo lungo per questo campo. Incollalo dagli appunti con il pulsante, o aprilo come file.
study-yours = I tuoi studi
study-not-opened = Impossibile aprire: { $why }.
study-no-game = non contiene partite
study-reading = Lettura delle partite: { $share }
study-games = Partite: { $count }
study-search = Cerca
study-search-hint = Nome, torneo o data
study-page = Pagina
study-page-of = { $page } di { $pages }

study-all = Tutti gli studi
study-proven = Dimostrata
study-depth = Stimata, prof. { $depth }
study-building-table = Calcolo dei finali: { $share }
study-line-spoken = Buca { $hole }: { $value }. { $certainty }. { $moves }
study-lines = Linee
study-notes = Note
study-no-moves = Muovi per l'uno o l'altro lato. Torna indietro e gioca un'altra mossa per aggiungere una variante.
study-comment = Commento
study-comment-hint = Su questa mossa
study-promote = Rendi principale
study-delete-move = Elimina da qui
study-undo-delete = Ripristina
study-to-start = All'inizio
study-to-end = Alla fine

study-name = Titolo
study-name-hint = Per il tuo elenco
study-play-on = Gioca da qui
study-opponent = Avversario
study-your-side = Giochi come
study-copy-link = Copia il link
study-link-copied = Link a questa posizione copiato.
study-position-copied = Posizione copiata come testo. Incollala in Studio, o aggiungila dopo l'indirizzo del sito del gioco.
study-copy-ogn = Copia in OGN
study-ogn-copied = Studio copiato come OGN.
study-save-ogn = Salva in OGN
study-other-games = Partite del file
study-saved-note = Lo studio viene salvato a ogni modifica.
study-delete = Elimina
study-delete-title = Eliminare questo studio?
study-delete-text = Le sue mosse e i commenti andranno persi per sempre.

position-title = Crea posizione
position-home =
    { $beans ->
        [one] { $name }, granaio: { $beans } seme
       *[other] { $name }, granaio: { $beans } semi
    }
position-game = Gioco
position-turn = Muove
position-text = Come testo
position-text-hint = 12 buche, 2 granai, S o N
position-clear = Svuota
position-paste = Incolla
position-show-rules = Varianti
position-hide-rules = Nascondi varianti
position-total = Semi in tutto: { $beans }. Scegli una buca, poi il suo numero di semi.
position-odd-total = Semi in tutto: { $beans }. Nessuna partita di { $game } ha questo totale, ma puoi studiarla lo stesso.

moves-title = Mosse
moves-pass = passa
review-summary = Grafico
variation-start = Prima della mossa { $number }
mark-played = Giocata
mancala-hole-marked = Buca { $hole }: { $label }

settings-coach = Allenatore
coach-marks-game = L'allenatore è attivo, quindi questa partita risulta giocata con aiuti.
coach-take-back = Ritira la mossa
coach-play-anyway = Gioca comunque
