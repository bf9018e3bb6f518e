chances-margin =
    { $who ->
        [you] Ton écart final
       *[other] { $who } : écart final
    }
chances-to-win =
    { $who ->
        [you] Tes chances de gagner
       *[other] { $who } : chances de gagner
    }
chances-estimate = { $label } (estimation)

lesson-skip = Sauter
lesson-play = Jouer
lesson-next = Suite

review-copied = La partie est copiée en texte. Colle-la dans Palmarès pour l'analyser.

review-copy = Copier
review-working = Calcul en cours…
review-exact = Exacte
review-estimated = Estimée
review-proving = Coups vérifiés : { $proven } sur { $moves }…
review-partly-proven = Coups vérifiés : { $proven } sur { $moves }
review-show-line = Suite idéale
variation-title = Suite idéale dès le coup { $number }
variation-title-estimate = Suite idéale dès le coup { $number } (estimation)
variation-outcome = { $outcome } ({ $margin })
variation-return = Retour à la partie
review-back-to-records = Retour au palmarès
review-title = Analyse
review-numbered-move = { $number }. { $deed }
review-opening-verdict = Avant le premier coup. { $verdict }
review-opening = Avant le premier coup.
review-move-pending = Le coup { $number } est en cours de calcul.
playback-pause = Pause
playback-play = Lire
review-step-back = Préc.
review-step-on = Suiv.
review-next-error = Erreur suiv.
review-retry = Rejouer ce coup
review-graph = Coup { $now } sur { $length }
review-turning-points = Moments clés
review-swing = { $name } : de { $from } à { $to }
review-retry-numbered = Rejouer le coup { $number }
review-comment =
    { $deed }.
    { $comment }.
review-verdict = { $verdict }.
