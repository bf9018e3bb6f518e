about-title = Créditos
about-thanks = Juegos de la época de los micros domésticos, rehechos con gratitud a quienes los escribieron.
about-small-print = Pips & Pebbles { $version }, con licencia MIT. Hecho con Bevy, egui y Kira. Las fuentes tienen la licencia SIL Open Font License.
about-done = Listo

award-earned = { $title } · logrado

data-title = Tus datos
data-note = Un solo archivo guarda tus ajustes, partidas, historial, temas e idiomas. Impórtalo en cualquier dispositivo y se sumará a lo que haya.
data-note-browser = Un navegador puede borrar los datos de un sitio; Safari lo hace tras una semana sin visitas. Exporta los tuyos para tenerlos a salvo.
data-with-seats = Incluir mis puestos en partidas a distancia
data-with-seats-note = Quien tenga una exportación así puede jugar en tu lugar.
data-export = Exportar…
data-import = Importar…
data-importing = Importando: { $share }. No cierres el juego.
data-dialog-filter = Exportaciones de Pips & Pebbles
data-not-exported = No se exportó nada: { $why }.
data-not-imported = No se importó nada de { $name }: { $why }.

keys-title = Teclas
keys-note = Elige una acción y pulsa su nueva tecla. Espacio, Intro, Esc, Tab, las flechas y los números conservan su función.
keys-press = Pulsa una tecla…
keys-usual = Usar las de siempre

lab-title = Laboratorio
lab-duel = Duelo
lab-game = Juego
lab-finding = Esta es la frecuencia con que «{ $first }» vence a «{ $second }». Partidas jugadas: { $games }. La tasa real está entre { $low }% y { $high }%, con un 95% de confianza.
lab-finding-with-draws = { $finding } Empates: { $draws }.
lab-again = Repetir
lab-first-seat = Puesto 1
lab-second-seat = Puesto 2
lab-first-rolls = Tiradas del 1
lab-second-rolls = Tiradas del 2
lab-first-hold = El 1 pasa con
lab-second-hold = El 2 pasa con

launcher-subtitle = Pequeños juegos de temple y cálculo
records-title = Historial
packs-title = Temas
settings-title = Ajustes
card-continue = Seguir · { $standing }
card-won = Ganaste { $won } de { $played }
card-played = Partidas: { $played }
card-new = Nuevo
card-spoken = { $title }. { $tagline } { $status }
card-set-up = Nueva partida de { $game }…
launcher-more-games = +{ $count }
group-contests = Retos
group-learn = Aprender
group-options = Opciones
group-rivals-note = Cinco que vencer en cada juego
group-cup-note = Todos los juegos, uno tras otro
cup-continue = Continuar
group-records-note = Resultados y análisis
group-lab-note = Prueba estrategias
group-packs-note = Cambia el aspecto

packs-add = Añadir tema…
packs-check = Revisar
packs-remove = Quitar…
remove-pack-title = ¿Quitar { $name }?
remove-pack-text = Este navegador olvidará el tema. Puedes volver a añadir su zip cuando quieras.
remove-pack-yes = Quitar
pack-report-checking = Revisando los archivos…
pack-report-count =
    { $count ->
        [0] El tema no tiene problemas.
        [one] El tema tiene { $count } problema.
       *[other] El tema tiene { $count } problemas.
    }
packs-drop = También puedes soltar aquí el zip de un tema.
packs-in-use = { $name } · en uso
pack-name-parlour = Salón
pack-about-parlour = Una mesa de juego bajo la lámpara: fieltro, nogal, marfil y barro.
pack-name-pocket = Bolsillo
pack-about-pocket = El LCD gris verdoso de una calculadora: dibujos de un bit y pitidos.
pack-name-textmode = Modo texto
pack-about-textmode = Dieciséis colores y sonido de chip, al estilo de Commodore 128 y DOS.
pack-name-high-contrast = Alto contraste
pack-about-high-contrast = Salón en blanco y amarillo sobre negro, con contornos gruesos y mesas lisas.

language-title = Idioma
language-note = Las traducciones las hizo un modelo de lenguaje y pueden tener errores. La página del manual sobre idiomas explica cómo enviar una corrección.
language-of-system = El del sistema
language-unknown = No existe el idioma «{ $code }», así que el juego estará en inglés.
language-faulty = { $problem } Si un mensaje no se puede leer, se muestra en inglés.

paste-title = Pegar partida
paste-note = Cada análisis tiene un botón Copiar, que convierte su partida en un texto breve.
paste-field = Partida
paste-hint = Pégala aquí
paste-clipboard = Usar el portapapeles
open-review = Analizar
paste-refused = Eso no se puede leer: { $why }.

pause-title = Pausa
pause-resume = Seguir
pause-chances = Ver probabilidades
pause-restart = Reiniciar
quit = Salir
pause-saved = La partida se guarda tras cada jugada.
rules-title = Cómo jugar a { $game }
rules-done = Listo
rules-lesson = Hacer la lección

