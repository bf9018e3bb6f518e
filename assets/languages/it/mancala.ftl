mancala-beans-here =
    { $beans ->
        [one] { $beans } seme qui
       *[other] { $beans } semi qui
    }
mancala-tap-a-hole =
    { $who ->
        [you] Tocca a te: premi una buca, o tieni premuto per vedere la mossa
       *[other] Muove { $who }: premi una buca, o tieni premuto per vedere la mossa
    }
mancala-choose-a-hole =
    { $who ->
        [you] Tocca a te: scegli una buca
       *[other] Muove { $who }: scegli una buca
    }
playback-step = Passo
mancala-hole =
    { $beans ->
        [one] { $name }, buca { $hole }: { $beans } seme
       *[other] { $name }, buca { $hole }: { $beans } semi
    }
mancala-hole-outlook = { $hole }. { $outlook }
mancala-moves-first = Inizia
mancala-moves-second = Muove dopo

mancala-sowed =
    { $who ->
        [you] Ne semini { $beans } dalla buca { $hole }
       *[other] { $who } ne semina { $beans } dalla buca { $hole }
    }
show-big-capture = CHE RACCOLTO!
show-big-capture-caption =
    { $who ->
        [you]
            { $beans ->
                [one] Catturi { $beans } seme
               *[other] Catturi { $beans } semi
            }
       *[other]
            { $beans ->
                [one] { $who } cattura { $beans } seme
               *[other] { $who } cattura { $beans } semi
            }
    }
mancala-row-emptied =
    { $who ->
        [you] Il tuo lato è senza semi: fine della partita
       *[other] Il lato di { $who } è senza semi: fine della partita
    }
mancala-swept =
    { $who ->
        [you] I semi avanzati vanno nel tuo granaio: { $beans }
       *[other] I semi avanzati vanno nel granaio di { $who }: { $beans }
    }
mancala-review-sowed =
    { $who ->
        [you] Semini la buca { $hole }
       *[other] { $who } semina la buca { $hole }
    }

mancala-preview-own-hole = Finisce nella tua buca { $hole }
mancala-preview-other-row = Finisce nell'altro lato
mancala-preview-own-home = Finisce nel tuo granaio
mancala-preview-other-home = Finisce nell'altro granaio
mancala-preview-ending = { $landing }. Chiude la partita
mancala-preview =
    { $beans ->
        [one] { $beans } seme. { $line }
       *[other] { $beans } semi. { $line }
    }
mancala-threat-capture = Da qui { $name } minaccia di catturarne { $beans }
mancala-threat-again = Da qui { $name } muoverebbe ancora
mancala-threat-none = { $beans }. Nessuna minaccia da qui
mancala-last-move = { $hole }, ultima semina
