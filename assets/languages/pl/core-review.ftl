grade-forced = Przymus
grade-best = Celnie
grade-slip = Usterka
grade-mistake = Błąd
grade-blunder = Wpadka

amount-points = { $points }%
amount-beans =
    { $beans ->
        [one] { $beans } ziarno
        [few] { $beans } ziarna
        [many] { $beans } ziaren
       *[other] { $beans } ziarna
    }
amount-sure-wins =
    { $wins ->
        [one] { $wins } pewne zwycięstwo
        [few] { $wins } pewne zwycięstwa
        [many] { $wins } pewnych zwycięstw
       *[other] { $wins } pewnego zwycięstwa
    }
amount-tiny = mniej niż 0,1%
amount-about = mniej więcej { $amount }
amount-tiny-bare = mniej niż 0,1

comment-roll = rzut
comment-pass = pas
comment-take = ruch ×{ $multiple }
comment-hole = dołek { $hole }
comment-sure-win = { $grade }: { $best } dawał pewne zwycięstwo
comment-better = { $grade }: { $best } był lepszy o { $amount }
comment-better-chance = { $grade }: { $best } dawał o { $amount } więcej szans
comment-estimate = { $judgement } (szacunkowo)
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }. Szczęście dało { $amount }
comment-unlucky = { $judgement }. Pech zabrał { $amount }

verdict-with-dice = { $luck }; { $choices }
verdict-lucky =
    { $who ->
        [you] Szczęście zwiększyło twoje szanse o { $amount }
       *[named] { $name }: szczęście zwiększyło szanse o { $amount }
    }
verdict-unlucky =
    { $who ->
        [you] Pech zmniejszył twoje szanse o { $amount }
       *[named] { $name }: pech zmniejszył szanse o { $amount }
    }
verdict-no-luck =
    { $who ->
        [you] Kości ani ci nie pomogły, ani nie zaszkodziły
       *[named] { $name }: kości ani nie pomogły, ani nie zaszkodziły
    }
verdict-choices-free =
    { $who ->
        [you] twoje decyzje nic nie kosztowały
       *[named] { $name } nic nie traci przez swoje decyzje
    }
verdict-choices-cost =
    { $who ->
        [you] twoje decyzje kosztowały { $cost }%
       *[named] przez swoje decyzje { $name } traci { $cost }%
    }
verdict-choices-cost-chance =
    { $who ->
        [you] twoje decyzje zmniejszyły szanse o { $amount }
       *[named] swoimi decyzjami { $name } zmniejsza szanse o { $amount }
    }

verdict-flawless =
    { $who ->
        [you] Grasz bezbłędnie
       *[named] { $name } gra bezbłędnie
    }
verdict-seems-flawless =
    { $who ->
        [you] Analiza nie widzi u ciebie błędów
       *[named] { $name }: analiza nie widzi błędów
    }
verdict-let-slip =
    { $who ->
        [you] Wypuszczasz z rąk { $amount }
       *[named] { $name } wypuszcza z rąk { $amount }
    }
verdict-cost =
    { $who ->
        [you] W porównaniu z najlepszymi ruchami tracisz łącznie { $amount }
       *[named] W porównaniu z najlepszymi ruchami { $name } traci łącznie { $amount }
    }
verdict-cost-per-move =
    { $who ->
        [you] W porównaniu z najlepszymi ruchami tracisz { $amount } na ruch
       *[named] W porównaniu z najlepszymi ruchami { $name } traci { $amount } na ruch
    }

amount-score = { $points } pkt
verdict-lucky-points =
    { $who ->
        [you] Szczęście dało ci { $amount }
       *[named] { $name }: szczęście dało { $amount }
    }
verdict-unlucky-points =
    { $who ->
        [you] Pech zabrał ci { $amount }
       *[named] { $name }: pech zabrał { $amount }
    }
verdict-choices-cost-points =
    { $who ->
        [you] twoje decyzje kosztowały { $amount }
       *[named] przez swoje decyzje { $name } traci { $amount }
    }
chances-score =
    { $who ->
        [you] Twój oczekiwany wynik
       *[other] { $who }: oczekiwany wynik
    }
progress-in-points = Oczekiwane punkty stracone przez błędy w każdej partii.
outcome-shared-by-many = Wspólna wygrana { $count } graczy!
