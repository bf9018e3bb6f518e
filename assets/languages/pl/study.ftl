study-title = Studium
group-study-note = Zbadaj dowolną pozycję mankali
study-note = Ustaw pozycję z gry Awarchi, Kalaha lub Oware albo otwórz plik z partiami. Silnik oceni każdy dołek.
study-new = Nowe studium
study-open-file = Otwórz plik
study-field = Lub wklej tutaj
study-field-hint = Partie, pozycja lub link
study-field-full = To się nie mieści w tym polu. Wklej to przyciskiem ze schowka albo otwórz jako plik.
study-yours = Zapisane studia
study-not-opened = Nie udało się otworzyć: { $why }.
study-no-game = nie ma tam żadnej partii
study-reading = Wczytywanie partii: { $share }
study-games = Partie: { $count }
study-search = Szukaj
study-search-hint = Nazwisko, turniej lub data
study-page = Strona
study-page-of = { $page } z { $pages }

study-all = Lista studiów
study-proven = Dowiedziona
study-depth = Szacunkowa, głęb. { $depth }
study-building-table = Liczenie końcówek: { $share }
study-line-spoken = Dołek { $hole }: { $value }. { $certainty }. { $moves }
study-lines = Warianty
study-notes = Notatki
study-no-moves = Graj za obie strony. Cofnij się i zagraj inaczej, by dodać wariant.
study-comment = Komentarz
study-comment-hint = Do tego ruchu
study-promote = Jako główny
study-delete-move = Usuń odtąd
study-undo-delete = Przywróć
study-to-start = Na początek
study-to-end = Na koniec

study-name = Tytuł
study-name-hint = Na twoją listę
study-play-on = Graj odtąd
study-opponent = Przeciwnik
study-your-side = Grasz jako
study-copy-link = Kopiuj link
study-link-copied = Link do tej pozycji skopiowany.
study-position-copied = Pozycja skopiowana jako tekst. Wklej ją w Studium albo dopisz po adresie strony gry.
study-copy-ogn = Kopiuj OGN
study-ogn-copied = Studium skopiowane jako OGN.
study-save-ogn = Zapisz OGN
study-other-games = Partie z pliku
study-saved-note = Studium zapisuje się po każdej zmianie.
study-delete = Usuń
study-delete-title = Usunąć to studium?
study-delete-text = Jego ruchy i komentarze przepadną na zawsze.

position-title = Ustaw pozycję
position-home =
    { $beans ->
        [one] { $name }, spichlerz: { $beans } ziarno
        [few] { $name }, spichlerz: { $beans } ziarna
        [many] { $name }, spichlerz: { $beans } ziaren
       *[other] { $name }, spichlerz: { $beans } ziarna
    }
position-game = Gra
position-turn = Ruch ma
position-text = Jako tekst
position-text-hint = 12 dołków, 2 spichlerze, S lub N
position-clear = Wyczyść
position-paste = Wklej
position-show-rules = Własne zasady
position-hide-rules = Ukryj zasady
position-total = Ziaren razem: { $beans }. Wybierz dołek, a potem liczbę ziaren.
position-odd-total = Ziaren razem: { $beans }. W grze { $game } nigdy nie ma ich tyle, ale i tak możesz zbadać tę pozycję.

moves-title = Ruchy
moves-pass = pas
review-summary = Wykres
variation-start = Przed ruchem { $number }
mark-played = Zagrany
mancala-hole-marked = Dołek { $hole }: { $label }

settings-coach = Trener
coach-marks-game = Trener jest włączony, więc ta partia liczy się jako grana z pomocą.
coach-take-back = Cofnij ruch
coach-play-anyway = Zagraj mimo to
