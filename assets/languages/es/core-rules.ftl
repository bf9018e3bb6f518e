list-or = { $others } o { $last }
list-comma = { ", " }
list-range = de { $first } a { $last }

rule-sentence = { $reason }.
rule-game-over = la partida ya terminó
rule-foreign-move = { $played } no es una jugada de { $game }
rule-too-many-points = una puntuación o un bote es de { $most } como máximo, no de { $points }
rule-too-many-moves = una partida tiene { $most } jugadas como máximo
rule-wrong-seats = esta partida de { $game } es para { $seats } jugadores, no para { $players }
rule-bad-turn = el turno es un puesto de 1 a { $seats }, no { $seat }
rule-no-seat = no existe el puesto { $number }
rule-bad-face = un dado marca de 1 a 6, no { $face }
rule-bad-hole = los hoyos van de 1 a 6, y no existe el { $number }
rule-empty-hole = el hoyo { $hole } del jugador { $seat } está vacío
rule-too-many-beans = una partida tiene { $most } semillas como máximo, no { $beans }

notation-refused = jugada { $number } ({ $word }): { $reason }
notation-dice = una jugada de { $game } es una tirada, como 3-4, o pass
notation-multiples = una jugada de { $game } es un múltiplo, como 2
notation-holes = una jugada de { $game } es un hoyo de 1 a 6
notation-holes-written = { notation-holes }; o de A a F para el jugador 1, y de a a f o de 7 a 12 para el jugador 2
notation-bad-hole = { rule-bad-hole }; los del jugador 2 también pueden ir de 7 a 12
notation-not-movers-hole = el hoyo { $hole } es del jugador { $owner }, pero le toca al jugador { $mover }
notation-near-hole-of-twelve = el hoyo { $number } es del jugador 1, pues los del jugador 2 se numeraron de 7 a 12, pero le toca al jugador 2
notation-two-numberings = los hoyos del jugador 2 iban de 1 a 6 hasta este { $number }: usa siempre de 1 a 6 o siempre de 7 a 12
notation-move-or-number = esto puede ser una jugada o su número: escribe las jugadas sin signo detrás, y pon una jugada después de cada número
notation-position = una posición se escribe como 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S, o como 4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1
notation-bad-tag = línea { $line }: una etiqueta se escribe como [Variant "Oware"]
notation-open-comment = línea { $line }: aquí empieza un comentario que nunca se cierra
notation-open-variation = línea { $line }: aquí empieza una variante que nunca se cierra
notation-unknown-variant = su modalidad es { $name }, pero solo se pueden leer Oware, Kalah y Awarchi
notation-played-on = la partida termina en la jugada { $moves }, cuando un granero tiene más de la mitad de las semillas; se omite lo escrito después
notation-other-result = el resultado escrito es { $result }, pero las jugadas no llevan a él

notation-in-variation = en una variante, { $reason }
notation-early-variation = una variante debe ir después de la jugada a la que sustituye
notation-unknown-rule = { $name } no es una regla casera de { $game }
notation-too-many-games = un archivo tiene { $most } partidas como máximo
notation-position-count =
    { $count ->
        [one] aquí hay { $count } número, y una posición tiene 12 para los hoyos, o 14 con los graneros
       *[other] aquí hay { $count } números, y una posición tiene 12 para los hoyos, o 14 con los graneros
    }
position-row-empty = el lado del jugador { $seat } está vacío, así que la partida ya terminó
position-majority = el granero del jugador { $seat } tiene más de la mitad de las semillas, así que la partida ya terminó
study-too-many-moves = un estudio tiene { $most } jugadas como máximo
