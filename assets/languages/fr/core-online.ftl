refusal-protocol = le serveur et ce jeu n'ont pas la même version : il faut mettre à jour le plus ancien
refusal-malformed = le serveur n'a pas pu lire un message
refusal-oversized = un message dépassait la taille permise par le serveur
refusal-too-fast = trop de messages sont arrivés trop vite
refusal-busy = le serveur a trop de connexions
refusal-too-many-games = le serveur n'a plus de place pour une autre partie
refusal-storage = le serveur ne peut pas écrire sur son disque
refusal-unknown-link = le serveur ne connaît pas cette partie : le lien est mal saisi, ou la partie a été délaissée trop longtemps
refusal-bad-start = le serveur ne peut pas jouer à partir de cette position
refusal-behind = le serveur a perdu des coups de cette partie
refusal-no-seat-left = toutes les places sont prises
refusal-not-seated = les spectateurs ne peuvent pas jouer
refusal-not-begun = la partie n'a pas commencé
refusal-over = la partie est finie
refusal-not-over = la partie n'est pas finie
refusal-other-seat = cette place est à quelqu'un d'autre
refusal-out-of-turn = c'est au tour de quelqu'un d'autre
refusal-repeated = ce coup a déjà été joué
refusal-early = le numéro de ce coup dépasse celui du prochain
refusal-illegal = ce coup est contraire aux règles
refusal-too-long = la partie a atteint la limite de coups du serveur
refusal-unknown = le serveur a refusé, pour une raison que cette version du jeu ne connaît pas

cheat-dice = un lancer n'est pas celui que le serveur avait promis
cheat-secret = les dés du serveur ne sont pas ceux qu'il avait promis
cheat-history = le serveur est revenu sur ce qu'il avait dit
cheat-rules = le serveur a envoyé une partie contraire aux règles
line-closed = la connexion a été fermée
line-silent = le serveur ne répond pas
line-insecure = une page en https ne peut joindre qu'un serveur en https
line-no-chance = cet appareil ne fournit pas de nombres aléatoires

address-unreadable = l'adresse d'un serveur s'écrit comme https://games.example.org ou 192.168.1.20:8080
link-none = le texte ne contient pas d'invitation, c'est-à-dire d'adresse finissant par ?join= et un code
link-cut-short = le code de l'invitation est tronqué ou abîmé : copie le lien en entier
