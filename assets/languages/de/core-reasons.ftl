reason-leaves =
    { $left ->
        [one] So bleibt { $left } Bohne in Mulde { $target }. Der Gegner sät aus Mulde { $hole } und fängt { $beans }.
       *[other] So bleiben { $left } Bohnen in Mulde { $target }. Der Gegner sät aus Mulde { $hole } und fängt { $beans }.
    }
reason-allows-capture = So kann der Gegner aus Mulde { $hole } säen und { $beans } fangen.
reason-allows-later =
    { $later ->
        [one] Bei bestem Spiel fängt der Gegner { $later } Zug später { amount-beans }.
       *[other] Bei bestem Spiel fängt der Gegner { $later } Züge später { amount-beans }.
    }
reason-missed-capture = Mulde { $best } hätte { amount-beans } gefangen.
reason-missed-later =
    { $later ->
        [one] Mulde { $best } führt { $later } Zug später zu einem Fang von { amount-beans }.
       *[other] Mulde { $best } führt { $later } Züge später zu einem Fang von { amount-beans }.
    }
reason-missed-extra-move = Mulde { $best } hätte im Speicher geendet und einen Extrazug gebracht.
reason-gives-extra-moves = So kann der Gegner { $moves } Züge in Folge machen, zuerst aus Mulde { $hole }.
reason-ending =
    { $later ->
        [0] Damit endet die Partie mit { $own } zu { $other }.
        [one] Bei bestem Spiel endet die Partie nach { $later } weiteren Zug mit { $own } zu { $other }.
       *[other] Bei bestem Spiel endet die Partie nach { $later } weiteren Zügen mit { $own } zu { $other }.
    }
reason-gives-beans = Das sät { amount-beans } auf die Seite des Gegners, Mulde { $best } dagegen { $fewer }.
reason-margin = Der erwartete Abstand am Ende ist { $worth } statt { $better } nach Mulde { $best }.

reason-roll-risked =
    { $pot ->
        [one] Der Wurf setzte { $pot } Punkt bei { $chance } Risiko aufs Spiel, um { $gain } zu gewinnen.
       *[other] Der Wurf setzte { $pot } Punkte bei { $chance } Risiko aufs Spiel, um { $gain } zu gewinnen.
    }
reason-roll-wipeout = Der Wurf drohte zu { $chance }, den gesicherten Stand von { $score } zu löschen.
reason-roll-adds = Ein weiterer Wurf hätte zu { $chance } etwa { $gain } eingebracht.
reason-pass-wins = Passen hätte die Partie gewonnen.
reason-pass-loses = Passen besiegelte die Niederlage.
reason-pass-early = Gepasst wurde schon bei { $pot } im Topf.
reason-pass-behind = Passen sicherte { $pot }, doch es bleibt ein Rückstand von { $gap }.

reason-piles-lose =
    { $moves ->
        [one] So bleiben Haufen von { $larger } und { $smaller }. Von dort kann der Gegner in { $moves } Zug den Sieg erzwingen.
       *[other] So bleiben Haufen von { $larger } und { $smaller }. Von dort kann der Gegner in { $moves } Zügen den Sieg erzwingen.
    }
