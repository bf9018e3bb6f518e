speed-name-normal = Normal
speed-name-fast = Rápido
speed-name-instant = Inmediato

saving-failed = No se puede guardar: { $why }. Puedes seguir jugando.
saving-stopped = el guardado se detuvo inesperadamente
saving-blocked = el archivo que hay allí no se puede leer ni mover
saving-no-home = no hay carpeta personal; indica una carpeta con --data-dir
saving-not-a-folder = { $folder } no es una carpeta
saving-other-copy = Otra copia del juego había guardado una partida de { $title }.
saving-other-cup = Otra copia del juego había guardado una copa.
records-not-reset = No se puede borrar el historial: { $file }: { $why }.
records-no-such-game = esa partida no está en el historial
records-game-missing = { $file } no existe o no se puede leer
import-too-many-seats =
    { $count ->
        [one] En un dispositivo caben { $most } partidas a distancia como máximo, así que no se importó 1 puesto.
       *[other] En un dispositivo caben { $most } partidas a distancia como máximo, así que no se importaron { $count } puestos.
    }

file-unreadable = No se puede leer { $file }: { $why }.
file-wrong-game = { $file } contiene una partida de { $found }, no de { $game }.
settings-mended = Hubo que reparar { $file }: { $faults }.
progress-bad-rows = Filas de { $file } que se omiten por ilegibles: { $count }. El problema de la primera: { $why }.
file-kept = { $trouble } Se conserva como { $place }.
file-left = { $trouble } Se deja como está.
file-more-troubles = Hay más archivos con problemas. Los que se movieron están en { $folder }.

file-empty = está vacío
file-not-text = no es texto, o es UTF-16 sin marca de orden de bytes
file-not-plain = no es un archivo normal
file-too-large = supera el límite de { $kibibytes } KiB
file-too-deep = supera el límite de { $most } niveles de anidación
file-fault = línea { $line }, columna { $column }: { $fault }
fault-cut-short = el archivo termina antes de tiempo
fault-expected-mark = aquí se espera `{ $mark }`
fault-expected-switch = aquí se espera true o false
fault-expected-whole-number = aquí se espera un número entero
fault-expected-number = aquí se espera un número
fault-out-of-range = el número es demasiado grande o demasiado pequeño
fault-wrong-length = la lista tiene una longitud incorrecta ({ $found })
fault-missing-field = falta `{ $field }`
fault-repeated-field = `{ $field }` aparece dos veces
fault-unknown-name = `{ $name }` no es ninguno de estos: { $known }
fault-trailing-text = hay más texto tras el paréntesis de cierre
fault-unexpected = lo que hay escrito no va aquí
file-format-zero = no existe el formato 0
file-format-newer = está en el formato { $format }, de una versión más nueva del juego
file-bad-date = una fecha se escribe como 2026-12-25T18:30:00Z, no { $date }
file-impossible-game = su partida { $number } es imposible
file-unfinished-game = la partida que contiene no ha terminado
file-no-such-puzzle = no hay reto de { $game } el { $date }
file-mistake-after-end = uno de sus errores está en una partida ya terminada
cup-needs-entrants = una copa tiene de dos a cuatro jugadores, y uno debe ser una persona
cup-rival-twice = cada rival solo puede participar una vez
cup-impossible = sus partidas y sus resultados no cuadran
settings-none = no contiene ajustes

settings-must-be = { $field } debe ser { $expected }
settings-unknown = no existe el ajuste { $field }
settings-more = y { $more } más
settings-expected-switch = true o false
settings-expected-level = un número de { $least } a { $most }
settings-expected-names = una lista de tres nombres como máximo
settings-expected-pack = un nombre o una ruta
settings-expected-text = una sola línea de texto
settings-expected-keys = una tabla de acciones y teclas
settings-expected-games = una lista de juegos
settings-expected-computer = un jugador automático de { $game }
settings-expected-seats = dos jugadores de { $game }

share-none = el texto no contiene ninguna partida compartida: todas empiezan por «{ $start }»
share-cut-short = la partida compartida está incompleta: cópiala entera
share-garbled = la partida compartida está dañada: falta, sobra o está mal algún carácter
share-too-long = el texto pasa de 1 MiB, demasiado para una partida compartida
share-newer = la partida compartida está en el formato { $format }, de una versión más nueva del juego
share-impossible = la partida compartida es imposible: { $why }
share-no-moves = se corta antes de las jugadas
share-out-of-range = { $number } está fuera de rango
share-too-late = su fecha es posterior al año 9999

export-unreadable = no se puede leer { $name }: { $why }
export-left-out = La exportación omite { $name }: { $why }.
import-bad-file = no se puede leer su { $name }: { $why }
backup-not-a-zip = no es un zip, o está incompleto
backup-not-ours = no es una exportación de Pips & Pebbles
backup-too-large = en total supera el límite de { $megabytes } MB
backup-no-room = al incluirlo, se superaría el límite de { $megabytes } MB
import-language-differs = No se importó el idioma { $code }, porque aquí tienes otro distinto con ese código.
import-language-failed = No se importó el idioma { $code }: { $why }.
import-language-in-browser = No se importó el idioma { $code }: tus propios idiomas solo funcionan en la versión de escritorio.
import-done =
    Importación lista: { $games ->
        [0] ninguna partida terminada nueva
        [one] { $games } partida terminada
       *[other] { $games } partidas terminadas
    }{ $saves ->
        [0] .
       *[other] , y { $saves } en curso.
    }
import-set-aside =
    { $count ->
        [one] Se apartó una partida en curso, porque aquí ya tienes otra.
       *[other] Se apartaron { $count } partidas en curso, porque aquí ya tienes otras.
    }
import-cut-short = No se pudo escribir el resto: conserva el archivo y vuelve a importarlo.

browser-storage-full = el almacenamiento del navegador está lleno
browser-storage-blocked = el almacenamiento del navegador está bloqueado
browser-storage-off = el almacenamiento del navegador está desactivado
browser-storage-unreachable = no hay acceso al almacenamiento del navegador
browser-storage-silent = el almacenamiento del navegador no responde
browser-storage-gave-up = el almacenamiento del navegador canceló la operación
browser-storage-newer = el almacenamiento del navegador es de una versión más nueva del juego
browser-storage-failed = falló el almacenamiento del navegador ({ $name }: { $why })
browser-pack-not-kept = el tema { $name } no se puede guardar para la próxima vez: { $why }
browser-pack-not-removed = El tema { $name } volverá a aparecer la próxima vez: { $why }.
browser-file-kept = { $trouble } Queda apartado, y se incluirá cuando exportes tus datos.
browser-more-troubles = Hay más archivos con problemas. Los apartados se incluyen al exportar tus datos.
browser-pack-unreadable = no se puede leer el tema { $name }: { $why }
browser-pack-missing = este navegador no guarda ningún tema llamado { $name }
import-studies =
    { $count ->
        [one] Se añadió { $count } estudio.
       *[other] Se añadieron { $count } estudios.
    }
