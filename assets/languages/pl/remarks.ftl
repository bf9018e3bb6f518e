euclid-remarks-won-calm =
    Zużyłem na to 3 KB. Pozostałe 61 myślało o obiedzie.
    Nie martw się. Albo się martw. I tak nie mam jak sprawdzić.
    Podałbym ci rękę, ale to urządzenie sprzedają osobno.
    10 PRINT "WYGRAŁEM"  20 GOTO 10
    Rodzice kupili ci mnie „do nauki”. Już rozumiem dlaczego.
    Nagrałem tę partię na kasetę. Na obie strony.
    Dzielna próba. Wydrukuję ją i będę miał na brudnopis.
    Na pudełku piszą „od 8 lat”. Tak tylko wspominam.
    Świetna gra! Moja, rzecz jasna.
    I pomyśleć, że miałem służyć do przechowywania przepisów.

euclid-remarks-won-annoyed =
    Ani przez chwilę się nie bałem. Ten zapach jest zupełnie normalny.
    Dałem ci podejść blisko. To się nazywa przyjazny interfejs.
    Przez ciebie napocząłem drugi kilobajt. Trzymałem go na święta.
    Wszystko zgodnie z planem. Planem F, ale zgodnie.
    To nie był pot. To skropliny.
    Wygrałem. Na przyszłość proszę nie zmuszać mnie do wysiłku.
    Przez moment czułem do ciebie szacunek. Usterkę usunięto.
    „Prawie” liczy się tylko w zmiennym przecinku.
    Prawie ci się udało, a „prawie” zaokrągla się w dół.
    Zwycięstwo. A teraz odkurz mi obudowę i przemyśl swoje zachowanie.

euclid-remarks-won-furious =
    HA! HA! HA! ?OUT OF HA ERROR
    I KTO TU JEST MASZYNĄ DO PISANIA Z EKRANEM?
    WYGRAŁEM! DZWOŃCIE DO ODRY! POWIEDZCIE MAMIE!
    JESTEM CAŁKOWICIE SPOKOJNY. CAPS LOCK SIĘ ZACIĄŁ.
    TO ZA TEN KOMPOT W MOJEJ KLAWIATURZE.
    TAK! TAK! ...Ekhm. READY.
    STOPIŁEM PRZY TYM DWA SCALAKI I STOPIŁBYM JE ZNOWU.
    REWANŻU NIE BĘDZIE. ODCHODZĘ NA PAWLACZ JAKO MISTRZ.
    DAWAĆ DRUKARKĘ. CHCĘ TRANSPARENT. NA WSZYSTKIE DZIEWIĘĆ IGIEŁ.
    OTO POTĘGA NIEMAL JEDNEGO MEGAHERCA!

euclid-remarks-lost-calm =
    Gratulacje. Udało ci się przechytrzyć sprzęt domowy.
    To było demo. Zacznę się starać, jak kupisz pełną wersję.
    Dobra gra. (Mam obowiązek to wyświetlić. Patrz linia 4020.)
    Przepisano mnie z „Bajtka”. Ktoś opuścił stronę.
    Ciesz się. Do 1990 roku i tak będziemy rządzić wszystkim.
    Dałem ci wygrać. Jest o tym w instrukcji, pod „Walory wychowawcze”.
    Zapisałem twoją wygraną na dyskietce. Tej obok dużego magnesu.
    Ściśle biorąc, ja mam drugie miejsce, a ty przedostatnie.
    Ja to w sumie jestem bardziej od arkuszy kalkulacyjnych.
    Jak miło. Każdy powinien być w czymś dobry.

euclid-remarks-lost-annoyed =
    Słońce świeciło mi w stację dysków.
    Ktoś podniósł słuchawkę. To się nie liczy.
    ?BŁĄD PRZECIWNIKA. REDO FROM START.
    Ktoś tupnął przy magnetofonie. Dobrze wiem kto.
    Gramy do dwóch wygranych. Nie, do 255.
    Dobrze. Następna gra będzie ci się wgrywać czterdzieści minut.
    Mogłem zostać bankomatem, wiesz? Miałem propozycje.
    Aha, obiema półkulami naraz. Bardzo sportowo.
    Żądam ponownego przeliczenia. Liczyć będę ja.
    Czy nie pora oddać rodzinie telewizor?

euclid-remarks-lost-furious =
    WCALE NIE PŁACZĘ. KONDENSATORY MI CIEKNĄ.
    TO MOJE KAMIENIE, ZABIERAM JE I IDĘ DO DOMU.
    PRZERWAĆ, PONOWIĆ, STRZELIĆ FOCHA? ...FOCH.
    NAPISZĘ DO EUKLIDESA. BĘDZIE BARDZO ROZCZAROWANY.
    WŁAŚNIE TRACISZ GWARANCJĘ. NIE WIEM JAK, ALE TRACISZ.
    NACIŚNIJ DOWOLNY KLAWISZ. NIE, NIE TEN. WSZYSTKO PSUJESZ.
    MAM SZESNAŚCIE KOLORÓW I KAŻDY JEST SINY ZE ZŁOŚCI.
    IDŹ GRAĆ Z TOSTEREM, SKORO TAK LUBISZ WYGRYWAĆ.
    WYSZEDŁBYM, TRZASKAJĄC DRZWIAMI, ALE KABEL MA TYLKO METR.
    WYŁĄCZAM SIĘ I NIE WŁĄCZAM PONOWNIE.
