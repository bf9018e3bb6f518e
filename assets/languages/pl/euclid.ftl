euclid-i-start = Zaczynam
euclid-other-starts = Zaczyna { $name }

euclid-rule-take = Weź z większego stosu tyle kamieni, ile liczy mniejszy: raz, dwa razy albo ile razy się da.
euclid-rule-forced = Gdy da się tylko raz, ruch jest wymuszony. Cała zabawa w tym, by nie zostawiać rywalowi wyboru.
euclid-rule-win = Wygrywa ten, kto opróżni stos.
euclid-secret-show = Jest pewien sekret: pokaż
euclid-secret-hide = Ukryj sekret
euclid-secret-rectangle = Wyobraź sobie, że stosy to boki prostokąta. Ruch odcina z jego końca kwadraty, a reszta to następna pozycja.
euclid-secret-golden = Złoty prostokąt, o długości równej 1,618 szerokości, traci jeden kwadrat i wciąż pozostaje złoty. W każdym bardziej krępym mieści się tylko jeden kwadrat, więc ruch jest wymuszony i zostawia prostokąt smuklejszy od złotego. A taki zawsze możesz znów przyciąć do krępego.
euclid-secret = Zostawiaj więc stosy w stosunku mniejszym niż 1,618, a wygrasz.
euclid-ratio-wins = { $long } ÷ { $short } = { $ratio }: kto ma ruch, wygrywa
euclid-ratio-loses = { $long } ÷ { $short } = { $ratio }: kto ma ruch, przegrywa

euclid-tagline = Weź ostatni kamień.
euclid-summary = Bierz z większego stosu wielokrotność mniejszego. Opróżnij stos, a wygrasz. Nie zostawiaj komputerowi wyboru i patrz, jak się gotuje.
euclid-credit = hydrophilic, na Commodore 128, 2019, według gry Cole'a i Daviego z 1969 roku
euclid-lesson-1 = Większy stos leży w grupach po pięć, bo tyle liczy mniejszy. Weź dwie grupy.
euclid-lesson-2 = Siedem i pięć. Mieści się tylko jedna grupa, więc ruch komputera jest wymuszony.
euclid-lesson-3 = Pięć i dwa. Jeśli weźmiesz dwie grupy, komputer zabierze resztę, więc weź tylko jedną.
euclid-lesson-4 = Trzy i dwa: znów wymuszony ruch. Wcale mu się to nie podoba.
euclid-lesson-5 = Teraz dzieli się bez reszty. Weź obie grupy.
euclid-lesson-end = Wygrywa ten, kto opróżni stos. Wybór zachowuj dla siebie, a wymuszone ruchy zostawiaj rywalowi.
euclid-standing = { $larger } i { $smaller }
euclid-took =
    { $who ->
        [you] Bierzesz { $stones }, zostaje { $larger } i { $smaller }
       *[other] { $who } bierze { $stones }, zostaje { $larger } i { $smaller }
    }
euclid-forced-you = { $name } wymusza twój ruch!
euclid-forced-other =
    { $who ->
        [you] Wymuszasz ruch: { $other } nie ma wyboru!
       *[other] { $who } wymusza ruch: { $other } nie ma wyboru!
    }
euclid-review-took =
    { $who ->
        [you] Bierzesz { $multiple } × { $smaller }
       *[other] { $who } bierze { $multiple } × { $smaller }
    }
euclid-last-stone = Ostatni kamień zabrany
euclid-began-at = Na początku stosy liczyły { $larger } i { $smaller }.

euclid-one-person = Jedna osoba
euclid-two-people = Dwie osoby
euclid-players = Gracze
euclid-piles-as-for = Trudność
euclid-deal = Układ
euclid-first-pile = Pierwszy stos
euclid-second-pile = Drugi stos
euclid-pile-hint = 1–{ $most }
euclid-pile-range = Stos liczy od 1 do { $most } kamieni.
euclid-deal-choose = Zobacz i wybierz
euclid-deal-choose-note = Widzisz stosy i decydujesz, kto zaczyna, więc żadna partia nie jest z góry przegrana.
euclid-deal-random = Losowy
euclid-deal-random-note = Dowolne stosy do 99 i zaczynasz ty, bez względu na to, komu sprzyjają.
euclid-deal-typed = Własne stosy
euclid-deal-typed-note = Stosy według uznania, do 999. Taka partia nie trafia do wyników.
euclid-greeting-easy = Zwykle oceniam stosy na oko.
euclid-greeting-average = Widzę trzy ruchy naprzód. Dalej zgaduję.
euclid-greeting-challenging = Rzadko się mylę i wolę o tym nie rozmawiać.
euclid-greeting-perfect = Wystarczy mi jeden twój błąd. Nie spiesz się.

euclid-who-starts = Przyjrzyj się stosom. Kto zaczyna?
euclid-would-win = Opróżnisz stos i wygrasz
euclid-forced-leaves = Ruch wymuszony: zostanie { $left } i { $smaller }
euclid-leaves = Zostanie { $left } i { $smaller }
euclid-fewer = Mniej
euclid-more = Więcej
euclid-take = Weź
euclid-take-forced = Musisz wziąć { $smaller }
euclid-take-multiple = Weź { $multiple } × { $smaller }

show-tantrum = Histeria!
show-tantrum-caption = Komputer rozrzuca kamienie
euclid-calm = Spokój
euclid-annoyed = Irytacja
euclid-furious = Furia

euclid-style =
    { $rung ->
        [0] Bierze, ile się da, nawet gdy powinien coś zostawić.
        [1] Bierze jak najmniej. Prawdziwy wybór masz wtedy ty.
        [2] Widzi trzy ostatnie ruchy. Przeciągaj partię.
        [3] Czasem się myli, ale tylko daleko od końca.
       *[4] Nigdy się nie myli. Dobrze wybierz, kto zaczyna.
    }
