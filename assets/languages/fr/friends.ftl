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
title-your-turn = À toi · Pips & Pebbles
friends-your-turn-at = { $game } : à toi de jouer

server-title = Serveur
server-note = Les parties à distance passent par un serveur, et Pips & Pebbles n'a pas de serveur public. Tout ordinateur accessible à tout le monde fera l'affaire. Lances-y un serveur avec la commande ci-dessous, et saisis son adresse ici. La page du manuel sur le jeu en ligne explique le reste. La personne qui ouvre ton lien n'a pas besoin de serveur.
server-address = Adresse
server-own-site = Laisse vide pour utiliser le serveur de ce site.
server-refused = Ce n'est pas une adresse : { $why }.

invite-title = Inviter quelqu'un
invite-game = Jeu
invite-seats = Joueurs
invite-create = Créer le lien
join-title = Rejoindre
join-field = Lien
join-go = Entrer

lobby-title = Invitation : { $game }
lobby-title-unknown = Invitation
lobby-note = Envoie ce lien, ou fais scanner le code. La partie commence quand toutes les places sont prises ; inutile d'attendre ici.
lobby-only-here = Ce lien ne marche que sur cet ordinateur. Pour d'autres appareils, indique l'adresse du serveur sur ton réseau.
lobby-copy = Copier le lien
lobby-copied = Lien copié.
lobby-code-spoken = Le lien en code QR
lobby-free-seat = Place libre
lobby-call-off = Annuler
lobby-called-off = La partie a été annulée.
lobby-unreachable = Le serveur est injoignable : { $why }. Le jeu continue d'essayer.
lobby-stopped = Cette partie ne peut pas continuer : { $why }.
lobby-forget = Oublier cette partie

friend-connected = En ligne
friend-away = Pas là
friend-resigned = Abandon
friend-with-state = { $name } · { $state }
friend-came = { $name } est là
friend-watching = Toutes les places sont prises, alors tu regardes.
friend-reconnecting = Reconnexion… Aucun coup n'est perdu.
friend-refused = Le serveur a refusé : { $why }.
friend-no-help = Ni indices, ni chances, ni annulation avant la fin de la partie.
friend-resigns =
    { $who ->
        [you] Tu as abandonné.
       *[other] { $who } a abandonné.
    }
pause-resign = Abandon…
pause-invitation = Lien pour spectateurs
resign-title = Abandonner la partie ?
resign-text = Ce sera une défaite.
resign-no = Continuer
resign-yes = Abandon
forget-text = La partie disparaît de cet appareil et, si tu y avais une place, tu la perds pour de bon.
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
result-dice-verified = Le serveur a fait les lancers promis au départ.
