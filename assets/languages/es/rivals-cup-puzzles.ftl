rivals-title = Rivales
rival-not-met = Vence antes a { $name }.
rivals-one-name = En { $game } la máquina se llama { $name }, tenga la cara que tenga.
rival-results =
    { $played ->
        [0] Aún sin jugar
       *[other] Tu balance: { $won }–{ $lost }
    }
rival-next = Próximo rival: { $name }
rival-next-play = Jugar
rival-choose = Rival
medal-beaten = Victoria
medal-well-played = Bien jugado
medal-spoken = Medalla: { $title }
medal-beaten-title = Venciste a { $name }
medal-beaten-note = Medalla en { $game }
medal-well-played-note = Medalla por tus decisiones contra { $name }
medal-terms-chance = Una medalla es por ganar. La otra, por no regalar más de un { $most } de tus probabilidades, hagan lo que hagan los dados. Ninguna admite pistas ni ver las probabilidades.
medal-terms-sure-win = Una medalla es por ganar, y la otra, por ganar sin un solo desliz. Ninguna admite pistas, deshacer ni ver las probabilidades.
medal-terms-beans = Una medalla es por ganar. La otra, por no regalar más de { $most } semillas, ganes o pierdas. Ninguna admite pistas, deshacer ni ver las probabilidades.
rating-none = Termina una partida sin ayuda y aquí verás tu destreza.
rating = Tu destreza: { $points } de 100
rating-steady = Tu destreza: { $points } de 100, estable en cinco partidas
rating-up = Tu destreza: { $points } de 100, sube { $up } en cinco partidas
rating-down = Tu destreza: { $points } de 100, baja { $down } en cinco partidas
awarchi-style =
    { $rung ->
        [0] Siembra lo que tiene más a mano, que suele ser lo peor.
        [1] Cuida cada semilla, y se olvida de capturar.
        [2] Agarra todo lo que puede, y nunca mira tu respuesta.
        [3] Calcula, pero no se resiste a una captura. Ofrécele una pequeña.
       *[4] No tiene puntos débiles. Empieza tú y no cometas errores.
    }

cup-title = La copa
launcher-cup = Copa
cup-note = Una partida corta de cada juego, en un cuarto de hora más o menos. Cada victoria da { $points } puntos, y quien más sume levanta la copa.
cup-trophies = Trofeos: { $count }
cup-replaces = Hay una copa en curso. La nueva la reemplazará.
cup-entrants = Jugadores
cup-name = Nombre
cup-next = Sigue { $game }: { $names }
cup-places = En { $game } todos juegan en la misma mesa, y los puntos van según la posición: { $points }.
cup-guest = Con tres jugadores no salen las parejas, así que { $name } se une a los juegos para dos, sin sumar puntos.
cup-beat = { $game }: { $winner } (victoria), { $loser } (derrota)
cup-drew = { $game }: { $first } y { $second }, empate
cup-play = Jugar
cup-start-over = Reiniciar…
cup-new = Otra copa
cup-standings = Posiciones
cup-line-spoken = Posición { $place }: { $name }. Puntos: { $points }
cup-won = ¡{ $name } gana la copa!
cup-won-by-you = ¡Ganaste la copa!
cup-shared = ¡Copa compartida: { $names }!

puzzles-title = Retos diarios
puzzles-streak =
    { $days ->
        [0] Resuelve uno y empieza una racha
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
puzzles-streak-rescue =
    { $days ->
        [one] Ayer faltaste. Resuelve hoy uno de los retos de ayer para recuperar tu racha de { $days } día.
       *[other] Ayer faltaste. Resuelve hoy uno de los retos de ayer para recuperar tu racha de { $days } días.
    }
puzzles-mistakes = Tus errores ({ $count })
puzzles-share = Enviar
puzzles-copied = Resultados copiados. No revelan ninguna respuesta.
puzzles-shared = Pips & Pebbles { $date }: { $results } · racha de { $days }
puzzle-status-solved =
    { $tries ->
        [1] Resuelto a la primera
       *[other] Resuelto en { $tries } intentos
    }
puzzle-status-tried = Sin resolver
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-month = { month-name } de { $year }
calendar-day-spoken = { $day }. Resueltos: { $solved }
day-title = { weekday-name } { $day } de { month-name }
day-title-today = Hoy, { $title }
weekday-name =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
weekday-short =
    { $weekday ->
        [1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sá
       *[7] Do
    }
month-name =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }

puzzle-daily-dice = Reto del { weekday-name }. ¿Tirar o pasar? Una opción te da más probabilidad de ganar.
puzzle-daily-line = Reto del { weekday-name }. Puedes ganar, pero solo con una jugada. Encuéntrala y sigue.
puzzle-mistake = Aquí te equivocaste el { $date }. ¿Cuál es la mejor jugada?
puzzle-go-on = Vas bien. Ahora remata, contra la mejor defensa.
puzzle-wrong-dice = Esta vez no. { $reason }.
puzzle-wrong-loses = Así se escapa la victoria: el rival podría forzar la suya.
puzzle-wrong-margin =
    { $beans ->
        [0] Con el hoyo { $hole } se escapa la victoria: la mejor defensa empataría.
       *[other] Con el hoyo { $hole } se escapa la victoria: la mejor defensa te ganaría por { $beans }.
    }
puzzle-wrong-unmeasured = Con el hoyo { $hole } se escapa la victoria.
puzzle-wrong-beans = El hoyo { $hole } rinde { amount-beans } menos que el mejor.
puzzle-answer = { $reason }.
puzzle-solved = ¡Resuelto! { $reason }.
puzzle-again = Reintentar
puzzle-explain = Explicar
puzzle-show-me = Solución
puzzle-next = Otro
puzzle-leave = Volver a los retos
show-solved = RESUELTO
show-solved-caption =
    { $misses ->
        [0] A la primera
       *[other] Lo lograste
    }
