game-title-oware = オワリ

oware-rule-must-feed = 相手陣が空なので豆をまき入れる必要がありますが、{ $hole }番の穴では届きません

oware-advice-feeds = { $hole }番なら空の相手陣に豆が届きます

oware-setting-explained = 説明済みのルールのリスト

achievement-chain-reaction = 連鎖反応
achievement-chain-reaction-description = オワリで、1手で10個以上の豆を取る。
achievement-village-champion = 村いちばんの名手
achievement-village-champion-description = オワリで、レベル8以上の相手に勝つ。
