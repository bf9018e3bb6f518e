player-numbered = プレイヤー{ $number }
player-computer = CPU（{ $strategy }）
player-unknown = { $game }に「{ $typed }」というプレイヤーはいません。次から選んでください：human, human:NAME, random, { $names }
player-bad-number = { $kind }:NのNは1～{ $most }です（「{ $typed }」にはできません）

opponent-random = ランダム
opponent-timid = 弱気
opponent-greedy = 欲張り
opponent-hungry = 腹ペコ
opponent-easy = かんたん
opponent-average = ふつう
opponent-challenging = てごわい
opponent-classic = 元祖
opponent-expert = 達人
opponent-perfect = 完璧
opponent-master = 名人
opponent-level = レベル{ $number }
opponent-skill = 強さ{ $number }
opponent-hold = { $number }でパス
opponent-rolls =
    { $number ->
        [1] 1回だけ振る
       *[other] { $number }回振る
    }
