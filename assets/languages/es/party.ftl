game-title-party = Skunk de fiesta
party-tagline = Toda una sala, un par de dados
party-summary = Todos de pie, y los mismos dados puntúan para todos. Siéntate para asegurar tus puntos antes de que un 1 traiga el skunk.
party-credit = Un juego de las clases de matemáticas
party-style = Se sienta según una regla fija.

opponent-best = Mejor regla
opponent-hold-at-party = Se sienta a { $number }
opponent-rolls-at-party =
    { $number ->
        [one] { $number } tirada
       *[other] { $number } tiradas
    }

party-rule-bad-seats = una fiesta tiene de 1 a { $most } jugadores, no { $seats }
party-rule-bad-round = la ronda va de 1 a 5, no { $round }
party-rule-stands-twice = el jugador { $seat } figura dos veces de pie
party-rule-nobody-stands = alguien tiene que estar de pie
party-rule-all-stand = en la primera tirada de una ronda todos están de pie
party-rule-seated = el jugador { $seat } ya se sentó
party-notation = una jugada de Skunk de fiesta es una tirada, como 3-4, o un puesto que se sienta, como sit:2
party-settings-expected-names = una lista de { $most } nombres como máximo

party-advice-first-roll = Todos de pie en la primera tirada: puedes esperar { $points } puntos al final
party-advice-stay = Sigue de pie: puedes esperar { $points } puntos al final, frente a { $other } si te sientas
party-advice-sit = Siéntate: puedes esperar { $points } puntos al final, frente a { $other } si sigues de pie
party-comment-stay = seguir de pie
party-comment-sit = sentarse
party-reason-early = Con { $score } a salvo, conviene seguir de pie hasta que el bote llegue a { $sit_at }, y solo era de { $pot }.
party-reason-late = Con { $score } a salvo, conviene sentarse cuando el bote llega a { $sit_at }, y era de { $pot }.
party-review-sat = { $name }: se sienta con { $pot }
party-review-first-roll = Primera tirada: { $roll }
party-review-stayed =
    { $others ->
        [0] { $name }: de pie en el { $roll }
       *[other] { $name } y { $others } más: de pie en el { $roll }
    }

party-rule-roll = Todos de pie. Una tirada sin ningún 1 se suma al bote de quienes están de pie.
party-rule-sit = Tras una tirada así puedes sentarte, y aseguras el bote. Ya no te levantas en esa ronda.
party-rule-one = Un 1 acaba la ronda, y quienes están de pie pierden el bote.
party-rule-two = Dos unos les quitan además todo lo que habían asegurado.
party-rule-win = Hay cinco rondas: S, K, U, N y K. Gana el total más alto.
party-lesson-1 = En la primera tirada de una ronda todos están de pie. Tira los dados.
party-lesson-2 = Hay nueve puntos en juego para quienes están de pie. Tira otra vez.
party-lesson-3 = ¡Dieciocho! Pulsa tu personaje para sentarte y asegurarlos.
party-lesson-4 = Estás a salvo, y la máquina sigue de pie una tirada más.
party-lesson-5 = Un 1 solo rocía a quienes están de pie. Ahora todos se levantan para la última ronda. Tira.
party-lesson-6 = Con doce más tendrías 50. Siéntate.
party-lesson-7 = La máquina va por detrás, y lo intenta una vez más.
party-lesson-end = Dos unos se llevan todos sus puntos. ¡Ganaste! En una fiesta de verdad, pulsa a quienes se sienten y luego tira.

party-no-names = Sin nombres, juegas tú contra las máquinas. Los teléfonos pueden unirse en la mesa.
party-computers = Máquinas
party-safe-start = Inicio seguro
party-safe-start-note = La primera tirada de cada ronda se repite hasta que no salga ningún 1.
party-real-dice = Dados de verdad
party-real-dice-note = Tiras dos dados tuyos y anotas lo que sale.
party-names-note = Escribe un nombre y pulsa Intro, o pega una lista con un nombre por línea. Caben { $most }.
party-names-clear = Vaciar
party-name-hint = Nombre
party-too-many-names = Serían { $count } nombres, y caben { $most }. No se añadió ninguno.

