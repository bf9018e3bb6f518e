friends-title = Amis
launcher-friends-waiting = À toi · { $count }
friends-note = Envoie un lien, et joue où que tu sois. Une partie peut durer dix minutes ou dix jours.
friends-invite = Inviter…
friends-join = Coller un lien…
friends-server = Serveur…
friends-games = Parties en cours
friends-game = { $game } avec { $names }
friends-too-many = Tu as déjà { $most } parties à distance. Finis-en une d'abord.
friends-own-name = Ton nom
friends-state-connecting = Connexion…
friends-state-gathering = En attente de joueurs
friends-state-over = Finie : voir le résultat
friends-state-stopped = Interrompue
friends-state-waiting = On attend { $name }
friends-state-late = Tu peux réclamer la victoire
friends-state-moved = Sur un autre appareil
friends-state-imported = Importée : ouvrir pour connecter
time-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
time-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
time-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
title-your-turn = À toi · Pips & Pebbles
friends-your-turn-at = { $game } : à toi de jouer

server-title = Serveur
server-note = Le serveur est facultatif. Avec lui, les coups arrivent tout seuls et on peut jouer jusqu'à quatre. Pips & Pebbles n'a pas de serveur public, mais tout ordinateur accessible à tous convient : lances-y un serveur avec la commande ci-dessous, et saisis son adresse ici.
server-address = Adresse
server-own-site = Laisse vide pour utiliser le serveur de ce site.
server-change-note = Si le serveur de cette partie a déménagé ou disparu, saisis l'adresse d'un autre. Ton appareil lui transmet la partie en cours. Envoie ensuite le nouveau lien aux autres.
server-from-link = Le lien indique un autre serveur pour cette partie. Ne l'accepte que si un joueur de la partie t'a annoncé le changement.
server-refused = Ce n'est pas une adresse : { $why }.

invite-title = Inviter quelqu'un
invite-game = Jeu
invite-seats = Joueurs
invite-route = Jouer
invite-by-server = Par le serveur
invite-by-link = Par envoi de liens
invite-by-link-note = Joue ton tour, envoie le lien par n'importe quelle messagerie, et ouvre celui qui revient.
invite-limit = Temps par tour
invite-create = Créer le lien
join-title = Ouvrir un lien
join-field = Lien
join-go = Entrer
join-open = Ouvrir
join-invited = { $name } t'invite à une partie : { $game }.
join-limit = { $time } par tour
join-set-position = Depuis une position donnée
link-refused = Ce lien est inutilisable : { $why }.
link-known = Tu as déjà ouvert ce lien. Voici la partie dans son état actuel.
link-foreign-note = Les messageries ouvrent les liens dans leur propre navigateur. Copie le lien, va dans le navigateur ou le jeu où tu as commencé à jouer, et choisis « Amis », puis « Coller un lien ».

lobby-title = Invitation : { $game }
lobby-title-unknown = Invitation
lobby-note = Envoie ce lien, ou fais scanner le code. La partie commence quand toutes les places sont prises ; inutile d'attendre ici.
lobby-only-here = Ce lien ne marche que sur cet ordinateur, car son adresse est locale.
lobby-copy = Copier le lien
lobby-copied = Lien copié.
lobby-code-spoken = Le lien en code QR
lobby-free-seat = Place libre
lobby-call-off = Annuler
lobby-called-off = La partie a été annulée.
lobby-unreachable = Rien ne passe pour l'instant : { $why }. Le jeu continue d'essayer.
lobby-stopped = Cette partie ne peut pas continuer : { $why }.
lobby-forget = Oublier cette partie…
lobby-share = Envoyer le lien…
lobby-watchers-note = Quiconque a ce lien peut regarder la partie.
lobby-remove = Retirer
lobby-leave = Partir
lobby-seat-freed = Tu n'as plus de place dans cette partie.
lobby-imported = Cette place vient d'une importation. Elle ne se connecte à { $server } que si tu le demandes.
lobby-connect = Connecter
lobby-more = Plus…
lobby-less = Moins
lobby-move = Changer d'appareil…
lobby-server = Changer de serveur…

