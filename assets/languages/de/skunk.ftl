skunk-authors-table = Tabelle des Autors
skunk-authors-story = 1991 ließ der Autor von Skunk Strategien mit fester Wurfzahl gegeneinander antreten, bis 200. Für 20.000 Partien brauchte sein Simulator eine Viertelstunde. So oft gewann jeweils die erste.
skunk-authors-rerun = Neu durchrechnen
skunk-authors-rolls = Würfe je Zug
skunk-authors-his = Sein Wert
skunk-authors-ours = Wir
skunk-authors-range = 95%-Bereich

skunk-skunked =
    { $who ->
        [you] Der Skunk erwischt dich
       *[other] Der Skunk erwischt { $who }
    }
skunk-skunked-for =
    { $who ->
        [you] Skunk! Du verlierst { $pot }
       *[other] Skunk! { $who } verliert { $pot }
    }
show-skunk = SKUNK!
show-double-skunk = DOPPELSKUNK!
show-double-skunk-caption =
    { $who ->
        [you] Du verlierst alles
       *[other] { $who } verliert alles
    }
skunk-double-skunked =
    { $who ->
        [you] Doppelskunk: Du verlierst { $points }
       *[other] Doppelskunk: { $who } verliert { $points }
    }
show-last-turn-caption =
    { $who ->
        [you] Du musst { $lead } überbieten
       *[other] { $who } muss { $lead } überbieten
    }
show-last-turn = Letzter Zug
skunk-overtime = Stechen
show-overtime-caption = Gleichstand: je ein Zug mehr
show-double-skunk-left =
    { $who ->
        [you] Du verlierst alles: noch { $left }
       *[other] { $who } verliert alles: noch { $left }
    }

skunk-tagline = Weiterwürfeln oder sichern?
skunk-summary = Jeder Wurf mit zwei Würfeln füllt den Topf, jede 1 leert ihn. Sichere ihn rechtzeitig und gewinne das Rennen.
skunk-credit = Doug Cannon, für den HP 48, 1991
skunk-rule-roll = Wirf zwei Würfel, so oft du dich traust. Die Augen jedes Wurfs kommen in den Topf.
skunk-rule-pass = Passe, um den Topf zu sichern und deinen Zug zu beenden. Nur gesicherte Punkte zählen.
skunk-rule-one = Eine 1 ist ein Skunk: Der Topf ist weg und dein Zug vorbei.
skunk-rule-two = Zwei Einsen sind ein Doppelskunk: Du verlierst obendrein alle deine Punkte.
skunk-rule-win = Wer das Ziel erreicht, gewinnt. Beide kommen gleich oft dran, und bei Gleichstand geht es ins Stechen.
skunk-lesson-1 = Skunk ist ein Wettlauf bis 100, und du hast 78. Würfle.
skunk-lesson-2 = Neun Punkte kommen in den Topf, und die Pflanze wächst. Würfle noch einmal.
skunk-lesson-3 = Achtzehn! Aber der Topf gehört dir erst, wenn du passt. Passe und sichere ihn.
skunk-lesson-4 = Gesichert. Jetzt schau HP zu, dem Computer: Den packt die Gier.
skunk-lesson-5 = HP würfelt weiter, obwohl fast jeder dritte Wurf eine 1 zeigt.
skunk-lesson-6 = Eine 1 ist ein Skunk: Topf weg, Zug vorbei. Du würfelst.
skunk-lesson-7 = Das wären 102. Passe, und du bist im Ziel.
skunk-lesson-8 = Ihr kommt gleich oft dran, also hat HP einen letzten Versuch.
skunk-lesson-end = Zwei Einsen kosten alle Punkte. Du gewinnst! Wenn du in einer echten Partie zwischen Würfeln und Passen schwankst, hol dir einen Tipp.
skunk-computer = HP
skunk-subtitle = Spiel bis { $target }
skunk-destination = Ziel

skunk-menu-players = Wer spielt?
skunk-hp-first = HP beginnt
skunk-hp-first-note = HP ist der Computer. Du spielst zuletzt.
skunk-hp-second = HP zieht nach
skunk-hp-second-note = Du beginnst, gegen den Computer.
skunk-two-players = Zwei Spieler
skunk-two-players-note = Abwechselnd an einem Tisch
skunk-menu-skill = Wie gut ist HP?
skunk-easy-note = Würfelt fünfmal, komme, was wolle
skunk-average-note = Würfelt dreimal und passt dann
skunk-challenging-note = Macht nie einen Fehler
skunk-to-target = Bis { $target }
skunk-menu-target = Welches Ziel?
skunk-short-note = Nur mal schnuppern
skunk-usual-note = Die klassische Distanz
skunk-long-note = Zeit für zwei Katastrophen

skunk-policy = Skunk perfekt
skunk-policy-pass-at = Passe ab { $pot } im Topf
skunk-policy-own = Deine Punkte
skunk-policy-rival = Punkte des Gegners
skunk-policy-seat = Dein Platz
skunk-policy-note = Je weiter du zurückliegst, desto mehr musst du wagen. Bei vielen Punkten kostet ein Doppelskunk mehr, also passe früher.
skunk-policy-axis = Punkte des Gegners, nach oben
skunk-policy-pot = Topf

show-myth = MYTHOS
show-myth-caption = Würfel haben kein Gedächtnis. Kein Wurf ist je fällig.

skunk-risk = Skunk-Risiko: { $percent }%
skunk-risk-at-stake = Skunk-Risiko: { $percent }%, Einsatz: { $pot }
skunk-pass-to-win = Passen gewinnt!
skunk-can-pass-to-win =
    { $who ->
        [you] Du kannst passen und gewinnen
       *[other] { $who } kann passen und gewinnen
    }
skunk-overtime-last-turn = Stechen, letzter Zug: noch { $needed } zum Sieg
skunk-last-turn = Letzter Zug: noch { $needed } zum Sieg

skunk-style =
    { $rung ->
        [0] Würfelt immer fünfmal. Sichere früh und warte auf den Skunk.
        [1] Sichert schon kleine Töpfe. Mit etwas Mut hängst du sie ab.
        [2] Würfelt dreimal, ob vorn oder hinten, selbst im letzten Zug.
        [3] Sichert bei 18 und schaut nie auf den Spielstand. Mach es besser.
       *[4] Kennt die Chancen bei jedem Topf. Nur die Würfel können sie schlagen.
    }