party-round = Ronda { $round } de 5
party-pot = En juego
party-prompt-first-roll = Todos de pie para la primera tirada
party-prompt-sit = ¿Quiénes se sientan? Púlsalos y luego tira
party-rolled = { $first } y { $second }
party-sat = Quienes se sientan aseguran { $pot }
party-thrown-again = Inicio seguro: esa tirada no cuenta
party-skunked = Quienes están de pie pierden el bote de { $pot }
party-double-skunked = Quienes están de pie lo pierden todo
party-round-began = Ronda { $round }: ¡todos de pie!
party-end-round = Acabar la ronda
party-end-game = Terminar la partida
players-counted = Jugadores: { $count }
party-enter-roll = Anotar tirada
party-first-die = El primer dado marca:
party-second-die = Tras el { $first }, el segundo marca:
party-stands-spoken = { $name }, de pie, { $score }
party-sits-spoken = { $name }, en su asiento, { $score }
party-scores = Marcador
party-players = Jugadores
party-phones = Teléfonos
party-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }

party-players-note = Elige un jugador para cambiarle el nombre, quitarlo o bloquear su teléfono.
party-has-phone = Teléfono
party-lock-out = Bloquear
party-remove = Quitar
party-remove-note = Si bloqueas un teléfono, el jugador sigue en la partida. Si quitas a un jugador, se borran también sus puntos.
party-phones-note = Los jugadores pueden sentarse pulsando un botón en su teléfono. Escanean un código, sin instalar nada.
party-phones-here-note = Este equipo ofrece entonces una pequeña página en su propia red, hasta que dejes la mesa.
party-phones-no-server = Los teléfonos necesitan un servidor de juego, y este sitio no tiene. Configura uno en Amigos, o usa el juego de escritorio.
party-phones-here = Iniciar en esta red
party-phones-server = Iniciar en el servidor
party-phones-scan = Escanea el código y escribe tu nombre.
party-phones-scan-late = Escanea el código y escribe tu nombre tal como sale en pantalla. Quien llega ahora juega desde la próxima partida.
party-phones-joined = Teléfonos en la partida: { $count }
party-phones-open = Admitir más teléfonos
party-phones-stop = Parar
party-link-copied = Enlace copiado.
phones-connecting = Conectando…
phones-no-network = Este equipo no está en ninguna red al alcance de los teléfonos.
phones-cannot-listen = No se puede dar servicio a los teléfonos: { $why }.

party-open-lesson = ¿Qué fue suerte, y qué fue táctica?
party-lesson-title = La lección
party-tab-luck = Azar y táctica
party-tab-dice = Las tiradas
party-tab-rule = Cuándo sentarse
party-tab-what-if = ¿Y si…?
party-luck-note = Cada puntuación es la media de la mejor regla, más lo que dieron o quitaron los dados, menos lo que costó la táctica de cada cual. Todo va en puntos.
party-place = Puesto
party-score = Puntos
party-average = Media
party-luck = Suerte
party-choices = Táctica
party-save-csv = Guardar como CSV
party-rolls = Tiradas: { $count }
party-chance = Prob.
party-expected = Esperadas
party-seen = Vistas
party-no-one = Ningún 1
party-one-one = Un 1
party-two-ones = Dos unos
party-rule-note = De 36 tiradas, 25 suman 8 de media, 11 pierden el bote, y una de estas también tus puntos. Así que cuanto más hayas asegurado, antes debes sentarte.
party-round-label = Ronda
party-rule-axes = Bajo cada barra: los puntos asegurados. Encima: el bote con el que sentarse.
party-rule-spoken = Con { $banked } a salvo, siéntate con { $pot }
party-what-if-pot = Sentarse con un bote de
party-what-if = ¿Y si todos se hubieran sentado con { $pot }?
party-same-dice = Los puntos de cada cual con los dados de hoy
party-room-average = La media de la sala fue de { $average }.
party-many-games = La media en { $games } partidas
party-best-average = La mejor regla logra { $best } de media.
party-cut-short = Rondas en que todos se sentaron antes: { $rounds }. No hubo más tiradas, así que la regla se sienta con el último jugador.
