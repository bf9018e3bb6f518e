skunk-authors-table = Tabla del autor
skunk-authors-story = En 1991, el autor de Skunk enfrentó entre sí estrategias con un número fijo de tiradas, a 200 puntos. Su simulador tardaba un cuarto de hora en jugar 20 000 partidas. Aquí ves con qué frecuencia ganó la primera.
skunk-authors-rerun = Repetir su tabla
skunk-authors-rolls = Tiradas/turno
skunk-authors-his = Su cifra
skunk-authors-ours = Nuestra
skunk-authors-range = Rango 95%

skunk-skunked =
    { $who ->
        [you] Te sale un skunk
       *[other] A { $who } le sale un skunk
    }
skunk-skunked-for =
    { $who ->
        [you] Te sale un skunk y pierdes { $pot }
       *[other] A { $who } le sale un skunk y pierde { $pot }
    }
show-skunk = ¡SKUNK!
show-double-skunk = ¡DOBLE SKUNK!
show-double-skunk-caption =
    { $who ->
        [you] Lo pierdes todo
       *[other] { $who } lo pierde todo
    }
skunk-double-skunked =
    { $who ->
        [you] Doble skunk: pierdes { $points }
       *[other] Doble skunk: { $who } pierde { $points }
    }
show-last-turn-caption =
    { $who ->
        [you] Tienes que superar { $lead }
       *[other] { $who } tiene que superar { $lead }
    }
show-last-turn = Último turno
skunk-overtime = Desempate
show-overtime-caption = Empate: un turno más para cada cual
show-double-skunk-left =
    { $who ->
        [you] Lo pierdes todo: te quedas en { $left }
       *[other] { $who } lo pierde todo: se queda en { $left }
    }

skunk-tagline = ¿Tiras, o te quedas el bote?
skunk-summary = Cada tirada de dos dados engorda el bote, y con cualquier 1 se pierde. Asegúralo a tiempo y gana la carrera.
skunk-credit = Doug Cannon, para la HP 48, 1991
skunk-rule-roll = Tira dos dados tantas veces como te atrevas. Cada tirada se suma al bote.
skunk-rule-pass = Pasa para asegurar el bote y acabar tu turno. Solo cuentan los puntos asegurados.
skunk-rule-one = Un 1 es un skunk («mofeta»): pierdes el bote y el turno.
skunk-rule-two = Dos unos son un doble skunk: pierdes además todos tus puntos.
skunk-rule-win = Llega a la meta para ganar. Ambos jugadores tienen los mismos turnos, y si empatan hay desempate.
skunk-lesson-1 = Skunk es una carrera hasta 100, y llevas 78. Tira los dados.
skunk-lesson-2 = Nueve puntos van al bote, y la planta crece. Tira otra vez.
skunk-lesson-3 = ¡Dieciocho! Pero el bote no es tuyo hasta que pasas. Pasa para asegurarlo.
skunk-lesson-4 = A salvo. Ahora observa a HP, la máquina, que hoy lo quiere todo.
skunk-lesson-5 = HP sigue tirando, aunque sale un 1 casi una de cada tres veces.
skunk-lesson-6 = Un 1 es un skunk: adiós al bote y al turno. Tiras tú.
skunk-lesson-7 = Con eso tendrías 102. Pasa para llegar a la meta.
skunk-lesson-8 = Hay los mismos turnos para ambos, así que a HP le queda un último intento.
skunk-lesson-end = Dos unos se llevan todos los puntos. ¡Ganaste! En una partida de verdad, si dudas entre tirar y pasar, pide una pista.
skunk-computer = HP
skunk-subtitle = A { $target } puntos
skunk-destination = Meta

skunk-menu-players = ¿Quién juega?
skunk-hp-first = Empieza HP
skunk-hp-first-note = HP es la máquina. Tú juegas después.
skunk-hp-second = HP va después
skunk-hp-second-note = Empiezas tú, contra la máquina.
skunk-two-players = Dos jugadores
skunk-two-players-note = Por turnos en la misma mesa
skunk-menu-skill = ¿Cómo juega HP?
skunk-easy-note = Tira cinco veces, pase lo que pase
skunk-average-note = Tira tres veces y pasa
skunk-challenging-note = Nunca se equivoca
skunk-to-target = A { $target }
skunk-menu-target = ¿A cuánto?
skunk-short-note = Solo un tufillo
skunk-usual-note = La distancia clásica
skunk-long-note = Da para dos desastres

skunk-policy = Skunk perfecto
skunk-policy-pass-at = Pasa con un bote de { $pot }
skunk-policy-own = Tus puntos
skunk-policy-rival = Puntos del rival
skunk-policy-seat = Tu puesto
skunk-policy-note = Cuanto más atrás vas, más tienes que arriesgar. Con muchos puntos, un doble skunk sale más caro, así que pasa antes.
skunk-policy-axis = Puntos del rival, hacia arriba
skunk-policy-pot = Bote

show-myth = MITO
show-myth-caption = Los dados no tienen memoria. Nunca «ya toca».

skunk-risk = Riesgo de skunk: { $percent }%
skunk-risk-at-stake = Riesgo de skunk: { $percent }%, con { $pot } en juego
skunk-pass-to-win = ¡Pasa y gana!
skunk-can-pass-to-win =
    { $who ->
        [you] Si pasas, ganas
       *[other] Si { $who } pasa, gana
    }
skunk-overtime-last-turn = Desempate, último turno: { $needed } más para ganar
skunk-last-turn = Último turno: { $needed } más para ganar

skunk-style =
    { $rung ->
        [0] Tira cinco veces, haya lo que haya. Asegura pronto y espera su skunk.
        [1] Pasa con los primeros puntos. Con algo de temple le ganas.
        [2] Tira tres veces, vaya como vaya, incluso en su último turno.
        [3] Pasa con 18 y nunca mira el marcador. Míralo tú.
       *[4] Conoce el riesgo de cada bote. Solo los dados pueden con ella.
    }
