chances-margin =
    { $who ->
        [you] Il tuo scarto finale
       *[other] Scarto finale di { $who }
    }
chances-to-win =
    { $who ->
        [you] Probabilità che vinca tu
       *[other] Probabilità che vinca { $who }
    }
chances-estimate = { $label } (stima)

lesson-skip = Salta
lesson-play = Gioca
lesson-next = Avanti

review-copied = Partita copiata come testo. Incollala in Archivio per analizzarla.

review-copy = Copia
review-working = Calcolo in corso…
review-exact = Esatta
review-estimated = Stimata
review-proving = Verifica: { $proven } mosse su { $moves }
review-partly-proven = Mosse verificate: { $proven } su { $moves }
review-show-line = Gioco ideale
variation-title = Linea ideale dalla mossa { $number }
variation-title-estimate = Linea ideale dalla mossa { $number } (stima)
variation-outcome = { $outcome } ({ $margin })
variation-return = Torna alla partita
review-back-to-records = Torna all'archivio
review-title = Analisi
review-numbered-move = { $number }. { $deed }
review-opening-verdict = Posizione iniziale. { $verdict }
review-opening = Posizione iniziale.
review-move-pending = La mossa { $number } è ancora in fase di calcolo.
playback-pause = Pausa
playback-play = Avvia
review-step-back = Prima
review-step-on = Dopo
review-next-error = Errore succ.
review-retry = Riprova la mossa
review-graph = Mossa { $now } di { $length }
review-turning-points = Momenti chiave
review-swing = { $name }: da { $from } a { $to }
review-retry-numbered = Riprova mossa { $number }
review-comment =
    { $deed }.
    { $comment }.
review-verdict = { $verdict }.
