friends-title = Amici
launcher-friends-waiting = Tocca a te · { $count }
friends-note = Manda un link e gioca da dove vuoi. Una partita può durare dieci minuti o dieci giorni.
friends-invite = Invita…
friends-join = Incolla un link…
friends-server = Server…
friends-games = Partite in corso
friends-game = { $game } con { $names }
friends-too-many = Hai già { $most } partite a distanza. Prima finiscine una.
friends-own-name = Il tuo nome
friends-state-connecting = Connessione…
friends-state-gathering = In attesa di giocatori
friends-state-over = Finita: vedi il risultato
friends-state-stopped = Interrotta
friends-state-waiting = Si aspetta { $name }
friends-state-late = Puoi reclamare la vittoria
friends-state-moved = Su altro dispositivo
friends-state-imported = Importata: apri per connetterti
time-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
time-hours =
    { $count ->
        [one] { $count } ora
       *[other] { $count } ore
    }
time-days =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }
title-your-turn = Tocca a te · Pips & Pebbles
friends-your-turn-at = { $game }: tocca a te

server-title = Server
server-note = Il server è facoltativo. Se c'è, le mosse arrivano da sole e si gioca fino in quattro. Pips & Pebbles non ha un server pubblico, ma basta un computer raggiungibile da tutti: avviane uno lì con il comando qui sotto e scrivi qui il suo indirizzo.
server-address = Indirizzo
server-own-site = Lascia vuoto per usare il server di questo sito.
server-change-note = Se il server di questa partita si è spostato o non c'è più, scrivi l'indirizzo di un altro. Il tuo dispositivo gli passa la partita fin qui. Poi manda agli altri il nuovo link.
server-from-link = Il link indica un altro server per questa partita. Accettalo solo se un giocatore della partita ti ha avvisato del cambio.
server-refused = Non è un indirizzo: { $why }.

invite-title = Invita qualcuno
invite-game = Gioco
invite-seats = Giocatori
invite-route = Gioca
invite-by-server = Tramite il server
invite-by-link = Mandando link
invite-by-link-note = Gioca il tuo turno, manda il link in una chat qualsiasi e apri quello che ricevi.
invite-limit = Tempo per turno
invite-create = Crea il link
join-title = Apri un link
join-field = Link
join-go = Entra
join-open = Apri
join-invited = { $name } ti invita a giocare a { $game }.
join-limit = { $time } per turno
join-set-position = Da una posizione data
link-refused = Questo link non si può usare: { $why }.
link-known = Hai già aperto questo link. Vedi la partita com'è adesso.
link-foreign-note = Le app di chat aprono i link in un browser tutto loro. Copia il link, vai nel browser o nel gioco dove hai iniziato a giocare e scegli «Amici», poi «Incolla un link».

lobby-title = Invito: { $game }
lobby-title-unknown = Invito
lobby-note = Manda questo link, o fai inquadrare il codice. La partita inizia quando tutti i posti sono occupati, e non serve aspettare qui.
lobby-only-here = Questo link funziona solo su questo computer, perché il suo indirizzo è locale.
lobby-copy = Copia il link
lobby-copied = Link copiato.
lobby-code-spoken = Il link come codice QR
lobby-free-seat = Posto libero
lobby-call-off = Annulla
lobby-called-off = La partita è stata annullata.
lobby-unreachable = Al momento non passa nulla: { $why }. Il gioco continua a provare.
lobby-stopped = Questa partita non può continuare: { $why }.
lobby-forget = Dimentica la partita…
lobby-share = Manda il link…
lobby-watchers-note = Chiunque abbia questo link può guardare la partita.
lobby-remove = Rimuovi
lobby-leave = Esci
lobby-seat-freed = Non hai più un posto in questa partita.
lobby-imported = Questo posto viene da un'importazione. Si connette a { $server } solo quando lo chiedi.
lobby-connect = Connetti
lobby-more = Altro…
lobby-less = Meno
lobby-move = Cambia dispositivo…
lobby-server = Cambia server…

