about-title = Info
about-thanks = Giochi dell'epoca degli home computer, rifatti con gratitudine verso chi li ha scritti.
about-small-print = Pips & Pebbles { $version }, con licenza MIT. Realizzato con Bevy, egui e Kira. I font sono sotto SIL Open Font License.
about-done = Fatto

award-earned = { $title } · ottenuto

data-title = I tuoi dati
data-note = Un solo file contiene opzioni, partite, archivio, temi e lingue. Importalo su qualsiasi dispositivo, e si aggiunge a quello che c'è.
data-note-browser = Un browser può cancellare i dati di un sito; Safari lo fa dopo una settimana senza visite. Esporta i tuoi per tenerli al sicuro.
data-with-seats = Includi i miei posti (partite a distanza)
data-with-seats-note = Chi ha un file così può giocare al posto tuo.
data-export = Esporta…
data-import = Importa…
data-importing = Importazione: { $share }. Non chiudere il gioco.
data-dialog-filter = Esportazioni di Pips & Pebbles
data-not-exported = Non è stato esportato nulla: { $why }.
data-not-imported = Non è stato importato nulla da { $name }: { $why }.

keys-title = Tasti
keys-note = Scegli un'azione, poi premi il nuovo tasto. Spazio, Invio, Esc, Tab, frecce e cifre mantengono il loro compito.
keys-press = Premi un tasto…
keys-usual = Usa i tasti predefiniti

lab-title = Laboratorio
lab-duel = Duello
lab-game = Gioco
lab-finding = Ecco quanto spesso «{ $first }» batte «{ $second }». Partite giocate: { $games }. Il valore reale è tra { $low }% e { $high }%, con una confidenza del 95%.
lab-finding-with-draws = { $finding } Pareggi: { $draws }.
lab-again = Ripeti
lab-first-seat = Posto 1
lab-second-seat = Posto 2
lab-first-rolls = Tiri del primo
lab-second-rolls = Tiri del secondo
lab-first-hold = Il primo passa a
lab-second-hold = Il secondo passa a

launcher-subtitle = Piccoli giochi di nervi e calcolo
records-title = Archivio
packs-title = Temi
settings-title = Opzioni
card-continue = Continua · { $standing }
card-won = Vinte { $won } su { $played }
card-played = Giocate: { $played }
card-new = Nuovo
card-spoken = { $title }. { $tagline } { $status }
card-set-up = Nuova partita a { $game }…
launcher-more-games = +{ $count }
group-contests = Sfide
group-learn = Impara
group-options = Opzioni
group-rivals-note = Cinque da battere in ogni gioco
group-cup-note = Tutti i giochi, uno dopo l'altro
cup-continue = Continua
group-records-note = Risultati e analisi
group-lab-note = Prova le strategie
group-packs-note = Cambia l'aspetto

packs-add = Aggiungi…
packs-check = Esamina
packs-remove = Rimuovi…
remove-pack-title = Rimuovere { $name }?
remove-pack-text = Questo browser dimenticherà il tema. Puoi riaggiungere il suo zip quando vuoi.
remove-pack-yes = Rimuovi
pack-report-checking = Esamino tutti i file…
pack-report-count =
    { $count ->
        [0] Il tema non ha problemi.
        [one] Il tema ha { $count } problema.
       *[other] Il tema ha { $count } problemi.
    }
packs-drop = Puoi anche trascinare qui lo zip di un tema.
packs-in-use = { $name } · in uso
pack-name-parlour = Salotto
pack-about-parlour = Un tavolo da gioco sotto la lampada: panno, noce, avorio e terracotta.
pack-name-pocket = Taschino
pack-about-pocket = L'LCD grigioverde di una calcolatrice: immagini a un bit e un cicalino.
pack-name-textmode = Modo testo
pack-about-textmode = Sedici colori e suoni a 8 bit, in stile Commodore 128 e DOS.
pack-name-high-contrast = Alto contrasto
pack-about-high-contrast = Salotto in bianco e giallo su nero, con contorni spessi e tavoli in tinta unita.

language-title = Lingua
language-note = Le traduzioni sono opera di un modello linguistico e possono contenere errori. La pagina del manuale sulle lingue spiega come inviare una correzione.
language-of-system = Come il sistema
language-unknown = La lingua «{ $code }» non esiste, quindi il gioco parla inglese.
language-faulty = { $problem } Se un messaggio è illeggibile, compare quello inglese.

paste-title = Incolla partita
paste-note = Ogni analisi ha un pulsante Copia, che trasforma la partita in un breve testo.
paste-field = Partita
paste-hint = Incollala qui
paste-clipboard = Usa gli appunti
open-review = Analisi
paste-refused = Impossibile leggerla: { $why }.

