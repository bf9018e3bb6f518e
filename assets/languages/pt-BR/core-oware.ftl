game-title-oware = Oware
oware-rule-must-feed = o outro lado está vazio e você precisa semear nele, mas a cova { $hole } não chega lá
oware-advice-feeds = A cova { $hole } semeia no lado vazio
oware-setting-explained = uma lista das regras já explicadas
achievement-chain-reaction = Reação em cadeia
achievement-chain-reaction-description = Capture 10 sementes ou mais em uma só jogada no Oware.
achievement-village-champion = Orgulho da aldeia
achievement-village-champion-description = Vença o nível 8 ou acima no Oware.
