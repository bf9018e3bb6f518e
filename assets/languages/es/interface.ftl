pack-more-problems = { $problem } En Temas, «Revisar» muestra { $more } más.

keys-reserved = { $key } maneja los menús, así que no admite otra función.

pack-not-watched = Los cambios en los archivos del tema no se verán hasta que vuelvas a elegirlo: { $why }.

pack-installed = Se instaló el tema { $id }.
pack-dialog-title = Elige el .zip de un tema, o su pack.ron
pack-dialog-filter = Temas

clipboard-refused-copy = No se copió nada: el portapapeles lo rechazó. { $why }
clipboard-empty = No hay texto en el portapapeles.
clipboard-refused-paste = No se puede leer el portapapeles. { $why }

pack-not-kept = Ya puedes usarlo, pero { $why }.
pictures-coming = Las imágenes aún se están cargando…

chart-sum-came =
    { $count ->
        [one] El { $sum } salió { $count } vez; lo esperable: { $expected }
       *[other] El { $sum } salió { $count } veces; lo esperable: { $expected }
    }

quoted = «{ $words }»
switch-on = Sí
switch-off = No
row-spoken = { $label }: { $value }

dialog-close = Cerrar

app-title = Pips & Pebbles

action-roll = Tirar
action-pass = Pasar, en Skunk
action-fast = Rápido, en Dicegame
action-hint = Pista
action-chances = Ver probabilidades
action-undo = Deshacer
action-redo = Rehacer
action-help = Reglas
action-sound = Sonido
action-speed = Ritmo
action-fullscreen = Pantalla completa

key-name-space = Espacio
key-name-enter = Intro
key-name-esc = Esc
key-name-tab = Tab
key-name-backspace = Retroc.
key-name-up = Arriba
key-name-down = Abajo
key-name-left = Izq.
key-name-right = Der.
key-name-start = Start
key-name-select = Select
