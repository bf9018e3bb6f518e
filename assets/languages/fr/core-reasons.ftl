reason-leaves =
    { $left ->
        [one] Ce coup laisse { $left } graine dans le trou { $target }. L'adversaire sème le trou { $hole } et en capture { $beans }.
       *[other] Ce coup laisse { $left } graines dans le trou { $target }. L'adversaire sème le trou { $hole } et en capture { $beans }.
    }
reason-allows-capture = Ce coup permet à l'adversaire de semer le trou { $hole } et de capturer { amount-beans }.
reason-allows-later =
    { $later ->
        [one] En jouant au mieux, l'adversaire capture { amount-beans }, { $later } coup plus tard.
       *[other] En jouant au mieux, l'adversaire capture { amount-beans }, { $later } coups plus tard.
    }
reason-missed-capture = Le trou { $best } aurait capturé { amount-beans }.
reason-missed-later =
    { $later ->
        [one] Le trou { $best } mène à une prise de { amount-beans }, { $later } coup plus tard.
       *[other] Le trou { $best } mène à une prise de { amount-beans }, { $later } coups plus tard.
    }
reason-missed-extra-move = Le trou { $best } aurait fini au grenier et permis de rejouer.
reason-gives-extra-moves = Ce coup permet à l'adversaire de jouer { $moves } fois de suite, en commençant par le trou { $hole }.
reason-ending =
    { $later ->
        [0] Ce coup termine la partie sur le score de { $own } à { $other }.
        [one] Si chacun joue au mieux, la partie finit sur le score de { $own } à { $other }, { $later } coup plus tard.
       *[other] Si chacun joue au mieux, la partie finit sur le score de { $own } à { $other }, { $later } coups plus tard.
    }
reason-gives-beans = Ce coup sème { amount-beans } dans le camp adverse, contre { $fewer } pour le trou { $best }.
reason-margin = L'écart final attendu est de { $worth }, contre { $better } après le trou { $best }.

reason-roll-risked =
    { $pot ->
        [one] Lancer mettait en jeu { $pot } point, avec { $chance } de risque, pour en gagner { $gain }.
       *[other] Lancer mettait en jeu { $pot } points, avec { $chance } de risque, pour en gagner { $gain }.
    }
reason-roll-wipeout = Ce lancer risquait à { $chance } d'effacer le score de { $score } déjà encaissé.
reason-roll-adds = Un lancer de plus avait { $chance } de chances d'ajouter environ { $gain }.
reason-pass-wins = Passer aurait fait gagner la partie.
reason-pass-loses = Passer a rendu la défaite certaine.
reason-pass-early = Passer a arrêté le pot à { $pot }.
reason-pass-behind = Passer a permis d'encaisser { $pot }, ce qui laisse encore { $gap } de retard.

reason-piles-lose =
    { $moves ->
        [one] Ce coup laisse des tas de { $larger } et { $smaller }. De là, l'adversaire peut gagner de force en { $moves } coup.
       *[other] Ce coup laisse des tas de { $larger } et { $smaller }. De là, l'adversaire peut gagner de force en { $moves } coups.
    }
