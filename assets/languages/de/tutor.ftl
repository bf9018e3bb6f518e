chances-margin =
    { $who ->
        [you] Dein Abstand am Ende
       *[other] { $who }: Abstand am Ende
    }
chances-to-win =
    { $who ->
        [you] Deine Siegchance
       *[other] { $who }: Siegchance
    }
chances-estimate = { $label } (geschätzt)

lesson-skip = Ende
lesson-play = Los
lesson-next = Weiter

review-copied = Die Partie ist als Text kopiert. Füge sie zur Analyse unter Statistik ein.

review-copy = Kopie
review-working = Wird berechnet…
review-exact = Exakt
review-estimated = Geschätzt
review-proving = Bisher exakt: { $proven } von { $moves } Zügen
review-partly-proven = Exakt: { $proven } von { $moves } Zügen
review-show-line = Beste Folge
variation-title = Bestes Spiel ab Zug { $number }
variation-title-estimate = Bestes Spiel ab Zug { $number } (geschätzt)
variation-outcome = { $outcome } ({ $margin })
variation-return = Zurück zur Partie
review-back-to-records = Zur Statistik
review-title = Analyse
review-numbered-move = { $number }. { $deed }
review-opening-verdict = Vor dem ersten Zug. { $verdict }
review-opening = Vor dem ersten Zug.
review-move-pending = Zug { $number } wird noch berechnet.
playback-pause = Pause
playback-play = Start
review-step-back = Zurück
review-step-on = Vor
review-next-error = Zum Fehler
review-retry = Zug neu versuchen
review-graph = Zug { $now } von { $length }
review-turning-points = Wendepunkte
review-swing = { $name }: von { $from } auf { $to }
review-retry-numbered = Zug { $number } nochmal
review-comment =
    { $deed }.
    { $comment }.
review-verdict = { $verdict }.
