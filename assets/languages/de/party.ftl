game-title-party = Party-Skunk
party-tagline = Ein ganzer Raum, zwei Würfel
party-summary = Alle stehen, und dieselben Würfel zählen für alle. Setz dich und sichere deine Punkte, bevor eine 1 den Skunk bringt.
party-credit = Ein Spiel aus dem Matheunterricht
party-style = Setzt sich nach einer festen Regel.

opponent-best = Beste Regel
opponent-hold-at-party = Sitzt ab { $number }
opponent-rolls-at-party =
    { $number ->
        [one] { $number } Wurf
       *[other] { $number } Würfe
    }

party-rule-bad-seats = eine Party hat 1 bis { $most } Spieler, nicht { $seats }
party-rule-bad-round = die Runde ist 1 bis 5, nicht { $round }
party-rule-stands-twice = Spieler { $seat } ist zweimal als stehend aufgeführt
party-rule-nobody-stands = jemand muss stehen
party-rule-all-stand = beim ersten Wurf einer Runde stehen alle
party-rule-seated = Spieler { $seat } sitzt
party-notation = ein Zug in Party-Skunk ist ein Wurf wie 3-4 oder ein Platz, der sich setzt, wie sit:2
party-settings-expected-names = eine Liste mit höchstens { $most } Namen

party-advice-first-roll = Beim ersten Wurf stehen alle: Am Ende sind { $points } Punkte zu erwarten
party-advice-stay = Bleib stehen: Am Ende sind { $points } Punkte zu erwarten, mit Hinsetzen { $other }
party-advice-sit = Setz dich: Am Ende sind { $points } Punkte zu erwarten, mit Stehenbleiben { $other }
party-comment-stay = Stehenbleiben
party-comment-sit = Hinsetzen
party-reason-early = Bei Punktestand { $score } lohnt sich Stehenbleiben, bis { $sit_at } im Topf sind, und es waren erst { $pot }.
party-reason-late = Bei Punktestand { $score } lohnt sich Hinsetzen ab { $sit_at } im Topf, und es waren { $pot }.
party-review-sat = { $name }: setzt sich mit { $pot }
party-review-first-roll = Erster Wurf: { $roll }
party-review-stayed =
    { $others ->
        [0] { $name }: steht bei { $roll }
        [one] { $name } und { $others } weitere Person: stehen bei { $roll }
       *[other] { $name } und { $others } weitere: stehen bei { $roll }
    }

party-rule-roll = Alle stehen. Die Augen eines Wurfs ohne 1 kommen in den Topf aller, die stehen.
party-rule-sit = Nach jedem solchen Wurf darfst du dich setzen und so den Topf sichern. Dann bleibst du für diese Runde sitzen.
party-rule-one = Eine 1 beendet die Runde, und wer steht, verliert den Topf.
party-rule-two = Bei zwei Einsen verliert, wer steht, auch alle gesicherten Punkte.
party-rule-win = Es gibt fünf Runden: S, K, U, N und K. Die höchste Summe gewinnt.
party-lesson-1 = Beim ersten Wurf einer Runde stehen alle. Würfle.
party-lesson-2 = Für alle, die stehen, geht es um neun Punkte. Würfle noch einmal.
party-lesson-3 = Achtzehn! Drück auf deine Figur, um dich zu setzen und sie zu sichern.
party-lesson-4 = Du bist in Sicherheit, und der Computer bleibt für einen weiteren Wurf stehen.
party-lesson-5 = Bei einer 1 wird nur besprüht, wer steht. Jetzt stehen alle zur letzten Runde auf. Würfle.
party-lesson-6 = Mit diesen zwölf wären es 50. Setz dich.
party-lesson-7 = Der Computer liegt zurück und versucht es noch einmal.
party-lesson-end = Zwei Einsen kosten ihn alle Punkte. Du gewinnst! Auf einer echten Party drückst du auf alle, die sich setzen, und würfelst dann.

party-no-names = Ohne Namen spielst du allein gegen die Computer. Handys können am Tisch beitreten.
party-computers = Computer
party-safe-start = Sicherer Start
party-safe-start-note = Der erste Wurf einer Runde wird wiederholt, bis er keine 1 zeigt.
party-real-dice = Echte Würfel
party-real-dice-note = Du wirfst zwei eigene Würfel und gibst die Augen ein.
party-names-note = Gib einen Namen ein und drück Enter, oder füge eine Liste mit einem Namen je Zeile ein. Es ist Platz für { $most }.
party-names-clear = Leeren
party-name-hint = Name
party-too-many-names = Das wären { $count } Namen, und es ist Platz für { $most }. Keiner wurde hinzugefügt.

