game-title-party = Skunk de festa
party-tagline = Uma sala inteira, um par de dados
party-summary = Todos ficam de pé, e os mesmos dados valem para todos. Sente-se para guardar seus pontos, antes que um 1 traga o skunk.
party-credit = Um jogo das aulas de matemática
party-style = Senta seguindo uma regra fixa.

opponent-best = Melhor regra
opponent-hold-at-party = Senta com { $number }
opponent-rolls-at-party =
    { $number ->
        [one] { $number } rolagem
       *[other] { $number } rolagens
    }

party-rule-bad-seats = uma festa tem de 1 a { $most } jogadores, não { $seats }
party-rule-bad-round = a rodada vai de 1 a 5, não { $round }
party-rule-stands-twice = o jogador { $seat } aparece de pé duas vezes
party-rule-nobody-stands = alguém precisa estar de pé
party-rule-all-stand = todos ficam de pé na primeira rolagem da rodada
party-rule-seated = o jogador { $seat } está sentado
party-notation = uma jogada do Skunk de festa é uma rolagem, como 3-4, ou o lugar de quem senta, como sit:2
party-settings-expected-names = uma lista de no máximo { $most } nomes

party-advice-first-roll = Todos de pé na primeira rolagem: espere { $points } pontos no final
party-advice-stay = Fique de pé: espere { $points } pontos no final, contra { $other } se sentar
party-advice-sit = Sente-se: espere { $points } pontos no final, contra { $other } se ficar de pé
party-comment-stay = ficar de pé
party-comment-sit = sentar
party-reason-early = Com { $score } no placar, vale ficar de pé até o pote chegar a { $sit_at }, e ele tinha só { $pot }.
party-reason-late = Com { $score } no placar, vale sentar quando o pote chega a { $sit_at }, e ele tinha { $pot }.
party-review-sat = { $name }: sentou com { $pot }
party-review-first-roll = Primeira rolagem: { $roll }
party-review-stayed =
    { $others ->
        [0] { $name }: de pé no { $roll }
       *[other] { $name } e mais { $others }: de pé no { $roll }
    }

party-rule-roll = Todos ficam de pé. Uma rolagem sem 1 é somada ao pote de quem está de pé.
party-rule-sit = Depois de uma rolagem assim, você pode sentar e guardar o pote. Aí não levanta mais nessa rodada.
party-rule-one = Um 1 encerra a rodada, e quem está de pé perde o pote.
party-rule-two = Com dois 1, perde também tudo o que já tinha guardado.
party-rule-win = São cinco rodadas: S, K, U, N e K. Vence o maior total.
party-lesson-1 = Todos ficam de pé na primeira rolagem da rodada. Role os dados.
party-lesson-2 = Há nove pontos em jogo para quem está de pé. Role de novo.
party-lesson-3 = Dezoito! Toque no seu personagem para sentar e guardar os pontos.
party-lesson-4 = Você está a salvo, e o computador fica de pé para mais uma rolagem.
party-lesson-5 = Um 1 só borrifa quem está de pé. Agora todos se levantam para a última rodada. Role.
party-lesson-6 = Mais doze dariam 50. Sente-se.
party-lesson-7 = O computador está atrás, e tenta mais uma vez.
party-lesson-end = Dois 1 levam todos os pontos dele. Você venceu! Em uma festa de verdade, toque em todos que sentarem, e depois role.

party-no-names = Sem nomes, é só você contra os computadores. Os celulares podem entrar na mesa.
party-computers = Computadores
party-safe-start = Início seguro
party-safe-start-note = A primeira rolagem da rodada é repetida até sair sem 1.
party-real-dice = Dados de verdade
party-real-dice-note = Você rola dois dados seus e informa o que saiu.
party-names-note = Digite um nome e aperte Enter, ou cole uma lista com um nome por linha. Cabem { $most }.
party-names-clear = Limpar
party-name-hint = Nome
party-too-many-names = Seriam { $count } nomes, e cabem { $most }. Nenhum foi adicionado.

