game-title-oware = Oware
oware-rule-must-feed = l'altro lato è vuoto e devi seminarci, ma la buca { $hole } non ci arriva
oware-advice-feeds = La buca { $hole } semina nel lato vuoto
oware-setting-explained = un elenco delle regole già spiegate
achievement-chain-reaction = Reazione a catena
achievement-chain-reaction-description = Cattura almeno 10 semi con una sola semina a Oware.
achievement-village-champion = L'orgoglio del villaggio
achievement-village-champion-description = Batti il livello 8 o superiore a Oware.
