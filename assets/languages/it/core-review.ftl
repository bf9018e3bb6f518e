grade-forced = Forzata
grade-best = Ottima
grade-slip = Svista
grade-mistake = Errore
grade-blunder = Papera

amount-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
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
amount-tiny = meno di 0,1 punti
amount-about = circa { $amount }
amount-tiny-bare = meno di 0,1

comment-roll = tirare
comment-pass = passare
comment-take = togliere ×{ $multiple }
comment-hole = la buca { $hole }
comment-sure-win = { $grade }: { $best } dava una vittoria sicura
comment-better = { $grade }: { $best } valeva { $amount } in più
comment-estimate = { $judgement } (stima)
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }. I dadi hanno dato { $amount }
comment-unlucky = { $judgement }. I dadi hanno tolto { $amount }

verdict-with-dice = { $luck }; { $choices }
verdict-lucky =
    { $who ->
        [you] I dadi ti hanno dato { $amount } di probabilità di vittoria
       *[named] I dadi hanno dato { $amount } di probabilità di vittoria a { $name }
    }
verdict-unlucky =
    { $who ->
        [you] I dadi ti hanno tolto { $amount } di probabilità di vittoria
       *[named] I dadi hanno tolto { $amount } di probabilità di vittoria a { $name }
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
        [you] con le tue scelte ne hai persi { $cost }
       *[named] con le sue scelte { $name } ne ha persi { $cost }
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
        [you] Le tue scelte sono costate { $amount }
       *[named] Le scelte di { $name } sono costate { $amount }
    }
