game-title-oware = Овари

oware-rule-must-feed = другая сторона пуста, и нужно сеять на неё, но из лунки { $hole } до неё не достать

oware-advice-feeds = Лунка { $hole } сеет на пустую сторону соперника

oware-setting-explained = список уже объяснённых правил

achievement-chain-reaction = Цепная реакция
achievement-chain-reaction-description = Захвати в овари 10 зёрен или больше за один посев.
achievement-village-champion = Чемпион деревни
achievement-village-champion-description = Обыграй в овари компьютер уровня 8 или выше.
