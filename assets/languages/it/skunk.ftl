skunk-authors-table = Tabella dell'autore
skunk-authors-story = Nel 1991 l'autore di Skunk mise a confronto strategie con un numero fisso di tiri, ai 200 punti. Il suo simulatore impiegava un quarto d'ora per 20.000 partite. Ecco quanto spesso vinceva la prima.
skunk-authors-rerun = Rifai la tabella
skunk-authors-rolls = Tiri per turno
skunk-authors-his = Il suo dato
skunk-authors-ours = Noi
skunk-authors-range = Fascia 95%

skunk-skunked =
    { $who ->
        [you] Skunk per te
       *[other] Skunk per { $who }
    }
skunk-skunked-for =
    { $who ->
        [you] Skunk: perdi { $pot }
       *[other] Skunk: { $who } perde { $pot }
    }
show-skunk = SKUNK!
show-double-skunk = DOPPIO SKUNK!
show-double-skunk-caption =
    { $who ->
        [you] Perdi tutto
       *[other] { $who } perde tutto
    }
skunk-double-skunked =
    { $who ->
        [you] Doppio skunk: perdi { $points }
       *[other] Doppio skunk: { $who } perde { $points }
    }
show-last-turn-caption =
    { $who ->
        [you] Devi superare { $lead }
       *[other] { $who } deve superare { $lead }
    }
show-last-turn = Ultimo turno
skunk-overtime = Spareggio
show-overtime-caption = Parità: un altro turno a testa
show-double-skunk-left =
    { $who ->
        [you] Perdi tutto: resti a { $left }
       *[other] { $who } perde tutto: resta a { $left }
    }

skunk-tagline = Tiri ancora o ti tieni il piatto?
skunk-summary = Ogni tiro di due dadi arricchisce il piatto, e basta un 1 per perderlo. Incassa in tempo, e vinci la corsa.
skunk-credit = Doug Cannon, per HP 48, 1991
skunk-rule-roll = Tira due dadi finché te la senti. Ogni tiro si somma al piatto.
skunk-rule-pass = Passa per incassare il piatto e chiudere il turno. Contano solo i punti incassati.
skunk-rule-one = Un 1 è uno skunk («puzzola»): perdi il piatto e il turno.
skunk-rule-two = Due 1 sono un doppio skunk: perdi anche tutti i tuoi punti.
skunk-rule-win = Raggiungi il traguardo per vincere. I giocatori hanno lo stesso numero di turni, e in caso di parità si va allo spareggio.
skunk-lesson-1 = Skunk è una corsa ai 100 punti, e tu ne hai 78. Tira i dadi.
skunk-lesson-2 = Nove punti vanno nel piatto, e la pianta cresce. Tira ancora.
skunk-lesson-3 = Diciotto! Ma il piatto non è tuo finché non passi. Passa, e incassalo.
skunk-lesson-4 = Al sicuro. Ora guarda HP, il computer, che oggi vuole strafare.
skunk-lesson-5 = HP tira ancora, anche se quasi un tiro su tre mostra un 1.
skunk-lesson-6 = Un 1 è uno skunk: addio piatto e addio turno. Tira tu.
skunk-lesson-7 = Così faresti 102. Passa, e taglia il traguardo.
skunk-lesson-8 = Avete lo stesso numero di turni, quindi a HP resta un ultimo tentativo.
skunk-lesson-end = Due 1 si portano via tutti i punti. Hai vinto! In una partita vera, se non sai se tirare o passare, chiedi un aiuto.
skunk-computer = HP
skunk-subtitle = Ai { $target } punti
skunk-destination = Traguardo

skunk-menu-players = Chi gioca?
skunk-hp-first = Inizia HP
skunk-hp-first-note = HP è il computer. Tu giochi dopo.
skunk-hp-second = HP gioca dopo
skunk-hp-second-note = Inizi tu, contro il computer.
skunk-two-players = Due giocatori
skunk-two-players-note = A turno, allo stesso tavolo
skunk-menu-skill = Quanto è forte HP?
skunk-easy-note = Tira cinque volte, caschi il mondo
skunk-average-note = Tira tre volte, poi passa
skunk-challenging-note = Non sbaglia mai
skunk-to-target = Ai { $target }
skunk-menu-target = Fin dove?
skunk-short-note = Un'annusatina
skunk-usual-note = La distanza classica
skunk-long-note = C'è tempo per due disastri

skunk-policy = Skunk perfetto
skunk-policy-pass-at = Passa con un piatto di { $pot }
skunk-policy-own = I tuoi punti
skunk-policy-rival = Punti del rivale
skunk-policy-seat = Il tuo posto
skunk-policy-note = Più sei indietro, più devi rischiare. Con tanti punti un doppio skunk costa di più, quindi passa prima.
skunk-policy-axis = Punti del rivale, verso l'alto
skunk-policy-pot = Piatto

show-myth = MITO
show-myth-caption = I dadi non hanno memoria. I ritardatari non esistono.

skunk-risk = Rischio di skunk: { $percent }%
skunk-risk-at-stake = Rischio di skunk: { $percent }%, con { $pot } in gioco
skunk-pass-to-win = Passa e vinci!
skunk-can-pass-to-win =
    { $who ->
        [you] Se passi, vinci
       *[other] Se { $who } passa, vince
    }
skunk-overtime-last-turn = Spareggio, ultimo turno: ancora { $needed } per vincere
skunk-last-turn = Ultimo turno: ancora { $needed } per vincere

skunk-style =
    { $rung ->
        [0] Tira sempre cinque volte. Tu incassa presto e aspetta lo skunk.
        [1] Incassa ai primi punti. Con un po' di sangue freddo la stacchi.
        [2] Tira tre volte, in vantaggio o no, anche all'ultimo turno.
        [3] Incassa a 18, e non guarda mai il punteggio. Tu guardalo.
       *[4] Conosce il rischio di ogni piatto. Solo i dadi possono batterla.
    }
