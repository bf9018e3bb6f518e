game-title-oware = Oware

oware-rule-must-feed = druga strona jest pusta i trzeba na nią siać, a dołek { $hole } tam nie sięga

oware-advice-feeds = Dołek { $hole } sieje na pustą stronę rywala

oware-setting-explained = lista objaśnionych już zasad

achievement-chain-reaction = Reakcja łańcuchowa
achievement-chain-reaction-description = Zbij w oware co najmniej 10 ziaren jednym siewem.
achievement-village-champion = Mistrz wioski
achievement-village-champion-description = Pokonaj w oware poziom 8 lub wyższy.
