chances-margin =
    { $who ->
        [you] Seu saldo final
       *[other] Saldo final de { $who }
    }
chances-to-win =
    { $who ->
        [you] Sua chance de vencer
       *[other] Chance de { $who } vencer
    }
chances-estimate = { $label } (estimativa)

lesson-skip = Pular
lesson-play = Jogar
lesson-next = Seguir

review-copied = Partida copiada como texto. Cole no Histórico para analisar.

review-copy = Copiar
review-working = Calculando…
review-exact = Exata
review-estimated = Estimada
review-proving = Já exatas: { $proven } de { $moves } jogadas
review-partly-proven = Exatas: { $proven } de { $moves } jogadas
review-show-line = Melhor jogo
variation-title = Melhor linha desde a jogada { $number }
variation-title-estimate = Melhor linha desde a jogada { $number } (estimativa)
variation-outcome = { $outcome } ({ $margin })
variation-return = Voltar à partida
review-back-to-records = Voltar ao histórico
review-title = Análise
review-numbered-move = { $number }. { $deed }
review-opening-verdict = Antes da primeira jogada. { $verdict }
review-opening = Antes da primeira jogada.
review-move-pending = A jogada { $number } ainda está sendo calculada.
playback-pause = Pausar
playback-play = Ver
review-step-back = Voltar
review-step-on = Seguir
review-next-error = Próximo erro
review-retry = Tentar de novo
review-graph = Jogada { $now } de { $length }
review-turning-points = Momentos decisivos
review-swing = { $name }: de { $from } para { $to }
review-retry-numbered = Repetir jogada { $number }
review-comment =
    { $deed }.
    { $comment }.
review-verdict = { $verdict }.
