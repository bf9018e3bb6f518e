awarchi-tagline = Siembra, captura y al granero.
kalah-tagline = El mancala que casi todos conocen.
kalah-summary = Toma las semillas de un hoyo y siémbralas por el tablero. Acaba en tu granero para repetir, o en un hoyo vacío tuyo para capturar.
awarchi-summary = Toma las semillas de un hoyo y siémbralas por el tablero. Acaba en tu granero para repetir, o en un hoyo vacío para capturar. Kalah es el mancala más conocido.
awarchi-credit = Jérôme Mathevet, para RISC OS, 1997
kalah-rule-sow = Toma todas las semillas de uno de tus seis hoyos y siémbralas una a una en sentido antihorario, saltándote el granero rival.
kalah-rule-capture = Si cae en un hoyo vacío tuyo, captura las semillas de enfrente, y todas van a tu granero.
awarchi-rule-sow = Toma todas las semillas de uno de tus seis hoyos y siémbralas una a una en sentido antihorario, graneros incluidos.
awarchi-rule-capture = Si cae en un hoyo vacío, captura las semillas de enfrente, y todas van a tu granero.
awarchi-rule-again = Si la última semilla cae en tu granero, vuelves a jugar.
awarchi-rule-win = La partida termina en cuanto se vacía un lado. Gana el granero más lleno.
awarchi-and-kalah = En Awarchi siembras en los dos graneros, juegas dos veces como mucho, capturas en ambos lados y las semillas sobrantes no son de nadie. En Kalah te saltas el granero rival, repites sin límite, capturas solo en tu lado y te quedas con tus sobrantes.
kalah-lesson-4 = Su última semilla cayó en un hoyo vacío tuyo, pero en Kalah solo se captura en el lado propio. Siembra el hoyo 5.
awarchi-lesson-4 = En Awarchi eso vale en ambos lados, así que cuidado con tus hoyos vacíos. Siembra el hoyo 5.
awarchi-lesson-1 = Tu lado es el de los números en recuadro. Elige el hoyo 3: sus semillas se siembran una a una, hacia tu granero.
awarchi-lesson-2 = La última cayó en tu granero, así que repites. Siembra el hoyo 1, que acaba en un hoyo vacío.
awarchi-lesson-3 = Si la última cae en un hoyo vacío, captura las de enfrente. Ahora observa a la máquina.
awarchi-lesson-end = La partida termina al vaciarse un lado, y gana el granero más lleno. Señala un hoyo, o mantenlo pulsado, para ver qué haría.
awarchi-house-rules-subtitle = Reglas caseras · { $opponents }
awarchi-captured =
    { $who ->
        [you] La última cayó en un hoyo vacío: capturas { $beans }
       *[other] La última cayó en un hoyo vacío: { $who } captura { $beans }
    }
awarchi-extra-move =
    { $who ->
        [you] La última cayó en tu granero: vuelves a jugar
       *[other] La última cayó en su granero: { $who } vuelve a jugar
    }
awarchi-move-limit = Otra vez al granero, pero el límite es de dos jugadas por turno
kalah-rule-win = La partida termina en cuanto se vacía un lado, y las semillas del otro son para su dueño. Gana el granero más lleno.

awarchi-preview-capture = Acaba en un hoyo vacío: captura { $beans }
awarchi-preview-again = Acaba en tu granero: repites
awarchi-preview-limit = Acaba en tu granero, pero el límite es de dos jugadas

awarchi-no-perfect = Perfecto juega con 3 semillas por hoyo, o con 4 si las reglas son las de Awarchi o Kalah.
awarchi-beans-a-hole = Semillas/hoyo
awarchi-rules = Reglas
awarchi-sow-far-home = Sembrar en el granero rival
awarchi-two-move-limit = Hasta dos jugadas por turno
awarchi-far-capture = Capturar en ambos lados
awarchi-empty-capture = Capturar sin nada enfrente
awarchi-count-leftovers = Las sobrantes, al dueño del lado
awarchi-house-rules = Reglas caseras
