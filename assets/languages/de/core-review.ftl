grade-forced = Zwang
grade-best = Ideal
grade-slip = Ungenau
grade-mistake = Fehler
grade-blunder = Patzer

amount-points = { $points }%
amount-beans =
    { $beans ->
        [one] { $beans } Bohne
       *[other] { $beans } Bohnen
    }
amount-sure-wins =
    { $wins ->
        [one] { $wins } sicheren Sieg
       *[other] { $wins } sichere Siege
    }
amount-tiny = weniger als 0,1%
amount-about = etwa { $amount }
amount-tiny-bare = weniger als 0,1

comment-roll = Würfeln
comment-pass = Passen
comment-take = { $multiple }× nehmen
comment-hole = Mulde { $hole }
comment-sure-win = { $grade }: { $best } hätte sicher gewonnen
comment-better = { $grade }: { $best } war um { $amount } besser
comment-better-chance = { $grade }: { $best } bot { $amount } mehr Siegchance
comment-estimate = { $judgement } (geschätzt)
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }. Glück brachte { $amount }
comment-unlucky = { $judgement }. Pech kostete { $amount }

verdict-with-dice = { $luck }; { $choices }
verdict-lucky =
    { $who ->
        [you] Würfelglück brachte dir { $amount } Siegchance
       *[named] { $name } gewann durch Würfelglück { $amount } Siegchance
    }
verdict-unlucky =
    { $who ->
        [you] Würfelpech kostete dich { $amount } Siegchance
       *[named] { $name } verlor durch Würfelpech { $amount } Siegchance
    }
verdict-no-luck =
    { $who ->
        [you] Du hattest weder Glück noch Pech
       *[named] { $name } hatte weder Glück noch Pech
    }
verdict-choices-free =
    { $who ->
        [you] deine Entscheidungen kosteten nichts
       *[named] die Entscheidungen von { $name } kosteten nichts
    }
verdict-choices-cost =
    { $who ->
        [you] deine Entscheidungen kosteten { $cost }%
       *[named] die Entscheidungen von { $name } kosteten { $cost }%
    }
verdict-choices-cost-chance =
    { $who ->
        [you] deine Entscheidungen kosteten { $amount } Siegchance
       *[named] die Entscheidungen von { $name } kosteten { $amount } Siegchance
    }

verdict-flawless =
    { $who ->
        [you] Du hast fehlerfrei gespielt
       *[named] { $name } hat fehlerfrei gespielt
    }
verdict-seems-flawless =
    { $who ->
        [you] Die Analyse findet bei dir keinen Fehler
       *[named] Die Analyse findet bei { $name } keinen Fehler
    }
verdict-let-slip =
    { $who ->
        [you] Du hast { $amount } verschenkt
       *[named] { $name } hat { $amount } verschenkt
    }
verdict-cost =
    { $who ->
        [you] Gemessen am jeweils besten Zug hast du insgesamt { $amount } verloren
       *[named] Gemessen am jeweils besten Zug hat { $name } insgesamt { $amount } verloren
    }
verdict-cost-per-move =
    { $who ->
        [you] Gemessen am besten Zug hast du pro Zug { $amount } verloren
       *[named] Gemessen am besten Zug hat { $name } pro Zug { $amount } verloren
    }

amount-score = { $points } Punkte
verdict-lucky-points =
    { $who ->
        [you] Würfelglück brachte dir { $amount }
       *[named] { $name } gewann durch Würfelglück { $amount }
    }
verdict-unlucky-points =
    { $who ->
        [you] Würfelpech kostete dich { $amount }
       *[named] { $name } verlor durch Würfelpech { $amount }
    }
verdict-choices-cost-points =
    { $who ->
        [you] deine Entscheidungen kosteten { $amount }
       *[named] die Entscheidungen von { $name } kosteten { $amount }
    }
chances-score =
    { $who ->
        [you] Deine erwarteten Punkte
       *[other] Erwartete Punkte von { $who }
    }
progress-in-points = Erwartete Punkte, die je Partie durch Fehler verloren gingen.
outcome-shared-by-many = { $count } Spieler teilen sich den Sieg!
