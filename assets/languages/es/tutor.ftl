chances-margin =
    { $who ->
        [you] Tu margen final
       *[other] Margen final de { $who }
    }
chances-to-win =
    { $who ->
        [you] Tu probabilidad de ganar
       *[other] Probabilidad de { $who }
    }
chances-estimate = { $label } (estimación)

lesson-skip = Saltar
lesson-play = Jugar
lesson-next = Seguir

review-copied = Partida copiada como texto. Pégala en Historial para analizarla.

review-copy = Copiar
review-working = Calculando…
review-exact = Exacto
review-estimated = Estimado
review-proving = Verificando: { $proven } de { $moves } jugadas
review-partly-proven = Verificadas: { $proven } de { $moves } jugadas
review-show-line = Mejor juego
variation-title = Mejor línea desde la jugada { $number }
variation-title-estimate = Mejor línea desde la jugada { $number } (estimación)
variation-outcome = { $outcome } ({ $margin })
variation-return = Volver a la partida
review-back-to-records = Volver al historial
review-title = Análisis
review-numbered-move = { $number }. { $deed }
review-opening-verdict = Antes de la primera jugada. { $verdict }
review-opening = Antes de la primera jugada.
review-move-pending = La jugada { $number } aún se está calculando.
playback-pause = Pausa
playback-play = Ver
review-step-back = Atrás
review-step-on = Seguir
review-next-error = Próximo error
review-retry = Repetir la jugada
review-graph = Jugada { $now } de { $length }
review-turning-points = Momentos clave
review-swing = { $name }: de { $from } a { $to }
review-retry-numbered = Repetir jugada { $number }
review-comment =
    { $deed }.
    { $comment }.
review-verdict = { $verdict }.