party-round = Rodada { $round } de 5
party-pot = Em jogo
party-prompt-first-roll = Todos de pé para a primeira rolagem
party-prompt-sit = Toque em quem vai sentar, e depois role
party-rolled = { $first } e { $second }
party-sat = Quem sentou guarda { $pot }
party-thrown-again = Início seguro: essa rolagem não conta
party-skunked = Quem está de pé perde o pote de { $pot }
party-double-skunked = Quem está de pé perde tudo
party-round-began = Rodada { $round }: todos de pé!
party-end-round = Encerrar rodada
party-end-game = Encerrar a partida
players-counted = Jogadores: { $count }
party-enter-roll = Informar rolagem
party-first-die = O primeiro dado mostra:
party-second-die = Depois do { $first }, o segundo mostra:
party-stands-spoken = { $name }, de pé, { $score }
party-sits-spoken = { $name }, já sentou, { $score }
party-scores = Placar
party-players = Jogadores
party-phones = Celulares
party-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }

party-players-note = Escolha um jogador para renomear, remover ou bloquear o celular dele.
party-has-phone = Celular
party-lock-out = Bloquear
party-remove = Remover
party-remove-note = Bloquear um celular mantém o jogador na partida. Remover um jogador apaga também os pontos dele.
party-phones-note = Os jogadores podem sentar apertando um botão no próprio celular. Basta escanear um código, sem instalar nada.
party-phones-here-note = Este computador passa a oferecer uma pequena página na própria rede, até você sair da mesa.
party-phones-no-server = Os celulares precisam de um servidor de jogo, e este site não tem. Defina um em Amigos, ou use a versão para computador.
party-phones-here = Iniciar nesta rede
party-phones-server = Iniciar no servidor
party-phones-scan = Escaneie o código e digite seu nome.
party-phones-scan-late = Escaneie o código e digite seu nome como aparece na tela. Quem chega agora joga a partir da próxima partida.
party-phones-joined = Celulares na partida: { $count }
party-phones-open = Aceitar novos celulares
party-phones-stop = Parar
party-link-copied = Link copiado.
phones-connecting = Conectando…
phones-no-network = Este computador não está em nenhuma rede ao alcance dos celulares.
phones-cannot-listen = Não foi possível atender os celulares: { $why }.

party-open-lesson = O que foi sorte, e o que foi escolha?
party-lesson-title = A lição
party-tab-luck = Sorte e escolha
party-tab-dice = As rolagens
party-tab-rule = Quando sentar
party-tab-what-if = E se?
party-luck-note = Cada pontuação é a média da melhor regra, mais o que os dados deram ou tiraram, menos o que custaram as escolhas do jogador. Tudo em pontos.
party-place = Posição
party-score = Pontos
party-average = Média
party-luck = Sorte
party-choices = Escolhas
party-save-csv = Salvar como CSV
party-rolls = Rolagens: { $count }
party-chance = Chance
party-expected = Esperado
party-seen = Observado
party-no-one = Nenhum 1
party-one-one = Um 1
party-two-ones = Dois 1
party-rule-note = De 36 rolagens, 25 somam 8 em média, 11 perdem o pote, e uma delas também os seus pontos. Então, quanto mais você guardou, mais cedo deve sentar.
party-round-label = Rodada
party-rule-axes = Abaixo de cada barra: os pontos guardados. Acima: o pote com que sentar.
party-rule-spoken = Com { $banked } no placar, sente-se com { $pot }
party-what-if-pot = Sentar com um pote de
party-what-if = E se todos tivessem sentado com { $pot }?
party-same-dice = Os pontos de cada um com os dados de hoje
party-room-average = A média da sala foi { $average }.
party-many-games = A média em { $games } partidas
party-best-average = A melhor regra faz { $best } em média.
party-cut-short = Rodadas em que todos sentaram antes: { $rounds }. Nelas as rolagens acabaram, então a regra senta com o último jogador.
