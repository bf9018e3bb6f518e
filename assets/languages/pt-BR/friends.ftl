friends-title = Amigos
launcher-friends-waiting = Sua vez · { $count }
friends-note = Mande um link e jogue de qualquer lugar. Uma partida pode durar dez minutos ou dez dias.
friends-invite = Convidar…
friends-join = Colar um link…
friends-server = Servidor…
friends-games = Partidas em andamento
friends-game = { $game } com { $names }
friends-too-many = Você já tem { $most } partidas a distância. Termine uma primeiro.
friends-own-name = Seu nome
friends-state-connecting = Conectando…
friends-state-gathering = Aguardando jogadores
friends-state-over = Fim: veja o resultado
friends-state-stopped = Interrompida
friends-state-waiting = Aguardando { $name }
friends-state-late = Você pode exigir a vitória
friends-state-moved = Em outro aparelho
friends-state-imported = Importada: abra para conectar
time-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
time-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
time-days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
title-your-turn = Sua vez · Pips & Pebbles
friends-your-turn-at = Sua vez no { $game }

server-title = Servidor
server-note = O servidor é opcional. Com um, as jogadas chegam sozinhas e até quatro podem jogar. Pips & Pebbles não tem servidor público, mas serve qualquer computador que todos consigam acessar: inicie um nele com o comando abaixo e digite o endereço aqui.
server-address = Endereço
server-own-site = Deixe em branco para usar o servidor deste site.
server-change-note = Se o servidor desta partida mudou ou não existe mais, digite o endereço de outro. Seu aparelho passa a ele a partida até aqui. Depois, mande o novo link aos outros.
server-from-link = O link indica outro servidor para esta partida. Aceite só se alguém da partida avisou você da mudança.
server-refused = Isso não é um endereço: { $why }.

invite-title = Convidar alguém
invite-game = Jogo
invite-seats = Jogadores
invite-route = Jogar
invite-by-server = Pelo servidor
invite-by-link = Mandando links
invite-by-link-note = Jogue a sua vez, mande o link por qualquer chat e abra o link que voltar.
invite-limit = Tempo por vez
invite-create = Criar o link
join-title = Abrir um link
join-field = Link
join-go = Entrar
join-open = Abrir
join-invited = { $name } convida você para jogar { $game }.
join-limit = { $time } por vez
join-set-position = De uma posição definida
link-refused = Esse link não pode ser usado: { $why }.
link-known = Você já abriu esse link. A partida aparece como está agora.
link-foreign-note = Os aplicativos de chat abrem links em um navegador próprio. Copie o link, vá ao navegador ou ao jogo em que você começou a jogar e escolha “Amigos” e depois “Colar um link”.

lobby-title = Convite para { $game }
lobby-title-unknown = Convite
lobby-note = Mande este link ou mostre o código para escanearem. A partida começa quando todos os lugares estiverem ocupados, e você não precisa esperar aqui.
lobby-only-here = Este link só funciona neste computador, porque o endereço dele é local.
lobby-copy = Copiar o link
lobby-copied = Link copiado.
lobby-code-spoken = O link como código QR
lobby-free-seat = Lugar vago
lobby-call-off = Cancelar
lobby-called-off = A partida foi cancelada.
lobby-unreachable = Não há comunicação no momento: { $why }. O jogo continua tentando.
lobby-stopped = Esta partida não pode continuar: { $why }.
lobby-forget = Esquecer a partida…
lobby-share = Mandar o link…
lobby-watchers-note = Qualquer pessoa com este link pode assistir à partida.
lobby-remove = Remover
lobby-leave = Sair
lobby-seat-freed = Você não tem mais lugar nesta partida.
lobby-imported = Este lugar veio de uma importação. Ele só se conecta a { $server } quando você pedir.
lobby-connect = Conectar
lobby-more = Mais…
lobby-less = Menos
lobby-move = Mudar de aparelho…
lobby-server = Mudar de servidor…

send-open = Mandar
send-title = Mande a sua vez
send-first-note = Mande este link a alguém por qualquer chat e abra o link que voltar.
send-note = Mande este link para { $name } e abra o link que voltar.
send-last-note = Mande este último link para que { $name } também veja o final.
send-no-site = A outra pessoa cola o link no jogo: “Amigos” e depois “Colar um link”.
send-paste = Colar a resposta…

plan-title = Até onde vai rolar?
plan-note = { $name } não está aqui para ver cada rolagem, então escolha agora quando parar. Vocês verão os dados depois.
plan-by-pot = Pelo pote
plan-by-rolls = Rolagens
plan-pot-label = Pote
plan-rolls-label = Rolagens
plan-fewer = Menos
plan-more = Mais
plan-pot = Rolar até o pote ter { $pot } ou mais, depois passar.
plan-rolls =
    { $rolls ->
        [one] Rolar uma vez, depois passar.
       *[other] Rolar { $rolls } vezes, depois passar.
    }
plan-too-low = Você precisa de um pote de { $pot } para liderar.
plan-points = Um valor diferente para cada ponto…
plan-no-points = O mesmo valor para todos os pontos
plan-point = Ponto { $point }

move-title = Mudar de aparelho?
move-text = Você recebe um link privado para abrir lá. Este aparelho então deixa de jogar a partida.
move-no = Ficar aqui
move-yes = Mover meu lugar
move-note = Abra este link no seu outro aparelho. Não mostre a mais ninguém: quem tiver o link joga no seu lugar.
move-back = Voltar a jogar aqui

friend-connected = Online
friend-away = Ausente
friend-resigned = Desistiu
friend-with-state = { $name } · { $state }
friend-came = { $name } chegou
friend-watching = Não há lugar vago, então você está assistindo.
friend-reconnecting = Reconectando… Nenhuma jogada se perde.
friend-no-help = Dicas, chances e desfazer ficam desativados até o fim da partida.
friend-resigns =
    { $who ->
        [you] Você desistiu.
       *[other] { $who } desistiu.
    }
pause-resign = Desistir…
pause-invitation = Link e lugar…
resign-title = Desistir da partida?
resign-text = Conta como derrota.
resign-no = Continuar
resign-yes = Desistir
forget-text = A partida some deste aparelho e, se você tinha um lugar nela, ele se perde de vez.
forget-yes = Esquecer
friend-by-link = { $name } · Por link
friend-time-left = Mais { $time } para esta vez
friend-late = { $name } esgotou o tempo
friend-timed-out =
    { $who ->
        [you] Seu tempo acabou, e a vitória foi exigida.
       *[other] { $who } esgotou o tempo, e a vitória foi exigida.
    }
friend-abandoned = A partida parou antes do fim, então ninguém venceu.
claim-open = Exigir
claim-title = Exigir a vitória?
claim-text = O tempo desta vez acabou. A partida termina, e seu histórico a marca como vencida por tempo.
claim-no = Esperar mais
claim-yes = Exigir a vitória
headline-claimed = { $line } (por tempo)
headline-abandoned = Interrompida contra { $names }
result-abandoned = Interrompida
records-a-friend = Um amigo

react-open = Reagir
react-title = Diga com uma carinha
reaction-hello = Oi!
reaction-well-played = Mandou bem!
reaction-thinking = Hum…
reaction-ouch = Ai!
reaction-thanks = Bom jogo!

result-rematch = Revanche
result-rematch-offered = Há um pedido de revanche.
result-dice-verified = Os aparelhos dos jogadores rolaram os dados juntos e conferiram cada rolagem.
