mancala-beans-here = 这里有{ $beans }颗豆
mancala-tap-a-hole =
    { $who ->
        [you] 轮到你：点一个坑，或按住预览
       *[other] 轮到{ $who }：点一个坑，或按住预览
    }
mancala-choose-a-hole =
    { $who ->
        [you] 轮到你：选一个坑
       *[other] 轮到{ $who }：选一个坑
    }
playback-step = 单步
mancala-hole = { $name }的{ $hole }号坑：{ $beans }颗豆
mancala-hole-outlook = { $hole }。{ $outlook }
mancala-moves-first = 先手
mancala-moves-second = 后手
mancala-sowed =
    { $who ->
        [you] 你从{ $hole }号坑播出{ $beans }颗
       *[other] { $who }从{ $hole }号坑播出{ $beans }颗
    }
show-big-capture = 大丰收！
show-big-capture-caption =
    { $who ->
        [you] 你吃掉了{ $beans }颗豆
       *[other] { $who }吃掉了{ $beans }颗豆
    }
mancala-row-emptied =
    { $who ->
        [you] 你的一侧没有豆子了，对局结束
       *[other] { $who }的一侧没有豆子了，对局结束
    }
mancala-swept =
    { $who ->
        [you] 剩下的{ $beans }颗豆归入你的粮仓
       *[other] 剩下的{ $beans }颗豆归入{ $who }的粮仓
    }
mancala-review-sowed =
    { $who ->
        [you] 你播了{ $hole }号坑
       *[other] { $who }播了{ $hole }号坑
    }
mancala-preview-own-hole = 落在你的{ $hole }号坑
mancala-preview-other-row = 落在对方一侧
mancala-preview-own-home = 落进你的粮仓
mancala-preview-other-home = 落进对方的粮仓
mancala-preview-ending = { $landing }。对局将就此结束
mancala-preview = { $beans }颗豆。{ $line }
mancala-threat-capture = { $name }播这里就能吃掉{ $beans }颗豆
mancala-threat-again = { $name }播这里就能再走一步
mancala-threat-none = { $beans }。没有威胁
mancala-last-move = { $hole }，上一步播的坑
