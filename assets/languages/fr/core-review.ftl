grade-forced = Forcé
grade-best = Optimal
grade-slip = Faux pas
grade-mistake = Erreur
grade-blunder = Gaffe

amount-points = { $points } %
amount-beans =
    { $beans ->
        [one] { $beans } graine
       *[other] { $beans } graines
    }
amount-sure-wins =
    { $wins ->
        [one] { $wins } victoire assurée
       *[other] { $wins } victoires assurées
    }
amount-tiny = moins de 0,1 %
amount-about = environ { $amount }
amount-tiny-bare = moins de 0,1

comment-roll = lancer
comment-pass = passer
comment-take = prendre ×{ $multiple }
comment-hole = le trou { $hole }
comment-sure-win = { $grade } : { $best } assurait la victoire
comment-better = { $grade } : { $best } valait { $amount } de plus
comment-better-chance = { $grade } : { $best } donnait { $amount } de chances en plus
comment-estimate = { $judgement } (estimation)
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }. La chance a rapporté { $amount }
comment-unlucky = { $judgement }. La malchance a coûté { $amount }

verdict-with-dice = { $luck } ; { $choices }
verdict-lucky =
    { $who ->
        [you] La veine a ajouté { $amount } à tes chances de gagner
       *[named] { $name } : la veine a ajouté { $amount } à ses chances de gagner
    }
verdict-unlucky =
    { $who ->
        [you] La malchance a retiré { $amount } à tes chances de gagner
       *[named] { $name } : la malchance a retiré { $amount } à ses chances de gagner
    }
verdict-no-luck =
    { $who ->
        [you] Les dés n'ont joué ni pour ni contre toi
       *[named] Les dés n'ont joué ni pour ni contre { $name }
    }
verdict-choices-free =
    { $who ->
        [you] tes choix ne t'ont rien coûté
       *[named] { $name } n'a rien perdu par ses choix
    }
verdict-choices-cost =
    { $who ->
        [you] tes choix en ont retiré { $cost } %
       *[named] par ses choix, { $name } en a perdu { $cost } %
    }
verdict-choices-cost-chance =
    { $who ->
        [you] tes choix ont retiré { $amount } à tes chances de gagner
       *[named] par ses choix, { $name } a retiré { $amount } à ses chances de gagner
    }
verdict-flawless =
    { $who ->
        [you] Tu n'as fait aucune erreur
       *[named] { $name } n'a fait aucune erreur
    }
verdict-seems-flawless =
    { $who ->
        [you] Tu n'as fait aucune erreur visible à l'analyse
       *[named] { $name } n'a fait aucune erreur visible à l'analyse
    }
verdict-let-slip =
    { $who ->
        [you] Tu as laissé filer { $amount }
       *[named] { $name } a laissé filer { $amount }
    }
verdict-cost =
    { $who ->
        [you] Par rapport au meilleur coup à chaque tour, tu as perdu { $amount } en tout
       *[named] Par rapport au meilleur coup à chaque tour, { $name } a perdu { $amount } en tout
    }
verdict-cost-per-move =
    { $who ->
        [you] Par rapport au meilleur coup, tu as perdu { $amount } par coup
       *[named] Par rapport au meilleur coup, { $name } a perdu { $amount } par coup
    }

amount-score = { $points } pt
verdict-lucky-points =
    { $who ->
        [you] La veine t'a rapporté { $amount }
       *[named] La veine a rapporté { $amount } à { $name }
    }
verdict-unlucky-points =
    { $who ->
        [you] La malchance t'a coûté { $amount }
       *[named] La malchance a coûté { $amount } à { $name }
    }
verdict-choices-cost-points =
    { $who ->
        [you] tes choix t'ont coûté { $amount }
       *[named] par ses choix, { $name } a perdu { $amount }
    }
chances-score =
    { $who ->
        [you] Ton score attendu
       *[other] { $who } : score attendu
    }
progress-in-points = Points attendus perdus par tes erreurs à chaque partie.
outcome-shared-by-many = { $count } joueurs se partagent la victoire !
