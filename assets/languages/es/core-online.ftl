refusal-protocol = el servidor y este juego son de versiones distintas, y hay que actualizar el más antiguo
refusal-malformed = el servidor no pudo leer un mensaje
refusal-oversized = un mensaje superó el tamaño que admite el servidor
refusal-too-fast = llegaron demasiados mensajes en muy poco tiempo
refusal-busy = el servidor tiene demasiadas conexiones
refusal-too-many-games = en el servidor no cabe otra partida
refusal-storage = el servidor no puede escribir en su disco
refusal-unknown-link = el servidor no conoce esa partida: el enlace está mal escrito o la partida estuvo parada demasiado tiempo
refusal-bad-start = el servidor no puede jugar desde esa posición
refusal-behind = el servidor perdió algunas jugadas de esta partida
refusal-no-seat-left = todos los puestos están ocupados
refusal-not-seated = los espectadores no pueden jugar
refusal-not-begun = la partida no ha empezado
refusal-over = la partida ya terminó
refusal-not-over = la partida no ha terminado
refusal-other-seat = ese puesto es de otro jugador
refusal-out-of-turn = le toca a otro jugador
refusal-repeated = esa jugada ya se hizo
refusal-early = esa jugada lleva un número posterior al que toca
refusal-illegal = esa jugada va contra las reglas
refusal-too-long = la partida alcanzó el límite de jugadas del servidor
refusal-unknown = el servidor se negó por un motivo que esta versión del juego desconoce

cheat-dice = una tirada no es la que prometió el servidor
cheat-secret = los dados del servidor no son los que prometió
cheat-history = el servidor cambió lo que había dicho antes
cheat-rules = el servidor envió una partida que las reglas no permiten
line-closed = se cerró la conexión
line-silent = el servidor no responde
line-insecure = una página en https solo puede conectarse a un servidor en https
line-no-chance = este dispositivo no genera números aleatorios

address-unreadable = la dirección de un servidor se escribe como https://games.example.org o 192.168.1.20:8080
link-none = el texto no contiene ninguna invitación, que es una dirección acabada en ?join= y un código
link-cut-short = el código de la invitación está incompleto o dañado: copia el enlace entero
