game-title-party = Imprezowy Skunk
party-tagline = Cała sala, jedna para kości
party-summary = Wszyscy stoją, a te same kości punktują dla każdego. Usiądź i zgarnij punkty, zanim jedynka sprowadzi skunksa.
party-credit = Gra z lekcji matematyki
party-style = Siada według stałej reguły.

opponent-best = Idealna reguła
opponent-hold-at-party = Siada przy { $number }
opponent-rolls-at-party =
    { $number ->
        [one] { $number } rzut
        [few] { $number } rzuty
        [many] { $number } rzutów
       *[other] { $number } rzutu
    }

party-rule-bad-seats = liczba graczy na imprezie to od 1 do { $most }, a nie { $seats }
party-rule-bad-round = numer rundy to od 1 do 5, a nie { $round }
party-rule-stands-twice = gracz { $seat } jest dwa razy na liście stojących
party-rule-nobody-stands = ktoś musi stać
party-rule-all-stand = przy pierwszym rzucie rundy wszyscy stoją
party-rule-seated = gracz { $seat } siedzi
party-notation = ruch w grze Imprezowy Skunk to rzut, np. 3-4, albo miejsce siadającego gracza, np. sit:2
party-settings-expected-names = lista imion, najwyżej { $most }

party-advice-first-roll = Przy pierwszym rzucie wszyscy stoją: oczekiwany wynik końcowy to { $points }
party-advice-stay = Stój dalej: oczekiwany wynik końcowy to { $points }, a jeśli usiądziesz, { $other }
party-advice-sit = Usiądź: oczekiwany wynik końcowy to { $points }, a jeśli nie usiądziesz, { $other }
party-comment-stay = wybór „stoję”
party-comment-sit = wybór „siadam”
party-reason-early = Przy wyniku { $score } warto stać, aż pula osiągnie { $sit_at }, a wynosiła tylko { $pot }.
party-reason-late = Przy wyniku { $score } warto usiąść, gdy pula osiągnie { $sit_at }, a wynosiła { $pot }.
party-review-sat = { $name }: siada z pulą { $pot }
party-review-first-roll = Pierwszy rzut: { $roll }
party-review-stayed =
    { $others ->
        [0] { $name }: stoi przy { $roll }
       *[other] { $name } i jeszcze { $others }: stoją przy { $roll }
    }

party-rule-roll = Wszyscy stoją. Suma oczek z rzutu bez jedynki trafia do puli każdego, kto stoi.
party-rule-sit = Po każdym takim rzucie możesz usiąść i zgarnąć pulę. Siedzisz wtedy do końca rundy.
party-rule-one = Jedna jedynka kończy rundę, a stojący tracą pulę.
party-rule-two = Dwie jedynki zabierają im też wszystkie zgarnięte punkty.
party-rule-win = Rund jest pięć: S, K, U, N i K. Wygrywa najwyższa suma.
party-lesson-1 = Przy pierwszym rzucie rundy wszyscy stoją. Rzuć kośćmi.
party-lesson-2 = Wszyscy stojący grają o dziewięć punktów. Rzuć jeszcze raz.
party-lesson-3 = Osiemnaście! Naciśnij swoją postać, by usiąść i je zgarnąć.
party-lesson-4 = Nic ci już nie grozi, a komputer stoi i czeka na kolejny rzut.
party-lesson-5 = Jedynka opryskuje tylko stojących. Teraz wszyscy wstają do ostatniej rundy. Rzuć.
party-lesson-6 = Jeszcze dwanaście to razem 50. Usiądź.
party-lesson-7 = Komputer przegrywa, więc próbuje jeszcze raz.
party-lesson-end = Dwie jedynki zabierają mu wszystkie punkty. Wygrywasz! Na prawdziwej imprezie naciśnij każdego, kto siada, a potem rzuć.

party-no-names = Bez imion grasz w pojedynkę z komputerami. Telefony mogą dołączyć przy stole.
party-computers = Komputery
party-safe-start = Bezpieczny start
party-safe-start-note = Pierwszy rzut rundy powtarza się, aż wypadnie bez jedynki.
party-real-dice = Prawdziwe kości
party-real-dice-note = Rzucasz dwiema własnymi kośćmi i wpisujesz oczka.
party-names-note = Wpisz imię i naciśnij Enter albo wklej listę, po jednym imieniu w wierszu. Liczba miejsc: { $most }.
party-names-clear = Wyczyść
party-name-hint = Imię
party-too-many-names = Imion byłoby { $count }, a limit to { $most }. Żadnego nie dodano.

