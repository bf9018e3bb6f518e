oware-tagline = Con dos o tres, son tuyas.
oware-summary = El mancala de los torneos. Siembra por los doce hoyos, y captura si acabas en la otra fila dejando 2 o 3. Gana el primer granero con 25 semillas.
oware-credit = Juego tradicional de África occidental, con las reglas abapa
oware-levels = Cada nivel prevé tantas siembras como su número, y solo cuenta las semillas del granero. Maestro valora también el tablero.
oware-rule-sow = Toma todas las semillas de uno de tus seis hoyos y siémbralas en sentido antihorario, una por hoyo. En los graneros no se siembra, y con doce o más se salta el hoyo de salida.
oware-rule-capture = Si la última semilla deja 2 o 3 en un hoyo de la otra fila, lo capturas, y también los anteriores de esa fila mientras tengan 2 o 3.
oware-rule-mercy = Deja jugar al rival. Una siembra que capturaría toda su fila no captura nada, y una fila vacía hay que alimentarla.
oware-rule-win = La partida termina cuando un granero tiene más de la mitad de las semillas. Cada cual recoge entonces su fila, y gana el granero más lleno.
oware-rule-endings = También termina si no se puede alimentar una fila vacía, si se repite una posición con semillas en ambas filas, y tras 100 siembras sin capturas.
oware-style =
    { $rung ->
        [0] Agarra todo lo que puede, y nunca mira tu respuesta.
        [1] Cuida cada semilla, y solo captura por casualidad.
        [2] Ve tu respuesta y una jugada más. Tiende una trampa más larga.
        [3] Calcula, pero no se resiste a una captura. Ofrécele una pequeña.
       *[4] No tiene manías. Acumula en un hoyo y no cometas errores.
    }

oware-lesson-1 = Tu fila es la de los números en recuadro. Elige el hoyo 4: sus semillas se siembran una a una, se saltan tu granero y llegan a la otra fila.
oware-lesson-2 = Si la última semilla deja 2 o 3 en la otra fila, captura. Tu hoyo 2 solo tiene una, así que observa a la máquina.
oware-lesson-3 = La captura sigue hacia atrás mientras los hoyos tengan 2 o 3. Siembra el hoyo 6 y llévate una cadena de tres.
oware-lesson-end = Los hoyos con 1 o 2 semillas son los que peligran. Gana el primer granero con 25. Señala un hoyo, o mantenlo pulsado, para ver qué haría.

oware-captured =
    { $who ->
        [you]
            { $holes ->
                [one] Con la última hay { $beans }, y las capturas
               *[other] Cadena de { $holes } hoyos: capturas { $beans }
            }
       *[other]
            { $holes ->
                [one] Con la última hay { $beans }, y { $who } las captura
               *[other] Cadena de { $holes } hoyos: { $who } captura { $beans }
            }
    }
oware-skipped = La siembra se salta el hoyo de salida
oware-grand-slam = Un grand slam se llevaría toda la fila, así que no se lleva nada
oware-must-feed =
    { $who ->
        [you] La otra fila está vacía: tienes que sembrar en ella
       *[other] Hay una fila vacía: { $who } tiene que sembrar en ella
    }
oware-majority =
    { $who ->
        [you] Tienes más de la mitad de las semillas: fin de la partida
       *[other] { $who } tiene más de la mitad de las semillas: fin de la partida
    }
oware-starved =
    { $who ->
        [you] Tu fila está vacía y no se puede alimentar: fin de la partida
       *[other] La fila de { $who } está vacía y no se puede alimentar: fin de la partida
    }
oware-recurred = Esta posición ya se había dado: fin de la partida
oware-stalled = Cien siembras sin capturas: fin de la partida
oware-preview-capture =
    { $holes ->
        [one] Deja { $beans } y las captura
       *[other] Captura una cadena de { $holes } hoyos: { $beans } en total
    }
oware-preview-grand-slam = Grand slam: no captura nada

oware-note-chain = La captura sigue hacia atrás por la otra fila, mientras cada hoyo tenga 2 o 3.
oware-note-skip = Doce semillas o más dan la vuelta entera al tablero. Se saltan el hoyo de salida, que queda vacío.
oware-note-grand-slam = Una jugada que capturaría todas las semillas de la otra fila es un grand slam. Está permitida, pero no captura nada.
oware-note-feed = Cuando una fila está vacía, el otro jugador debe elegir un hoyo que siembre en ella.
oware-note-majority = Un granero con más de la mitad de las semillas es inalcanzable, así que la partida termina. Cada cual recoge su fila.
oware-note-starved = Si ningún hoyo llega a la fila vacía, la partida termina, y las semillas que quedan son para el dueño de su fila.
oware-note-recurred = Si se repite una posición, la partida no acabaría nunca. Por eso se detiene, y cada cual recoge su fila.
oware-note-stalled = Tras 100 siembras sin capturas la partida se detiene, y cada cual recoge su fila.
