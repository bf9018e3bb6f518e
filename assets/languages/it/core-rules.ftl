list-or = { $others } o { $last }
list-comma = { ", " }
list-range = da { $first } a { $last }

rule-sentence = { $reason }.
rule-game-over = la partita è già finita
rule-foreign-move = { $played } non è una mossa di { $game }
rule-too-many-points = un punteggio o un piatto vale al massimo { $most }, non { $points }
rule-too-many-moves = una partita ha al massimo { $most } mosse
rule-wrong-seats = questa partita di { $game } è per { $seats } giocatori, non { $players }
rule-bad-turn = il turno è un posto da 1 a { $seats }, non { $seat }
rule-no-seat = il posto { $number } non esiste
rule-bad-face = un dado segna da 1 a 6, non { $face }
rule-bad-hole = le buche vanno da 1 a 6, e la buca { $number } non esiste
rule-empty-hole = la buca { $hole } del giocatore { $seat } è vuota
rule-too-many-beans = una partita ha al massimo { $most } semi, non { $beans }

notation-refused = mossa { $number } ({ $word }): { $reason }
notation-dice = una mossa di { $game } è un tiro, come 3-4, oppure pass
notation-multiples = una mossa di { $game } è un multiplo, come 2
notation-holes = una mossa di { $game } è una buca da 1 a 6
notation-holes-written = { notation-holes }; oppure da A a F per il giocatore 1, e da a a f o da 7 a 12 per il giocatore 2
notation-bad-hole = { rule-bad-hole }; quelle del giocatore 2 possono anche andare da 7 a 12
notation-not-movers-hole = la buca { $hole } è del giocatore { $owner }, ma tocca al giocatore { $mover }
notation-near-hole-of-twelve = la buca { $number } è del giocatore 1, dato che quelle del giocatore 2 erano numerate da 7 a 12, ma tocca al giocatore 2
notation-two-numberings = le buche del giocatore 2 andavano da 1 a 6 fino a questo { $number }: usa sempre da 1 a 6 o sempre da 7 a 12
notation-move-or-number = potrebbe essere una mossa o il suo numero: scrivi le mosse senza il segno dopo, e fai seguire una mossa a ogni numero
notation-position = una posizione si scrive come 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S, oppure come 4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1
notation-bad-tag = riga { $line }: un tag si scrive come [Variant "Oware"]
notation-open-comment = riga { $line }: qui inizia un commento che non viene mai chiuso
notation-open-variation = riga { $line }: qui inizia una variante che non viene mai chiusa
notation-unknown-variant = il gioco indicato è { $name }, ma si possono leggere solo Oware, Kalah e Awarchi
notation-played-on = la partita finisce alla mossa { $moves }, quando un granaio ha più di metà dei semi; ciò che è scritto dopo viene ignorato
notation-other-result = il risultato scritto è { $result }, ma le mosse non portano a quell'esito

notation-in-variation = in una variante, { $reason }
notation-early-variation = una variante deve seguire la mossa che sostituisce
notation-unknown-rule = { $name } non è una variante delle regole di { $game }
notation-too-many-games = un file ha al massimo { $most } partite
notation-position-count =
    { $count ->
        [one] qui c'è { $count } numero, ma una posizione ne ha 12 per le buche, o 14 con i granai
       *[other] qui ci sono { $count } numeri, ma una posizione ne ha 12 per le buche, o 14 con i granai
    }
position-row-empty = il lato del giocatore { $seat } è vuoto, quindi la partita è già finita
position-majority = il granaio del giocatore { $seat } ha più di metà dei semi, quindi la partita è già finita
study-too-many-moves = uno studio ha al massimo { $most } mosse
