dicegame-card-point = tabu
dicegame-card-score = wynik
dicegame-card-bust = klapa

show-high-score-caption =
    { $who ->
        [you] Zdobywasz { $score }
       *[other] { $who } zdobywa { $score }
    }
show-high-score = NOWY REKORD!
dicegame-reset = Wyzeruj
dicegame-rolls = Rzuty w tej partii
dicegame-rolls-note = Linie pokazują, co dałyby uczciwe kości
dicegame-group = Ta ekipa
dicegame-final-scores = Wyniki końcowe
dicegame-group-score = Wynik
dicegame-group-games = Partie
dicegame-group-total = Razem
dicegame-group-average = Średnia
dicegame-group-wins = Wygr.

dicegame-tagline = Nie powtarzaj pierwszego rzutu.
dicegame-summary = Dziesięć rund dla najwyżej trzech osób i komputera. Twój pierwszy rzut to tabu. Każdy następny powiększa pulę, chyba że znów wypadnie tabu.
dicegame-credit = Joseph Paul Pelaez, na DOS, 1989–90
dicegame-rule-odds = Jedne tabu są bezpieczniejsze od innych: 7 wypada raz na 6 rzutów, a 2 lub 12 tylko raz na 36. Pasek ryzyka jest pełny, gdy kolejny rzut średnio więcej zabiera, niż daje.
dicegame-rule-win = Wygrywa najwyższy wynik po dziesięciu rundach. Przy remisie wygrana jest wspólna.
dicegame-lesson-1 = Dicegame ma dziesięć rund. Pierwszy rzut w każdej z nich to twoje tabu. Rzuć.
dicegame-lesson-2 = Twoje tabu to 4 i od niego zaczyna się pula. Teraz wyrzuć cokolwiek, byle nie 4.
dicegame-lesson-3 = Czwórkę dają tylko 3 rzuty z 36, więc to dobre tabu. Rzucaj dalej.
dicegame-lesson-4 = Dwadzieścia pięć. Można by grać dalej, ale zgarnijmy pulę: spasuj.
dicegame-lesson-5 = Punkty trafiają na twoją kartę. Teraz kolej komputera.
dicegame-lesson-6 = Siódemka to najgorsze tabu, bo wypada w co szóstym rzucie.
dicegame-lesson-end = Ta sama suma drugi raz to klapa i zero punktów. Wygrywa najwyższy wynik po dziesięciu rundach.
dicegame-subtitle = Runda { $round } z { $rounds } · { $opponents }
dicegame-standing = runda { $round }
dicegame-point-is = Tabu to { $point }
show-bust = KLAPA!
dicegame-busted =
    { $who ->
        [you] Znów wyrzucasz tabu i tracisz { $pot }
       *[other] { $who } znów wyrzuca tabu i traci { $pot }
    }
show-last-round-caption = Wynik do pobicia: { $lead }
show-last-round = Ostatnia runda
dicegame-new-players = Nowi gracze
dicegame-see-card = Karta wyników
dicegame-best-score = Rekord: { $score }
dicegame-high-scores = Rekordy

dicegame-people = Osoby
dicegame-easy-note = Przy każdym tabu rzuca ustaloną liczbę razy, bez względu na wynik.
dicegame-expert-note = Gra tak, by mieć największe szanse na wygraną.
dicegame-classic-note = Bierze pod uwagę ryzyko swojego tabu i wyniki, jak w starej grze na DOS.
dicegame-rule-point = Twój pierwszy rzut w rundzie to tabu. Od niego też zaczyna się pula.
dicegame-rule-roll = Rzucaj, póki starczy ci odwagi. Suma oczek z każdego rzutu trafia do puli. Spasuj, by ją zgarnąć.
dicegame-rule-bust = Jeśli znów wyrzucisz sumę równą tabu, w tej rundzie nie zdobywasz nic.

dicegame-point = Tabu
dicegame-no-point = Ustali je pierwszy rzut
dicegame-risk = ryzyko powtórki
dicegame-pot = Pula
dicegame-meter = Ryzyko
dicegame-meter-full = Ryzykownie
dicegame-pass-wins =
    { $who ->
        [you] Twój ruch: pas daje wygraną
       *[other] Ruch ma { $who }: pas daje wygraną
    }
dicegame-in-the-lead =
    { $who ->
        [you] Twój ruch: prowadzisz
       *[other] { $who } ma ruch i prowadzi
    }
dicegame-to-lead =
    { $who ->
        [you] Twój ruch: do prowadzenia brakuje { $needed }
       *[other] Ruch ma { $who }: do prowadzenia brakuje { $needed }
    }
dicegame-key-roll = { $key } rzut
dicegame-key-pass = { $key } pas
dicegame-key-fast = { $key } żwawo
dicegame-key-normal = { $key } zwykłe tempo
dicegame-key-help = { $key } pomoc
dicegame-key-sound-on = { $key } włącz dźwięk
dicegame-key-sound-off = { $key } wycisz
dicegame-key-quit = { $key } wyjście

dicegame-style =
    { $rung ->
        [0] Zgarnia, gdy tylko uzbiera tuzin. Wystarczy na niego trochę cierpliwości.
        [1] Liczy rzuty i przy bezpiecznym tabu kończy za wcześnie.
        [2] Rzuca, aż w puli będzie 45, bez względu na ryzyko.
        [3] Gra na punkty i aż do ostatniej rundy goni zbyt ospale.
       *[4] Gra o wygraną, nie o punkty. Pokonać ją mogą tylko kości.
    }