party-round = Runda { $round } z 5
party-pot = Stawka
party-prompt-first-roll = Przy pierwszym rzucie wszyscy stoją
party-prompt-sit = Kto siada? Naciśnij te osoby i rzuć
party-rolled = { $first } i { $second }
party-sat = Siadający zgarniają { $pot }
party-thrown-again = Bezpieczny start: ten rzut się nie liczy
party-skunked = Stojący tracą pulę: { $pot }
party-double-skunked = Stojący tracą wszystko
party-round-began = Runda { $round }: wszyscy wstają!
party-end-round = Zakończ rundę
party-end-game = Zakończ grę
players-counted = Gracze: { $count }
party-enter-roll = Wpisz rzut
party-first-die = Na pierwszej kości:
party-second-die = Na pierwszej { $first }, a na drugiej:
party-stands-spoken = { $name }, stoi, { $score }
party-sits-spoken = { $name }, siedzi, { $score }
party-scores = Punkty
party-players = Gracze
party-phones = Telefony
party-points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
        [many] { $points } punktów
       *[other] { $points } punktu
    }

party-players-note = Wybierz gracza, by zmienić mu imię, usunąć go albo zablokować jego telefon.
party-has-phone = Telefon
party-lock-out = Zablokuj
party-remove = Usuń
party-remove-note = Po zablokowaniu telefonu gracz zostaje w partii. Usunięcie gracza kasuje też jego punkty.
party-phones-note = Gracze mogą siadać, naciskając przycisk na własnym telefonie. Skanują kod i nie muszą nic instalować.
party-phones-here-note = Ten komputer udostępnia wtedy w swojej sieci jedną małą stronę, dopóki nie odejdziesz od stołu.
party-phones-no-server = Telefony potrzebują serwera gry, a ta strona go nie ma. Ustaw go w sekcji Znajomi albo użyj wersji na komputer.
party-phones-here = Uruchom w tej sieci
party-phones-server = Uruchom na serwerze
party-phones-scan = Zeskanuj kod i wpisz swoje imię.
party-phones-scan-late = Zeskanuj kod i wpisz imię tak, jak widać je na ekranie. Nowe osoby grają od następnej partii.
party-phones-joined = Telefony w grze: { $count }
party-phones-open = Wpuszczaj nowe telefony
party-phones-stop = Zatrzymaj
party-link-copied = Link skopiowany.
phones-connecting = Łączenie…
phones-no-network = Ten komputer nie jest w żadnej sieci dostępnej dla telefonów.
phones-cannot-listen = Nie można obsłużyć telefonów: { $why }.

party-open-lesson = Ile dało szczęście, a ile decyzje?
party-lesson-title = Lekcja
party-tab-luck = Los i decyzje
party-tab-dice = Rzuty
party-tab-rule = Kiedy usiąść
party-tab-what-if = A gdyby?
party-luck-note = Każdy wynik to średnia idealnej reguły plus to, co dały lub zabrały kości, minus koszt decyzji gracza. Wszystko w punktach.
party-place = Miejsce
party-score = Wynik
party-average = Średnia
party-luck = Szczęście
party-choices = Decyzje
party-save-csv = Zapisz jako plik CSV
party-rolls = Rzuty: { $count }
party-chance = Szansa
party-expected = W teorii
party-seen = Wypadło
party-no-one = Bez jedynki
party-one-one = Jedna jedynka
party-two-ones = Dwie jedynki
party-rule-note = Na 36 rzutów 25 dodaje średnio 8, 11 odbiera pulę, a jeden z nich także twoje punkty. Im więcej więc masz zgarniętych, tym wcześniej siadaj.
party-round-label = Runda
party-rule-axes = Pod słupkiem: zgarnięte punkty. Nad nim: pula, przy której warto usiąść.
party-rule-spoken = Przy wyniku { $banked } siadaj z pulą { $pot }
party-what-if-pot = Siadaj przy puli
party-what-if = A gdyby wszyscy siadali przy { $pot }?
party-same-dice = Wynik każdego gracza przy dzisiejszych rzutach
party-room-average = Średnia sali to { $average }.
party-many-games = Średnia z { $games } partii
party-best-average = Idealna reguła daje średnio { $best }.
party-cut-short = Rundy, w których wszyscy usiedli wcześniej: { $rounds }. Zabrakło w nich rzutów, więc reguła siada z ostatnim graczem.
