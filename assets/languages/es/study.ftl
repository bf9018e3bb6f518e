study-title = Estudio
group-study-note = Analiza posiciones de mancala
study-note = Crea una posición de Awarchi, Kalah u Oware, o abre un archivo de partidas. El motor valora cada hoyo.
study-new = Nuevo estudio
study-open-file = Abrir archivo
study-field = O pega aquí
study-field-hint = Partidas, posición o enlace
study-field-full = Eso no cabe en este campo. Pégalo desde el portapapeles con el botón, o ábrelo como archivo.
study-yours = Tus estudios
study-not-opened = No se pudo abrir: { $why }.
study-no-game = no contiene ninguna partida
study-reading = Leyendo las partidas: { $share }
study-games = Partidas: { $count }
study-search = Buscar
study-search-hint = Nombre, torneo o fecha
study-page = Página
study-page-of = { $page } de { $pages }

study-all = Tus estudios
study-proven = Demostrado
study-depth = Estimado, prof. { $depth }
study-building-table = Calculando finales: { $share }
study-line-spoken = Hoyo { $hole }: { $value }. { $certainty }. { $moves }
study-lines = Líneas
study-notes = Notas
study-no-moves = Juega con cualquiera de los dos lados. Retrocede y haz otra jugada para añadir una variante.
study-comment = Comentario
study-comment-hint = Sobre esta jugada
study-promote = Hacer principal
study-delete-move = Borrar el resto
study-undo-delete = Recuperar
study-to-start = Al principio
study-to-end = Al final

study-name = Título
study-name-hint = Para tu lista
study-play-on = Jugar desde aquí
study-opponent = Rival
study-your-side = Juegas como
study-copy-link = Copiar enlace
study-link-copied = Enlace a esta posición copiado.
study-position-copied = Posición copiada como texto. Pégala en Estudio, o ponla tras la dirección web del juego.
study-copy-ogn = Copiar OGN
study-ogn-copied = Estudio copiado como OGN.
study-save-ogn = Guardar OGN
study-other-games = Otras partidas
study-saved-note = El estudio se guarda con cada cambio.
study-delete = Borrar
study-delete-title = ¿Borrar este estudio?
study-delete-text = Sus jugadas y comentarios se perderán para siempre.

position-title = Crear posición
position-home =
    { $beans ->
        [one] { $name }, granero: { $beans } semilla
       *[other] { $name }, granero: { $beans } semillas
    }
position-game = Juego
position-turn = Turno
position-text = Como texto
position-text-hint = 12 hoyos, 2 graneros, S o N
position-clear = Vaciar
position-paste = Pegar
position-show-rules = Reglas caseras
position-hide-rules = Ocultar reglas
position-total = Semillas en total: { $beans }. Elige un hoyo y luego cuántas semillas tiene.
position-odd-total = Semillas en total: { $beans }. Ninguna partida de { $game } tiene esa cantidad, pero puedes estudiarla igualmente.

moves-title = Jugadas
moves-pass = pasa
review-summary = Gráfica
variation-start = Antes de la jugada { $number }
mark-played = Jugado
mancala-hole-marked = Hoyo { $hole }: { $label }

settings-coach = Entrenador
coach-marks-game = El entrenador está activado, así que esta partida cuenta como jugada con ayuda.
coach-take-back = Deshacer
coach-play-anyway = Jugarla igual
