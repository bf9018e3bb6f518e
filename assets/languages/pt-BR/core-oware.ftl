game-title-oware = Oware
oware-rule-must-feed = a outra fileira está vazia e precisa ser alimentada, mas a cova { $hole } não chega até ela
oware-advice-feeds = A cova { $hole } alimenta a fileira vazia
oware-setting-explained = uma lista das regras já explicadas
achievement-chain-reaction = Reação em cadeia
achievement-chain-reaction-description = Capture 10 sementes ou mais em uma só jogada no Oware.
achievement-village-champion = Orgulho da aldeia
achievement-village-champion-description = Vença o nível 8 ou acima no Oware.
