euclid-i-start = Empiezo
euclid-other-starts = Empieza { $name }

euclid-rule-take = Quita del montón mayor tantas piedras como tenga el menor: una vez, dos o tantas como se pueda.
euclid-rule-forced = Si solo se puede una vez, la jugada es forzada. La gracia del juego está en forzar al rival.
euclid-rule-win = Gana quien vacía un montón.
euclid-secret-show = Hay un secreto: quiero verlo
euclid-secret-hide = Ocultar el secreto
euclid-secret-rectangle = Imagina que los montones son los lados de un rectángulo. Cada jugada le corta cuadrados de un extremo, y lo que queda es la posición siguiente.
euclid-secret-golden = El rectángulo áureo, 1,618 veces más largo que ancho, pierde un cuadrado y sigue siendo áureo, siempre. En uno más corto solo cabe un cuadrado, así que la jugada es forzada y deja uno más alargado que el áureo. Y desde ahí siempre puedes volver a dejar uno más corto.
euclid-secret = Así que deja el montón mayor en menos de 1,618 veces el menor, y ganarás.
euclid-ratio-wins = { $long } ÷ { $short } = { $ratio }: gana quien juega
euclid-ratio-loses = { $long } ÷ { $short } = { $ratio }: pierde quien juega

euclid-tagline = Llévate la última piedra.
euclid-summary = Quita del montón mayor un múltiplo del menor, y vacía un montón para ganar. Deja a tu rival sin opciones, y mira cómo la máquina pierde los nervios.
euclid-credit = hydrophilic, para Commodore 128, 2019, a partir del juego de Cole y Davie de 1969
euclid-lesson-1 = El montón mayor está en grupos de cinco, el tamaño del menor. Quita dos grupos.
euclid-lesson-2 = Siete y cinco. Solo cabe un grupo, así que la jugada de la máquina es forzada.
euclid-lesson-3 = Cinco y dos. Si quitas dos grupos, la máquina remata, así que quita solo uno.
euclid-lesson-4 = Tres y dos: forzada otra vez. No le hace ninguna gracia.
euclid-lesson-5 = Ahora el montón menor cabe justo. Quita los dos grupos.
euclid-lesson-end = Gana quien vacía un montón. Quédate tú con las decisiones, y deja al rival las jugadas forzadas.
euclid-standing = { $larger } y { $smaller }
euclid-took =
    { $who ->
        [you] Quitas { $stones } y dejas { $larger } y { $smaller }
       *[other] { $who } quita { $stones } y deja { $larger } y { $smaller }
    }
euclid-forced-you = ¡{ $name } te fuerza la jugada!
euclid-forced-other =
    { $who ->
        [you] ¡Fuerzas la jugada de { $other }!
       *[other] ¡{ $who } fuerza la jugada de { $other }!
    }
euclid-review-took =
    { $who ->
        [you] Quitas { $multiple } × { $smaller }
       *[other] { $who } quita { $multiple } × { $smaller }
    }
euclid-last-stone = Cae la última piedra
euclid-began-at = Los montones empezaron con { $larger } y { $smaller }.

euclid-one-person = Una persona
euclid-two-people = Dos personas
euclid-players = Jugadores
euclid-piles-as-for = Dificultad
euclid-deal = Reparto
euclid-first-pile = Primer montón
euclid-second-pile = Segundo montón
euclid-pile-hint = 1 a { $most }
euclid-pile-range = Un montón tiene de 1 a { $most } piedras.
euclid-deal-choose = Ver y elegir
euclid-deal-choose-note = Ves los montones y decides quién empieza, así ninguna partida está perdida de antemano.
euclid-deal-random = Al azar
euclid-deal-random-note = Montones cualesquiera de hasta 99, y empiezas tú, te convenga o no.
euclid-deal-typed = A medida
euclid-deal-typed-note = Los montones que tú quieras, hasta 999. La partida no cuenta para el historial.
euclid-greeting-easy = Yo los montones los calculo a ojo.
euclid-greeting-average = Veo tres jugadas por delante. Después, adivino.
euclid-greeting-challenging = Casi nunca fallo, y prefiero no hablar del tema.
euclid-greeting-perfect = Me basta con un error tuyo. Tómate tu tiempo.

euclid-who-starts = Mira los montones. ¿Quién empieza?
euclid-would-win = Así vacías el montón y ganas
euclid-forced-leaves = Forzada: quedan { $left } y { $smaller }
euclid-leaves = Quedan { $left } y { $smaller }
euclid-fewer = Menos
euclid-more = Más
euclid-take = Quita
euclid-take-forced = Forzada: quita { $smaller }
euclid-take-multiple = Quita { $multiple } × { $smaller }

show-tantrum = ¡Rabieta!
show-tantrum-caption = La máquina desparrama las piedras
euclid-calm = Serena
euclid-annoyed = Molesta
euclid-furious = Furiosa

euclid-style =
    { $rung ->
        [0] Quita todo lo que puede, aunque le convenga dejar algo.
        [1] Quita lo mínimo. Quien decide de verdad eres tú.
        [2] Ve las tres últimas jugadas. Alarga la partida.
        [3] Falla de vez en cuando, pero solo lejos del final.
       *[4] Nunca falla. Elige bien quién empieza.
    }
