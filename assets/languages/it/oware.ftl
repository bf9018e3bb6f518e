oware-tagline = Due o tre, e sono tuoi.
oware-summary = Il mancala dei tornei. Semina lungo le dodici buche, e cattura finendo nell'altro lato con 2 o 3 semi. Vince il primo granaio che arriva a 25.
oware-credit = Gioco tradizionale dell'Africa occidentale, con le regole abapa
oware-levels = Il livello dice quante semine prevede, contando solo i semi nel granaio. Maestro valuta anche il tavoliere.
oware-rule-sow = Prendi tutti i semi da una delle tue sei buche e seminali in senso antiorario, uno per buca. Nei granai non si semina, e con dodici semi o più si salta la buca di partenza.
oware-rule-capture = Se l'ultimo seme porta a 2 o 3 una buca dell'altro lato, la catturi, insieme alle precedenti di quel lato finché ne hanno 2 o 3.
oware-rule-mercy = Lascia una mossa all'avversario. Una semina che catturerebbe tutto il suo lato non cattura nulla, e se il suo lato è vuoto devi seminarci.
oware-rule-win = La partita finisce quando un granaio ha più di metà dei semi. Ognuno raccoglie allora i semi del proprio lato, e vince il granaio più pieno.
oware-rule-endings = Finisce anche se nessuna mossa arriva a un lato vuoto, se una posizione con semi in entrambi i lati si ripete e dopo 100 semine senza catture.
oware-style =
    { $rung ->
        [0] Arraffa più che può, e non guarda mai la tua risposta.
        [1] Difende ogni seme, e cattura solo per caso.
        [2] Vede la tua risposta e un'altra mossa. Tendi una trappola più lunga.
        [3] Calcola, ma non resiste a una cattura. Offrine una piccola.
       *[4] Non ha punti deboli. Accumula in una buca, e non sbagliare.
    }

oware-lesson-1 = Il tuo lato è quello con i numeri nei riquadri. Scegli la buca 4: i semi cadono uno alla volta, saltano il tuo granaio e passano nell'altro lato.
oware-lesson-2 = L'ultimo seme cattura se porta a 2 o 3 una buca dell'altro lato. La tua buca 2 ne ha uno solo: guarda il computer.
oware-lesson-3 = La cattura risale il lato finché le buche hanno 2 o 3 semi. Semina la buca 6, e prendine tre a catena.
oware-lesson-end = Le buche a rischio sono quelle con 1 o 2 semi. Vince il primo granaio che arriva a 25. Punta una buca, o tienila premuta, per vedere cosa farebbe.

oware-captured =
    { $who ->
        [you]
            { $holes ->
                [one] Con l'ultimo seme sono { $beans }, e li catturi
               *[other] Catena di { $holes } buche: catturi { $beans } semi
            }
       *[other]
            { $holes ->
                [one] Con l'ultimo seme sono { $beans }, e { $who } li cattura
               *[other] Catena di { $holes } buche: { $who } cattura { $beans } semi
            }
    }
oware-skipped = La semina salta la buca di partenza
oware-grand-slam = Così catturerebbe tutto il lato, quindi non cattura nulla
oware-must-feed =
    { $who ->
        [you] L'altro lato è vuoto: devi seminarci
       *[other] Un lato è vuoto: { $who } deve seminarci
    }
oware-majority =
    { $who ->
        [you] Hai più di metà dei semi: fine della partita
       *[other] { $who } ha più di metà dei semi: fine della partita
    }
oware-starved =
    { $who ->
        [you] Il tuo lato è vuoto e irraggiungibile: fine della partita
       *[other] Il lato di { $who } è vuoto e irraggiungibile: fine della partita
    }
oware-recurred = Questa posizione si è già vista: fine della partita
oware-stalled = Cento semine senza catture: fine della partita
oware-preview-capture =
    { $holes ->
        [one] Arriva a { $beans } e li cattura
       *[other] Cattura una catena di { $holes } buche: { $beans } in tutto
    }
oware-preview-grand-slam = Prenderebbe tutto: non cattura

oware-note-chain = La cattura risale l'altro lato, finché ogni buca ha 2 o 3 semi.
oware-note-skip = Dodici semi o più fanno tutto il giro. Saltano la buca di partenza, che resta vuota.
oware-note-grand-slam = Una mossa che catturerebbe tutti i semi dell'altro lato è un grande slam. Si può giocare, ma non cattura nulla.
oware-note-feed = Quando un lato è vuoto, l'avversario deve scegliere una buca che ci porti dei semi.
oware-note-majority = Un granaio con più di metà dei semi è irraggiungibile, quindi la partita finisce. Ognuno raccoglie i semi del proprio lato.
oware-note-starved = Se nessuna buca arriva al lato vuoto, la partita finisce, e i semi rimasti vanno al proprietario del loro lato.
oware-note-recurred = Se torna la stessa posizione, la partita non finirebbe mai. Perciò si ferma, e ognuno raccoglie i semi del proprio lato.
oware-note-stalled = Dopo 100 semine senza catture la partita si ferma, e ognuno raccoglie i semi del proprio lato.
