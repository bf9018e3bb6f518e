dicegame-card-point = pt
dicegame-card-score = score
dicegame-card-bust = raté

show-high-score-caption =
    { $who ->
        [you] Tu as fait { $score }
       *[other] { $who } a fait { $score }
    }
show-high-score = NOUVEAU RECORD !
dicegame-reset = Effacer
dicegame-rolls = Lancers de la partie
dicegame-rolls-note = Les traits : ce que feraient des dés équilibrés
dicegame-group = Ce groupe
dicegame-final-scores = Scores finaux
dicegame-group-score = Score
dicegame-group-games = Parties
dicegame-group-total = Total
dicegame-group-average = Moyenne
dicegame-group-wins = Vict.

dicegame-tagline = Ne refais pas ton premier lancer.
dicegame-summary = Dix manches, pour une à trois personnes et l'ordi. Ton premier lancer est le point. Les suivants grossissent le pot, sauf si le point ressort.
dicegame-credit = Joseph Paul Pelaez, pour DOS, 1989–90
dicegame-rule-odds = Certains points sont plus sûrs que d'autres : le 7 sort 1 fois sur 6, mais le 2 ou le 12 seulement 1 fois sur 36. La jauge de risque est pleine quand, en moyenne, relancer coûte plus que ça ne rapporte.
dicegame-rule-win = Le meilleur total après dix manches l'emporte. À égalité, la victoire est partagée.
dicegame-lesson-1 = Dicegame se joue en dix manches. À chacune, ton premier lancer s'appelle le point. Lance.
dicegame-lesson-2 = Ton point est 4, et il ouvre le pot. Maintenant, fais tout sauf 4.
dicegame-lesson-3 = Seuls 3 lancers sur 36 font 4 : c'est un bon point. Relance.
dicegame-lesson-4 = Vingt-cinq. Tu pourrais continuer, mais encaissons : passe.
dicegame-lesson-5 = C'est noté sur ta feuille de score. Au tour de l'ordi.
dicegame-lesson-6 = Sept est le pire des points : il sort une fois sur six.
dicegame-lesson-end = Refaire la même somme, c'est raté : zéro pour la manche. Le meilleur total après dix manches l'emporte.
dicegame-subtitle = Manche { $round } sur { $rounds } · { $opponents }
dicegame-standing = manche { $round }
dicegame-point-is = Le point est { $point }
show-bust = RATÉ !
dicegame-busted =
    { $who ->
        [you] Tu refais le point et perds { $pot }
       *[other] { $who } refait le point et perd { $pot }
    }
show-last-round-caption = Score à battre : { $lead }
show-last-round = Ultime manche
dicegame-new-players = Autres joueurs
dicegame-see-card = Voir la feuille
dicegame-best-score = Record : { $score }
dicegame-high-scores = Records

dicegame-people = Humains
dicegame-easy-note = Lance un nombre de fois fixé par le point, quel que soit le score.
dicegame-expert-note = Vise les meilleures chances de gagner.
dicegame-classic-note = Pèse le risque de son point et les scores, comme le vieux jeu DOS.
dicegame-rule-point = Ton premier lancer de la manche est le point. Il ouvre aussi le pot.
dicegame-rule-roll = Relance autant de fois que tu l'oses. Chaque lancer s'ajoute au pot. Passe pour l'encaisser.
dicegame-rule-bust = Si tu refais la somme du point, tu ne marques rien dans cette manche.

dicegame-point = Le point
dicegame-no-point = Fixé au premier lancer
dicegame-risk = de le refaire
dicegame-pot = Pot
dicegame-meter = Risque
dicegame-meter-full = Gros risque
dicegame-pass-wins =
    { $who ->
        [you] À toi : passe et tu gagnes
       *[other] { $who } joue : passer fait gagner
    }
dicegame-in-the-lead =
    { $who ->
        [you] À toi : tu es en tête
       *[other] { $who } joue : en tête
    }
dicegame-to-lead =
    { $who ->
        [you] À toi : encore { $needed } pour mener
       *[other] { $who } joue : encore { $needed } pour mener
    }
dicegame-key-roll = { $key } lancer
dicegame-key-pass = { $key } passer
dicegame-key-fast = { $key } rapide
dicegame-key-normal = { $key } vitesse normale
dicegame-key-help = { $key } aide
dicegame-key-sound-on = { $key } avec son
dicegame-key-sound-off = { $key } sans son
dicegame-key-quit = { $key } quitter

dicegame-style =
    { $rung ->
        [0] Encaisse dès la douzaine. Un peu de patience suffit à le battre.
        [1] Compte ses lancers, et s'arrête trop tôt sur un point sûr.
        [2] Lance jusqu'à un pot de 45, quel que soit le risque.
        [3] Joue pour les points, et ne force qu'à la dernière manche.
       *[4] Joue la gagne, pas les points. Seuls les dés peuvent la battre.
    }
