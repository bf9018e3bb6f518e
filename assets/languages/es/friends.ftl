friends-title = Amigos
launcher-friends-waiting = Te toca · { $count }
friends-note = Envía un enlace y juega desde donde sea. Una partida puede durar diez minutos o diez días.
friends-invite = Invitar…
friends-join = Pegar enlace…
friends-server = Servidor…
friends-games = Partidas en curso
friends-game = { $game } con { $names }
friends-too-many = Ya tienes { $most } partidas a distancia. Termina una primero.
friends-own-name = Tu nombre
friends-state-connecting = Conectando…
friends-state-gathering = Faltan jugadores
friends-state-over = Fin: mira el resultado
friends-state-stopped = No puede seguir
title-your-turn = Te toca · Pips & Pebbles
friends-your-turn-at = Te toca en { $game }

server-title = Servidor
server-note = Las partidas a distancia pasan por un servidor, y Pips & Pebbles no tiene uno público. Sirve cualquier equipo al que todos puedan conectarse. Inicia en él un servidor con el comando de abajo y escribe aquí su dirección. El resto está en la página del manual sobre el juego en línea. Quien abra tu enlace no necesita servidor.
server-address = Dirección
server-own-site = Déjala vacía para usar el servidor de este sitio.
server-refused = Eso no es una dirección: { $why }.

invite-title = Invitar a alguien
invite-game = Juego
invite-seats = Jugadores
invite-create = Crear enlace
join-title = Unirse al juego
join-field = Enlace
join-go = Unirse

lobby-title = Invitación a { $game }
lobby-title-unknown = Invitación
lobby-note = Envía este enlace o deja que escaneen el código. La partida empieza cuando se ocupen todos los puestos; no hace falta que esperes aquí.
lobby-only-here = Este enlace solo funciona en este equipo. Para otros dispositivos, indica la dirección del servidor en tu red.
lobby-copy = Copiar enlace
lobby-copied = Enlace copiado.
lobby-code-spoken = El enlace como código QR
lobby-free-seat = Puesto libre
lobby-call-off = Cancelar
lobby-called-off = La partida se canceló.
lobby-unreachable = No hay conexión con el servidor: { $why }. El juego sigue intentándolo.
lobby-stopped = Esta partida no puede seguir: { $why }.
lobby-forget = Olvidar la partida

friend-connected = En línea
friend-away = Ausente
friend-resigned = Se rindió
friend-with-state = { $name } · { $state }
friend-came = Llegó { $name }
friend-watching = No quedan puestos, así que solo puedes mirar.
friend-reconnecting = Reconectando… No se pierde ninguna jugada.
friend-refused = El servidor lo rechazó: { $why }.
friend-no-help = Hasta que acabe la partida no hay pistas ni probabilidades, ni se puede deshacer.
friend-resigns =
    { $who ->
        [you] Te rendiste.
       *[other] { $who } se rindió.
    }
pause-resign = Rendirse…
pause-invitation = Enlace para mirar
resign-title = ¿Quieres rendirte?
resign-text = Cuenta como derrota.
resign-no = Seguir
resign-yes = Rendirse
forget-text = La partida desaparece de este dispositivo y, si tenías un puesto en ella, lo pierdes para siempre.
records-a-friend = Un amigo

react-open = Gestos
react-title = Dilo con una cara
reaction-hello = ¡Hola!
reaction-well-played = ¡Bien jugado!
reaction-thinking = Mmm…
reaction-ouch = ¡Ay!
reaction-thanks = ¡Qué partida!

result-rematch = Revancha
result-rematch-offered = Te ofrecen la revancha.
result-dice-verified = El servidor sacó las tiradas que prometió al empezar.
