skunk-authors-table = Tableau de 1991
skunk-authors-story = En 1991, l'auteur de Skunk a opposé des stratégies à nombre fixe de lancers, en 200 points. Son simulateur mettait un quart d'heure à jouer 20 000 parties. Voici à quelle fréquence la première a gagné.
skunk-authors-rerun = Tout recalculer
skunk-authors-rolls = Lancers/tour
skunk-authors-his = Son chiffre
skunk-authors-ours = Nous
skunk-authors-range = Plage à 95 %

skunk-skunked =
    { $who ->
        [you] Skunk pour toi
       *[other] Skunk pour { $who }
    }
skunk-skunked-for =
    { $who ->
        [you] Skunk : tu perds { $pot }
       *[other] Skunk : { $who } perd { $pot }
    }
show-skunk = SKUNK !
show-double-skunk = DOUBLE SKUNK !
show-double-skunk-caption =
    { $who ->
        [you] Tu perds tout
       *[other] { $who } perd tout
    }
skunk-double-skunked =
    { $who ->
        [you] Double skunk : tu perds { $points }
       *[other] Double skunk : { $who } perd { $points }
    }
show-last-turn-caption =
    { $who ->
        [you] Tu dois dépasser { $lead }
       *[other] { $who } doit dépasser { $lead }
    }
show-last-turn = Dernier tour
skunk-overtime = Tour bonus
show-overtime-caption = Égalité : encore un tour chacun
show-double-skunk-left =
    { $who ->
        [you] Tu perds tout : reste { $left }
       *[other] { $who } perd tout : reste { $left }
    }

skunk-tagline = Relancer, ou garder le pot ?
skunk-summary = Chaque lancer des deux dés grossit le pot, et le moindre 1 le fait perdre. Encaisse à temps, et gagne la course.
skunk-credit = Doug Cannon, pour HP 48, 1991
skunk-rule-roll = Lance deux dés autant de fois que tu l'oses. Chaque lancer s'ajoute au pot.
skunk-rule-pass = Passe pour encaisser le pot et finir ton tour. Seuls les points encaissés comptent.
skunk-rule-one = Un 1, c'est un skunk (« mouffette ») : tu perds le pot et ton tour.
skunk-rule-two = Deux 1, c'est un double skunk : tu perds aussi tout ton score.
skunk-rule-win = Atteins l'objectif pour gagner. Chacun a le même nombre de tours, et une égalité donne un tour bonus.
skunk-lesson-1 = Skunk est une course à 100 points, et tu en as 78. Lance les dés.
skunk-lesson-2 = Neuf points vont dans le pot, et la plante pousse. Relance.
skunk-lesson-3 = Dix-huit ! Mais le pot n'est à toi que si tu passes. Passe pour l'encaisser.
skunk-lesson-4 = À l'abri. Maintenant, regarde HP, l'ordi, qui a les dents longues.
skunk-lesson-5 = HP relance, bien qu'un 1 sorte presque une fois sur trois.
skunk-lesson-6 = Un 1, c'est un skunk : adieu le pot et le tour. À toi de lancer.
skunk-lesson-7 = Cela ferait 102. Passe pour atteindre l'objectif.
skunk-lesson-8 = Vous avez le même nombre de tours : HP a donc une dernière chance.
skunk-lesson-end = Deux 1 emportent tout le score. Tu as gagné ! Dans une vraie partie, si tu hésites entre lancer et passer, demande un indice.
skunk-computer = HP
skunk-subtitle = En { $target } points
skunk-destination = Objectif

skunk-menu-players = Qui joue ?
skunk-hp-first = HP commence
skunk-hp-first-note = HP, c'est l'ordi. Tu joues après lui.
skunk-hp-second = HP joue ensuite
skunk-hp-second-note = Tu commences, contre l'ordi.
skunk-two-players = Deux joueurs
skunk-two-players-note = Tour à tour, à la même table
skunk-menu-skill = Quel niveau pour HP ?
skunk-easy-note = Lance cinq fois, quoi qu'il arrive
skunk-average-note = Lance trois fois, puis passe
skunk-challenging-note = Ne se trompe jamais
skunk-to-target = En { $target }
skunk-menu-target = Jusqu'où ?
skunk-short-note = Juste une bouffée
skunk-usual-note = La distance classique
skunk-long-note = Le temps de deux désastres

skunk-policy = Skunk parfait
skunk-policy-pass-at = Passe avec un pot de { $pot }
skunk-policy-own = Ton score
skunk-policy-rival = Score adverse
skunk-policy-seat = Ta place
skunk-policy-note = Plus tu as de retard, plus il faut risquer. Avec un gros score, un double skunk coûte plus cher : passe plus tôt.
skunk-policy-axis = Score adverse, vers le haut
skunk-policy-pot = Pot

show-myth = MYTHE
show-myth-caption = Les dés n'ont pas de mémoire. Ils ne te doivent rien.

skunk-risk = Risque de skunk : { $percent } %
skunk-risk-at-stake = Risque de skunk : { $percent } %, avec { $pot } en jeu
skunk-pass-to-win = Passe et gagne !
skunk-can-pass-to-win =
    { $who ->
        [you] Tu peux passer et gagner
       *[other] { $who } peut passer et gagner
    }
skunk-overtime-last-turn = Tour bonus, dernière chance : encore { $needed } pour gagner
skunk-last-turn = Dernier tour : encore { $needed } pour gagner

skunk-style =
    { $rung ->
        [0] Lance toujours cinq fois. Toi, encaisse tôt et attends son skunk.
        [1] Encaisse dès les premiers points. Un peu de cran suffit à la distancer.
        [2] Lance trois fois, en tête ou non, même à son dernier tour.
        [3] Encaisse à 18, sans jamais regarder le score. Toi, regarde-le.
       *[4] Connaît le risque de chaque pot. Seuls les dés peuvent la battre.
    }
