mancala-beans-here =
    { $beans ->
        [one] Hier liegt { $beans } Bohne
       *[other] Hier liegen { $beans } Bohnen
    }
mancala-tap-a-hole =
    { $who ->
        [you] Du bist dran: Mulde antippen, für die Vorschau halten
       *[other] { $who } ist dran: Mulde antippen, für die Vorschau halten
    }
mancala-choose-a-hole =
    { $who ->
        [you] Du bist dran: Wähle eine Mulde
       *[other] { $who } ist dran: Wähle eine Mulde
    }
playback-step = 1 Zug
mancala-hole =
    { $beans ->
        [one] { $name }, Mulde { $hole }: { $beans } Bohne
       *[other] { $name }, Mulde { $hole }: { $beans } Bohnen
    }
mancala-hole-outlook = { $hole }. { $outlook }
mancala-moves-first = Beginnt
mancala-moves-second = Zieht nach

mancala-sowed =
    { $who ->
        [you] Du säst { $beans } aus Mulde { $hole }
       *[other] { $who } sät { $beans } aus Mulde { $hole }
    }
show-big-capture = FETTE BEUTE!
show-big-capture-caption =
    { $who ->
        [you] { $beans ->
            [one] Du fängst { $beans } Bohne
           *[other] Du fängst { $beans } Bohnen
        }
       *[other] { $beans ->
            [one] { $who } fängt { $beans } Bohne
           *[other] { $who } fängt { $beans } Bohnen
        }
    }
mancala-row-emptied =
    { $who ->
        [you] Deine Seite ist leer, damit endet die Partie
       *[other] Die Seite von { $who } ist leer, damit endet die Partie
    }
mancala-swept =
    { $who ->
        [you] Die übrigen Bohnen kommen in deinen Speicher: { $beans }
       *[other] { $who } bekommt die übrigen Bohnen: { $beans }
    }
mancala-review-sowed =
    { $who ->
        [you] Du säst aus Mulde { $hole }
       *[other] { $who } sät aus Mulde { $hole }
    }

mancala-preview-own-hole = Endet in deiner Mulde { $hole }
mancala-preview-other-row = Endet auf der anderen Seite
mancala-preview-own-home = Endet in deinem Speicher
mancala-preview-other-home = Endet im anderen Speicher
mancala-preview-ending = { $landing }. Damit ist die Partie aus
mancala-preview =
    { $beans ->
        [one] { $beans } Bohne. { $line }
       *[other] { $beans } Bohnen. { $line }
    }
mancala-threat-capture = Von hier droht { $name }, { $beans } zu fangen
mancala-threat-again = Von hier zöge { $name } noch einmal
mancala-threat-none = { $beans }. Von hier droht nichts
mancala-last-move = { $hole }, zuletzt gesät