offer-title = ¿Conoces { $game }?
offer-text = { $summary } Aprende en la mesa, en cosa de un minuto.
offer-teach = Enséñame
offer-play = Solo jugar
quit-title = ¿De verdad quieres salir?
quit-text = Las partidas en curso te esperarán.
quit-stay = No salir
replace-title = ¿Reemplazar tu partida?
replace-text = Tienes una partida de { $game } sin terminar. Esta ocuparía su lugar.
replace-keep = Conservar
replace-start = Reemplazar
losing-pass-title = ¿Pasar y perder?
losing-pass-text = Seguirías por detrás, y ya no tienes más turnos. Solo puedes ganar tirando.
losing-pass-no = Seguir
losing-pass-yes = Pasar igual
last-place-pass-title = ¿Pasar y quedar al final?
last-place-pass-text = Quedarías por detrás de todos, y ya no tienes más turnos. La última posición no da puntos en la copa.
chances-question-title = ¿Ver probabilidades?
chances-question-text = Ver las probabilidades cuenta como ayuda, así que esta partida no daría medalla.
chances-question-no = Jugar por la medalla
import-unfinished-title = Importación interrumpida
import-unfinished-text = Solo se importó parte del archivo. Importa el mismo archivo de nuevo para obtener el resto. No se duplicará nada.
import-unfinished-later = Ahora no
reset-no = Conservar
reset-yes = Borrar
reset-records-title = ¿Borrar el historial?
reset-records-text = Las partidas terminadas, las estadísticas, los récords y los logros empezarán de cero.
reset-scores-title = ¿Borrar los récords?
reset-scores-text = El resto del historial se queda.

records-awards = Logros
records-paste = Pegar partida…
records-reset = Borrar…
records-results = Balance
records-empty = Termina una partida de { $game } y aparecerá aquí.
records-none-counted = Aquí aún no cuenta ninguna partida. No cuentan las de la copa ni las que no se jugaron desde el principio.
records-against = Contra
records-played = Partidas
records-won = Ganadas
records-streak = Racha
records-best = Mejor
records-streak-note = Racha son tus victorias seguidas hasta ahora. Mejor es tu racha más larga.
records-dice = ¿Son justos los dados?
records-dice-note = Las líneas marcan lo esperable con dados justos.
progress-in-chances = Probabilidad de ganar, en %, perdida por errores en cada partida.
progress-in-wins = Victorias seguras regaladas en cada partida.
progress-in-beans = Semillas perdidas por errores en cada partida (estimación, sumando todas las jugadas).
records-progress = Progreso
records-progress-empty = Tras dos partidas, aquí verás un gráfico de tus errores.
records-progress-note = { $unit } La línea gruesa es la media de las últimas { $games }. Cuanto más baja, mejor.
records-progress-spoken = De una media de { $from } a una de { $to }
records-recent = Últimas partidas
records-recent-note = Elige una para analizarla.
records-assisted = con ayuda
records-not-counted = no cuenta
records-in-cup = copa
records-computers = La máquina
headline =
    { $outcome ->
        [drawn] Empate { $scores }
        [won] Victoria { $scores }
        [lost] Derrota { $scores }
       *[named] Victoria de { $names } { $scores }
    }
headline-against =
    { $outcome ->
        [drawn] Empate { $scores } vs. { $level }
        [won] Victoria { $scores } vs. { $level }
        [lost] Derrota { $scores } vs. { $level }
       *[named] Victoria de { $names } { $scores } vs. { $level }
    }

result-again = Otra vez
result-reviewing = Repasando las jugadas…
result-back = Volver al resultado
result-no-medal = Esta partida no da medalla, porque se pidió una pista, se deshizo una jugada o se vieron las probabilidades.
result-cup-points = Puntos de copa: { $points }

settings-sound = Sonido
settings-effects = Efectos
settings-music = Música
settings-speed = Ritmo
settings-reduced-motion = Menos animaciones
settings-vibration = Vibración
settings-remarks = Frases de los rivales
settings-interface-size = Tamaño de interfaz
settings-fullscreen = Pantalla completa
settings-pack = Tema
settings-pack-note = Imagen y sonido
settings-data-note = Exportar o importar
settings-keys-note = Cambiar
sound-off = Sin sonido
sound-on = Con sonido
speed-now = Ritmo: { $speed }
link-unreadable = No se puede abrir la partida del enlace: { $why }.
packs-open-folder = Abrir carpeta
packs-folder-is = El tema está en { $folder }.
remove-pack-text-desktop = El tema sale de la lista. Sus archivos pasan a aside/packs, en tu carpeta de datos.
file-saved = Guardado como { $name }.
file-not-saved = No se ha guardado nada: { $why }.
