dicegame-card-point = Tabu
dicegame-card-score = Pkt.
dicegame-card-bust = weg

show-high-score-caption =
    { $who ->
        [you] Du schaffst { $score }
       *[other] { $who } schafft { $score }
    }
show-high-score = NEUER REKORD!
dicegame-reset = Löschen
dicegame-rolls = Würfe dieser Partie
dicegame-rolls-note = Die Linien zeigen, was faire Würfel ergäben
dicegame-group = Diese Gruppe
dicegame-final-scores = Endstand
dicegame-group-score = Punkte
dicegame-group-games = Partien
dicegame-group-total = Gesamt
dicegame-group-average = Schnitt
dicegame-group-wins = Siege

dicegame-tagline = Dein erster Wurf ist danach tabu.
dicegame-summary = Zehn Runden für bis zu drei Personen und den Computer. Dein erster Wurf ist die Tabuzahl. Jeder weitere füllt den Topf, solange sie nicht noch einmal fällt.
dicegame-credit = Joseph Paul Pelaez, für DOS, 1989–90
dicegame-rule-odds = Manche Tabuzahlen sind sicherer als andere: Die 7 fällt bei 1 von 6 Würfen, die 2 oder die 12 nur bei je 1 von 36. Der Risikobalken ist voll, wenn ein weiterer Wurf im Schnitt mehr kostet, als er bringt.
dicegame-rule-win = Wer nach zehn Runden die meisten Punkte hat, gewinnt. Bei Gleichstand wird der Sieg geteilt.
dicegame-lesson-1 = Dicegame hat zehn Runden. In jeder ist dein erster Wurf die Tabuzahl. Würfle.
dicegame-lesson-2 = Deine Tabuzahl ist 4, und sie kommt als Erstes in den Topf. Jetzt würfle alles, nur keine 4.
dicegame-lesson-3 = Nur 3 von 36 Würfen ergeben 4, also ist das eine gute Tabuzahl. Würfle weiter.
dicegame-lesson-4 = Fünfundzwanzig. Du könntest weitermachen, aber wir sichern lieber: Passe.
dicegame-lesson-5 = Das kommt auf deinen Punktezettel. Jetzt ist der Computer dran.
dicegame-lesson-6 = Sieben ist die schlechteste Tabuzahl, denn sie fällt bei jedem sechsten Wurf.
dicegame-lesson-end = Noch einmal dieselbe Summe, und der Topf ist futsch. Wer nach zehn Runden die meisten Punkte hat, gewinnt.
dicegame-subtitle = Runde { $round } von { $rounds } · { $opponents }
dicegame-standing = Runde { $round }
dicegame-point-is = Die Tabuzahl ist { $point }
show-bust = FUTSCH!
dicegame-busted =
    { $who ->
        [you] Du würfelst die Tabuzahl und verlierst { $pot }
       *[other] { $who } würfelt die Tabuzahl und verliert { $pot }
    }
show-last-round-caption = { $lead } gilt es zu überbieten
show-last-round = Letzte Runde
dicegame-new-players = Neue Spieler
dicegame-see-card = Punktezettel
dicegame-best-score = Rekord: { $score }
dicegame-high-scores = Rekorde

dicegame-people = Personen
dicegame-easy-note = Würfelt je nach Tabuzahl immer gleich oft, egal wie es steht.
dicegame-expert-note = Spielt auf die beste Siegchance.
dicegame-classic-note = Wägt wie das alte DOS-Spiel das Risiko der Tabuzahl und den Spielstand ab.
dicegame-rule-point = Dein erster Wurf einer Runde ist die Tabuzahl. Er kommt auch als Erstes in den Topf.
dicegame-rule-roll = Würfle weiter, so oft du dich traust. Die Augen jedes Wurfs kommen in den Topf. Passe, um ihn zu sichern.
dicegame-rule-bust = Würfelst du als Summe wieder die Tabuzahl, gehst du in dieser Runde leer aus.

dicegame-point = Tabuzahl
dicegame-no-point = Der erste Wurf bestimmt sie
dicegame-risk = Risiko pro Wurf
dicegame-pot = Topf
dicegame-meter = Risiko
dicegame-meter-full = Riskant
dicegame-pass-wins =
    { $who ->
        [you] Du bist dran: Passen gewinnt
       *[other] { $who } ist dran: Passen gewinnt
    }
dicegame-in-the-lead =
    { $who ->
        [you] Du bist dran und führst
       *[other] { $who } ist dran und führt
    }
dicegame-to-lead =
    { $who ->
        [you] Du bist dran: noch { $needed } bis zur Führung
       *[other] { $who } ist dran: noch { $needed } bis zur Führung
    }
dicegame-key-roll = { $key } würfeln
dicegame-key-pass = { $key } passen
dicegame-key-fast = { $key } flott
dicegame-key-normal = { $key } Normaltempo
dicegame-key-help = { $key } Hilfe
dicegame-key-sound-on = { $key } Ton an
dicegame-key-sound-off = { $key } Ton aus
dicegame-key-quit = { $key } Ende

dicegame-style =
    { $rung ->
        [0] Sichert, sobald das Dutzend voll ist. Mit etwas Geduld schlägst du ihn.
        [1] Zählt ihre Würfe und hört bei sicheren Tabuzahlen zu früh auf.
        [2] Würfelt bis 45 im Topf, egal wie riskant die Tabuzahl ist.
        [3] Spielt auf Punkte und holt bis zur letzten Runde zu zaghaft auf.
       *[4] Spielt auf Sieg, nicht auf Punkte. Nur die Würfel können sie schlagen.
    }
