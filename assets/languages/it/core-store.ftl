speed-name-normal = Normale
speed-name-fast = Rapida
speed-name-instant = Immediata

saving-failed = Impossibile salvare: { $why }. Puoi continuare a giocare.
saving-stopped = il salvataggio si è interrotto all'improvviso
saving-blocked = il file che c'è non si può né leggere né spostare
saving-no-home = non c'è una cartella personale; indicane una con --data-dir
saving-not-a-folder = { $folder } non è una cartella
saving-other-copy = Un'altra copia del gioco aveva salvato una partita di { $title }.
saving-other-cup = Un'altra copia del gioco aveva salvato una coppa.
records-not-reset = Impossibile azzerare l'archivio: { $file }: { $why }.
records-no-such-game = quella partita non è in archivio
records-game-missing = { $file } manca o è illeggibile
import-too-many-seats =
    { $count ->
        [one] Un dispositivo tiene al massimo { $most } partite a distanza, quindi 1 posto non è stato importato.
       *[other] Un dispositivo tiene al massimo { $most } partite a distanza, quindi { $count } posti non sono stati importati.
    }

file-unreadable = Impossibile leggere { $file }: { $why }.
file-wrong-game = { $file } contiene una partita di { $found }, non di { $game }.
settings-mended = È stato necessario riparare { $file }: { $faults }.
progress-bad-rows = Righe di { $file } ignorate perché illeggibili: { $count }. Il problema della prima: { $why }.
file-kept = { $trouble } È conservato come { $place }.
file-left = { $trouble } È rimasto com'era.
file-more-troubles = Altri file hanno problemi. Quelli spostati sono in { $folder }.

file-empty = è vuoto
file-not-text = non è testo, o è UTF-16 senza indicatore dell'ordine dei byte
file-not-plain = non è un file normale
file-too-large = supera il limite di { $kibibytes } KiB
file-too-deep = supera il limite di { $most } livelli di annidamento
file-fault = riga { $line }, colonna { $column }: { $fault }
fault-cut-short = il file finisce troppo presto
fault-expected-mark = qui ci vuole `{ $mark }`
fault-expected-switch = qui ci vuole true o false
fault-expected-whole-number = qui ci vuole un numero intero
fault-expected-number = qui ci vuole un numero
fault-out-of-range = il numero è troppo grande o troppo piccolo
fault-wrong-length = l'elenco ha la lunghezza sbagliata ({ $found })
fault-missing-field = manca `{ $field }`
fault-repeated-field = `{ $field }` compare due volte
fault-unknown-name = `{ $name }` non è tra questi: { $known }
fault-trailing-text = c'è altro testo dopo la parentesi di chiusura
fault-unexpected = ciò che è scritto qui è fuori posto
file-format-zero = il formato 0 non esiste
file-format-newer = è nel formato { $format }, di una versione più recente del gioco
file-bad-date = una data si scrive come 2026-12-25T18:30:00Z, non { $date }
file-impossible-game = la sua partita { $number } è impossibile
file-unfinished-game = la partita che contiene non è finita
file-no-such-puzzle = non c'è una sfida di { $game } in data { $date }
file-mistake-after-end = uno dei suoi errori è in una partita già finita
cup-needs-entrants = una coppa ha da due a quattro giocatori, e uno dev'essere una persona
cup-rival-twice = ogni rivale può iscriversi una volta sola
cup-impossible = le partite e i risultati non tornano
settings-none = non contiene opzioni

settings-must-be = { $field } dev'essere { $expected }
settings-unknown = l'opzione { $field } non esiste
settings-more = e { $more } in più
settings-expected-switch = true o false
settings-expected-level = un numero da { $least } a { $most }
settings-expected-names = un elenco di tre nomi al massimo
settings-expected-pack = un nome o un percorso
settings-expected-text = una sola riga di testo
settings-expected-keys = una mappa di azioni e tasti
settings-expected-games = un elenco di giochi
settings-expected-computer = un giocatore automatico di { $game }
settings-expected-seats = due giocatori di { $game }

share-none = nel testo non c'è una partita condivisa: dovrebbe iniziare con «{ $start }»
share-cut-short = la partita condivisa è incompleta: copiala tutta
share-garbled = la partita condivisa è danneggiata: un carattere è sbagliato, mancante o di troppo
share-too-long = il testo supera 1 MiB, davvero troppo per una partita condivisa
share-newer = la partita condivisa è nel formato { $format }, di una versione più recente del gioco
share-impossible = la partita condivisa è impossibile: { $why }
share-no-moves = si interrompe prima delle mosse
share-out-of-range = { $number } è fuori dai limiti
share-too-late = la sua data va oltre l'anno 9999

export-unreadable = impossibile leggere { $name }: { $why }
export-left-out = L'esportazione non include { $name }: { $why }.
import-bad-file = il suo { $name } è illeggibile: { $why }
backup-not-a-zip = non è uno zip, o è incompleto
backup-not-ours = non è un'esportazione di Pips & Pebbles
backup-too-large = in tutto supera il limite di { $megabytes } MB
backup-no-room = includendolo, si supererebbe il limite di { $megabytes } MB
import-language-differs = La lingua { $code } non è stata importata, perché qui ne hai un'altra con quel codice.
import-language-failed = La lingua { $code } non è stata importata: { $why }.
import-language-in-browser = La lingua { $code } non è stata importata: le lingue aggiunte da te funzionano solo nella versione desktop.
import-done =
    Importazione: { $games ->
        [0] nessuna nuova partita conclusa
        [one] { $games } partita conclusa
       *[other] { $games } partite concluse
    }{ $saves ->
        [0] .
       *[other] , e { $saves } in corso.
    }
import-set-aside =
    { $count ->
        [one] Una partita in corso è stata messa da parte, perché qui ne hai già un'altra.
       *[other] { $count } partite in corso sono state messe da parte, perché qui ne hai già altre.
    }
import-cut-short = Impossibile scrivere il resto: tieni il file e importalo di nuovo.

browser-storage-full = la memoria del browser è piena
browser-storage-blocked = la memoria del browser è bloccata
browser-storage-off = la memoria del browser è disattivata
browser-storage-unreachable = la memoria del browser non è accessibile
browser-storage-silent = la memoria del browser non risponde
browser-storage-gave-up = la memoria del browser ha interrotto l'operazione
browser-storage-newer = la memoria del browser appartiene a una versione più recente del gioco
browser-storage-failed = la memoria del browser ha dato errore ({ $name }: { $why })
browser-pack-not-kept = il tema { $name } non si può conservare per la prossima volta: { $why }
browser-pack-not-removed = Il tema { $name } ricomparirà la prossima volta: { $why }.
browser-file-kept = { $trouble } È messo da parte, e finirà in ogni esportazione dei tuoi dati.
browser-more-troubles = Altri file hanno problemi. Quelli messi da parte finiscono nell'esportazione dei tuoi dati.
browser-pack-unreadable = impossibile leggere il tema { $name }: { $why }
browser-pack-missing = questo browser non ha un tema chiamato { $name }
import-studies =
    { $count ->
        [one] È stato aggiunto { $count } studio.
       *[other] Sono stati aggiunti { $count } studi.
    }
