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
title-your-turn = Sua vez · Pips & Pebbles
friends-your-turn-at = Sua vez no { $game }

server-title = Servidor
server-note = As partidas a distância passam por um servidor, e o Pips & Pebbles não tem servidor público. Serve qualquer computador que todos consigam acessar. Inicie um servidor nele com o comando abaixo e digite o endereço aqui. O resto está na página do manual sobre jogo online. Quem abre o seu link não precisa de servidor.
server-address = Endereço
server-own-site = Deixe em branco para usar o servidor deste site.
server-refused = Isso não é um endereço: { $why }.

invite-title = Convidar alguém
invite-game = Jogo
invite-seats = Jogadores
invite-create = Criar o link
join-title = Entrar no jogo
join-field = Link
join-go = Entrar

lobby-title = Convite para { $game }
lobby-title-unknown = Convite
lobby-note = Mande este link ou mostre o código para escanearem. A partida começa quando todos os lugares estiverem ocupados, e você não precisa esperar aqui.
lobby-only-here = Este link só funciona neste computador. Para outros aparelhos, informe o endereço do servidor na sua rede.
lobby-copy = Copiar o link
lobby-copied = Link copiado.
lobby-code-spoken = O link como código QR
lobby-free-seat = Lugar vago
lobby-call-off = Cancelar
lobby-called-off = A partida foi cancelada.
lobby-unreachable = Sem acesso ao servidor: { $why }. O jogo continua tentando.
lobby-stopped = Esta partida não pode continuar: { $why }.
lobby-forget = Esquecer a partida

friend-connected = Online
friend-away = Ausente
friend-resigned = Desistiu
friend-with-state = { $name } · { $state }
friend-came = { $name } chegou
friend-watching = Não há lugar vago, então você está assistindo.
friend-reconnecting = Reconectando… Nenhuma jogada se perde.
friend-refused = O servidor recusou: { $why }.
friend-no-help = Dicas, chances e desfazer ficam desativados até o fim da partida.
friend-resigns =
    { $who ->
        [you] Você desistiu.
       *[other] { $who } desistiu.
    }
pause-resign = Desistir…
pause-invitation = Link para assistir
resign-title = Desistir da partida?
resign-text = Conta como derrota.
resign-no = Continuar
resign-yes = Desistir
forget-text = A partida some deste aparelho e, se você tinha um lugar nela, ele se perde de vez.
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
result-dice-verified = O servidor fez as rolagens que prometeu no início.
