game-title-oware = Oware
oware-rule-must-feed = la otra fila está vacía y hay que alimentarla, pero el hoyo { $hole } no llega hasta ella
oware-advice-feeds = El hoyo { $hole } alimenta la fila vacía del rival
oware-setting-explained = una lista de las reglas ya explicadas
achievement-chain-reaction = Reacción en cadena
achievement-chain-reaction-description = Captura 10 semillas o más con una sola siembra en Oware.
achievement-village-champion = Orgullo de la aldea
achievement-village-champion-description = Gana al nivel 8 o superior en Oware.
