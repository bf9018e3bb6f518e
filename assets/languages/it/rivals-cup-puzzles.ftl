rivals-title = Rivali
rival-not-met = Prima batti { $name }.
rivals-one-name = In { $game } il computer si chiama { $name }, qualunque faccia abbia.
rival-results =
    { $played ->
        [0] Nessuna partita
       *[other] Vinte { $won }, perse { $lost }
    }
rival-next = Nuovo rivale: { $name }
rival-next-play = Gioca
rival-choose = Avversario
medal-beaten = Vittoria
medal-well-played = Bel gioco
medal-spoken = Medaglia: { $title }
medal-beaten-title = Hai battuto { $name }
medal-beaten-note = Medaglia di { $game }
medal-well-played-note = Una medaglia per le tue scelte contro { $name }
medal-terms-chance = Una medaglia è per la vittoria. L'altra per chi spreca al massimo { $most } delle proprie probabilità, comunque vadano i dadi. Un aiuto o mostrare le probabilità le esclude entrambe.
medal-terms-sure-win = Una medaglia è per la vittoria, l'altra per una vittoria senza sviste. Un aiuto, annullare o mostrare le probabilità le esclude entrambe.
medal-terms-beans = Una medaglia è per la vittoria. L'altra per chi spreca al massimo { $most } semi, che vinca o perda. Un aiuto, annullare o mostrare le probabilità le esclude entrambe.
rating-none = Finisci una partita senza aiuti, e qui vedrai la tua abilità.
rating = Abilità: { $points } su 100
rating-steady = Abilità: { $points } su 100, stabile da cinque partite
rating-up = Abilità: { $points } su 100, { $up } in più in cinque partite
rating-down = Abilità: { $points } su 100, { $down } in meno in cinque partite
awarchi-style =
    { $rung ->
        [0] Semina la prima buca che capita, e spesso è la peggiore.
        [1] Difende ogni seme, e si scorda di catturare.
        [2] Arraffa più che può, e non guarda mai la tua risposta.
        [3] Calcola, ma non resiste a una cattura. Offrine una piccola.
       *[4] Non ha punti deboli. Inizia tu, e non sbagliare.
    }

cup-title = La coppa
launcher-cup = Coppa
cup-note = Una breve partita per gioco, in circa un quarto d'ora. Una vittoria vale { $points } punti, e chi ne ha di più alza la coppa.
cup-trophies = Coppe vinte: { $count }
cup-replaces = C'è una coppa in corso. La nuova la sostituirà.
cup-entrants = Giocatori
cup-name = Nome
cup-next = Ora { $game }: { $names }
cup-places = In { $game } si gioca tutti allo stesso tavolo, e i punti dipendono dalla posizione: { $points }.
cup-guest = In tre non si formano le coppie, quindi { $name } partecipa ai giochi per due come ospite, senza fare punti.
cup-beat = { $game }: { $winner } (vittoria), { $loser } (sconfitta)
cup-drew = { $game }: { $first } e { $second }, pareggio
cup-play = Gioca
cup-start-over = Ricomincia…
cup-new = Nuova
cup-standings = Classifica
cup-line-spoken = Posizione { $place }: { $name }. Punti: { $points }
cup-won = { $name } vince la coppa!
cup-won-by-you = Hai vinto la coppa!
cup-shared = Coppa a pari merito: { $names }!

puzzles-title = Sfide del giorno
puzzles-streak =
    { $days ->
        [0] Risolvine una per iniziare una serie
        [one] Serie: { $days } giorno
       *[other] Serie: { $days } giorni
    }
puzzles-streak-rescue =
    { $days ->
        [one] Ieri hai saltato. Risolvi oggi una delle sfide di ieri per recuperare la tua serie di { $days } giorno.
       *[other] Ieri hai saltato. Risolvi oggi una delle sfide di ieri per recuperare la tua serie di { $days } giorni.
    }
puzzles-mistakes = I tuoi errori ({ $count })
puzzles-share = Invia
puzzles-copied = Risultati copiati. Non svelano nessuna risposta.
puzzles-shared = Pips & Pebbles { $date }: { $results } · serie di { $days }
puzzle-status-solved =
    { $tries ->
        [1] Risolta al primo colpo
       *[other] Risolta in { $tries } tentativi
    }
puzzle-status-tried = Da risolvere
calendar-earlier = Mese precedente
calendar-later = Mese successivo
calendar-month = { month-name } { $year }
calendar-day-spoken = { $day }. Risolte: { $solved }
day-title = { weekday-name } { $day } { month-name }
day-title-today = Oggi, { $title }
weekday-name =
    { $weekday ->
        [1] lunedì
        [2] martedì
        [3] mercoledì
        [4] giovedì
        [5] venerdì
        [6] sabato
       *[7] domenica
    }
weekday-short =
    { $weekday ->
        [1] Lu
        [2] Ma
        [3] Me
        [4] Gi
        [5] Ve
        [6] Sa
       *[7] Do
    }
month-name =
    { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    }

puzzle-daily-dice = Sfida di { weekday-name }. Tirare o passare? Una delle due ti dà più probabilità di vittoria.
puzzle-daily-line = Sfida di { weekday-name }. Puoi vincere, ma una sola mossa lo permette. Trovala, e vai avanti.
puzzle-mistake = Qui hai sbagliato il giorno { $date }. Qual è la mossa migliore?
puzzle-go-on = Fin qui tutto bene. Ora chiudi, contro la difesa migliore.
puzzle-wrong-dice = Stavolta no. { $reason }.
puzzle-wrong-loses = Così la vittoria sfuma: l'avversario potrebbe vincere a colpo sicuro.
puzzle-wrong-margin =
    { $beans ->
        [0] Con la buca { $hole } la vittoria sfuma: la difesa migliore pareggerebbe.
       *[other] Con la buca { $hole } la vittoria sfuma: la difesa migliore ti batterebbe di { $beans }.
    }
puzzle-wrong-unmeasured = Con la buca { $hole } la vittoria sfuma.
puzzle-wrong-beans = La buca { $hole } rende { amount-beans } in meno della migliore.
puzzle-answer = { $reason }.
puzzle-solved = Risolta! { $reason }.
puzzle-again = Riprova
puzzle-explain = Spiega
puzzle-show-me = Soluzione
puzzle-next = Avanti
puzzle-leave = Torna alle sfide
show-solved = RISOLTA
show-solved-caption =
    { $misses ->
        [0] Al primo colpo
       *[other] Ce l'hai fatta
    }
