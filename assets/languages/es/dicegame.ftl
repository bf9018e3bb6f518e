dicegame-card-point = pto
dicegame-card-score = suma
dicegame-card-bust = fallo

show-high-score-caption =
    { $who ->
        [you] Hiciste { $score }
       *[other] { $who } hizo { $score }
    }
show-high-score = ¡NUEVO RÉCORD!
dicegame-reset = Borrar
dicegame-rolls = Tiradas de la partida
dicegame-rolls-note = Las líneas marcan lo esperable con dados justos
dicegame-group = Este grupo
dicegame-final-scores = Puntos finales
dicegame-group-score = Puntos
dicegame-group-games = Jugó
dicegame-group-total = Total
dicegame-group-average = Media
dicegame-group-wins = Ganó

dicegame-tagline = No repitas tu primera tirada.
dicegame-summary = Diez rondas, con un máximo de tres personas y la máquina. Tu primera tirada es el punto. Las siguientes se suman al bote, salvo que vuelva a salir el punto.
dicegame-credit = Joseph Paul Pelaez, para DOS, 1989–90
dicegame-rule-odds = Hay puntos más seguros que otros: el 7 sale 1 de cada 6 veces, pero el 2 o el 12, solo 1 de cada 36. La barra de riesgo se llena cuando, de media, otra tirada pierde más de lo que gana.
dicegame-rule-win = Gana el total más alto tras diez rondas. Si hay empate, se comparte la victoria.
dicegame-lesson-1 = Dicegame tiene diez rondas. Tu primera tirada de cada una se llama el punto. Tira.
dicegame-lesson-2 = Tu punto es 4, y con él empieza el bote. Ahora saca cualquier cosa menos un 4.
dicegame-lesson-3 = Solo 3 de las 36 tiradas suman 4, así que es un buen punto. Sigue tirando.
dicegame-lesson-4 = Veinticinco. Podrías seguir, pero vamos a asegurarlos: pasa.
dicegame-lesson-5 = Quedan anotados en tu tarjeta. Ahora le toca a la máquina.
dicegame-lesson-6 = El siete es el peor punto, porque sale una de cada seis veces.
dicegame-lesson-end = Repetir la suma es un fallo, y no puntúa. Gana el total más alto tras diez rondas.
dicegame-subtitle = Ronda { $round } de { $rounds } · { $opponents }
dicegame-standing = ronda { $round }
dicegame-point-is = El punto es { $point }
show-bust = ¡FALLO!
dicegame-busted =
    { $who ->
        [you] Repites el punto y pierdes { $pot }
       *[other] { $who } repite el punto y pierde { $pot }
    }
show-last-round-caption = Hay que superar { $lead }
show-last-round = Última ronda
dicegame-new-players = Otros jugadores
dicegame-see-card = Ver tarjeta
dicegame-best-score = Récord: { $score }
dicegame-high-scores = Récords

dicegame-people = Personas
dicegame-easy-note = Tira un número fijo de veces según el punto, vaya como vaya el marcador.
dicegame-expert-note = Busca la mayor probabilidad de ganar.
dicegame-classic-note = Sopesa el riesgo de su punto y el marcador, como el viejo juego de DOS.
dicegame-rule-point = Tu primera tirada de la ronda es el punto. Con ella empieza también el bote.
dicegame-rule-roll = Sigue tirando mientras te atrevas. Cada tirada se suma al bote. Pasa para asegurarlo.
dicegame-rule-bust = Si vuelves a sacar la suma del punto, no anotas nada en esa ronda.

dicegame-point = El punto
dicegame-no-point = Lo fija la primera tirada
dicegame-risk = de repetirlo
dicegame-pot = Bote
dicegame-meter = Riesgo
dicegame-meter-full = Riesgo alto
dicegame-pass-wins =
    { $who ->
        [you] Te toca: si pasas, ganas
       *[other] Juega { $who }: si pasa, gana
    }
dicegame-in-the-lead =
    { $who ->
        [you] Te toca: vas ganando
       *[other] Juega { $who }: va ganando
    }
dicegame-to-lead =
    { $who ->
        [you] Te toca: { $needed } más para ir en cabeza
       *[other] Juega { $who }: { $needed } más para ir en cabeza
    }
dicegame-key-roll = { $key } tirar
dicegame-key-pass = { $key } pasar
dicegame-key-fast = { $key } rápido
dicegame-key-normal = { $key } ritmo normal
dicegame-key-help = { $key } ayuda
dicegame-key-sound-on = { $key } con sonido
dicegame-key-sound-off = { $key } sin sonido
dicegame-key-quit = { $key } salir

dicegame-style =
    { $rung ->
        [0] Pasa en cuanto junta una docena. Con algo de paciencia le ganas.
        [1] Cuenta sus tiradas, y para muy pronto con un punto seguro.
        [2] Tira hasta tener 45 en el bote, sea cual sea el riesgo.
        [3] Juega a sumar, y no aprieta hasta la última ronda.
       *[4] Juega a ganar, no a sumar. Solo los dados pueden con ella.
    }
