rivals-title = Rivaux
rival-not-met = Bats d'abord { $name }.
rivals-one-name = Dans { $game }, l'ordi s'appelle { $name }, quel que soit son visage.
rival-results =
    { $played ->
        [0] Aucune partie
       *[other] Gagné : { $won }, perdu : { $lost }
    }
rival-next = Rival suivant : { $name }
rival-next-play = Jouer
rival-choose = Adversaire
medal-beaten = Victoire
medal-well-played = Bien joué
medal-spoken = Médaille : { $title }
medal-beaten-title = Tu as battu { $name }
medal-beaten-note = Médaille : { $game }
medal-well-played-note = Une médaille pour tes choix contre { $name }
medal-terms-chance = Une médaille pour la victoire. L'autre si tu ne gâches pas plus de { $most } de tes chances, quoi que fassent les dés. Les deux se gagnent sans indice et sans voir les chances.
medal-terms-sure-win = Une médaille pour la victoire, l'autre pour une victoire sans le moindre faux pas. Les deux se gagnent sans indice, sans annuler et sans voir les chances.
medal-terms-beans = Une médaille pour la victoire. L'autre si tu ne gâches pas plus de { $most } graines, que tu gagnes ou non. Les deux se gagnent sans indice, sans annuler et sans voir les chances.
rating-none = Finis une partie sans aide, et ton niveau s'affichera ici.
rating = Ton niveau : { $points } sur 100
rating-steady = Ton niveau : { $points } sur 100, stable sur cinq parties
rating-up = Ton niveau : { $points } sur 100, { $up } de plus en cinq parties
rating-down = Ton niveau : { $points } sur 100, { $down } de moins en cinq parties
awarchi-style =
    { $rung ->
        [0] Sème ce qui lui tombe sous la patte, et souvent le pire.
        [1] Protège chaque graine, et oublie d'en prendre.
        [2] Rafle le plus possible, sans jamais regarder ta réponse.
        [3] Anticipe, mais ne résiste pas à une prise. Offre-lui-en une petite.
       *[4] N'a aucun point faible. Commence, et ne fais pas d'erreur.
    }

cup-title = La coupe
launcher-cup = Coupe
cup-note = Une courte partie de chaque jeu, en un quart d'heure environ. Une victoire vaut { $points } points, et le meilleur total soulève la coupe.
cup-trophies = Trophées : { $count }
cup-replaces = Une coupe est en cours. La nouvelle la remplacera.
cup-entrants = Joueurs
cup-name = Nom
cup-next = Ensuite, { $game } : { $names }
cup-places = Dans { $game }, tout le monde joue à la même table, et les points dépendent du rang : { $points }.
cup-guest = À trois, il manque quelqu'un pour les jeux à deux : { $name } y participe donc hors concours, sans marquer de points.
cup-beat = { $game } : { $winner } (victoire), { $loser } (défaite)
cup-drew = { $game } : { $first } et { $second }, match nul
cup-play = Jouer
cup-start-over = Recommencer…
cup-new = Nouvelle
cup-standings = Classement
cup-line-spoken = Rang { $place } : { $name }. Points : { $points }
cup-won = { $name } gagne la coupe !
cup-won-by-you = Tu gagnes la coupe !
cup-shared = Coupe partagée : { $names } !

puzzles-title = Défis du jour
puzzles-streak =
    { $days ->
        [0] Résous-en un pour lancer une série
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
puzzles-streak-rescue =
    { $days ->
        [one] Tu as manqué la journée d'hier. Résous aujourd'hui un défi d'hier pour retrouver ta série de { $days } jour.
       *[other] Tu as manqué la journée d'hier. Résous aujourd'hui un défi d'hier pour retrouver ta série de { $days } jours.
    }
puzzles-mistakes = Tes erreurs ({ $count })
puzzles-share = Envoyer
puzzles-copied = Tes résultats sont copiés. Ils ne dévoilent aucune réponse.
puzzles-shared = Pips & Pebbles { $date } : { $results } · série de { $days }
puzzle-status-solved =
    { $tries ->
        [1] Résolu du premier coup
       *[other] Résolu en { $tries } essais
    }
puzzle-status-tried = Pas encore résolu
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-month = { month-name } { $year }
calendar-day-spoken = { $day }. Résolus : { $solved }
day-title =
    { weekday-name } { $day ->
        [1] 1er
       *[other] { $day }
    } { month-name }
day-title-today = Aujourd'hui, { $title }
weekday-name =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
weekday-short =
    { $weekday ->
        [1] Lu
        [2] Ma
        [3] Me
        [4] Je
        [5] Ve
        [6] Sa
       *[7] Di
    }
month-name =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }

puzzle-daily-dice = Défi du { weekday-name }. Lancer ou passer ? L'un des deux te donne plus de chances de gagner.
puzzle-daily-line = Défi du { weekday-name }. Tu peux gagner, mais un seul coup le permet. Trouve-le, puis continue.
puzzle-mistake = Tu as fait une erreur ici le { $date }. Quel est le meilleur coup ?
puzzle-go-on = Jusqu'ici, tout va bien. Conclus maintenant, contre la meilleure défense.
puzzle-wrong-dice = Pas cette fois. { $reason }.
puzzle-wrong-loses = La victoire t'échappe : l'adversaire pourrait alors gagner à coup sûr.
puzzle-wrong-margin =
    { $beans ->
        [0] Le trou { $hole } laisse filer la victoire : la meilleure défense ferait match nul.
       *[other] Le trou { $hole } laisse filer la victoire : la meilleure défense te battrait de { $beans }.
    }
puzzle-wrong-unmeasured = Le trou { $hole } laisse filer la victoire.
puzzle-wrong-beans = Le trou { $hole } rapporte { amount-beans } de moins que le meilleur.
puzzle-answer = { $reason }.
puzzle-solved = Résolu ! { $reason }.
puzzle-again = Réessayer
puzzle-explain = Expliquer
puzzle-show-me = Solution
puzzle-next = Suite
puzzle-leave = Retour aux défis
show-solved = RÉSOLU
show-solved-caption =
    { $misses ->
        [0] Du premier coup
       *[other] Tu as trouvé
    }
