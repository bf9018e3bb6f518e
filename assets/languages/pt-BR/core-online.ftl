refusal-protocol = o servidor e este jogo são de versões diferentes, e o mais antigo precisa ser atualizado
refusal-malformed = o servidor não conseguiu ler uma mensagem
refusal-oversized = uma mensagem passou do tamanho que o servidor aceita
refusal-too-fast = chegaram mensagens demais em pouco tempo
refusal-busy = o servidor está com conexões demais
refusal-too-many-games = o servidor não tem espaço para outra partida
refusal-storage = o servidor não consegue gravar no disco
refusal-unknown-link = o servidor não conhece essa partida: o link está errado, ou ela ficou parada por muito tempo
refusal-bad-start = o servidor não pode jogar a partir dessa posição
refusal-behind = o servidor perdeu algumas jogadas desta partida
refusal-no-seat-left = todos os lugares estão ocupados
refusal-not-seated = quem assiste não pode jogar
refusal-not-begun = a partida não começou
refusal-over = a partida acabou
refusal-not-over = a partida não acabou
refusal-other-seat = esse lugar é de outra pessoa
refusal-out-of-turn = é a vez de outra pessoa
refusal-repeated = essa jogada já foi feita
refusal-early = o número dessa jogada vem depois do da próxima
refusal-illegal = essa jogada é contra as regras
refusal-too-long = a partida atingiu o limite de jogadas do servidor
refusal-unknown = o servidor recusou por um motivo que esta versão do jogo não conhece

cheat-dice = uma rolagem não é a que o servidor prometeu
cheat-secret = os dados do servidor não são os que ele prometeu
cheat-history = o servidor mudou o que tinha dito antes
cheat-rules = o servidor enviou uma partida que as regras não permitem
line-closed = a conexão foi encerrada
line-silent = o servidor não responde
line-insecure = uma página em https só consegue acessar um servidor em https
line-no-chance = este aparelho não gera números aleatórios

address-unreadable = o endereço de um servidor é algo como https://games.example.org ou 192.168.1.20:8080
link-none = não há convite no texto: um convite é um endereço que termina em ?join= e um código
link-cut-short = o código do convite está incompleto ou corrompido: copie o link inteiro
