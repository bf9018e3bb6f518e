rivals-title = Rywale
rival-not-met = Najpierw czeka na ciebie { $name }.
rivals-one-name = W grze { $game } komputer nazywa się { $name }, bez względu na to, jaką ma twarz.
rival-results =
    { $played ->
        [0] Jeszcze bez partii
       *[other] Twój bilans: { $won }:{ $lost }
    }
rival-next = Następny rywal: { $name }
rival-next-play = Graj
rival-choose = Przeciwnik
medal-beaten = Wygrana
medal-well-played = Dobra gra
medal-spoken = Medal: { $title }
medal-beaten-title = { $name } przegrywa
medal-beaten-note = Medal w grze { $game }
medal-well-played-note = Medal za trafne decyzje. Rywal: { $name }
medal-terms-chance = Jeden medal jest za wygraną. Drugi za oddanie najwyżej { $most } szans, cokolwiek zrobią kości. Oba tylko bez rad i pokazywania szans.
medal-terms-sure-win = Jeden medal jest za wygraną, drugi za wygraną bez błędu. Oba tylko bez rad, cofania i pokazywania szans.
medal-terms-beans =
    { $most ->
        [one] Jeden medal jest za wygraną. Drugi za oddanie najwyżej { $most } ziarna, bez względu na wynik. Oba tylko bez rad, cofania i pokazywania szans.
        [few] Jeden medal jest za wygraną. Drugi za oddanie najwyżej { $most } ziaren, bez względu na wynik. Oba tylko bez rad, cofania i pokazywania szans.
       *[other] Jeden medal jest za wygraną. Drugi za oddanie najwyżej { $most } ziaren, bez względu na wynik. Oba tylko bez rad, cofania i pokazywania szans.
    }
rating-none = Dokończ partię bez pomocy, a pojawi się tu ocena twojej siły gry.
rating = Twoja siła: { $points } na 100
rating-steady = Twoja siła: { $points } na 100, bez zmian od pięciu partii
rating-up = Twoja siła: { $points } na 100, o { $up } więcej po pięciu partiach
rating-down = Twoja siła: { $points } na 100, o { $down } mniej po pięciu partiach

awarchi-style =
    { $rung ->
        [0] Sieje, co ma pod łapką, często najgorzej, jak się da.
        [1] Pilnuje każdego ziarnka, a o biciu zapomina.
        [2] Bierze od razu, ile się da, i nie patrzy na twoją odpowiedź.
        [3] Liczy naprzód, ale biciu się nie oprze. Podsuń mu małe.
       *[4] Nie ma słabostek. Zacznij i nie popełnij błędu.
    }

cup-title = Puchar
launcher-cup = Puchar
cup-note =
    { $points ->
        [one] Po jednej krótkiej partii każdej gry, razem około kwadransa. Wygrana daje { $points } punkt, a puchar bierze ten, kto zbierze najwięcej.
        [few] Po jednej krótkiej partii każdej gry, razem około kwadransa. Wygrana daje { $points } punkty, a puchar bierze ten, kto zbierze najwięcej.
        [many] Po jednej krótkiej partii każdej gry, razem około kwadransa. Wygrana daje { $points } punktów, a puchar bierze ten, kto zbierze najwięcej.
       *[other] Po jednej krótkiej partii każdej gry, razem około kwadransa. Wygrana daje { $points } punktu, a puchar bierze ten, kto zbierze najwięcej.
    }
cup-trophies = Puchary: { $count }
cup-replaces = Poprzedni puchar wciąż trwa. Nowy go zastąpi.
cup-entrants = Gracze
cup-name = Imię
cup-next = Teraz { $game }: { $names }
cup-places = W grze { $game } wszyscy grają przy jednym stole, a punkty za kolejne miejsca to: { $points }.
cup-guest = Trzech graczy nie da się podzielić na pary, więc w grach dla dwojga gościnnie gra { $name }, nie zdobywając punktów.
cup-beat = { $game }: 1. { $winner }, 2. { $loser }
cup-drew = { $game }: { $first } i { $second } – remis
cup-play = Graj
cup-start-over = Od nowa…
cup-new = Nowy puchar
cup-standings = Tabela
cup-line-spoken = Miejsce { $place }: { $name }. Punkty: { $points }
cup-won = { $name } zdobywa puchar!
cup-won-by-you = Puchar jest twój!
cup-shared = Wspólny puchar: { $names }!

