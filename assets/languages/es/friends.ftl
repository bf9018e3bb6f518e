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
friends-state-waiting = Esperando a { $name }
friends-state-late = Puedes reclamar la victoria
friends-state-moved = En otro dispositivo
friends-state-imported = Importada: abre para conectar
time-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
time-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
time-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
title-your-turn = Te toca · Pips & Pebbles
friends-your-turn-at = Te toca en { $game }

server-title = Servidor
server-note = El servidor es opcional. Con uno, las jugadas llegan solas y pueden jugar hasta cuatro. Pips & Pebbles no tiene servidor público, pero sirve cualquier equipo al que todos tengan acceso: inicia uno allí con el comando de abajo y escribe aquí su dirección.
server-address = Dirección
server-own-site = Déjala vacía para usar el servidor de este sitio.
server-change-note = Si el servidor de esta partida cambió de sitio o ya no existe, escribe la dirección de otro. Tu dispositivo le pasa lo jugado hasta ahora. Luego envía el nuevo enlace a los demás.
server-from-link = El enlace indica otro servidor para esta partida. Acéptalo solo si alguien de la partida te ha avisado del cambio.
server-refused = Eso no es una dirección: { $why }.

invite-title = Invitar a alguien
invite-game = Juego
invite-seats = Jugadores
invite-route = Jugar
invite-by-server = Por el servidor
invite-by-link = Enviando enlaces
invite-by-link-note = Juega tu turno, envía el enlace por cualquier chat y abre el que te devuelvan.
invite-limit = Tiempo por turno
invite-create = Crear enlace
join-title = Abrir enlace
join-field = Enlace
join-go = Unirse
join-open = Abrir
join-invited = { $name } te invita a jugar a { $game }.
join-limit = { $time } por turno
join-set-position = Desde una posición dada
link-refused = No se puede usar ese enlace: { $why }.
link-known = Ya abriste ese enlace antes. La partida se muestra como está ahora.
link-foreign-note = Las aplicaciones de chat abren los enlaces en su propio navegador. Copia el enlace, ve al navegador o al juego donde empezaste a jugar y elige «Amigos» y luego «Pegar enlace».

lobby-title = Invitación a { $game }
lobby-title-unknown = Invitación
lobby-note = Envía este enlace o deja que escaneen el código. La partida empieza cuando se ocupen todos los puestos; no hace falta que esperes aquí.
lobby-only-here = Este enlace solo funciona en este equipo, porque su dirección es local.
lobby-copy = Copiar enlace
lobby-copied = Enlace copiado.
lobby-code-spoken = El enlace como código QR
lobby-free-seat = Puesto libre
lobby-call-off = Cancelar
lobby-called-off = La partida se canceló.
lobby-unreachable = Ahora mismo no hay comunicación: { $why }. El juego sigue intentándolo.
lobby-stopped = Esta partida no puede seguir: { $why }.
lobby-forget = Olvidar la partida…
lobby-share = Enviar enlace…
lobby-watchers-note = Cualquiera con este enlace puede mirar la partida.
lobby-remove = Quitar
lobby-leave = Salir
lobby-seat-freed = Ya no tienes puesto en esta partida.
lobby-imported = Este puesto viene de una importación. Solo se conecta a { $server } cuando lo pidas.
lobby-connect = Conectar
lobby-more = Más…
lobby-less = Menos
lobby-move = Cambiar de dispositivo…
lobby-server = Cambiar de servidor…

send-open = Enviar
send-title = Envía tu turno
send-first-note = Envía este enlace a alguien por cualquier chat y abre el que te devuelva.
send-note = Envía este enlace a { $name } y abre el que te devuelva.
send-last-note = Envía este último enlace para que { $name } también vea el final.
send-no-site = La otra persona lo pega en el juego: «Amigos» y luego «Pegar enlace».
send-paste = Pegar respuesta…

plan-title = ¿Hasta dónde tiras?
plan-note = { $name } no está para ver cada tirada, así que elige ahora cuándo parar. Los dos verán los dados después.
plan-by-pot = Por bote
plan-by-rolls = Por tiradas
plan-pot-label = Bote
plan-rolls-label = Tiradas
plan-fewer = Menos
plan-more = Más
plan-pot = Tirar hasta que el bote sea de { $pot } o más, y pasar.
plan-rolls =
    { $rolls ->
        [one] Tirar una vez y pasar.
       *[other] Tirar { $rolls } veces y pasar.
    }
plan-too-low = Necesitas un bote de { $pot } para ir en cabeza.
plan-points = Una cifra distinta para cada punto…
plan-no-points = La misma cifra para todos los puntos
plan-point = Punto { $point }

move-title = ¿Cambiar de dispositivo?
move-text = Recibes un enlace privado para abrirlo allí. Este dispositivo deja entonces de jugar la partida.
move-no = Seguir aquí
move-yes = Mover mi puesto
move-note = Abre este enlace en tu otro dispositivo. No se lo muestres a nadie: quien lo tenga juega en tu lugar.
move-back = Volver a jugar aquí

friend-connected = En línea
friend-away = Ausente
friend-resigned = Se rindió
friend-with-state = { $name } · { $state }
friend-came = Llegó { $name }
friend-watching = No quedan puestos, así que solo puedes mirar.
friend-reconnecting = Reconectando… No se pierde ninguna jugada.
friend-no-help = Hasta que acabe la partida no hay pistas ni probabilidades, ni se puede deshacer.
friend-resigns =
    { $who ->
        [you] Te rendiste.
       *[other] { $who } se rindió.
    }
pause-resign = Rendirse…
pause-invitation = Enlace y puesto…
resign-title = ¿Quieres rendirte?
resign-text = Cuenta como derrota.
resign-no = Seguir
resign-yes = Rendirse
forget-text = La partida desaparece de este dispositivo y, si tenías un puesto en ella, lo pierdes para siempre.
forget-yes = Olvidarla
friend-by-link = { $name } · Por enlace
friend-time-left = Tiempo para este turno: { $time }
friend-late = { $name } agotó su tiempo
friend-timed-out =
    { $who ->
        [you] Agotaste tu tiempo y se reclamó la victoria.
       *[other] { $who } agotó su tiempo y se reclamó la victoria.
    }
friend-abandoned = La partida se detuvo antes del final, así que nadie ganó.
claim-open = Reclamar
claim-title = ¿Reclamar la victoria?
claim-text = Se agotó el tiempo de este turno. La partida termina, y tu historial la marca como ganada por tiempo.
claim-no = Esperar más
claim-yes = Reclamar
headline-claimed = { $line } (por tiempo)
headline-abandoned = Interrumpida vs. { $names }
result-abandoned = Interrumpida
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
result-dice-verified = Los dispositivos de los jugadores tiraron juntos los dados y comprobaron cada tirada.