send-open = Envoyer
send-title = Envoie ton tour
send-first-note = Envoie ce lien à quelqu'un par n'importe quelle messagerie, et ouvre celui qui revient.
send-note = Envoie ce lien à { $name }, et ouvre celui qui revient.
send-last-note = Envoie ce dernier lien, pour que { $name } voie aussi la fin.
send-no-site = L'autre personne le colle dans le jeu : « Amis », puis « Coller un lien ».
send-paste = Coller la réponse…

plan-title = Tu lances jusqu'où ?
plan-note = { $name } n'est pas là pour voir chaque lancer, alors choisis maintenant quand t'arrêter. Vous verrez tous les deux les dés plus tard.
plan-by-pot = Selon le pot
plan-by-rolls = En lancers
plan-pot-label = Pot
plan-rolls-label = Lancers
plan-fewer = Moins
plan-more = Plus
plan-pot = Lancer jusqu'à un pot de { $pot } ou plus, puis passer.
plan-rolls =
    { $rolls ->
        [one] Lancer une fois, puis passer.
       *[other] Lancer { $rolls } fois, puis passer.
    }
plan-too-low = Il te faut un pot de { $pot } pour prendre la tête.
plan-points = Un nombre différent par point…
plan-no-points = Le même nombre pour chaque point
plan-point = Point { $point }

move-title = Changer d'appareil ?
move-text = Tu reçois un lien privé à ouvrir là-bas. Cet appareil cesse alors de jouer la partie.
move-no = Rester ici
move-yes = Transférer
move-note = Ouvre ce lien sur ton autre appareil. Ne le montre à personne : quiconque l'a joue à ta place.
move-back = Jouer ici finalement

friend-connected = En ligne
friend-away = Pas là
friend-resigned = Abandon
friend-with-state = { $name } · { $state }
friend-came = { $name } est là
friend-watching = Toutes les places sont prises, alors tu regardes.
friend-reconnecting = Reconnexion… Aucun coup n'est perdu.
friend-no-help = Ni indices, ni chances, ni annulation avant la fin de la partie.
friend-resigns =
    { $who ->
        [you] Tu as abandonné.
       *[other] { $who } a abandonné.
    }
pause-resign = Abandon…
pause-invitation = Lien et place…
resign-title = Abandonner la partie ?
resign-text = Ce sera une défaite.
resign-no = Continuer
resign-yes = Abandon
forget-text = La partie disparaît de cet appareil et, si tu y avais une place, tu la perds pour de bon.
forget-yes = L'oublier
friend-by-link = { $name } · Par lien
friend-time-left = Encore { $time } pour ce tour
friend-late = { $name } a épuisé son temps
friend-timed-out =
    { $who ->
        [you] Tu as épuisé ton temps, et la victoire a été réclamée.
       *[other] { $who } a épuisé son temps, et la victoire a été réclamée.
    }
friend-abandoned = La partie s'est arrêtée avant la fin, donc personne n'a gagné.
claim-open = Réclamer
claim-title = Réclamer la victoire ?
claim-text = Le temps de ce tour est écoulé. La partie se termine, et ton palmarès la note comme gagnée au temps.
claim-no = Attendre encore
claim-yes = Réclamer
headline-claimed = { $line } (au temps)
headline-abandoned = Interrompue contre { $names }
result-abandoned = Interrompue
records-a-friend = Un ami

react-open = Réagir
react-title = Dis-le d'une mimique
reaction-hello = Salut !
reaction-well-played = Bien joué !
reaction-thinking = Hum…
reaction-ouch = Aïe !
reaction-thanks = Belle partie !

result-rematch = Revanche
result-rematch-offered = On te propose la revanche.
result-dice-verified = Les appareils des joueurs ont lancé les dés ensemble, et vérifié chaque lancer.