pause-title = Pausa
pause-resume = Riprendi
pause-chances = Mostra le probabilità
pause-restart = Da capo
quit = Esci
pause-saved = La partita si salva dopo ogni mossa.
rules-title = { $game }: come si gioca
rules-done = Capito
rules-lesson = Segui la lezione

offer-title = Conosci { $game }?
offer-text = { $summary } Impara al tavolo, in un minuto circa.
offer-teach = Insegnami
offer-play = Gioca subito
quit-title = Vuoi davvero uscire?
quit-text = Le partite in corso ti aspetteranno.
quit-stay = Resta
replace-title = Sostituire la partita?
replace-text = Hai una partita di { $game } in sospeso. Questa prenderebbe il suo posto.
replace-keep = Tienila
replace-start = Sostituisci
losing-pass-title = Passare e perdere?
losing-pass-text = Resteresti indietro, senza altri turni. Puoi vincere solo tirando.
losing-pass-no = Continua
losing-pass-yes = Passa comunque
last-place-pass-title = Passare e finire in coda?
last-place-pass-text = Resteresti dietro a tutti, senza altri turni. L'ultima posizione non dà punti nella coppa.
chances-question-title = Vedere le probabilità?
chances-question-text = Vedere le probabilità conta come aiuto, quindi questa partita non darebbe medaglie.
chances-question-no = Punta alla medaglia
import-unfinished-title = Importazione interrotta
import-unfinished-text = È stata importata solo una parte del file. Importa di nuovo lo stesso file per avere il resto. Niente verrà aggiunto due volte.
import-unfinished-later = Non ora
reset-no = Conserva
reset-yes = Azzera
reset-records-title = Azzerare l'archivio?
reset-records-text = Partite concluse, statistiche, record e trofei ripartono da zero.
reset-scores-title = Azzerare i record?
reset-scores-text = Il resto dell'archivio rimane.

records-awards = Trofei
records-paste = Incolla partita…
records-reset = Azzera…
records-results = Risultati
records-empty = Finisci una partita di { $game }, e comparirà qui.
records-none-counted = Qui non conta ancora nessuna partita. Non contano quelle di coppa, né quelle non giocate dall'inizio.
records-against = Contro
records-played = Giocate
records-won = Vinte
records-streak = Serie
records-best = Max
records-streak-note = Serie conta le tue vittorie di fila attuali. Max è la tua serie più lunga.
records-dice = I dadi sono truccati?
records-dice-note = Le linee segnano i valori attesi con dadi regolari.
progress-in-chances = Probabilità di vittoria, in %, persa per errori in ogni partita.
progress-in-wins = Vittorie sicure sprecate in ogni partita.
progress-in-beans = Semi persi per errori in ogni partita (stima, sommando tutte le mosse).
records-progress = Progressi
records-progress-empty = Dopo due partite, qui compare il grafico dei tuoi errori.
records-progress-note = { $unit } La linea spessa è la media delle ultime { $games }. Più è bassa, meglio è.
records-progress-spoken = Da una media di { $from } a { $to }
records-recent = Ultime partite
records-recent-note = Scegline una da analizzare.
records-assisted = con aiuti
records-not-counted = non conta
records-in-cup = coppa
records-computers = Il computer
headline =
    { $outcome ->
        [drawn] Pareggio { $scores }
        [won] Vittoria { $scores }
        [lost] Sconfitta { $scores }
       *[named] Vittoria di { $names } { $scores }
    }
headline-against =
    { $outcome ->
        [drawn] Pareggio { $scores } contro { $level }
        [won] Vittoria { $scores } contro { $level }
        [lost] Sconfitta { $scores } contro { $level }
       *[named] Vittoria di { $names } { $scores } contro { $level }
    }

result-again = Rigioca
result-reviewing = Riguardo le mosse…
result-back = Torna al risultato
result-no-medal = Questa partita non dà medaglie, perché sono stati usati aiuti, mosse annullate o le probabilità.
result-cup-points = Punti coppa: { $points }

settings-sound = Audio
settings-effects = Effetti
settings-music = Musica
settings-speed = Velocità
settings-reduced-motion = Animazioni ridotte
settings-vibration = Vibrazione
settings-remarks = Battute dei rivali
settings-interface-size = Scala interfaccia
settings-fullscreen = Schermo intero
settings-pack = Tema
settings-pack-note = Grafica e suoni
settings-data-note = Esporta o importa
settings-keys-note = Cambia
sound-off = Audio: no
sound-on = Audio: sì
speed-now = Velocità: { $speed }
link-unreadable = Impossibile aprire la partita del link: { $why }.
packs-open-folder = Apri cartella
packs-folder-is = Il tema è in { $folder }.
remove-pack-text-desktop = Il tema esce dall'elenco. I suoi file vanno in aside/packs, nella tua cartella dei dati.
file-saved = Salvato come { $name }.
file-not-saved = Non è stato salvato nulla: { $why }.
