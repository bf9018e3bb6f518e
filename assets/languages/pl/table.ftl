hint-thinking = Myślę…

result-winner = { $name } · wygrana

dice-pass = Pas
dice-pass-for = Pas +{ $pot }
dice-roll = Rzuć
dice-long-sum =
    { $rolls ->
        [one] … + { $sum } w { $rolls } rzucie
        [few] … + { $sum } w { $rolls } rzutach
       *[other] … + { $sum } w { $rolls } rzutach
    }

dice-rolled =
    { $who ->
        [you] Wyrzucasz { $first } i { $second }
       *[other] { $who } wyrzuca { $first } i { $second }
    }
dice-in-pot = { $pot } w puli
dice-passed =
    { $who ->
        [you] Pasujesz
       *[other] { $who } pasuje
    }
show-big-bank = +{ $pot }!
show-big-bank-caption =
    { $who ->
        [you] Rozbijasz bank
       *[other] { $who } rozbija bank
    }
dice-banked =
    { $who ->
        [you] Zgarniasz { $pot }
       *[other] { $who } zgarnia { $pot }
    }
dice-lost-turn =
    { $who ->
        [you] Tracisz turę
       *[other] { $who } traci turę
    }
dice-lost-pot =
    { $who ->
        [you] Tracisz pulę: { $pot }
       *[other] { $who } traci pulę: { $pot }
    }
review-rolled =
    { $who ->
        [you] Wyrzucasz { $roll }
       *[other] { $who } wyrzuca { $roll }
    }
review-passed =
    { $who ->
        [you] Pasujesz z pulą { $pot }
       *[other] { $who } pasuje z pulą { $pot }
    }

versus = { $first } vs { $second }
table-players =
    { $count ->
        [2] Dwóch graczy
        [3] Trzech graczy
       *[4] Czterech graczy
    }
all-games = Wybór gry
table-hint = Rada
open-rules = Zasady
table-menu = Menu

name-partly-drawn-at-table = W czcionkach brakuje części znaków z imienia gracza { $number }, więc widać je jako kwadraty. Samo imię zostaje bez zmian.

setup-start = Start
go-back = Wróć
setup-subtitle = Nowa gra
name-hint = Wpisz imię
setup-your-name = Twoje imię
setup-names = Imiona
setup-names-note = Te imiona obowiązują we wszystkich grach. W grze z komputerem jesteś graczem 1.
name-partly-drawn = W czcionkach brakuje części tych znaków, więc widać je jako kwadraty. Samo imię zostaje bez zmian.

plate-playing-at = Gra · { $level }
plate-your-turn = Twój ruch
plate-playing = Gra
plate-game-over = Koniec gry
plate-waiting = Czeka
table-undo = Cofnij
table-redo = Ponów

turn-of-another =
    { $who ->
        [you] Twój ruch. Sterowanie zamienisz w menu.
       *[other] Ruch ma { $who }. Sterowanie zamienisz w menu.
    }
move-refused = { $why } Tej partii nie da się kontynuować, ale w menu możesz zacząć ją od nowa.

seat-computer = Komputer
standing-scores = { $first }:{ $second }
result-new-game = Nowa gra
game-not-counted = Ta partia nie liczy się do twoich wyników, bo nie rozegrano jej od początku.

seat-you = Ty
seat-namesake = { $name } ({ $number })
opponent-with-strength = { $name } ({ $strength })
whose-turn =
    { $who ->
        [you] Twój ruch
       *[other] Ruch ma { $who }
    }
outcome-draw = Remis!
outcome-won =
    { $who ->
        [you] Wygrywasz!
       *[other] Wygrywa { $who }!
    }
outcome-shared = Wspólna wygrana: { $names }!
names-joined = { $first } i { $second }

a-person = Człowiek
none-yet = Jeszcze nic.
