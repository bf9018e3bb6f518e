player-numbered = 玩家{ $number }
player-computer = 电脑（{ $strategy }）
player-unknown = { $game }没有玩家“{ $typed }”，可选：human、human:NAME、random、{ $names }
player-bad-number = { $kind }:N的取值为1至{ $most }，不能是“{ $typed }”
opponent-random = 随机
opponent-timid = 胆小
opponent-greedy = 贪心
opponent-hungry = 贪吃
opponent-easy = 简单
opponent-average = 普通
opponent-challenging = 困难
opponent-classic = 经典
opponent-expert = 专家
opponent-perfect = 完美
opponent-master = 大师
opponent-level = 等级{ $number }
opponent-skill = 棋力{ $number }
opponent-hold = 满{ $number }收手
opponent-rolls =
    { $number ->
        [1] 只掷一次
       *[other] 掷{ $number }次
    }
