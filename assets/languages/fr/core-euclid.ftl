game-title-euclid = Euclide
euclid-rule-bad-pile = un tas compte 1 à 999 cailloux, pas { $pile }
euclid-rule-bad-multiple =
    { $most ->
        [1] avec des tas de { $first } et { $second }, le seul multiple est 1
       *[other] avec des tas de { $first } et { $second }, le multiple va de 1 à { $most }
    }
euclid-advice-take =
    { $stones ->
        [one] Prends { $stones } caillou
       *[other] Prends { $stones } cailloux
    }
euclid-advice-wins = { euclid-advice-take } : tu vides le tas et tu gagnes
euclid-advice-forced-winning = { euclid-advice-take } : c'est forcé, mais la victoire reste entre tes mains
euclid-advice-forced-losing = { euclid-advice-take } : c'est forcé, et il te faut un faux pas adverse
euclid-advice-sure-way = { euclid-advice-take } : laisser { $left } et { $smaller } est le seul moyen sûr de gagner
euclid-setting-piles = deux tas de 1 à 999
achievement-puppet-master = Marionnettiste
achievement-puppet-master-description = Gagne à Euclide après avoir forcé trois fois le coup adverse.
achievement-golden-touch = Des doigts d'or
achievement-golden-touch-description = Bats Parfait à Euclide. Il va mal le prendre.
