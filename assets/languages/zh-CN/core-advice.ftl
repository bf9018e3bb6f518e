chance-percent = { $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%
advice-game-over = 对局已结束
advice-estimate = { $hint }（估算）
advice-first-roll = 掷骰定下雷点：胜率{ $chance }
advice-pass-wins = 收手：这样就赢了
advice-dice =
    { $best ->
        [pass] 收手：胜率{ $chance }，掷骰则为{ $other }
       *[roll] 掷骰：胜率{ $chance }，收手则为{ $other }
    }
advice-dice-level =
    { $best ->
        [pass] 收手：胜率{ $chance }，掷骰也差不多
       *[roll] 掷骰：胜率{ $chance }，收手也差不多
    }
advice-hole = 播{ $hole }号坑
advice-hole-captures = { $hole }号坑能吃{ $beans }颗
advice-hole-ends = { $hole }号坑能结束对局
advice-hole-moves-again = { $hole }号坑能再走一步
advice-hole-saves = { $hole }号坑能保住{ $beans }颗不被吃
advice-hole-threatens = { $hole }号坑能瞄上对手的{ $beans }颗豆
advice-hole-spoils = { $hole }号坑能破坏对手的连走
advice-hole-prepares = { $hole }号坑能为连走做准备
advice-hole-scores = { $hole }号坑能送一颗豆进粮仓
advice-hole-keeps = { $hole }号坑能把豆子留在己方
advice-win-by = 你能赢{ $beans }颗
advice-can-draw = 你能打平
advice-lose-by = 你最多输{ $beans }颗
advice-sowing-only = { $sowing }：只有这一步可走，{ $ending }
advice-sowing-unbeaten = { $sowing }：{ $ending }，没有更好的走法
advice-sowing-level = { $sowing }：{ $ending }。{ $other }号坑也一样好
advice-sowing-better = { $sowing }：{ $ending }。{ $other }号坑要差{ amount-beans }
