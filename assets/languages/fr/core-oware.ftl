game-title-oware = Awalé
oware-rule-must-feed = l'autre camp est vide et tu dois y semer, mais le trou { $hole } ne l'atteint pas
oware-advice-feeds = Le trou { $hole } sème dans le camp vide
oware-setting-explained = une liste des règles déjà expliquées
achievement-chain-reaction = Réaction en chaîne
achievement-chain-reaction-description = Capture 10 graines ou plus en un coup à l'Awalé.
achievement-village-champion = La fierté du village
achievement-village-champion-description = Bats le niveau 8 ou plus à l'Awalé.
