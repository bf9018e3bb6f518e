grade-forced = 被迫
grade-best = 最佳
grade-slip = 欠妥
grade-mistake = 失误
grade-blunder = 昏招
amount-points = { $points }%
amount-beans = { $beans }颗豆
amount-sure-wins = { $wins }次必胜机会
amount-tiny = 不到0.1%
amount-about = 约{ $amount }
amount-tiny-bare = 不到0.1
comment-roll = 掷骰
comment-pass = 收手
comment-take = 取{ $multiple }组
comment-hole = 播{ $hole }号坑
comment-sure-win = { $grade }：{ $best }本可必胜
comment-better = { $grade }：{ $best }能多得{ $amount }
comment-better-chance = { $grade }：{ $best }的胜率要高{ $amount }
comment-estimate = { $judgement }（估算）
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }。运气好，赚了{ $amount }
comment-unlucky = { $judgement }。运气差，亏了{ $amount }
verdict-with-dice = { $luck }；{ $choices }
verdict-lucky =
    { $who ->
        [you] 好运让你的胜率提高了{ $amount }
       *[named] 好运让{ $name }的胜率提高了{ $amount }
    }
verdict-unlucky =
    { $who ->
        [you] 霉运让你的胜率降低了{ $amount }
       *[named] 霉运让{ $name }的胜率降低了{ $amount }
    }
verdict-no-luck =
    { $who ->
        [you] 你的手气不好也不坏
       *[named] { $name }的手气不好也不坏
    }
verdict-choices-free =
    { $who ->
        [you] 你的选择没有造成损失
       *[named] { $name }的选择没有造成损失
    }
verdict-choices-cost =
    { $who ->
        [you] 你的选择损失了{ $cost }%
       *[named] { $name }的选择损失了{ $cost }%
    }
verdict-choices-cost-chance =
    { $who ->
        [you] 你的选择让胜率降低了{ $amount }
       *[named] { $name }的选择让胜率降低了{ $amount }
    }
verdict-flawless =
    { $who ->
        [you] 你没有任何失误
       *[named] { $name }没有任何失误
    }
verdict-seems-flawless =
    { $who ->
        [you] 电脑没发现你有任何失误
       *[named] 电脑没发现{ $name }有任何失误
    }
verdict-let-slip =
    { $who ->
        [you] 你错过了{ $amount }
       *[named] { $name }错过了{ $amount }
    }
verdict-cost =
    { $who ->
        [you] 与每一步的最佳走法相比，你共损失{ $amount }
       *[named] 与每一步的最佳走法相比，{ $name }共损失{ $amount }
    }
verdict-cost-per-move =
    { $who ->
        [you] 与最佳走法相比，你每步损失{ $amount }
       *[named] 与最佳走法相比，{ $name }每步损失{ $amount }
    }
amount-score = { $points }分
verdict-lucky-points =
    { $who ->
        [you] 好运让你多得了{ $amount }
       *[named] 好运让{ $name }多得了{ $amount }
    }
verdict-unlucky-points =
    { $who ->
        [you] 霉运让你少得了{ $amount }
       *[named] 霉运让{ $name }少得了{ $amount }
    }
verdict-choices-cost-points =
    { $who ->
        [you] 你的选择损失了{ $amount }
       *[named] { $name }的选择损失了{ $amount }
    }
chances-score =
    { $who ->
        [you] 你的预期得分
       *[other] { $who }的预期得分
    }
progress-in-points = 每局因失误损失的预期得分。
outcome-shared-by-many = { $count }名玩家并列获胜！
