mancala-beans-here =
    { $beans ->
        [one] Tutaj: { $beans } ziarno
        [few] Tutaj: { $beans } ziarna
        [many] Tutaj: { $beans } ziaren
       *[other] Tutaj: { $beans } ziarna
    }
mancala-tap-a-hole =
    { $who ->
        [you] Twój ruch: dotknij dołka lub przytrzymaj, by podejrzeć
       *[other] Ruch ma { $who }: dotknij dołka lub przytrzymaj, by podejrzeć
    }
mancala-choose-a-hole =
    { $who ->
        [you] Twój ruch: wybierz dołek
       *[other] Ruch ma { $who }: wybierz dołek
    }
playback-step = Krok
mancala-hole =
    { $beans ->
        [one] { $name }, dołek { $hole }: { $beans } ziarno
        [few] { $name }, dołek { $hole }: { $beans } ziarna
        [many] { $name }, dołek { $hole }: { $beans } ziaren
       *[other] { $name }, dołek { $hole }: { $beans } ziarna
    }
mancala-hole-outlook = { $hole }. { $outlook }
mancala-moves-first = Pierwszy ruch
mancala-moves-second = Drugi ruch

mancala-sowed =
    { $who ->
        [you] Siejesz { $beans } z dołka { $hole }
       *[other] { $who } sieje { $beans } z dołka { $hole }
    }
show-big-capture = ALE ŻNIWA!
show-big-capture-caption =
    { $who ->
        [you] { $beans ->
            [one] Zbijasz { $beans } ziarno
            [few] Zbijasz { $beans } ziarna
            [many] Zbijasz { $beans } ziaren
           *[other] Zbijasz { $beans } ziarna
        }
       *[other] { $beans ->
            [one] { $who } zbija { $beans } ziarno
            [few] { $who } zbija { $beans } ziarna
            [many] { $who } zbija { $beans } ziaren
           *[other] { $who } zbija { $beans } ziarna
        }
    }
mancala-row-emptied =
    { $who ->
        [you] Po twojej stronie nie ma już ziaren: koniec partii
       *[other] { $who } nie ma już ziaren po swojej stronie: koniec partii
    }
mancala-swept =
    { $who ->
        [you] Pozostałe ziarna trafiają do twojego spichlerza: { $beans }
       *[other] { $who } zabiera pozostałe ziarna: { $beans }
    }
mancala-review-sowed =
    { $who ->
        [you] Siejesz z dołka { $hole }
       *[other] { $who } sieje z dołka { $hole }
    }

mancala-preview-own-hole = Kończy w twoim dołku { $hole }
mancala-preview-other-row = Kończy po stronie rywala
mancala-preview-own-home = Kończy w twoim spichlerzu
mancala-preview-other-home = Kończy w spichlerzu rywala
mancala-preview-ending = { $landing }. To koniec partii
mancala-preview =
    { $beans ->
        [one] { $beans } ziarno. { $line }
        [few] { $beans } ziarna. { $line }
        [many] { $beans } ziaren. { $line }
       *[other] { $beans } ziarna. { $line }
    }
mancala-threat-capture = Stąd { $name } grozi zbiciem: { $beans }
mancala-threat-again = Stąd { $name } zagra ponownie
mancala-threat-none = { $beans }. Stąd nic nie grozi
mancala-last-move = { $hole }, ostatni siew