party-round = Runde { $round } von 5
party-pot = Einsatz
party-prompt-first-roll = Beim ersten Wurf stehen alle
party-prompt-sit = Wer setzt sich? Drück auf sie und würfle dann
party-rolled = { $first } und { $second }
party-sat = Wer sich jetzt setzt, sichert { $pot }
party-thrown-again = Sicherer Start: Dieser Wurf zählt nicht
party-skunked = Wer steht, verliert den Topf mit { $pot }
party-double-skunked = Wer steht, verliert alles
party-round-began = Runde { $round }: Alle aufstehen!
party-end-round = Runde beenden
party-end-game = Spiel beenden
players-counted = Spieler: { $count }
party-enter-roll = Wurf eingeben
party-first-die = Der erste Würfel zeigt:
party-second-die = Nach der { $first } zeigt der zweite:
party-stands-spoken = { $name }, steht, { $score }
party-sits-spoken = { $name }, sitzt, { $score }
party-scores = Punkte
party-players = Spieler
party-phones = Handys
party-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }

party-players-note = Wähle einen Spieler, um ihn umzubenennen, zu entfernen oder sein Handy zu sperren.
party-has-phone = Handy
party-lock-out = Sperren
party-remove = Entfernen
party-remove-note = Wird ein Handy gesperrt, bleibt der Spieler in der Partie. Wird ein Spieler entfernt, werden auch seine Punkte gelöscht.
party-phones-note = Die Spieler können sich per Knopfdruck auf dem eigenen Handy setzen. Sie scannen einen Code und müssen nichts installieren.
party-phones-here-note = Dieser Computer stellt dann in seinem Netzwerk eine kleine Seite bereit, bis du den Tisch verlässt.
party-phones-no-server = Handys brauchen einen Spielserver, und diese Website hat keinen. Trag unter „Freunde“ einen ein oder nimm die Desktop-Version.
party-phones-here = In diesem Netzwerk starten
party-phones-server = Auf dem Server starten
party-phones-scan = Scanne den Code und gib deinen Namen ein.
party-phones-scan-late = Scanne den Code und gib deinen Namen so ein, wie er auf dem Bildschirm steht. Neue spielen ab der nächsten Partie mit.
party-phones-joined = Handys im Spiel: { $count }
party-phones-open = Neue Handys zulassen
party-phones-stop = Beenden
party-link-copied = Der Link ist kopiert.
phones-connecting = Verbinde…
phones-no-network = Dieser Computer ist in keinem Netzwerk, das Handys erreichen können.
phones-cannot-listen = Die Seite für Handys lässt sich nicht bereitstellen: { $why }.

party-open-lesson = Was war Glück, was war Taktik?
party-lesson-title = Die Lektion
party-tab-luck = Glück & Taktik
party-tab-dice = Die Würfe
party-tab-rule = Wann hinsetzen
party-tab-what-if = Was wäre, wenn
party-luck-note = Jedes Ergebnis ist der Schnitt der besten Regel, plus das, was die Würfel gaben oder nahmen, minus das, was die eigene Taktik kostete. Alles in Punkten.
party-place = Platz
party-score = Punkte
party-average = Schnitt
party-luck = Glück
party-choices = Taktik
party-save-csv = Als CSV-Datei speichern
party-rolls = Würfe: { $count }
party-chance = Chance
party-expected = Erwartet
party-seen = Gezählt
party-no-one = Keine 1
party-one-one = Eine 1
party-two-ones = Zwei Einsen
party-rule-note = Von 36 Würfen bringen 25 im Schnitt 8 Punkte, 11 kosten den Topf, und einer davon auch alle deine Punkte. Je mehr du gesichert hast, desto früher solltest du dich also setzen.
party-round-label = Runde
party-rule-axes = Unter jedem Balken: die gesicherten Punkte. Darüber: der Topf, ab dem du dich setzt.
party-rule-spoken = Bei Punktestand { $banked } setz dich ab { $pot }
party-what-if-pot = Hinsetzen ab Topf
party-what-if = Was, wenn sich alle bei { $pot } gesetzt hätten?
party-same-dice = Punkte je Spieler mit den heutigen Würfen
party-room-average = Der Schnitt im Raum war { $average }.
party-many-games = Der Schnitt aus { $games } Partien
party-best-average = Die beste Regel bringt im Schnitt { $best }.
party-cut-short = Runden, in denen alle früher saßen: { $rounds }. Dort fehlen weitere Würfe, also setzt sich die Regel mit dem letzten Spieler.