send-open = Manda
send-title = Manda il tuo turno
send-first-note = Manda questo link a qualcuno in una chat qualsiasi e apri quello che ricevi.
send-note = Manda questo link a { $name } e apri quello che ricevi.
send-last-note = Manda quest'ultimo link, così anche { $name } vede la fine.
send-no-site = Chi lo riceve lo incolla nel gioco: «Amici», poi «Incolla un link».
send-paste = Incolla la risposta…

plan-title = Fin dove vuoi tirare?
plan-note = { $name } non è qui a vedere ogni tiro, quindi scegli ora quando fermarti. Vedrete entrambi i dadi più tardi.
plan-by-pot = Per piatto
plan-by-rolls = Per tiri
plan-pot-label = Piatto
plan-rolls-label = Tiri
plan-fewer = Meno
plan-more = Più
plan-pot = Tira finché il piatto è di almeno { $pot }, poi passa.
plan-rolls =
    { $rolls ->
        [one] Tira una volta, poi passa.
       *[other] Tira { $rolls } volte, poi passa.
    }
plan-too-low = Ti serve un piatto di { $pot } per andare in testa.
plan-points = Un valore diverso per ogni punto…
plan-no-points = Lo stesso valore per ogni punto
plan-point = Punto { $point }

move-title = Cambiare dispositivo?
move-text = Ricevi un link privato da aprire lì. Questo dispositivo smette allora di giocare la partita.
move-no = Resta qui
move-yes = Sposta il posto
move-note = Apri questo link sull'altro dispositivo. Non mostrarlo a nessuno: chi lo ha gioca al posto tuo.
move-back = Torna a giocare qui

friend-connected = Online
friend-away = Assente
friend-resigned = Ritiro
friend-with-state = { $name } · { $state }
friend-came = C'è { $name }
friend-watching = I posti sono tutti occupati, quindi stai a guardare.
friend-reconnecting = Riconnessione… Nessuna mossa va persa.
friend-no-help = Niente aiuti, probabilità o mosse annullate fino a fine partita.
friend-resigns =
    { $who ->
        [you] Ti ritiri.
       *[other] { $who } si ritira.
    }
pause-resign = Ritirati…
pause-invitation = Link e posto…
resign-title = Vuoi ritirarti?
resign-text = Conta come sconfitta.
resign-no = Continua
resign-yes = Ritirati
forget-text = La partita sparisce da questo dispositivo e, se avevi un posto, lo perdi per sempre.
forget-yes = Dimentica
friend-by-link = { $name } · Via link
friend-time-left = Ancora { $time } per questo turno
friend-late = { $name } ha finito il tempo
friend-timed-out =
    { $who ->
        [you] Hai finito il tempo, e la vittoria è stata reclamata.
       *[other] { $who } ha finito il tempo, e la vittoria è stata reclamata.
    }
friend-abandoned = La partita si è fermata prima della fine, quindi non ha vinto nessuno.
claim-open = Reclama
claim-title = Reclamare la vittoria?
claim-text = Il tempo per questo turno è scaduto. La partita finisce, e il tuo archivio la segna come vinta a tempo.
claim-no = Aspetta ancora
claim-yes = Reclama
headline-claimed = { $line } (a tempo)
headline-abandoned = Interrotta contro { $names }
result-abandoned = Interrotta
records-a-friend = Un amico

react-open = Faccine
react-title = Dillo con una faccina
reaction-hello = Ciao!
reaction-well-played = Bella mossa!
reaction-thinking = Mmm…
reaction-ouch = Ahi!
reaction-thanks = Bella partita!

result-rematch = Rivincita
result-rematch-offered = Ti offrono la rivincita.
result-dice-verified = I dispositivi dei giocatori hanno tirato i dadi insieme e verificato ogni tiro.
