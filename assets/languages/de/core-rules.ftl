list-or = { $others } oder { $last }
list-comma = { ", " }
list-range = { $first } bis { $last }

rule-sentence = { $reason }.
rule-game-over = die Partie ist schon vorbei
rule-foreign-move = { $played } ist kein Zug in { $game }
rule-too-many-points = Punktestand und Topf betragen höchstens { $most }, nicht { $points }
rule-too-many-moves = eine Partie hat höchstens { $most } Züge
rule-wrong-seats = diese Partie { $game } ist für { $seats } Spieler, nicht für { $players }
rule-bad-turn = am Zug ist ein Platz von 1 bis { $seats }, nicht { $seat }
rule-no-seat = es gibt keinen Platz { $number }
rule-bad-face = ein Würfel zeigt 1 bis 6, nicht { $face }
rule-bad-hole = es gibt die Mulden 1 bis 6, nicht { $number }
rule-empty-hole = Mulde { $hole } von Spieler { $seat } ist leer
rule-too-many-beans = eine Partie hat höchstens { $most } Bohnen, nicht { $beans }

notation-refused = Zug { $number } ({ $word }): { $reason }
notation-dice = ein Zug in { $game } ist ein Wurf wie 3-4 oder pass
notation-multiples = ein Zug in { $game } ist ein Faktor, etwa 2
notation-holes = ein Zug in { $game } ist eine Mulde von 1 bis 6
notation-holes-written = { notation-holes }; oder A bis F für Spieler 1 und a bis f oder 7 bis 12 für Spieler 2
notation-bad-hole = { rule-bad-hole }; für Spieler 2 geht auch 7 bis 12
notation-not-movers-hole = Mulde { $hole } gehört Spieler { $owner }, aber Spieler { $mover } ist am Zug
notation-near-hole-of-twelve = Mulde { $number } gehört Spieler 1, da die von Spieler 2 als 7 bis 12 gezählt wurden, aber Spieler 2 ist am Zug
notation-two-numberings = die Mulden von Spieler 2 wurden bis zu dieser { $number } als 1 bis 6 gezählt: Bleib bei 1 bis 6 oder bei 7 bis 12
notation-move-or-number = das kann ein Zug oder eine Zugnummer sein: Schreibe Züge ohne Zeichen dahinter und nach jeder Nummer einen Zug
notation-position = eine Stellung schreibt man wie 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S oder wie 4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1
notation-bad-tag = Zeile { $line }: Ein Tag schreibt man wie [Variant "Oware"]
notation-open-comment = Zeile { $line }: Hier beginnt ein Kommentar, der nie geschlossen wird
notation-open-variation = Zeile { $line }: Hier beginnt eine Nebenvariante, die nie geschlossen wird
notation-unknown-variant = die Spielart ist { $name }, aber lesbar sind nur Oware, Kalaha und Awarchi
notation-played-on = die Partie endet mit Zug { $moves }, da ein Speicher mehr als die Hälfte der Bohnen enthält; was danach steht, wird weggelassen
notation-other-result = als Ergebnis ist { $result } notiert, aber die Züge führen nicht dazu

notation-in-variation = in einer Nebenvariante: { $reason }
notation-early-variation = eine Nebenvariante muss nach dem Zug stehen, den sie ersetzt
notation-unknown-rule = { $name } ist keine Hausregel in { $game }
notation-too-many-games = eine Datei hat höchstens { $most } Partien
notation-position-count =
    { $count ->
        [one] hier steht { $count } Zahl, aber eine Stellung hat 12 für die Mulden oder 14 mit den Speichern
       *[other] hier stehen { $count } Zahlen, aber eine Stellung hat 12 für die Mulden oder 14 mit den Speichern
    }
position-row-empty = die Seite von Spieler { $seat } ist leer, also ist die Partie schon vorbei
position-majority = der Speicher von Spieler { $seat } enthält mehr als die Hälfte der Bohnen, also ist die Partie schon vorbei
study-too-many-moves = eine Studie hat höchstens { $most } Züge
