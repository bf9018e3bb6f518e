list-or = { $others } o { $last }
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
