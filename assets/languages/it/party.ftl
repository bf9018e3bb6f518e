game-title-party = Skunk in festa
party-tagline = Tutta la stanza, due soli dadi
party-summary = Tutti in piedi, e gli stessi dadi valgono per tutti. Siediti per tenerti i punti, prima che un 1 porti lo skunk.
party-credit = Un gioco dalle lezioni di matematica
party-style = Si siede secondo una regola fissa.

opponent-best = Regola ottima
opponent-hold-at-party = Si siede a { $number }
opponent-rolls-at-party =
    { $number ->
        [one] { $number } tiro
       *[other] { $number } tiri
    }

party-rule-bad-seats = una festa ha da 1 a { $most } giocatori, non { $seats }
party-rule-bad-round = il round va da 1 a 5, non { $round }
party-rule-stands-twice = il giocatore { $seat } risulta in piedi due volte
party-rule-nobody-stands = qualcuno deve essere in piedi
party-rule-all-stand = al primo tiro di un round sono tutti in piedi
party-rule-seated = il giocatore { $seat } è seduto
party-notation = una mossa di Skunk in festa è un tiro, come 3-4, o il posto di chi si siede, come sit:2
party-settings-expected-names = un elenco di { $most } nomi al massimo

party-advice-first-roll = Tutti in piedi al primo tiro: aspettati { $points } punti alla fine
party-advice-stay = Resta in piedi: aspettati { $points } punti alla fine, contro { $other } se ti siedi
party-advice-sit = Siediti: aspettati { $points } punti alla fine, contro { $other } se resti in piedi
party-comment-stay = restare in piedi
party-comment-sit = sedersi
party-reason-early = Con { $score } in cassa, conviene restare in piedi finché il piatto arriva a { $sit_at }, ed era solo a { $pot }.
party-reason-late = Con { $score } in cassa, conviene sedersi appena il piatto arriva a { $sit_at }, ed era a { $pot }.
party-review-sat = { $name }: si siede con { $pot }
party-review-first-roll = Primo tiro: { $roll }
party-review-stayed =
    { $others ->
        [0] { $name }: in piedi per { $roll }
        [one] { $name } e { $others } altro: in piedi per { $roll }
       *[other] { $name } e altri { $others }: in piedi per { $roll }
    }

party-rule-roll = Tutti in piedi. Un tiro senza 1 si somma al piatto di chi è in piedi.
party-rule-sit = Dopo un tiro così puoi sederti, e incassi il piatto. Per quel round non ti alzi più.
party-rule-one = Un 1 chiude il round, e chi è in piedi perde il piatto.
party-rule-two = Con due 1 perde anche tutto ciò che aveva incassato.
party-rule-win = I round sono cinque: S, K, U, N e K. Vince il totale più alto.
party-lesson-1 = Al primo tiro di un round sono tutti in piedi. Tira i dadi.
party-lesson-2 = Ci sono nove punti in gioco per chi è in piedi. Tira ancora.
party-lesson-3 = Diciotto! Premi il tuo personaggio per sederti e incassarli.
party-lesson-4 = Sei al sicuro, e il computer resta in piedi per un altro tiro.
party-lesson-5 = Un 1 spruzza solo chi è in piedi. Ora si alzano tutti per l'ultimo round. Tira.
party-lesson-6 = Con altri dodici faresti 50. Siediti.
party-lesson-7 = Il computer è indietro, e ci prova ancora.
party-lesson-end = Due 1 gli portano via tutti i punti. Hai vinto! A una festa vera, premi tutti quelli che si siedono, poi tira.

party-no-names = Senza nomi, giochi solo tu contro i computer. I telefoni possono unirsi al tavolo.
party-computers = Computer
party-safe-start = Partenza sicura
party-safe-start-note = Il primo tiro di un round si ripete finché non esce senza 1.
party-real-dice = Dadi veri
party-real-dice-note = Tiri due dadi tuoi, e inserisci i numeri usciti.
party-names-note = Scrivi un nome e premi Invio, o incolla un elenco con un nome per riga. C'è posto per { $most }.
party-names-clear = Svuota
party-name-hint = Nome
party-too-many-names = Sarebbero { $count } nomi, e c'è posto per { $most }. Non ne è stato aggiunto nessuno.

