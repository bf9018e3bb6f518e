game-title-party = Skunk en fête
party-tagline = Toute une salle, deux dés
party-summary = Tout le monde est debout, et les mêmes dés comptent pour tous. Assieds-toi pour garder tes points, avant qu'un 1 n'amène le skunk.
party-credit = Un jeu venu des cours de maths
party-style = S'assoit selon une règle fixe.

opponent-best = Règle optimale
opponent-hold-at-party = S'assoit à { $number }
opponent-rolls-at-party =
    { $number ->
        [one] { $number } lancer
       *[other] { $number } lancers
    }

party-rule-bad-seats = une fête compte de 1 à { $most } joueurs, pas { $seats }
party-rule-bad-round = la manche va de 1 à 5, pas { $round }
party-rule-stands-twice = le joueur { $seat } est noté debout deux fois
party-rule-nobody-stands = quelqu'un doit être debout
party-rule-all-stand = tout le monde est debout au premier lancer d'une manche
party-rule-seated = le joueur { $seat } est assis
party-notation = un coup de Skunk en fête est un lancer, comme 3-4, ou la place de qui s'assoit, comme sit:2
party-settings-expected-names = une liste de { $most } noms au plus

party-advice-first-roll = Tout le monde est debout au premier lancer : score final attendu de { $points }
party-advice-stay = Reste debout : score final attendu de { $points }, contre { $other } si tu t'assois
party-advice-sit = Assieds-toi : score final attendu de { $points }, contre { $other } si tu restes debout
party-comment-stay = rester debout
party-comment-sit = s'asseoir
party-reason-early = Avec { $score } en caisse, mieux vaut rester debout jusqu'à un pot de { $sit_at }, et il n'était que de { $pot }.
party-reason-late = Avec { $score } en caisse, mieux vaut s'asseoir dès que le pot atteint { $sit_at }, et il était de { $pot }.
party-review-sat = { $name } : s'assoit avec { $pot }
party-review-first-roll = Premier lancer : { $roll }
party-review-stayed =
    { $others ->
        [0] { $name } : debout pour { $roll }
        [one] { $name } et { $others } autre : debout pour { $roll }
       *[other] { $name } et { $others } autres : debout pour { $roll }
    }

party-rule-roll = Tout le monde est debout. Un lancer sans 1 s'ajoute au pot de tous ceux qui sont debout.
party-rule-sit = Après un tel lancer, tu peux t'asseoir pour encaisser le pot. Tu ne te relèves plus de la manche.
party-rule-one = Un 1 met fin à la manche, et ceux qui sont debout perdent le pot.
party-rule-two = Deux 1 leur prennent aussi tout ce qu'ils avaient encaissé.
party-rule-win = Il y a cinq manches : S, K, U, N et K. Le plus gros total gagne.
party-lesson-1 = Tout le monde est debout au premier lancer d'une manche. Lance les dés.
party-lesson-2 = Neuf points sont en jeu pour tous ceux qui sont debout. Relance.
party-lesson-3 = Dix-huit ! Appuie sur ton personnage pour t'asseoir et les garder.
party-lesson-4 = Tu es à l'abri, et l'ordi reste debout pour un autre lancer.
party-lesson-5 = Un 1 n'asperge que ceux qui sont debout. Tout le monde se lève pour la dernière manche. Lance.
party-lesson-6 = Douze de plus, cela ferait 50. Assieds-toi.
party-lesson-7 = L'ordi est en retard, et retente sa chance.
party-lesson-end = Deux 1 emportent tout son score. Tu as gagné ! Dans une vraie fête, appuie sur tous ceux qui s'assoient, puis lance.

party-no-names = Sans noms, tu joues en solo contre les ordis. Les mobiles peuvent rejoindre la partie à la table.
party-computers = Ordis
party-safe-start = Départ protégé
party-safe-start-note = Le premier lancer d'une manche est refait jusqu'à ce qu'il n'ait aucun 1.
party-real-dice = Vrais dés
party-real-dice-note = Tu lances deux dés à toi, et tu saisis leurs faces.
party-names-note = Tape un nom et appuie sur Entrée, ou colle une liste avec un nom par ligne. Il y a { $most } places.
party-names-clear = Vider
party-name-hint = Nom
party-too-many-names = Cela ferait { $count } noms, pour { $most } places. Aucun n'a été ajouté.

