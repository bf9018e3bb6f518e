game-title-oware = Oware
oware-rule-must-feed = el otro lado está vacío y hay que sembrar en él, pero el hoyo { $hole } no llega
oware-advice-feeds = El hoyo { $hole } siembra en el lado vacío del rival
oware-setting-explained = una lista de las reglas ya explicadas
achievement-chain-reaction = Reacción en cadena
achievement-chain-reaction-description = Captura 10 semillas o más con una sola siembra en Oware.
achievement-village-champion = Orgullo de la aldea
achievement-village-champion-description = Gana al nivel 8 o superior en Oware.
