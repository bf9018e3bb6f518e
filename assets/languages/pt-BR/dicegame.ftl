dicegame-card-point = pt
dicegame-card-score = soma
dicegame-card-bust = zerou

show-high-score-caption =
    { $who ->
        [you] Você fez { $score }
       *[other] { $who } fez { $score }
    }
show-high-score = NOVO RECORDE!
dicegame-reset = Zerar
dicegame-rolls = Rolagens da partida
dicegame-rolls-note = As linhas marcam o esperado com dados honestos
dicegame-group = Este grupo
dicegame-final-scores = Placar final
dicegame-group-score = Pontos
dicegame-group-games = Jogos
dicegame-group-total = Total
dicegame-group-average = Média
dicegame-group-wins = Vit.

dicegame-tagline = Não repita a primeira rolagem.
dicegame-summary = Dez rodadas, para até três pessoas e o computador. Sua primeira rolagem é o ponto. As seguintes aumentam o pote, a não ser que o ponto saia de novo.
dicegame-credit = Joseph Paul Pelaez, para DOS, 1989–90
dicegame-rule-odds = Uns pontos são mais seguros que outros: o 7 sai 1 vez em 6, mas o 2 ou o 12, só 1 em 36. A barra de risco fica cheia quando, em média, rolar de novo perde mais do que ganha.
dicegame-rule-win = Vence o maior total após dez rodadas. Totais iguais dividem a vitória.
dicegame-lesson-1 = O Dicegame tem dez rodadas. Sua primeira rolagem em cada uma se chama ponto. Role.
dicegame-lesson-2 = Seu ponto é 4, e ele abre o pote. Agora tire qualquer coisa, menos 4.
dicegame-lesson-3 = Só 3 das 36 rolagens dão 4, então é um bom ponto. Role mais.
dicegame-lesson-4 = Vinte e cinco. Daria para continuar, mas vamos guardar: passe.
dicegame-lesson-5 = Está anotado na sua cartela. Agora é a vez do computador.
dicegame-lesson-6 = Sete é o pior ponto, porque sai uma vez em cada seis.
dicegame-lesson-end = Repetir a soma zera a rodada. Vence o maior total após dez rodadas.
dicegame-subtitle = Rodada { $round } de { $rounds } · { $opponents }
dicegame-standing = rodada { $round }
dicegame-point-is = O ponto é { $point }
show-bust = ZEROU!
dicegame-busted =
    { $who ->
        [you] Você repetiu o ponto e perdeu { $pot }
       *[other] { $who } repetiu o ponto e perdeu { $pot }
    }
show-last-round-caption = A marca a bater é { $lead }
show-last-round = Última rodada
dicegame-new-players = Novos jogadores
dicegame-see-card = Ver cartela
dicegame-best-score = Recorde: { $score }
dicegame-high-scores = Recordes

dicegame-people = Pessoas
dicegame-easy-note = Rola um número fixo de vezes para cada ponto, seja qual for o placar.
dicegame-expert-note = Busca a maior chance de vencer.
dicegame-classic-note = Pesa o risco do ponto e o placar, como o velho jogo de DOS.
dicegame-rule-point = Sua primeira rolagem da rodada é o ponto. Ela também abre o pote.
dicegame-rule-roll = Role enquanto tiver coragem. Cada rolagem é somada ao pote. Passe para guardá-lo.
dicegame-rule-bust = Se a soma do ponto sair de novo, você não marca nada na rodada.

dicegame-point = O ponto
dicegame-no-point = Sai na primeira rolagem
dicegame-risk = de sair de novo
dicegame-pot = Pote
dicegame-meter = Risco
dicegame-meter-full = Risco alto
dicegame-pass-wins =
    { $who ->
        [you] Sua vez: se passar, vence
       *[other] Vez de { $who }: se passar, vence
    }
dicegame-in-the-lead =
    { $who ->
        [you] Sua vez: na liderança
       *[other] Vez de { $who }: na liderança
    }
dicegame-to-lead =
    { $who ->
        [you] Sua vez: mais { $needed } para liderar
       *[other] Vez de { $who }: mais { $needed } para liderar
    }
dicegame-key-roll = { $key } rolar
dicegame-key-pass = { $key } passar
dicegame-key-fast = { $key } rápido
dicegame-key-normal = { $key } ritmo normal
dicegame-key-help = { $key } ajuda
dicegame-key-sound-on = { $key } com som
dicegame-key-sound-off = { $key } sem som
dicegame-key-quit = { $key } sair

dicegame-style =
    { $rung ->
        [0] Guarda assim que junta uma dúzia. Com um pouco de paciência, você ganha.
        [1] Conta as rolagens e para cedo demais com um ponto seguro.
        [2] Rola até ter 45 no pote, seja qual for o risco.
        [3] Joga por pontos e só corre atrás na última rodada.
       *[4] Joga pela vitória, não pelos pontos. Só os dados ganham dela.
    }
