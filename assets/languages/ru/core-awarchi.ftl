game-title-awarchi = Awarchi
game-title-kalah = Калах

awarchi-rule-bad-start = в начале в лунке от 1 до 6 зёрен, а не { $beans }
awarchi-rule-no-perfect = perfect играет в Awarchi и калах с 4 зёрнами в лунке, а по любым правилам — если зёрен в лунках не больше { $most }

awarchi-setting-rules = набор из пяти своих правил

achievement-full-of-beans = Полные закрома
achievement-full-of-beans-description = Захвати разом 12 зёрен или больше в Awarchi или калахе.
achievement-head-gardener = Главный агроном
achievement-head-gardener-description = Обыграй в Awarchi или калах компьютер силой 8 или выше.