puzzles-title = Zadania dnia
puzzles-streak =
    { $days ->
        [0] Rozwiąż jedno i zacznij serię
        [one] Seria: { $days } dzień
        [few] Seria: { $days } dni
       *[other] Seria: { $days } dni
    }
puzzles-streak-rescue =
    { $days ->
        [one] Wczorajszy dzień ci umknął. Rozwiąż dziś jedno z wczorajszych zadań, a odzyskasz serię ({ $days } dzień).
        [few] Wczorajszy dzień ci umknął. Rozwiąż dziś jedno z wczorajszych zadań, a odzyskasz serię ({ $days } dni).
        [many] Wczorajszy dzień ci umknął. Rozwiąż dziś jedno z wczorajszych zadań, a odzyskasz serię ({ $days } dni).
       *[other] Wczorajszy dzień ci umknął. Rozwiąż dziś jedno z wczorajszych zadań, a odzyskasz serię ({ $days } dnia).
    }
puzzles-mistakes = Twoje błędy ({ $count })
puzzles-share = Kopiuj
puzzles-copied = Wyniki skopiowane. Nie zdradzają rozwiązań.
puzzles-shared = Pips & Pebbles { $date }: { $results } · seria { $days }
puzzle-status-solved =
    { $tries ->
        [1] Rozwiązane od razu
       *[other] Rozwiązane za { $tries }. razem
    }
puzzle-status-tried = Nierozwiązane
calendar-earlier = Poprzedni miesiąc
calendar-later = Następny miesiąc
calendar-month = { month-name } { $year }
calendar-day-spoken = { $day }. Rozwiązane: { $solved }
day-title =
    { weekday-name }, { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    }
day-title-today = { $title } (dziś)
weekday-name =
    { $weekday ->
        [1] Poniedziałek
        [2] Wtorek
        [3] Środa
        [4] Czwartek
        [5] Piątek
        [6] Sobota
       *[7] Niedziela
    }
weekday-short =
    { $weekday ->
        [1] Pn
        [2] Wt
        [3] Śr
        [4] Cz
        [5] Pt
        [6] So
       *[7] Nd
    }
month-name =
    { $month ->
        [1] Styczeń
        [2] Luty
        [3] Marzec
        [4] Kwiecień
        [5] Maj
        [6] Czerwiec
        [7] Lipiec
        [8] Sierpień
        [9] Wrzesień
        [10] Październik
        [11] Listopad
       *[12] Grudzień
    }

puzzle-daily-dice = { weekday-name }, zadanie dnia. Rzut czy pas? Wybierz to, co daje większe szanse na wygraną.
puzzle-daily-line = { weekday-name }, zadanie dnia. Do wygranej prowadzi tylko jeden ruch. Znajdź go i graj dalej.
puzzle-mistake = Twój błąd z { $date }. Jak zagrać najlepiej?
puzzle-go-on = Na razie dobrze. Teraz dokończ przeciw najlepszej obronie.
puzzle-wrong-dice = Nie tym razem. { $reason }.
puzzle-wrong-loses = Tak wygrana ucieka: teraz może ją wymusić rywal.
puzzle-wrong-margin =
    { $beans ->
        [0] Dołek { $hole } marnuje wygraną: najlepsza obrona da remis.
       *[other] Dołek { $hole } marnuje wygraną: przy najlepszej obronie przegrasz różnicą { $beans }.
    }
puzzle-wrong-unmeasured = Dołek { $hole } marnuje wygraną.
puzzle-wrong-beans = Dołek { $hole } traci o { amount-beans } więcej niż najlepszy.
puzzle-answer = { $reason }.
puzzle-solved = Rozwiązane! { $reason }.
puzzle-again = Jeszcze raz
puzzle-explain = Wyjaśnij
puzzle-show-me = Pokaż
puzzle-next = Dalej
puzzle-leave = Wróć do zadań
show-solved = BRAWO
show-solved-caption =
    { $misses ->
        [0] Za pierwszym razem
       *[other] W końcu się udało
    }
