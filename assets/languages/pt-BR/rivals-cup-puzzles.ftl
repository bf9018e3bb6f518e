rivals-title = Rivais
rival-not-met = Vença { $name } primeiro.
rivals-one-name = No { $game }, o computador se chama { $name }, seja qual for o rosto.
rival-results =
    { $played ->
        [0] Nenhuma partida
       *[other] Venceu { $won }, perdeu { $lost }
    }
rival-next = Próximo rival: { $name }
rival-next-play = Jogar
rival-choose = Adversário
medal-beaten = Vitória
medal-well-played = Mandou bem
medal-spoken = Medalha: { $title }
medal-beaten-title = Você venceu { $name }
medal-beaten-note = Medalha no { $game }
medal-well-played-note = Medalha pelas suas escolhas contra { $name }
medal-terms-chance = Uma medalha é por vencer. A outra, por desperdiçar no máximo { $most } das suas chances, façam os dados o que fizerem. Nenhuma permite dicas nem mostrar as chances.
medal-terms-sure-win = Uma medalha é por vencer, e a outra, por vencer sem nenhum deslize. Nenhuma permite dicas, desfazer nem mostrar as chances.
medal-terms-beans = Uma medalha é por vencer. A outra, por desperdiçar no máximo { $most } sementes, ganhando ou perdendo. Nenhuma permite dicas, desfazer nem mostrar as chances.
rating-none = Termine uma partida sem ajuda para ver sua nota aqui.
rating = Sua nota: { $points } de 100
rating-steady = Sua nota: { $points } de 100, estável em cinco partidas
rating-up = Sua nota: { $points } de 100, subiu { $up } em cinco partidas
rating-down = Sua nota: { $points } de 100, caiu { $down } em cinco partidas
awarchi-style =
    { $rung ->
        [0] Semeia o que estiver mais perto, e muitas vezes é o pior.
        [1] Protege cada semente e se esquece de capturar.
        [2] Pega o máximo de uma vez e nunca olha a sua resposta.
        [3] Calcula, mas não resiste a uma captura. Ofereça uma pequena.
       *[4] Não tem ponto fraco. Jogue primeiro e não erre.
    }

cup-title = A copa
launcher-cup = Copa
cup-note = Uma partida curta de cada jogo, em uns quinze minutos. Cada vitória vale { $points } pontos, e quem somar mais levanta a taça.
cup-trophies = Títulos: { $count }
cup-replaces = Há uma copa em andamento. A nova fica no lugar dela.
cup-entrants = Jogadores
cup-name = Nome
cup-next = A seguir, { $game }: { $names }
cup-places = No { $game }, todos jogam na mesma mesa, e os pontos dependem da posição: { $points }.
cup-guest = Com três jogadores não dá para formar pares, então { $name } entra nos jogos para dois, sem somar pontos.
cup-beat = { $game }: { $winner } venceu { $loser }
cup-drew = { $game }: { $first } e { $second } empataram
cup-play = Jogar
cup-start-over = Recomeçar…
cup-new = Nova copa
cup-standings = Tabela
cup-line-spoken = Posição { $place }: { $name }. Pontos: { $points }
cup-won = { $name } ganhou a copa!
cup-won-by-you = Você ganhou a copa!
cup-shared = { $names } dividem a taça!

puzzles-title = Desafios diários
puzzles-streak =
    { $days ->
        [0] Resolva um para iniciar uma série
        [one] Série: { $days } dia
       *[other] Série: { $days } dias
    }
puzzles-streak-rescue =
    { $days ->
        [one] Você pulou o dia de ontem. Resolva hoje um desafio de ontem para recuperar sua série de { $days } dia.
       *[other] Você pulou o dia de ontem. Resolva hoje um desafio de ontem para recuperar sua série de { $days } dias.
    }
puzzles-mistakes = Seus erros ({ $count })
puzzles-share = Enviar
puzzles-copied = Resultados copiados. Eles não entregam nenhuma resposta.
puzzles-shared = Pips & Pebbles { $date }: { $results } · série de { $days }
puzzle-status-solved =
    { $tries ->
        [1] Resolvido de primeira
       *[other] Resolvido em { $tries } tentativas
    }
puzzle-status-tried = Não resolvido
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-month = { month-name } de { $year }
calendar-day-spoken = { $day }. Resolvidos: { $solved }
day-title = { weekday-name }, { $day } de { month-name }
day-title-today = Hoje, { $title }
weekday-name =
    { $weekday ->
        [1] segunda
        [2] terça
        [3] quarta
        [4] quinta
        [5] sexta
        [6] sábado
       *[7] domingo
    }
weekday-short =
    { $weekday ->
        [1] Seg
        [2] Ter
        [3] Qua
        [4] Qui
        [5] Sex
        [6] Sáb
       *[7] Dom
    }
month-name =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }

puzzle-daily-dice = Desafio de { weekday-name }. Rolar ou passar? Uma das opções dá mais chance de vencer.
puzzle-daily-line = Desafio de { weekday-name }. Você pode vencer, mas só uma jogada serve. Ache qual é e continue.
puzzle-mistake = Você errou aqui em { $date }. Qual é a melhor jogada?
puzzle-go-on = Até aqui, tudo certo. Agora termine, contra a melhor defesa.
puzzle-wrong-dice = Não foi desta vez. { $reason }.
puzzle-wrong-loses = Assim a vitória escapa: o rival poderia garantir a dele.
puzzle-wrong-margin =
    { $beans ->
        [0] A cova { $hole } deixa a vitória escapar: a melhor defesa empataria.
       *[other] A cova { $hole } deixa a vitória escapar: a melhor defesa venceria por { $beans }.
    }
puzzle-wrong-unmeasured = A cova { $hole } deixa a vitória escapar.
puzzle-wrong-beans = A cova { $hole } rende { amount-beans } a menos que a melhor.
puzzle-answer = { $reason }.
puzzle-solved = Resolvido! { $reason }.
puzzle-again = De novo
puzzle-explain = Explicar
puzzle-show-me = Solução
puzzle-next = Outro
puzzle-leave = Voltar aos desafios
show-solved = ACERTOU
show-solved-caption =
    { $misses ->
        [0] De primeira
       *[other] Você chegou lá
    }
