chances-margin =
    { $who ->
        [you] Twoja końcowa przewaga
       *[other] { $who }: końcowa przewaga
    }
chances-to-win =
    { $who ->
        [you] Twoje szanse na wygraną
       *[other] { $who }: szanse na wygraną
    }
chances-estimate = { $label } (szacunkowo)

lesson-skip = Pomiń
lesson-play = Graj
lesson-next = Dalej

review-copied = Partia skopiowana jako tekst. Wklej ją w Wynikach, by ją przeanalizować.

review-copy = Kopiuj
review-working = Obliczanie…
review-exact = Dokładna
review-estimated = Szacunkowa
review-proving = Sprawdzanie: { $proven } z { $moves } ruchów
review-partly-proven = Sprawdzono: { $proven } z { $moves } ruchów
review-show-line = Wariant
variation-title = Najlepsza gra od ruchu { $number }
variation-title-estimate = Najlepsza gra od ruchu { $number } (szacunkowo)
variation-outcome = { $outcome } ({ $margin })
variation-return = Wróć do partii
review-back-to-records = Wróć do wyników
review-title = Analiza
review-numbered-move = { $number }. { $deed }
review-opening-verdict = Przed pierwszym ruchem. { $verdict }
review-opening = Przed pierwszym ruchem.
review-move-pending = Ruch { $number } jest jeszcze obliczany.
playback-pause = Pauza
playback-play = Start
review-step-back = Wróć
review-step-on = Dalej
review-next-error = Następny błąd
review-retry = Powtórz ten ruch
review-graph = Ruch { $now } z { $length }
review-turning-points = Punkty zwrotne
review-swing = { $name }: z { $from } na { $to }
review-retry-numbered = Powtórz ruch { $number }
review-comment =
    { $deed }.
    { $comment }.
review-verdict = { $verdict }.