party-round = Round { $round } di 5
party-pot = In gioco
party-prompt-first-roll = Tutti in piedi per il primo tiro
party-prompt-sit = Premi chi si siede, poi tira
party-rolled = { $first } e { $second }
party-sat = Chi si siede incassa { $pot }
party-thrown-again = Partenza sicura: questo tiro non conta
party-skunked = Chi è in piedi perde il piatto di { $pot }
party-double-skunked = Chi è in piedi perde tutto
party-round-began = Round { $round }: tutti in piedi!
party-end-round = Chiudi il round
party-end-game = Termina la partita
players-counted = Giocatori: { $count }
party-enter-roll = Inserisci un tiro
party-first-die = Il primo dado mostra:
party-second-die = Il primo mostra { $first }, e il secondo:
party-stands-spoken = { $name }, in piedi, { $score }
party-sits-spoken = { $name }, a sedere, { $score }
party-scores = Punteggi
party-players = Giocatori
party-phones = Telefoni
party-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }

party-players-note = Scegli un giocatore per rinominarlo, rimuoverlo o bloccare il suo telefono.
party-has-phone = Telefono
party-lock-out = Blocca
party-remove = Rimuovi
party-remove-note = Se blocchi un telefono, il giocatore resta in partita. Se rimuovi un giocatore, cancelli anche i suoi punti.
party-phones-note = I giocatori possono sedersi premendo un pulsante sul proprio telefono. Inquadrano un codice, senza installare nulla.
party-phones-here-note = Questo computer offre allora una piccola pagina sulla propria rete, finché non lasci il tavolo.
party-phones-no-server = Ai telefoni serve un server di gioco, e questo sito non ne ha. Impostane uno in Amici, o usa la versione desktop.
party-phones-here = Avvia su questa rete
party-phones-server = Avvia sul server
party-phones-scan = Inquadra il codice, e scrivi il tuo nome.
party-phones-scan-late = Inquadra il codice, e scrivi il tuo nome come appare sullo schermo. Chi arriva ora gioca dalla prossima partita.
party-phones-joined = Telefoni in partita: { $count }
party-phones-open = Accetta nuovi telefoni
party-phones-stop = Ferma
party-link-copied = Link copiato.
phones-connecting = Connessione…
phones-no-network = Questo computer non è su nessuna rete raggiungibile dai telefoni.
phones-cannot-listen = Impossibile offrire la pagina ai telefoni: { $why }.

party-open-lesson = Quanto è stata fortuna, e quanto scelta?
party-lesson-title = La lezione
party-tab-luck = Caso e scelte
party-tab-dice = I tiri
party-tab-rule = Quando sedersi
party-tab-what-if = E se…?
party-luck-note = Ogni punteggio è la media della regola ottima, più ciò che i dadi hanno dato o tolto, meno ciò che sono costate le scelte del giocatore. Tutto è in punti.
party-place = Posto
party-score = Punti
party-average = Media
party-luck = Fortuna
party-choices = Scelte
party-save-csv = Salva come file CSV
party-rolls = Tiri: { $count }
party-chance = Prob.
party-expected = Attesi
party-seen = Usciti
party-no-one = Nessun 1
party-one-one = Un 1
party-two-ones = Due 1
party-rule-note = Su 36 tiri, 25 aggiungono in media 8, 11 fanno perdere il piatto, e uno di questi anche i tuoi punti. Quindi più hai incassato, prima devi sederti.
party-round-label = Round
party-rule-axes = Sotto ogni barra: i punti incassati. Sopra: il piatto a cui sedersi.
party-rule-spoken = Con { $banked } in cassa, siediti a { $pot }
party-what-if-pot = Sedersi con un piatto di
party-what-if = E se tutti si fossero seduti a { $pot }?
party-same-dice = I punti di ciascuno con i dadi di oggi
party-room-average = La media della stanza è stata { $average }.
party-many-games = La media su { $games } partite
party-best-average = La regola ottima fa in media { $best }.
party-cut-short = Round in cui tutti si sono seduti prima: { $rounds }. Lì i tiri sono finiti, quindi la regola si siede con l'ultimo giocatore.
