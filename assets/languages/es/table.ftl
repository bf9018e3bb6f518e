hint-thinking = Pensando…

result-winner = { $name } · victoria

dice-pass = Pasar
dice-pass-for = Pasar +{ $pot }
dice-roll = Tirar
dice-long-sum = … + { $sum } en { $rolls } tiradas

dice-rolled =
    { $who ->
        [you] Sacas { $first } y { $second }
       *[other] { $who } saca { $first } y { $second }
    }
dice-in-pot = { $pot } en el bote
dice-passed =
    { $who ->
        [you] Pasas
       *[other] { $who } pasa
    }
show-big-bank = ¡+{ $pot }!
show-big-bank-caption =
    { $who ->
        [you] Te llevas un buen bote
       *[other] { $who } se lleva un buen bote
    }
dice-banked =
    { $who ->
        [you] Aseguras { $pot }
       *[other] { $who } asegura { $pot }
    }
dice-lost-turn =
    { $who ->
        [you] Pierdes el turno
       *[other] { $who } pierde el turno
    }
dice-lost-pot =
    { $who ->
        [you] Pierdes un bote de { $pot }
       *[other] { $who } pierde un bote de { $pot }
    }
review-rolled =
    { $who ->
        [you] Sacas { $roll }
       *[other] { $who } saca { $roll }
    }
review-passed =
    { $who ->
        [you] Pasas con { $pot }
       *[other] { $who } pasa con { $pot }
    }

versus = { $first } vs. { $second }
table-players =
    { $count ->
        [2] Dos jugadores
        [3] Tres jugadores
       *[4] Cuatro jugadores
    }
all-games = Juegos
table-hint = Pista
open-rules = Reglas
table-menu = Menú

name-partly-drawn-at-table = A las fuentes les faltan caracteres del nombre del jugador { $number }, que se ven como cuadros. El nombre se guarda entero.

setup-start = Empezar
go-back = Atrás
setup-subtitle = Nueva partida
name-hint = Pon un nombre
setup-your-name = Tu nombre
setup-names = Nombres
setup-names-note = Todos los juegos usan estos nombres. Contra la máquina eres el jugador 1.
name-partly-drawn = A las fuentes les faltan algunos de esos caracteres, que se ven como cuadros. El nombre se guarda entero.

plate-playing-at = Jugando · { $level }
plate-your-turn = Te toca
plate-playing = Jugando
plate-game-over = Fin
plate-waiting = Esperando
table-undo = Deshacer
table-redo = Rehacer

turn-of-another =
    { $who ->
        [you] Te toca. Para intercambiar los controles, abre el menú.
       *[other] Juega { $who }. Para intercambiar los controles, abre el menú.
    }
move-refused = { $why } Esta partida no puede seguir, pero puedes reiniciarla desde el menú.

seat-computer = Máquina
standing-scores = { $first } a { $second }
result-new-game = Nueva partida
game-not-counted = Esta partida no cuenta en tu historial, porque no se jugó desde el principio.

seat-you = Tú
seat-namesake = { $name } ({ $number })
opponent-with-strength = { $name } ({ $strength })
whose-turn =
    { $who ->
        [you] Te toca
       *[other] Juega { $who }
    }
outcome-draw = ¡Empate!
outcome-won =
    { $who ->
        [you] ¡Ganaste!
       *[other] ¡Gana { $who }!
    }
outcome-shared = ¡Victoria compartida: { $names }!
names-joined = { $first } y { $second }

a-person = Una persona
none-yet = Aún nada.
