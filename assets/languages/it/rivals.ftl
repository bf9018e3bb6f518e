rival-name =
    { $rival ->
        [mouse] Briciolo
        [rabbit] Malva
        [badger] Rovo
        [fox] Fulvio
       *[owl] Minerva
    }
rival-says = { $name }: { $words }
rival-greeting =
    { $line ->
        [mouse-1] Ooh, un gioco! Da che parte si tiene?
        [mouse-2] Mi sono allenato! Cioè, volevo.
        [rabbit-1] Ciao. Vacci piano con me, eh?
        [rabbit-2] Oh, speriamo di divertirci.
        [badger-1] Siediti, su. Occhio al tavolo.
        [badger-2] Bene. Niente perdite di tempo.
        [fox-1] La rendiamo più interessante?
        [fox-2] Mi sento fortunato. Come al solito.
        [owl-1] Buonasera. Cominciamo?
       *[owl-2] Prenditi tutto il tempo che serve.
    }
rival-own-gain =
    { $line ->
        [mouse-1] Sono stato io? Sono stato io!
        [mouse-2] Squit! Tutto mio!
        [rabbit-1] Oh cielo. Spero non ti dispiaccia.
        [rabbit-2] È andata meglio di quanto temessi.
        [badger-1] Può andare.
        [badger-2] Chi va piano va lontano.
        [fox-1] La fortuna aiuta gli sfacciati.
        [fox-2] Questi li metto via io.
        [owl-1] Più o meno come prevedevo.
       *[owl-2] Poca cosa, ma ben piazzata.
    }
rival-own-loss =
    { $line ->
        [mouse-1] Ops! Dove sono finiti tutti?
        [mouse-2] Ancora uno, ho detto. Solo uno!
        [rabbit-1] Povera me, povera me.
        [rabbit-2] Lo sapevo che dovevo fermarmi.
        [badger-1] Bah.
        [badger-2] Mai fidarsi dei dadi.
        [fox-1] Fa tutto parte del piano.
        [fox-2] Come vengono, così vanno.
        [owl-1] Scelta giusta. Dadi sbagliati.
       *[owl-2] Anche l'improbabile ha il suo giorno.
    }
rival-their-loss =
    { $line ->
        [mouse-1] Ooh! A me capita sempre!
        [mouse-2] Doveva succedere?
        [rabbit-1] Oh, povera stella.
        [rabbit-2] Non ho avuto il coraggio di guardare.
        [badger-1] I dadi sono così.
        [badger-2] Su con la vita.
        [fox-1] Che peccato. Davvero.
        [fox-2] Oh, ma che tragedia.
        [owl-1] I dadi non portano rancore.
       *[owl-2] È stato il caso, nient'altro.
    }
rival-good-move =
    { $line ->
        [mouse-1] Uau! Me la insegni?
        [mouse-2] Non ci avrei mai pensato!
        [rabbit-1] Oh, che mossa furba.
        [rabbit-2] Adesso sì che sono in ansia.
        [badger-1] Non male.
        [badger-2] Mm. Hai già giocato, tu.
        [fox-1] Allora i denti ce li hai.
        [fox-2] Questa avrei voluto rubarla.
        [owl-1] Proprio quella che avrei giocato io.
       *[owl-2] Ben vista.
    }
rival-bad-move =
    { $line ->
        [mouse-1] L'avrei fatta anch'io!
        [mouse-2] Ooh, questa mi piace!
        [rabbit-1] Oh. Ci hai pensato bene?
        [rabbit-2] Non osavo dire niente.
        [badger-1] Io non l'avrei fatta.
        [badger-2] Troppa fretta.
        [fox-1] Quanta generosità.
        [fox-2] Continua pure così.
        [owl-1] C'era di meglio.
       *[owl-2] Questa poi la riguardiamo.
    }
rival-won =
    { $line ->
        [mouse-1] Ho vinto? Ho vinto! Cosa ho vinto?
        [mouse-2] Ancora! Ancora! Prima che mi scordi!
        [rabbit-1] Scusami tanto. È capitato.
        [rabbit-2] Hai giocato benissimo, davvero.
        [badger-1] Partita onesta. Metti su il caffè.
        [badger-2] Si fa così. Un'altra?
        [fox-1] Niente assi nella manica. Né maniche.
        [fox-2] Lascia o raddoppia?
        [owl-1] Grazie. L'analisi potrebbe interessarti.
       *[owl-2] Un piacere. Ti avvicini ogni volta.
    }
rival-lost =
    { $line ->
        [mouse-1] Che bello! Chi ha vinto?
        [mouse-2] Oggi nessuno ha giocato meglio di te!
        [rabbit-1] Oh, complimenti! Che sollievo.
        [rabbit-2] Sono contenta che abbia vinto tu.
        [badger-1] Battuto lealmente. Bah.
        [badger-2] Vittoria meritata.
        [fox-1] La volpe nel sacco. Acqua in bocca.
        [fox-2] Me la riprenderò, sappilo.
        [owl-1] Bella partita. Me ne ricorderò.
       *[owl-2] Che piacevole novità. Grazie.
    }
