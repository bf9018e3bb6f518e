achievement-grand-tour = ゲームめぐり
achievement-grand-tour-description = 4種類のゲームを最後まで遊ぶ。
achievement-unstoppable = だれか止めて
achievement-unstoppable-description = どのゲームでもよいので、CPUに5連勝する。
