game-title-oware = 西非播棋
oware-rule-must-feed = 对方一侧已空，必须送豆过去，但{ $hole }号坑够不到
oware-advice-feeds = { $hole }号坑能给没豆的对方送豆
oware-setting-explained = 已讲解规则的列表
achievement-chain-reaction = 连锁反应
achievement-chain-reaction-description = 在西非播棋中一次播种吃掉至少10颗豆。
achievement-village-champion = 全村第一
achievement-village-champion-description = 在西非播棋中战胜等级8或更强的对手。
