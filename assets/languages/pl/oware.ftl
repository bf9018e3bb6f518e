oware-tagline = Dwójki i trójki są twoje.
oware-summary = Turniejowa mankala. Siej wokół dwunastu dołków. Gdy ostatnie ziarno będzie drugim lub trzecim w dołku rywala, bijesz. Wygrywa ten, kto pierwszy zbierze 25 ziaren.
oware-credit = Tradycyjna gra z Afryki Zachodniej, według zasad abapa
oware-levels = Poziom mówi, ile siewów naprzód widzi komputer, licząc tylko ziarna w spichlerzach. Mistrz ocenia też planszę.
oware-rule-sow = Weź wszystkie ziarna z jednego ze swoich sześciu dołków i siej je po jednym przeciwnie do ruchu wskazówek zegara. Do spichlerzy się nie sieje, a od dwunastu ziaren omija się dołek początkowy.
oware-rule-capture = Jeśli ostatnie ziarno jest drugim lub trzecim w dołku rywala, zbijasz ten dołek i każdy poprzedni po tej stronie, dopóki też mają 2 lub 3.
oware-rule-mercy = Zostaw rywalowi ruch. Siew, który zbiłby całą jego stronę, nie zbija nic, a gdy jest ona pusta, musisz na nią siać.
oware-rule-win = Partia kończy się, gdy w którymś spichlerzu jest ponad połowa ziaren. Każdy zabiera wtedy ziarna ze swojej strony i wygrywa pełniejszy spichlerz.
oware-rule-endings = Kończy się też, gdy żaden ruch nie sięga pustej strony, gdy powtórzy się pozycja z ziarnami po obu stronach, oraz po 100 siewach bez bicia.
oware-style =
    { $rung ->
        [0] Bierze od razu, ile się da, i nie patrzy na twoją odpowiedź.
        [1] Pilnuje każdego ziarnka, a bije tylko przypadkiem.
        [2] Widzi twoją odpowiedź i jeszcze jeden ruch. Zastaw dłuższą pułapkę.
        [3] Liczy naprzód, ale biciu się nie oprze. Podsuń mu małe.
       *[4] Nie ma słabostek. Uzbieraj duży dołek i nie popełnij błędu.
    }

oware-lesson-1 = Strona z liczbami w ramkach jest twoja. Wybierz dołek 4: jego ziarna rozsieją się po jednym, miną twój spichlerz i trafią na stronę rywala.
oware-lesson-2 = Ostatnie ziarno bije, gdy jest drugim lub trzecim w dołku rywala. W twoim dołku 2 leży tylko jedno, więc patrz na komputer.
oware-lesson-3 = Bicie cofa się wzdłuż strony, dopóki w dołkach są 2 lub 3 ziarna. Siej z dołka 6 i zbij łańcuch trzech.
oware-lesson-end = Zagrożone są dołki z 1 lub 2 ziarnami. Wygrywa ten, kto pierwszy zbierze 25. Wskaż dołek lub go przytrzymaj, by podejrzeć ruch.

oware-captured =
    { $who ->
        [you] { $holes ->
            [one] W dołku są teraz { $beans } ziarna, więc je zbijasz
            [few] Łańcuch { $holes } dołków: zbijasz { $beans }
           *[other] Łańcuch { $holes } dołków: zbijasz { $beans }
        }
       *[other] { $holes ->
            [one] W dołku są teraz { $beans } ziarna, więc { $who } je zbija
            [few] Łańcuch { $holes } dołków: { $who } zbija { $beans }
           *[other] Łańcuch { $holes } dołków: { $who } zbija { $beans }
        }
    }
oware-skipped = Siew omija dołek początkowy
oware-grand-slam = To zbiłoby całą stronę, więc nie zbija nic
oware-must-feed =
    { $who ->
        [you] Strona rywala jest pusta, więc musisz na nią siać
       *[other] Strona jest pusta, więc { $who } musi na nią siać
    }
oware-majority =
    { $who ->
        [you] Masz ponad połowę ziaren: koniec partii
       *[other] { $who } ma ponad połowę ziaren: koniec partii
    }
oware-starved =
    { $who ->
        [you] Twoja strona jest pusta i żaden ruch tam nie sięga: koniec partii
       *[other] { $who } ma pustą stronę i żaden ruch tam nie sięga: koniec partii
    }
oware-recurred = Ta pozycja już była: koniec partii
oware-stalled = Sto siewów bez bicia kończy partię
oware-preview-capture =
    { $holes ->
        [one] Dopełnia do { $beans } i zbija
        [few] Zbija łańcuch { $holes } dołków: razem { $beans }
       *[other] Zbija łańcuch { $holes } dołków: razem { $beans }
    }
oware-preview-grand-slam = Wziąłby wszystko, więc nic nie zbija

oware-note-chain = Bicie cofa się wzdłuż strony rywala, dopóki w każdym dołku są 2 lub 3 ziarna.
oware-note-skip = Dwanaście lub więcej ziaren okrąża całą planszę. Omijają dołek początkowy, który zostaje pusty.
oware-note-grand-slam = Ruch, który zbiłby wszystkie ziarna po stronie rywala, to wielki szlem. Wolno go zagrać, ale nic nie zbija.
oware-note-feed = Gdy jedna strona jest pusta, drugi gracz musi wybrać dołek, z którego siew tam dotrze.
oware-note-majority = Spichlerza z ponad połową ziaren nie da się dogonić, więc partia się kończy. Każdy zabiera ziarna ze swojej strony.
oware-note-starved = Jeśli z żadnego dołka nie da się sięgnąć pustej strony, partia się kończy, a pozostałe ziarna bierze właściciel ich strony.
oware-note-recurred = Gdy ta sama pozycja wraca, partia mogłaby trwać bez końca. Dlatego się ją przerywa i każdy zabiera ziarna ze swojej strony.
oware-note-stalled = Po 100 siewach bez bicia partia się kończy i każdy zabiera ziarna ze swojej strony.
