chance-percent = { $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%

advice-game-over = Partia skończona
advice-estimate = { $hint } (szacunkowo)

advice-first-roll = Rzuć, by ustalić tabu: { $chance } szans na wygraną
advice-pass-wins = Spasuj: to daje wygraną
advice-dice =
    { $best ->
        [pass] Spasuj: { $chance } szans na wygraną, a przy rzucie { $other }
       *[roll] Rzuć: { $chance } szans na wygraną, a przy pasie { $other }
    }
advice-dice-level =
    { $best ->
        [pass] Spasuj: { $chance } szans na wygraną, przy rzucie prawie tyle samo
       *[roll] Rzuć: { $chance } szans na wygraną, przy pasie prawie tyle samo
    }

advice-hole = Dołek { $hole }
advice-hole-captures = Dołek { $hole } zbija { $beans }
advice-hole-ends = Dołek { $hole } kończy partię
advice-hole-moves-again = Dołek { $hole } daje dodatkowy ruch
advice-hole-saves =
    { $beans ->
        [one] Dołek { $hole } ratuje przed biciem { $beans } ziarno
        [few] Dołek { $hole } ratuje przed biciem { $beans } ziarna
        [many] Dołek { $hole } ratuje przed biciem { $beans } ziaren
       *[other] Dołek { $hole } ratuje przed biciem { $beans } ziarna
    }
advice-hole-threatens = Dołek { $hole } grozi zbiciem { $beans }
advice-hole-spoils = Dołek { $hole } odbiera rywalowi dodatkowy ruch
advice-hole-prepares = Dołek { $hole } szykuje dodatkowy ruch
advice-hole-scores = Dołek { $hole } daje ziarno do twojego spichlerza
advice-hole-keeps = Dołek { $hole } zatrzymuje ziarna po twojej stronie
advice-win-by = możesz wygrać różnicą { $beans }
advice-can-draw = możesz zremisować
advice-lose-by = przegrasz najwyżej różnicą { $beans }
advice-sowing-only = { $sowing }: to twój jedyny ruch i { $ending }
advice-sowing-unbeaten = { $sowing }: { $ending }, a lepszego ruchu nie ma
advice-sowing-level = { $sowing }: { $ending }. Dołek { $other } jest równie dobry
advice-sowing-better = { $sowing }: { $ending }. Dołek { $other } jest gorszy o { amount-beans }
