game-title-oware = Oware

oware-rule-must-feed = die andere Seite ist leer und du musst dorthin säen, aber Mulde { $hole } reicht nicht bis dorthin

oware-advice-feeds = Mulde { $hole } sät auf die leere Seite

oware-setting-explained = eine Liste der bereits erklärten Regeln

achievement-chain-reaction = Kettenreaktion
achievement-chain-reaction-description = Fange in Oware mit einer Aussaat mindestens 10 Bohnen.
achievement-village-champion = Dorfmeister
achievement-village-champion-description = Besiege in Oware Stufe 8 oder höher.
