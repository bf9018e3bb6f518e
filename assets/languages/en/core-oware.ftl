game-title-oware = Oware

oware-rule-must-feed = the other side is empty and you must sow into it, but hole { $hole } does not reach it

oware-advice-feeds = Hole { $hole } sows into their empty side

oware-setting-explained = a list of the rules that have been explained

achievement-chain-reaction = Chain reaction
achievement-chain-reaction-description = Capture 10 beans or more with one sowing in Oware.
achievement-village-champion = Village champion
achievement-village-champion-description = Beat level 8 or better at Oware.
