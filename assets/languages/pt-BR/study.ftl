study-title = Estudo
group-study-note = Analise posições de mancala
study-note = Monte uma posição de Awarchi, Kalah ou Oware, ou abra um arquivo de partidas. O motor avalia cada cova.
study-new = Novo estudo
study-open-file = Abrir arquivo
study-field = Ou cole aqui
study-field-hint = Partidas, posição ou link
study-field-full = Isso não cabe neste campo. Cole da área de transferência com o botão, ou abra como arquivo.
study-yours = Seus estudos
study-not-opened = Não foi possível abrir: { $why }.
study-no-game = não contém nenhuma partida
study-reading = Lendo as partidas: { $share }
study-games = Partidas: { $count }
study-search = Buscar
study-search-hint = Nome, torneio ou data
study-page = Página
study-page-of = { $page } de { $pages }

study-all = Seus estudos
study-proven = Comprovada
study-depth = Estimada, prof. { $depth }
study-building-table = Calculando finais: { $share }
study-line-spoken = Cova { $hole }: { $value }. { $certainty }. { $moves }
study-lines = Linhas
study-notes = Notas
study-no-moves = Jogue por qualquer um dos lados. Volte e faça outra jogada para criar uma variante.
study-comment = Comentário
study-comment-hint = Sobre esta jogada
study-promote = Tornar principal
study-delete-move = Apagar daqui
study-undo-delete = Restaurar
study-to-start = Ir ao início
study-to-end = Ir ao fim

study-name = Título
study-name-hint = Para a sua lista
study-play-on = Jogar daqui
study-opponent = Adversário
study-your-side = Você joga como
study-copy-link = Copiar o link
study-link-copied = Link desta posição copiado.
study-position-copied = Posição copiada como texto. Cole em Estudo, ou acrescente ao endereço do site do jogo.
study-copy-ogn = Copiar em OGN
study-ogn-copied = Estudo copiado como OGN.
study-save-ogn = Salvar em OGN
study-other-games = Outras partidas
study-saved-note = O estudo é salvo a cada alteração.
study-delete = Apagar
study-delete-title = Apagar este estudo?
study-delete-text = As jogadas e os comentários serão perdidos para sempre.

position-title = Montar posição
position-home =
    { $beans ->
        [0] { $name }, celeiro: { $beans } sementes
        [one] { $name }, celeiro: { $beans } semente
       *[other] { $name }, celeiro: { $beans } sementes
    }
position-game = Jogo
position-turn = Vez de
position-text = Como texto
position-text-hint = 12 covas, 2 celeiros, S ou N
position-clear = Limpar
position-paste = Colar
position-show-rules = Regras da casa
position-hide-rules = Ocultar regras
position-total = Total de sementes: { $beans }. Escolha uma cova e depois quantas sementes ela tem.
position-odd-total = Total de sementes: { $beans }. Nenhuma partida de { $game } tem esse total, mas você pode estudar a posição mesmo assim.

moves-title = Jogadas
moves-pass = passa
review-summary = Gráfico
variation-start = Antes da jogada { $number }
mark-played = Jogada
mancala-hole-marked = Cova { $hole }: { $label }

settings-coach = Treinador
coach-marks-game = O treinador está ativado, então esta partida conta como jogada com ajuda.
coach-take-back = Voltar atrás
coach-play-anyway = Manter a jogada
