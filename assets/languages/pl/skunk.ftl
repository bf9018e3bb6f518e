skunk-authors-table = Tabela autora
skunk-authors-story = W 1991 roku autor gry Skunk porównał strategie o stałej liczbie rzutów, w grze do 200. Na 20 000 partii jego symulator potrzebował kwadransa. Oto jak często wygrywała pierwsza z pary.
skunk-authors-rerun = Przelicz jego tabelę
skunk-authors-rolls = Rzuty w turze
skunk-authors-his = U autora
skunk-authors-ours = U nas
skunk-authors-range = Zakres 95%

skunk-skunked =
    { $who ->
        [you] Trafiasz na skunksa
       *[other] { $who } trafia na skunksa
    }
skunk-skunked-for =
    { $who ->
        [you] Trafiasz na skunksa i tracisz { $pot }
       *[other] { $who } trafia na skunksa i traci { $pot }
    }
show-skunk = SKUNKS!
show-double-skunk = PODWÓJNY SKUNKS!
show-double-skunk-caption =
    { $who ->
        [you] Tracisz wszystko
       *[other] { $who } traci wszystko
    }
skunk-double-skunked =
    { $who ->
        [you] Podwójny skunks: tracisz { $points }
       *[other] Podwójny skunks: { $who } traci { $points }
    }
show-last-turn-caption =
    { $who ->
        [you] Musisz przebić { $lead }
       *[other] { $who } musi przebić { $lead }
    }
show-last-turn = Ostatnia tura
skunk-overtime = Dogrywka
show-overtime-caption = Remis: jeszcze po jednej turze
show-double-skunk-left =
    { $who ->
        [you] Tracisz wszystko: zostaje { $left }
       *[other] { $who } traci wszystko: zostaje { $left }
    }

skunk-tagline = Rzucać dalej czy zgarnąć pulę?
skunk-summary = Każdy rzut dwiema kośćmi powiększa pulę, a każda jedynka ją odbiera. Zgarniaj w porę i wygraj wyścig.
skunk-credit = Doug Cannon, na HP 48, 1991
skunk-rule-roll = Rzucaj dwiema kośćmi, póki starczy ci odwagi. Suma oczek z każdego rzutu trafia do puli.
skunk-rule-pass = Spasuj, by zgarnąć pulę i zakończyć turę. Liczą się tylko zgarnięte punkty.
skunk-rule-one = Jedna jedynka to skunks: tracisz pulę i turę.
skunk-rule-two = Dwie jedynki to podwójny skunks: tracisz też wszystkie punkty.
skunk-rule-win = Wygrywa ten, kto dotrze do mety. Gracze mają tyle samo tur, a remis oznacza dogrywkę.
skunk-lesson-1 = Skunk to wyścig do 100, a ty masz 78. Rzuć kośćmi.
skunk-lesson-2 = Dziewięć punktów trafia do puli, a roślinka rośnie. Rzuć jeszcze raz.
skunk-lesson-3 = Osiemnaście! Ale pula nie jest twoja, póki nie spasujesz. Spasuj i zgarnij ją.
skunk-lesson-4 = Punkty są twoje. Teraz patrz na HP, czyli komputer: robi się chciwy.
skunk-lesson-5 = HP rzuca dalej, choć jedynka wypada prawie w co trzecim rzucie.
skunk-lesson-6 = Jedna jedynka to skunks: pula i tura przepadają. Twój rzut.
skunk-lesson-7 = To razem 102. Spasuj, by dotrzeć do mety.
skunk-lesson-8 = Macie tyle samo tur, więc HP dostaje ostatnią szansę.
skunk-lesson-end = Dwie jedynki zabierają wszystkie punkty. Wygrywasz! Gdy w prawdziwej partii nie wiesz, czy rzucać, czy pasować, poproś o radę.
skunk-computer = HP
skunk-subtitle = Gra do { $target }
skunk-destination = Meta

skunk-menu-players = Kto gra?
skunk-hp-first = HP zaczyna
skunk-hp-first-note = HP to komputer. Ty grasz po nim.
skunk-hp-second = HP gra drugi
skunk-hp-second-note = Ty zaczynasz, grasz z komputerem.
skunk-two-players = Dwóch graczy
skunk-two-players-note = Na zmianę przy jednym stole
skunk-menu-skill = Jak dobry jest HP?
skunk-easy-note = Rzuca pięć razy, choćby nie wiem co
skunk-average-note = Rzuca trzy razy i pasuje
skunk-challenging-note = Nigdy się nie myli
skunk-to-target = Do { $target }
skunk-menu-target = Do ilu?
skunk-short-note = Krótki niuch
skunk-usual-note = Klasyczny dystans
skunk-long-note = Starczy na dwie katastrofy

skunk-policy = Idealny Skunk
skunk-policy-pass-at = Pasuj przy puli { $pot }
skunk-policy-own = Twój wynik
skunk-policy-rival = Wynik rywala
skunk-policy-seat = Grasz jako
skunk-policy-note = Im większa strata, tym więcej trzeba ryzykować. Przy wysokim wyniku podwójny skunks kosztuje więcej, więc pasuj wcześniej.
skunk-policy-axis = Wynik rywala, w górę
skunk-policy-pot = Pula

show-myth = MIT
show-myth-caption = Kości nie mają pamięci. Nic ci się od nich nie należy.

skunk-risk = Ryzyko skunksa: { $percent }%
skunk-risk-at-stake = Ryzyko skunksa: { $percent }%, stawka: { $pot }
skunk-pass-to-win = Spasuj i wygraj!
skunk-can-pass-to-win =
    { $who ->
        [you] Możesz spasować i wygrać
       *[other] { $who } może spasować i wygrać
    }
skunk-overtime-last-turn = Dogrywka, ostatnia tura: do wygranej { $needed }
skunk-last-turn = Ostatnia tura: do wygranej { $needed }

skunk-style =
    { $rung ->
        [0] Zawsze rzuca pięć razy. Zgarniaj wcześnie i czekaj na skunksa.
        [1] Pasuje już po kilku punktach. Wystarczy trochę zimnej krwi.
        [2] Rzuca trzy razy przy każdym wyniku, nawet w ostatniej turze.
        [3] Pasuje przy 18 i nie patrzy na wynik. Ty patrz.
       *[4] Zna szanse przy każdej puli. Pokonać ją mogą tylko kości.
    }
