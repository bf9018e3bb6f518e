dicegame-card-point = 雷点
dicegame-card-score = 得分
dicegame-card-bust = 踩雷
show-high-score-caption =
    { $who ->
        [you] 你拿下{ $score }分
       *[other] { $who }拿下{ $score }分
    }
show-high-score = 新纪录！
dicegame-reset = 重置
dicegame-rolls = 本局点数
dicegame-rolls-note = 线条表示公平骰子的理论值
dicegame-group = 本组玩家
dicegame-final-scores = 最终得分
dicegame-group-score = 得分
dicegame-group-games = 局数
dicegame-group-total = 总分
dicegame-group-average = 平均
dicegame-group-wins = 胜局
dicegame-tagline = 别再掷出第一把的点数。
dicegame-summary = 共十轮，最多三人与电脑同场。第一掷的点数就是雷点。之后每一掷都计入奖池，除非再次掷出雷点。
dicegame-credit = Joseph Paul Pelaez，DOS，1989–90年
dicegame-rule-odds = 有些雷点更安全：平均每6次就会掷出一次7，而2或12每36次才各有一次。风险条满了，就表示再掷一次平均而言得不偿失。
dicegame-rule-win = 十轮后总分最高者获胜。同分则并列获胜。
dicegame-lesson-1 = Dicegame共有十轮。每轮第一掷的点数叫作雷点。掷骰吧。
dicegame-lesson-2 = 你的雷点是4，这4分先进奖池。接下来，只要不掷出4就行。
dicegame-lesson-3 = 36种结果里只有3种是4，这个雷点不错。接着掷。
dicegame-lesson-4 = 25分了。虽然还能继续，但这次先入账吧：收手。
dicegame-lesson-5 = 分数记上了你的记分卡。现在轮到电脑。
dicegame-lesson-6 = 7是最糟的雷点，平均每六次就会掷出一次。
dicegame-lesson-end = 再次掷出同样的点数就是踩雷，本轮不得分。十轮后总分最高者获胜。
dicegame-subtitle = 第{ $round }/{ $rounds }轮 · { $opponents }
dicegame-standing = 第{ $round }轮
dicegame-point-is = 雷点是{ $point }
show-bust = 踩雷！
dicegame-busted =
    { $who ->
        [you] 你又掷出了雷点，丢掉{ $pot }分
       *[other] { $who }又掷出了雷点，丢掉{ $pot }分
    }
show-last-round-caption = 目标：超过{ $lead }分
show-last-round = 最后一轮
dicegame-new-players = 更换玩家
dicegame-see-card = 记分卡
dicegame-best-score = 最高{ $score }分
dicegame-high-scores = 最高分
dicegame-people = 人数
dicegame-easy-note = 按雷点掷固定的次数，不看比分。
dicegame-expert-note = 一心追求最高胜率。
dicegame-classic-note = 像当年的DOS版一样，权衡雷点的风险和比分。
dicegame-rule-point = 每轮第一掷的点数是雷点，也是奖池的第一笔分数。
dicegame-rule-roll = 只要你敢，就可以一直掷。每次的点数之和都计入奖池。收手即可入账。
dicegame-rule-bust = 点数之和再次等于雷点，本轮就不得分。
dicegame-point = 雷点
dicegame-no-point = 由第一掷决定
dicegame-risk = 踩雷风险
dicegame-pot = 奖池
dicegame-meter = 风险
dicegame-meter-full = 高风险
dicegame-pass-wins =
    { $who ->
        [you] 轮到你：收手就赢
       *[other] 轮到{ $who }：收手就赢
    }
dicegame-in-the-lead =
    { $who ->
        [you] 轮到你：暂时领先
       *[other] 轮到{ $who }：暂时领先
    }
dicegame-to-lead =
    { $who ->
        [you] 轮到你：再得{ $needed }分就能领先
       *[other] 轮到{ $who }：再得{ $needed }分就能领先
    }
dicegame-key-roll = { $key } 掷骰
dicegame-key-pass = { $key } 收手
dicegame-key-fast = { $key } 快速
dicegame-key-normal = { $key } 常速
dicegame-key-help = { $key } 帮助
dicegame-key-sound-on = { $key } 声音开
dicegame-key-sound-off = { $key } 声音关
dicegame-key-quit = { $key } 退出
dicegame-style =
    { $rung ->
        [0] 奖池一到12分就收手。有点耐心就能赢他。
        [1] 数着次数掷，雷点安全时也早早收手。
        [2] 不管雷点多危险，都要掷到奖池满45分。
        [3] 只顾得分。不到最后一轮，落后了也不太敢冒险。
       *[4] 只求获胜，不贪分数。能打败她的只有骰子。
    }
