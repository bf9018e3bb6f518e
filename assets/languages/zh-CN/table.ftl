hint-thinking = 思考中…
result-winner = { $name } · 获胜
dice-pass = 收手
dice-pass-for = 收手 +{ $pot }
dice-roll = 掷骰
dice-long-sum = … + { $sum }，共{ $rolls }掷
dice-rolled =
    { $who ->
        [you] 你掷出{ $first }和{ $second }
       *[other] { $who }掷出{ $first }和{ $second }
    }
dice-in-pot = 奖池有{ $pot }分
dice-passed =
    { $who ->
        [you] 你收手了
       *[other] { $who }收手了
    }
show-big-bank = +{ $pot }！
show-big-bank-caption =
    { $who ->
        [you] 你大赚一笔
       *[other] { $who }大赚一笔
    }
dice-banked =
    { $who ->
        [you] 你入账{ $pot }分
       *[other] { $who }入账{ $pot }分
    }
dice-lost-turn =
    { $who ->
        [you] 你这回合落空了
       *[other] { $who }这回合落空了
    }
dice-lost-pot =
    { $who ->
        [you] 你丢掉了奖池里的{ $pot }分
       *[other] { $who }丢掉了奖池里的{ $pot }分
    }
review-rolled =
    { $who ->
        [you] 你掷出{ $roll }
       *[other] { $who }掷出{ $roll }
    }
review-passed =
    { $who ->
        [you] 你收手，入账{ $pot }分
       *[other] { $who }收手，入账{ $pot }分
    }
versus = { $first }对{ $second }
table-players =
    { $count ->
        [2] 双人对局
        [3] 三人对局
       *[4] 四人对局
    }
all-games = 全部游戏
table-hint = 提示
open-rules = 规则
table-menu = 菜单
name-partly-drawn-at-table = 玩家{ $number }的名字里有字体不支持的字符，会显示为方框。名字仍会完整保存。
setup-start = 开始
go-back = 返回
setup-subtitle = 新对局
name-hint = 输入名字
setup-your-name = 你的名字
setup-names = 名字
setup-names-note = 所有游戏都使用这些名字。对战电脑时，你是玩家1。
name-partly-drawn = 其中有字体不支持的字符，会显示为方框。名字仍会完整保存。
plate-playing-at = 行动中 · { $level }
plate-your-turn = 轮到你
plate-playing = 行动中
plate-game-over = 对局结束
plate-waiting = 等待中
table-undo = 撤销
table-redo = 重做
turn-of-another =
    { $who ->
        [you] 轮到你。要交换操作设备，请打开菜单。
       *[other] 轮到{ $who }。要交换操作设备，请打开菜单。
    }
move-refused = { $why }本局无法继续，但可以从菜单重新开始。
seat-computer = 电脑
standing-scores = { $first }比{ $second }
result-new-game = 新对局
game-not-counted = 本局不是从头开始的，不计入战绩。
seat-you = 你
seat-namesake = { $name }（{ $number }）
opponent-with-strength = { $name }（{ $strength }）
whose-turn =
    { $who ->
        [you] 轮到你
       *[other] 轮到{ $who }
    }
outcome-draw = 平局！
outcome-won =
    { $who ->
        [you] 你赢了！
       *[other] { $who }赢了！
    }
outcome-shared = { $names }并列获胜！
names-joined = { $first }和{ $second }
a-person = 真人
none-yet = 暂无。
