game-title-awarchi = Awarchi
game-title-kalah = Kalaha

awarchi-rule-bad-start = eine Mulde beginnt mit 1 bis 6 Bohnen, nicht mit { $beans }
awarchi-rule-no-perfect = perfect spielt Awarchi und Kalaha mit 4 Bohnen je Mulde sowie beliebige Regeln mit bis zu { $most } Bohnen in den Mulden

awarchi-setting-rules = eine Liste der fünf Hausregeln

achievement-full-of-beans = Dicke Bohnen
achievement-full-of-beans-description = Fange in Awarchi oder Kalaha mindestens 12 Bohnen auf einmal.
achievement-head-gardener = Grüner Daumen
achievement-head-gardener-description = Besiege in Awarchi oder Kalaha Stärke 8 oder höher.
