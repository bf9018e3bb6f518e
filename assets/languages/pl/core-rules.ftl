list-or = { $others } lub { $last }
list-comma = { ", " }
list-range = od { $first } do { $last }

rule-sentence = { $reason }.
rule-game-over = partia jest już skończona
rule-foreign-move = { $played } nie jest ruchem w grze { $game }
rule-too-many-points = wynik lub pula to najwyżej { $most }, a nie { $points }
rule-too-many-moves = liczba ruchów w partii to najwyżej { $most }
rule-wrong-seats = ta partia gry { $game } jest dla { $seats } graczy, a nie dla { $players }
rule-bad-turn = ruch należy do miejsca od 1 do { $seats }, a nie { $seat }
rule-no-seat = nie ma miejsca { $number }
rule-bad-face = na kości wypada od 1 do 6, a nie { $face }
rule-bad-hole = dołek ma numer od 1 do 6, a nie { $number }
rule-empty-hole = dołek { $hole } gracza { $seat } jest pusty
rule-too-many-beans = liczba ziaren w partii to najwyżej { $most }, a nie { $beans }

notation-refused = ruch { $number } ({ $word }): { $reason }
notation-dice = ruch w grze { $game } to rzut, np. 3-4, albo pass
notation-multiples = ruch w grze { $game } to mnożnik, np. 2
notation-holes = ruch w grze { $game } to dołek od 1 do 6
notation-holes-written = { notation-holes }; albo od A do F u gracza 1 oraz od a do f lub od 7 do 12 u gracza 2
notation-bad-hole = { rule-bad-hole }; u gracza 2 także od 7 do 12
notation-not-movers-hole = dołek { $hole } należy do gracza { $owner }, a ruch ma gracz { $mover }
notation-near-hole-of-twelve = dołek { $number } należy do gracza 1, skoro dołki gracza 2 miały numery od 7 do 12, a ruch ma gracz 2
notation-two-numberings = aż do tej liczby { $number } dołki gracza 2 miały numery od 1 do 6: trzymaj się albo 1–6, albo 7–12
notation-move-or-number = to może być ruch albo numer ruchu: pisz ruch bez znaku na końcu, a po każdym numerze podaj ruch
notation-position = pozycję zapisuje się jako 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S albo jako 4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1
notation-bad-tag = wiersz { $line }: tag zapisuje się jako [Variant "Oware"]
notation-open-comment = wiersz { $line }: tu zaczyna się komentarz, który nie jest zamknięty
notation-open-variation = wiersz { $line }: tu zaczyna się wariant, który nie jest zamknięty
notation-unknown-variant = podana odmiana to { $name }, a odczytać można tylko gry Oware, Kalaha i Awarchi
notation-played-on = partia kończy się na ruchu { $moves }, gdy w spichlerzu jest ponad połowa ziaren; dalszy zapis pominięto
notation-other-result = zapisany wynik to { $result }, ale ruchy do niego nie prowadzą

notation-in-variation = w wariancie: { $reason }
notation-early-variation = wariant musi stać po ruchu, który zastępuje
notation-unknown-rule = { $name } nie należy do własnych zasad gry { $game }
notation-too-many-games = liczba partii w pliku to najwyżej { $most }
notation-position-count =
    { $count ->
        [one] podano { $count } liczbę, a pozycja ma ich 12 dla dołków albo 14 ze spichlerzami
        [few] podano { $count } liczby, a pozycja ma ich 12 dla dołków albo 14 ze spichlerzami
        [many] podano { $count } liczb, a pozycja ma ich 12 dla dołków albo 14 ze spichlerzami
       *[other] podano { $count } liczby, a pozycja ma ich 12 dla dołków albo 14 ze spichlerzami
    }
position-row-empty = strona gracza { $seat } jest pusta, więc partia jest już skończona
position-majority = w spichlerzu gracza { $seat } jest ponad połowa ziaren, więc partia jest już skończona
study-too-many-moves = liczba ruchów w studium to najwyżej { $most }
