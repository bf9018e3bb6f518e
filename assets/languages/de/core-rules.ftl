list-or = { $others } oder { $last }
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
