reason-leaves =
    { $left ->
        [one] Ten ruch zostawia { $left } ziarno w dołku { $target }. Rywal sieje z dołka { $hole } i zbija { $beans }.
        [few] Ten ruch zostawia { $left } ziarna w dołku { $target }. Rywal sieje z dołka { $hole } i zbija { $beans }.
        [many] Ten ruch zostawia { $left } ziaren w dołku { $target }. Rywal sieje z dołka { $hole } i zbija { $beans }.
       *[other] Ten ruch zostawia { $left } ziarna w dołku { $target }. Rywal sieje z dołka { $hole } i zbija { $beans }.
    }
reason-allows-capture = Teraz rywal może siać z dołka { $hole } i zbić { amount-beans }.
reason-allows-later =
    { $later ->
        [one] Przy najlepszej grze rywal zbija { amount-beans } po { $later } ruchu.
        [few] Przy najlepszej grze rywal zbija { amount-beans } po { $later } ruchach.
        [many] Przy najlepszej grze rywal zbija { amount-beans } po { $later } ruchach.
       *[other] Przy najlepszej grze rywal zbija { amount-beans } po { $later } ruchu.
    }
reason-missed-capture = Dołek { $best } zbiłby { amount-beans }.
reason-missed-later =
    { $later ->
        [one] Dołek { $best } pozwala zbić { amount-beans } po { $later } ruchu.
        [few] Dołek { $best } pozwala zbić { amount-beans } po { $later } ruchach.
        [many] Dołek { $best } pozwala zbić { amount-beans } po { $later } ruchach.
       *[other] Dołek { $best } pozwala zbić { amount-beans } po { $later } ruchu.
    }
reason-missed-extra-move = Dołek { $best } skończyłby w spichlerzu i dał dodatkowy ruch.
reason-gives-extra-moves = Teraz rywal może zagrać { $moves } razy z rzędu, zaczynając od dołka { $hole }.
reason-ending =
    { $later ->
        [0] To kończy partię wynikiem { $own } do { $other }.
        [one] Przy najlepszej grze partia kończy się wynikiem { $own } do { $other } po { $later } ruchu.
        [few] Przy najlepszej grze partia kończy się wynikiem { $own } do { $other } po { $later } ruchach.
        [many] Przy najlepszej grze partia kończy się wynikiem { $own } do { $other } po { $later } ruchach.
       *[other] Przy najlepszej grze partia kończy się wynikiem { $own } do { $other } po { $later } ruchu.
    }
reason-gives-beans = Ten ruch sieje na stronę rywala { amount-beans }, a dołek { $best } sieje tam { $fewer }.
reason-margin = Oczekiwana końcowa przewaga to { $worth }, a po siewie z dołka { $best } byłoby { $better }.

reason-roll-risked =
    { $pot ->
        [one] Rzut narażał { $pot } punkt przy ryzyku { $chance }, by zyskać { $gain }.
        [few] Rzut narażał { $pot } punkty przy ryzyku { $chance }, by zyskać { $gain }.
        [many] Rzut narażał { $pot } punktów przy ryzyku { $chance }, by zyskać { $gain }.
       *[other] Rzut narażał { $pot } punktu przy ryzyku { $chance }, by zyskać { $gain }.
    }
reason-roll-wipeout = Rzut z prawdopodobieństwem { $chance } kasował zgarnięty już wynik: { $score }.
reason-roll-adds = Kolejny rzut dawał { $chance } szans, by dołożyć około { $gain }.
reason-pass-wins = Pas dałby wygraną.
reason-pass-loses = Pas przesądził o przegranej.
reason-pass-early = Pas zakończył turę przy puli { $pot }.
reason-pass-behind = Pas pozwolił zgarnąć { $pot }, ale strata wciąż wynosi { $gap }.

reason-piles-lose =
    { $moves ->
        [one] Zostają stosy { $larger } i { $smaller }. Stąd rywal może wymusić wygraną w { $moves } ruchu.
        [few] Zostają stosy { $larger } i { $smaller }. Stąd rywal może wymusić wygraną w { $moves } ruchach.
        [many] Zostają stosy { $larger } i { $smaller }. Stąd rywal może wymusić wygraną w { $moves } ruchach.
       *[other] Zostają stosy { $larger } i { $smaller }. Stąd rywal może wymusić wygraną w { $moves } ruchu.
    }
