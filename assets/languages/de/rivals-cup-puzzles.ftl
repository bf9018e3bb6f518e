rivals-title = Rivalen
rival-not-met = Besiege erst { $name }.
rivals-one-name = Bei { $game } heißt der Computer immer { $name }, egal mit welchem Gesicht.
rival-results =
    { $played ->
        [0] Noch nicht gespielt
       *[other] Deine Bilanz: { $won }:{ $lost }
    }
rival-next = Als Nächstes: { $name }
rival-next-play = Spielen
rival-choose = Gegner
medal-beaten = Besiegt
medal-well-played = Gut gespielt
medal-spoken = Medaille: { $title }
medal-beaten-title = { $name } ist besiegt
medal-beaten-note = Medaille in { $game }
medal-well-played-note = Eine Medaille für dein Spiel gegen { $name }
medal-terms-chance = Eine Medaille gibt es für einen Sieg, die andere, wenn du höchstens { $most } deiner Chancen verschenkst, egal wie die Würfel fallen. Beide nur ohne Tipp und ohne Anzeige der Chancen.
medal-terms-sure-win = Eine Medaille gibt es für einen Sieg, die andere für einen fehlerfreien Sieg. Beide nur ohne Tipp, Zugrücknahme und Anzeige der Chancen.
medal-terms-beans = Eine Medaille gibt es für einen Sieg, die andere, wenn du höchstens { $most } Bohnen verschenkst, egal wer gewinnt. Beide nur ohne Tipp, Zugrücknahme und Anzeige der Chancen.
rating-none = Beende eine Partie ohne Hilfe, dann steht hier deine Spielstärke.
rating = Deine Stärke: { $points } von 100
rating-steady = Deine Stärke: { $points } von 100, seit fünf Partien stabil
rating-up = Deine Stärke: { $points } von 100, plus { $up } in fünf Partien
rating-down = Deine Stärke: { $points } von 100, minus { $down } in fünf Partien

awarchi-style =
    { $rung ->
        [0] Sät das Erstbeste, und das ist oft das Allerschlechteste.
        [1] Hütet jede Bohne und vergisst, selbst welche zu fangen.
        [2] Rafft, was gerade geht, und denkt nie an deine Antwort.
        [3] Denkt voraus, widersteht aber keinem Fang. Biete einen kleinen an.
       *[4] Hat keine Schwäche. Fang an und mach keinen Fehler.
    }

cup-title = Der Pokal
launcher-cup = Pokal
cup-note = Von jedem Spiel eine kurze Partie, in etwa einer Viertelstunde. Ein Sieg bringt { $points } Punkte, und wer die meisten hat, holt den Pokal.
cup-trophies = Pokalsiege: { $count }
cup-replaces = Ein Pokal läuft noch. Der neue ersetzt ihn.
cup-entrants = Spieler
cup-name = Name
cup-next = Es folgt { $game }: { $names }
cup-places = Bei { $game } spielen alle an einem Tisch, und die Punkte gibt es nach Rang: { $points }.
cup-guest = Zu dritt gehen die Paare nicht auf, daher spielt { $name } bei den Spielen für zwei als Gast mit und bekommt keine Punkte.
cup-beat = { $game }: { $winner } vor { $loser }
cup-drew = { $game }: { $first } und { $second } remis
cup-play = Los
cup-start-over = Von vorn…
cup-new = Neustart
cup-standings = Tabelle
cup-line-spoken = Rang { $place }: { $name }. Punkte: { $points }
cup-won = { $name } holt den Pokal!
cup-won-by-you = Du holst den Pokal!
cup-shared = Geteilter Pokal: { $names }!

puzzles-title = Tagesrätsel
puzzles-streak =
    { $days ->
        [0] Löse eins und starte eine Serie
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
puzzles-streak-rescue =
    { $days ->
        [one] Gestern hast du ausgelassen. Löse heute ein Rätsel von gestern, dann bekommst du deine Serie von { $days } Tag zurück.
       *[other] Gestern hast du ausgelassen. Löse heute ein Rätsel von gestern, dann bekommst du deine Serie von { $days } Tagen zurück.
    }
puzzles-mistakes = Deine Fehler ({ $count })
puzzles-share = Teilen
puzzles-copied = Deine Ergebnisse sind kopiert. Sie verraten keine Lösung.
puzzles-shared = Pips & Pebbles { $date }: { $results } · Serie { $days }
puzzle-status-solved =
    { $tries ->
        [1] Auf Anhieb gelöst
       *[other] Im { $tries }. Versuch gelöst
    }
puzzle-status-tried = Noch ungelöst
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-month = { month-name } { $year }
calendar-day-spoken = { $day }. Gelöst: { $solved }
day-title = { weekday-name }, { $day }. { month-name }
day-title-today = Heute, { $title }
weekday-name =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
weekday-short =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
month-name =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }

puzzle-daily-dice = Das Rätsel vom { weekday-name }. Würfeln oder passen? Eins von beiden hat die bessere Siegchance.
puzzle-daily-line = Das Rätsel vom { weekday-name }. Du kannst gewinnen, aber nur mit einem bestimmten Zug. Finde ihn und spiel weiter.
puzzle-mistake = Hier lagst du am { $date } daneben. Was ist am besten?
puzzle-go-on = Bisher richtig. Jetzt bring es gegen die beste Verteidigung zu Ende.
puzzle-wrong-dice = Diesmal nicht. { $reason }.
puzzle-wrong-loses = Das verschenkt den Sieg: Nun könnte ihn die Gegenseite erzwingen.
puzzle-wrong-margin =
    { $beans ->
        [0] Mulde { $hole } verschenkt den Sieg: Die beste Verteidigung hielte remis.
       *[other] Mulde { $hole } verschenkt den Sieg: Gegen die beste Verteidigung lägest du am Ende um { $beans } hinten.
    }
puzzle-wrong-unmeasured = Mulde { $hole } verschenkt den Sieg.
puzzle-wrong-beans = Mulde { $hole } verliert { amount-beans } mehr als die beste Mulde.
puzzle-answer = { $reason }.
puzzle-solved = Gelöst! { $reason }.
puzzle-again = Noch einmal
puzzle-explain = Erklären
puzzle-show-me = Lösung
puzzle-next = Weiter
puzzle-leave = Zurück zu den Rätseln
show-solved = GELÖST
show-solved-caption =
    { $misses ->
        [0] Auf Anhieb
       *[other] Na also, geht doch
    }
