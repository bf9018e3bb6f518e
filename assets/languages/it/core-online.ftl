refusal-protocol = il server e questo gioco hanno versioni diverse: va aggiornato il più vecchio
refusal-malformed = il server non è riuscito a leggere un messaggio
refusal-oversized = un messaggio superava la dimensione ammessa dal server
refusal-too-fast = sono arrivati troppi messaggi troppo in fretta
refusal-busy = il server ha troppe connessioni
refusal-too-many-games = il server non ha posto per un'altra partita
refusal-storage = il server non riesce a scrivere sul disco
refusal-unknown-link = il server non conosce questa partita: il link è sbagliato, o la partita è rimasta ferma troppo a lungo
refusal-bad-start = il server non può giocare da quella posizione
refusal-behind = il server ha perso alcune mosse di questa partita
refusal-no-seat-left = tutti i posti sono occupati
refusal-not-seated = chi guarda non può giocare
refusal-not-begun = la partita non è iniziata
refusal-over = la partita è finita
refusal-not-over = la partita non è finita
refusal-other-seat = quel posto è di qualcun altro
refusal-out-of-turn = tocca a qualcun altro
refusal-repeated = quella mossa è già stata giocata
refusal-early = il numero di quella mossa va oltre la prossima
refusal-illegal = quella mossa è contro le regole
refusal-too-long = la partita ha raggiunto il limite di mosse del server
refusal-unknown = il server ha rifiutato, per un motivo che questa versione del gioco non conosce

cheat-dice = un tiro non è quello promesso dal server
cheat-secret = i dadi del server non sono quelli promessi
cheat-history = il server ha cambiato quanto aveva detto prima
cheat-rules = il server ha inviato una partita che le regole non consentono
line-closed = la connessione è stata chiusa
line-silent = il server non risponde
line-insecure = una pagina in https può raggiungere solo un server in https
line-no-chance = questo dispositivo non fornisce numeri casuali

address-unreadable = l'indirizzo di un server si scrive come https://games.example.org o 192.168.1.20:8080
link-none = nel testo non c'è un invito, cioè un indirizzo che finisce con ?join= e un codice
link-cut-short = il codice dell'invito è incompleto o danneggiato: copia tutto il link
