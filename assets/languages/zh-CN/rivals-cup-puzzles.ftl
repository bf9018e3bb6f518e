rivals-title = 劲敌
rival-not-met = 请先战胜{ $name }。
rivals-one-name = 在{ $game }中，不管换上哪张脸，电脑都叫{ $name }。
rival-results =
    { $played ->
        [0] 尚未交手
       *[other] { $won }胜{ $lost }负
    }
rival-next = 下一位劲敌：{ $name }
rival-next-play = 挑战
rival-choose = 对手
medal-beaten = 获胜
medal-well-played = 发挥出色
medal-spoken = 奖章：{ $title }
medal-beaten-title = 你战胜了{ $name }
medal-beaten-note = 获得一枚{ $game }奖章
medal-well-played-note = 对阵{ $name }时决策出色，获得一枚奖章
medal-terms-chance = 获胜可得一枚奖章。不论手气如何，失误损失的胜率不超过{ $most }，可得另一枚。使用提示或显示形势，则两枚都无法获得。
medal-terms-sure-win = 获胜可得一枚奖章，零失误获胜可得另一枚。使用提示、撤销或显示形势，则两枚都无法获得。
medal-terms-beans = 获胜可得一枚奖章。不论输赢，失误损失不超过{ $most }颗豆，可得另一枚。使用提示、撤销或显示形势，则两枚都无法获得。
rating-none = 不用辅助完成一局，这里就会评定你的实力。
rating = 你的实力：{ $points }/100
rating-steady = 你的实力：{ $points }/100，近五局持平
rating-up = 你的实力：{ $points }/100，近五局上升{ $up }
rating-down = 你的实力：{ $points }/100，近五局下降{ $down }
awarchi-style =
    { $rung ->
        [0] 哪个顺手播哪个，常常正好是最差的。
        [1] 每颗豆都护得紧，却忘了吃子。
        [2] 眼前哪里多就吃哪里，从不管你怎么应。
        [3] 会往后算，但见子就想吃。给点小甜头试试。
       *[4] 没有弱点。拿到先手，一步也别错。
    }
cup-title = 杯赛
launcher-cup = 杯赛
cup-note = 每种游戏各玩一局，总共约一刻钟。赢一局得{ $points }积分，积分最高者夺冠。
cup-trophies = 夺冠次数：{ $count }
cup-replaces = 还有一届杯赛正在进行，新杯赛会取代它。
cup-entrants = 选手
cup-name = 名字
cup-next = 下一场是{ $game }：{ $names }
cup-places = { $game }由所有人同桌比赛，各名次的积分为：{ $points }。
cup-guest = 三名选手无法两两配对，所以请{ $name }作为嘉宾参加双人对局，不计积分。
cup-beat = { $game }：{ $winner }战胜{ $loser }
cup-drew = { $game }：{ $first }与{ $second }战平
cup-play = 开赛
cup-start-over = 重新开始…
cup-new = 新杯赛
cup-standings = 积分榜
cup-line-spoken = 第{ $place }名：{ $name }。积分：{ $points }
cup-won = { $name }夺冠了！
cup-won-by-you = 你夺冠了！
cup-shared = { $names }并列冠军！
puzzles-title = 每日谜题
puzzles-streak =
    { $days ->
        [0] 解开一题，开始连续解题
       *[other] 连续解题{ $days }天
    }
puzzles-streak-rescue = 你昨天没有解题。今天补上一道昨天的谜题，就能找回连续{ $days }天的记录。
puzzles-mistakes = 错题本（{ $count }）
puzzles-share = 分享
puzzles-copied = 成绩已复制，不会泄露答案。
puzzles-shared = Pips & Pebbles { $date }：{ $results } · 连续{ $days }天
puzzle-status-solved =
    { $tries ->
        [1] 一次解开
       *[other] 第{ $tries }次解开
    }
puzzle-status-tried = 尚未解开
calendar-earlier = 上个月
calendar-later = 下个月
calendar-month = { $year }年{ month-name }
calendar-day-spoken = { $day }。已解开：{ $solved }
day-title = { month-name }{ $day }日{ weekday-name }
day-title-today = 今天，{ $title }
weekday-name =
    { $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
weekday-short =
    { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
month-name =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }
puzzle-daily-dice = { weekday-name }的谜题。掷骰还是收手？选出胜率更高的那个。
puzzle-daily-line = { weekday-name }的谜题。你能赢，但只有一种走法。找到它，然后走完这局。
puzzle-mistake = 你曾于{ $date }在这里失误。怎样才是最佳？
puzzle-go-on = 目前都对。面对最强的防守，拿下这局吧。
puzzle-wrong-dice = 这次不对。{ $reason }。
puzzle-wrong-loses = 这步把胜局送了出去：按最佳走法，现在赢的是对手。
puzzle-wrong-margin =
    { $beans ->
        [0] 播{ $hole }号坑会错失胜局：对手防守得当就能打平。
       *[other] 播{ $hole }号坑会错失胜局：对手防守得当就能赢你{ $beans }颗。
    }
puzzle-wrong-unmeasured = 播{ $hole }号坑会错失胜局。
puzzle-wrong-beans = 播{ $hole }号坑比最佳走法多损失{ $beans }颗豆。
puzzle-answer = { $reason }。
puzzle-solved = 解开了！{ $reason }。
puzzle-again = 再试一次
puzzle-explain = 讲解
puzzle-show-me = 演示
puzzle-next = 下一题
puzzle-leave = 返回谜题
show-solved = 解开了
show-solved-caption =
    { $misses ->
        [0] 一次成功
       *[other] 功夫不负有心人
    }