party-round = Manche { $round } sur 5
party-pot = En jeu
party-prompt-first-roll = Tout le monde debout pour le premier lancer
party-prompt-sit = Qui s'assoit ? Appuie sur chacun, puis lance
party-rolled = { $first } et { $second }
party-sat = Ceux qui s'assoient gardent { $pot }
party-thrown-again = Départ protégé : ce lancer ne compte pas
party-skunked = Ceux qui sont debout perdent le pot de { $pot }
party-double-skunked = Ceux qui sont debout perdent tout
party-round-began = Manche { $round } : tout le monde debout !
party-end-round = Finir la manche
party-end-game = Finir la partie
players-counted = Joueurs : { $count }
party-enter-roll = Saisir un lancer
party-first-die = Le premier dé montre :
party-second-die = Après le { $first }, le second montre :
party-stands-spoken = { $name }, debout, { $score }
party-sits-spoken = { $name }, sur son siège, { $score }
party-scores = Scores
party-players = Joueurs
party-phones = Mobiles
party-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

party-players-note = Choisis un joueur pour le renommer, le retirer ou bloquer son mobile.
party-has-phone = Mobile
party-lock-out = Bloquer
party-remove = Retirer
party-remove-note = Bloquer un mobile laisse le joueur dans la partie. Retirer un joueur efface aussi ses points.
party-phones-note = Les joueurs peuvent s'asseoir en appuyant sur un bouton de leur mobile. Ils scannent un code, sans rien installer.
party-phones-here-note = Cet ordinateur sert alors une petite page sur son propre réseau, jusqu'à ce que tu quittes la table.
party-phones-no-server = Les mobiles ont besoin d'un serveur de jeu, et ce site n'en a pas. Indiques-en un dans Amis, ou utilise la version de bureau.
party-phones-here = Démarrer sur ce réseau
party-phones-server = Démarrer sur le serveur
party-phones-scan = Scanne le code, et tape ton nom.
party-phones-scan-late = Scanne le code, et tape ton nom tel qu'il est à l'écran. Les nouveaux jouent dès la prochaine partie.
party-phones-joined = Mobiles dans la partie : { $count }
party-phones-open = Accepter d'autres mobiles
party-phones-stop = Arrêter
party-link-copied = Lien copié.
phones-connecting = Connexion…
phones-no-network = Cet ordinateur n'est sur aucun réseau accessible aux mobiles.
phones-cannot-listen = Impossible de servir la page aux mobiles : { $why }.

party-open-lesson = Quelle part de chance, quelle part de choix ?
party-lesson-title = La leçon
party-tab-luck = Chance et choix
party-tab-dice = Les lancers
party-tab-rule = Quand s'asseoir
party-tab-what-if = Et si ?
party-luck-note = Chaque score est la moyenne de la règle optimale, plus ce que les dés ont donné ou pris, moins ce qu'ont coûté les choix du joueur. Tout est en points.
party-place = Rang
party-score = Score
party-average = Moyenne
party-luck = Chance
party-choices = Choix
party-save-csv = Enregistrer en CSV
party-rolls = Lancers : { $count }
party-chance = Proba.
party-expected = Attendus
party-seen = Observés
party-no-one = Aucun 1
party-one-one = Un 1
party-two-ones = Deux 1
party-rule-note = Sur 36 lancers, 25 ajoutent 8 en moyenne, 11 font perdre le pot, et l'un de ceux-là ton score aussi. Donc plus tu as encaissé, plus tôt il faut t'asseoir.
party-round-label = Manche
party-rule-axes = Sous chaque barre : les points encaissés. Au-dessus : le pot à partir duquel s'asseoir.
party-rule-spoken = Avec { $banked } en caisse, assieds-toi à { $pot }
party-what-if-pot = S'asseoir à un pot de
party-what-if = Et si tout le monde s'était assis à { $pot } ?
party-same-dice = Le score de chacun avec les dés du jour
party-room-average = La salle a fait { $average } en moyenne.
party-many-games = La moyenne sur { $games } parties
party-best-average = La règle optimale fait { $best } en moyenne.
party-cut-short = Manches où tout le monde s'est assis plus tôt : { $rounds }. Faute d'autres lancers, la règle s'assoit avec le dernier joueur.
