grade-forced = Forzata
grade-best = Ottima
grade-slip = Svista
grade-mistake = Errore
grade-blunder = Papera

amount-points = { $points }%
amount-beans =
    { $beans ->
        [one] { $beans } seme
       *[other] { $beans } semi
    }
amount-sure-wins =
    { $wins ->
        [one] { $wins } vittoria sicura
       *[other] { $wins } vittorie sicure
    }
amount-tiny = meno di 0,1%
amount-about = circa { $amount }
amount-tiny-bare = meno di 0,1

comment-roll = tirare
comment-pass = passare
comment-take = togliere ×{ $multiple }
comment-hole = la buca { $hole }
comment-sure-win = { $grade }: { $best } dava una vittoria sicura
comment-better = { $grade }: { $best } valeva { $amount } in più
comment-better-chance = { $grade }: { $best } dava { $amount } di probabilità in più
comment-estimate = { $judgement } (stima)
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }. La fortuna ha dato { $amount }
comment-unlucky = { $judgement }. La sfortuna ha tolto { $amount }

verdict-with-dice = { $luck }; { $choices }
verdict-lucky =
    { $who ->
        [you] La fortuna ti ha dato { $amount } di probabilità di vittoria
       *[named] La fortuna ha dato { $amount } di probabilità di vittoria a { $name }
    }
verdict-unlucky =
    { $who ->
        [you] La sfortuna ti ha tolto { $amount } di probabilità di vittoria
       *[named] La sfortuna ha tolto { $amount } di probabilità di vittoria a { $name }
    }
verdict-no-luck =
    { $who ->
        [you] I dadi non ti hanno dato né tolto nulla
       *[named] I dadi non hanno dato né tolto nulla a { $name }
    }
verdict-choices-free =
    { $who ->
        [you] le tue scelte non sono costate nulla
       *[named] le scelte di { $name } non sono costate nulla
    }
verdict-choices-cost =
    { $who ->
        [you] le tue scelte sono costate { $cost }%
       *[named] le scelte di { $name } sono costate { $cost }%
    }
verdict-choices-cost-chance =
    { $who ->
        [you] le tue scelte sono costate { $amount } di probabilità di vittoria
       *[named] le scelte di { $name } sono costate { $amount } di probabilità di vittoria
    }
verdict-flawless =
    { $who ->
        [you] Non hai fatto errori
       *[named] { $name } non ha fatto errori
    }
verdict-seems-flawless =
    { $who ->
        [you] Non hai fatto errori, per quanto vede l'analisi
       *[named] { $name } non ha fatto errori, per quanto vede l'analisi
    }
verdict-let-slip =
    { $who ->
        [you] Hai sprecato { $amount }
       *[named] { $name } ha sprecato { $amount }
    }
verdict-cost =
    { $who ->
        [you] Rispetto alla mossa migliore di ogni turno, hai perso { $amount } in tutto
       *[named] Rispetto alla mossa migliore di ogni turno, { $name } ha perso { $amount } in tutto
    }
verdict-cost-per-move =
    { $who ->
        [you] Rispetto alla mossa migliore, hai perso { $amount } a mossa
       *[named] Rispetto alla mossa migliore, { $name } ha perso { $amount } a mossa
    }

amount-score = { $points } punti
verdict-lucky-points =
    { $who ->
        [you] La fortuna ti ha dato { $amount }
       *[named] La fortuna ha dato { $amount } a { $name }
    }
verdict-unlucky-points =
    { $who ->
        [you] La sfortuna ti ha tolto { $amount }
       *[named] La sfortuna ha tolto { $amount } a { $name }
    }
verdict-choices-cost-points =
    { $who ->
        [you] le tue scelte sono costate { $amount }
       *[named] le scelte di { $name } sono costate { $amount }
    }
chances-score =
    { $who ->
        [you] Il tuo punteggio atteso
       *[other] Punteggio atteso di { $who }
    }
progress-in-points = Punti attesi persi per errori in ogni partita.
outcome-shared-by-many = { $count } giocatori vincono a pari merito!
