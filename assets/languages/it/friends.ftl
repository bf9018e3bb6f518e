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
title-your-turn = Tocca a te · Pips & Pebbles
friends-your-turn-at = { $game }: tocca a te

server-title = Server
server-note = Le partite a distanza passano da un server, e Pips & Pebbles non ne ha uno pubblico. Va bene qualsiasi computer che possiate raggiungere tutti. Avvia lì un server con il comando qui sotto, e scrivi qui il suo indirizzo. Il resto è nella pagina del manuale sul gioco online. A chi apre il tuo link non serve un server.
server-address = Indirizzo
server-own-site = Lascia vuoto per usare il server di questo sito.
server-refused = Non è un indirizzo: { $why }.

invite-title = Invita qualcuno
invite-game = Gioco
invite-seats = Giocatori
invite-create = Crea il link
join-title = Partecipa
join-field = Link
join-go = Entra

lobby-title = Invito: { $game }
lobby-title-unknown = Invito
lobby-note = Manda questo link, o fai inquadrare il codice. La partita inizia quando tutti i posti sono occupati, e non serve aspettare qui.
lobby-only-here = Questo link funziona solo su questo computer. Per altri dispositivi, imposta l'indirizzo del server nella tua rete.
lobby-copy = Copia il link
lobby-copied = Link copiato.
lobby-code-spoken = Il link come codice QR
lobby-free-seat = Posto libero
lobby-call-off = Annulla
lobby-called-off = La partita è stata annullata.
lobby-unreachable = Il server non è raggiungibile: { $why }. Il gioco continua a provare.
lobby-stopped = Questa partita non può continuare: { $why }.
lobby-forget = Dimentica la partita

friend-connected = Online
friend-away = Assente
friend-resigned = Ritiro
friend-with-state = { $name } · { $state }
friend-came = C'è { $name }
friend-watching = I posti sono tutti occupati, quindi stai a guardare.
friend-reconnecting = Riconnessione… Nessuna mossa va persa.
friend-refused = Il server ha rifiutato: { $why }.
friend-no-help = Niente aiuti, probabilità o mosse annullate fino a fine partita.
friend-resigns =
    { $who ->
        [you] Ti ritiri.
       *[other] { $who } si ritira.
    }
pause-resign = Ritirati…
pause-invitation = Link per spettatori
resign-title = Vuoi ritirarti?
resign-text = Conta come sconfitta.
resign-no = Continua
resign-yes = Ritirati
forget-text = La partita sparisce da questo dispositivo e, se avevi un posto, lo perdi per sempre.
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
result-dice-verified = Il server ha fatto i lanci promessi all'inizio.
