skunk-authors-table = 原作者的表格
skunk-authors-story = 1991年，Skunk的作者让各种固定掷骰次数的策略互相较量，先到200分者胜。他的模拟程序跑完20,000局用了一刻钟。下面是前一种策略的胜率。
skunk-authors-rerun = 重跑他的实验
skunk-authors-rolls = 每回合掷数
skunk-authors-his = 他的结果
skunk-authors-ours = 我们的
skunk-authors-range = 95%区间
skunk-skunked =
    { $who ->
        [you] 你被臭鼬喷了
       *[other] { $who }被臭鼬喷了
    }
skunk-skunked-for =
    { $who ->
        [you] 你被臭鼬喷了，丢掉{ $pot }分
       *[other] { $who }被臭鼬喷了，丢掉{ $pot }分
    }
show-skunk = 臭鼬！
show-double-skunk = 双重臭鼬！
show-double-skunk-caption =
    { $who ->
        [you] 你的分数全没了
       *[other] { $who }的分数全没了
    }
skunk-double-skunked =
    { $who ->
        [you] 双重臭鼬：你丢掉{ $points }分
       *[other] 双重臭鼬：{ $who }丢掉{ $points }分
    }
show-last-turn-caption =
    { $who ->
        [you] 你必须超过{ $lead }分
       *[other] { $who }必须超过{ $lead }分
    }
show-last-turn = 最后一回合
skunk-overtime = 加时赛
show-overtime-caption = 打平了：每人再来一回合
show-double-skunk-left =
    { $who ->
        [you] 你的分数全没了：剩{ $left }分
       *[other] { $who }的分数全没了：剩{ $left }分
    }
skunk-tagline = 接着掷，还是见好就收？
skunk-summary = 每掷一次两颗骰子，奖池就涨一些，可只要出现1就全没了。及时入账，抢先到达终点。
skunk-credit = Doug Cannon，HP 48，1991年
skunk-rule-roll = 掷两颗骰子，只要你敢，就可以一直掷。每次的点数之和都计入奖池。
skunk-rule-pass = 收手即可让奖池入账，并结束回合。入账的分数才算数。
skunk-rule-one = 掷出一个1是臭鼬：奖池清空，回合结束。
skunk-rule-two = 掷出两个1是双重臭鼬：连总分也一起清零。
skunk-rule-win = 达到目标分即可获胜。双方回合数相同，打平则进入加时赛。
skunk-lesson-1 = Skunk比的是谁先到100分，你已有78分。掷骰吧。
skunk-lesson-2 = 9分进了奖池，小苗也长高了。再掷一次。
skunk-lesson-3 = 18分！不过收手之前，奖池还不算你的。收手入账吧。
skunk-lesson-4 = 稳了。现在看看电脑HP，它正有点贪心。
skunk-lesson-5 = 差不多每三次就有一次会掷出1，可HP还在掷。
skunk-lesson-6 = 一个1就是臭鼬：奖池没了，回合也结束了。该你掷了。
skunk-lesson-7 = 加起来就有102分了。收手，达到目标分。
skunk-lesson-8 = 双方回合数相同，所以HP还有最后一次机会。
skunk-lesson-end = 两个1让总分清零。你赢了！正式对局中，拿不准该掷骰还是收手时，可以看看提示。
skunk-computer = HP
skunk-subtitle = 先到{ $target }分
skunk-destination = 目标分
skunk-menu-players = 谁来玩？
skunk-hp-first = HP先手
skunk-hp-first-note = HP就是电脑。你后手。
skunk-hp-second = HP后手
skunk-hp-second-note = 你先手，对战电脑。
skunk-two-players = 双人对战
skunk-two-players-note = 同桌轮流玩
skunk-menu-skill = HP有多厉害？
skunk-easy-note = 不管怎样都掷五次
skunk-average-note = 掷三次就收手
skunk-challenging-note = 从不失误
skunk-to-target = { $target }分
skunk-menu-target = 目标分是多少？
skunk-short-note = 浅浅闻一下
skunk-usual-note = 经典赛程
skunk-long-note = 够你翻两次车
skunk-policy = Skunk完美策略
skunk-policy-pass-at = 奖池满{ $pot }分就收手
skunk-policy-own = 你的得分
skunk-policy-rival = 对手得分
skunk-policy-seat = 你的座位
skunk-policy-note = 落后越多，越要冒险。得分越高，双重臭鼬的代价越大，就越该早收手。
skunk-policy-axis = 纵轴：对手得分
skunk-policy-pot = 奖池
show-myth = 迷信
show-myth-caption = 骰子没有记忆，从来没有“该轮到了”这回事。
skunk-risk = 臭鼬风险：{ $percent }%
skunk-risk-at-stake = 臭鼬风险：{ $percent }%，可能丢掉{ $pot }分
skunk-pass-to-win = 收手就赢！
skunk-can-pass-to-win =
    { $who ->
        [you] 你收手就能赢
       *[other] { $who }收手就能赢
    }
skunk-overtime-last-turn = 加时赛最后一回合：再得{ $needed }分获胜
skunk-last-turn = 最后一回合：再得{ $needed }分获胜
skunk-style =
    { $rung ->
        [0] 不管奖池多少都掷五次。早点入账，等臭鼬找上他。
        [1] 得几分就收手。多冒点险就能甩开她。
        [2] 不论领先落后都掷三次，最后一回合也不例外。
        [3] 满18分就入账，从不看比分。你可得看。
       *[4] 每个奖池的胜算都了然于心。能打败她的只有骰子。
    }
