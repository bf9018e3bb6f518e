oware-tagline = Con dos o tres, son tuyas.
oware-summary = El mancala de los torneos. Siembra por los doce hoyos, y captura si acabas en el otro lado dejando 2 o 3. Gana el primer granero con 25 semillas.
oware-credit = Juego tradicional de África occidental, con las reglas abapa
oware-levels = Cada nivel prevé tantas siembras como su número, y solo cuenta las semillas del granero. Maestro valora también el tablero.
oware-rule-sow = Toma todas las semillas de uno de tus seis hoyos y siémbralas en sentido antihorario, una por hoyo. En los graneros no se siembra, y con doce o más se salta el hoyo de salida.
oware-rule-capture = Si la última semilla deja 2 o 3 en un hoyo del otro lado, lo capturas, y también los anteriores de ese lado mientras tengan 2 o 3.
oware-rule-mercy = Deja jugar al rival. Una siembra que capturaría todo su lado no captura nada, y si su lado está vacío, debes sembrar en él.
oware-rule-win = La partida termina cuando un granero tiene más de la mitad de las semillas. Cada cual recoge entonces las semillas de su lado, y gana el granero más lleno.
oware-rule-endings = También termina si ninguna jugada llega a un lado vacío, si se repite una posición con semillas en ambos lados, y tras 100 siembras sin capturas.
oware-style =
    { $rung ->
        [0] Agarra todo lo que puede, y nunca mira tu respuesta.
        [1] Cuida cada semilla, y solo captura por casualidad.
        [2] Ve tu respuesta y una jugada más. Tiende una trampa más larga.
        [3] Calcula, pero no se resiste a una captura. Ofrécele una pequeña.
       *[4] No tiene puntos débiles. Acumula en un hoyo y no cometas errores.
    }

oware-lesson-1 = Tu lado es el de los números en recuadro. Elige el hoyo 4: sus semillas se siembran una a una, se saltan tu granero y llegan al otro lado.
oware-lesson-2 = Si la última semilla deja 2 o 3 en el otro lado, captura. Tu hoyo 2 solo tiene una, así que observa a la máquina.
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
oware-grand-slam = Eso capturaría todo el lado, así que no captura nada
oware-must-feed =
    { $who ->
        [you] El otro lado está vacío: tienes que sembrar en él
       *[other] Hay un lado vacío: { $who } tiene que sembrar en él
    }
oware-majority =
    { $who ->
        [you] Tienes más de la mitad de las semillas: fin de la partida
       *[other] { $who } tiene más de la mitad de las semillas: fin de la partida
    }
oware-starved =
    { $who ->
        [you] Tu lado está vacío y nada llega a él: fin de la partida
       *[other] El lado de { $who } está vacío y nada llega a él: fin de la partida
    }
oware-recurred = Esta posición ya se había dado: fin de la partida
oware-stalled = Cien siembras sin capturas: fin de la partida
oware-preview-capture =
    { $holes ->
        [one] Deja { $beans } y las captura
       *[other] Captura una cadena de { $holes } hoyos: { $beans } en total
    }
oware-preview-grand-slam = Se llevaría todo: no captura nada

oware-note-chain = La captura sigue hacia atrás por el otro lado, mientras cada hoyo tenga 2 o 3.
oware-note-skip = Doce semillas o más dan la vuelta entera al tablero. Se saltan el hoyo de salida, que queda vacío.
oware-note-grand-slam = Una jugada que capturaría todas las semillas del otro lado es un grand slam. Está permitida, pero no captura nada.
oware-note-feed = Cuando un lado está vacío, el otro jugador debe elegir un hoyo que siembre en él.
oware-note-majority = Un granero con más de la mitad de las semillas es inalcanzable, así que la partida termina. Cada cual recoge las semillas de su lado.
oware-note-starved = Si ningún hoyo llega al lado vacío, la partida termina, y las semillas que quedan son para el dueño de su lado.
oware-note-recurred = Si se repite una posición, la partida no acabaría nunca. Por eso se detiene, y cada cual recoge las semillas de su lado.
oware-note-stalled = Tras 100 siembras sin capturas la partida se detiene, y cada cual recoge las semillas de su lado.
