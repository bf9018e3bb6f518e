achievement-grand-tour = 样样来一局
achievement-grand-tour-description = 完整玩过四种不同的游戏。
achievement-unstoppable = 谁来拦一下
achievement-unstoppable-description = 连续五次战胜电脑，游戏不限。
