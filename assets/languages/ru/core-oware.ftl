game-title-oware = Овари

oware-rule-must-feed = другой ряд пуст, и его нужно накормить, но из лунки { $hole } до него не достать

oware-advice-feeds = Лунка { $hole } кормит пустой ряд соперника

oware-setting-explained = список уже объяснённых правил

achievement-chain-reaction = Цепная реакция
achievement-chain-reaction-description = Захвати в овари 10 зёрен или больше за один посев.
achievement-village-champion = Чемпион деревни
achievement-village-champion-description = Обыграй в овари компьютер уровня 8 или выше.
