oware-tagline = 凑成二或三，统统归你。
oware-summary = 正式比赛用的播棋。绕着十二个坑播种，最后一颗在对方坑里凑成2或3颗就能吃子。粮仓先满25颗的一方获胜。
oware-credit = 西非传统游戏，采用abapa规则
oware-levels = 等级3会往后算三步，以此类推，且只看吃到的豆子。“大师”还会判断盘面。
oware-rule-sow = 从己方六个坑中选一个，拿起所有豆子，按逆时针每坑播一颗。跳过刚拿空的坑，也跳过粮仓，那里只存放吃到的豆子。
oware-rule-capture = 如果最后一颗让对方的某个坑凑成2或3颗，就吃掉这一坑，并沿对方一侧往回连吃，直到某个坑不是2或3颗为止。
oware-rule-mercy = 要给对手留一步可走。会吃光对方一侧的走法，一颗也吃不到。如果对方一侧已空，你必须送豆过去。
oware-rule-win = 某个粮仓的豆子过半时，对局结束。双方各自收走己方的豆子，粮仓里豆子多的一方获胜。
oware-rule-endings = 以下情况也会结束对局：无法给已空的一侧送豆；两侧都有豆的局面第二次出现；连续100步没有吃子。
oware-style =
    { $rung ->
        [0] 眼前哪里多就吃哪里，从不管你怎么应。
        [1] 每颗豆都护得紧，吃子全靠碰巧。
        [2] 能算到你的应手和再下一步。把陷阱布得更深些。
        [3] 会往后算，但见子就想吃。给点小甜头试试。
       *[4] 没有弱点。养肥一个坑，一步也别错。
    }
oware-lesson-1 = 数字带框的一侧是你的。选择4号坑：里面的豆子会一颗颗播出去，越过你的粮仓，落到对方一侧。
oware-lesson-2 = 最后一颗在对方一侧凑成2或3颗，就能吃子。你的2号坑只有一颗，看看电脑会怎么走。
oware-lesson-3 = 只要前面的坑也是2或3颗，就能沿那一侧往回连吃。播6号坑，连吃三坑。
oware-lesson-end = 有1或2颗豆的坑最危险。粮仓先满25颗的一方获胜。指向或按住一个坑，可以预览这一步。
oware-captured =
    { $who ->
        [you] { $holes ->
            [1] 最后一颗凑成{ $beans }颗，你把它们吃掉了
           *[other] 连吃{ $holes }坑：你吃掉了{ $beans }颗
        }
       *[other] { $holes ->
            [1] 最后一颗凑成{ $beans }颗，{ $who }把它们吃掉了
           *[other] 连吃{ $holes }坑：{ $who }吃掉了{ $beans }颗
        }
    }
oware-skipped = 播种时跳过出发的坑
oware-grand-slam = 这步会吃光一整侧，所以一颗也不能吃
oware-must-feed =
    { $who ->
        [you] 对方一侧已空，你必须送豆过去
       *[other] 有一侧已空，{ $who }必须送豆过去
    }
oware-majority =
    { $who ->
        [you] 你的豆子已过半，对局结束
       *[other] { $who }的豆子已过半，对局结束
    }
oware-starved =
    { $who ->
        [you] 你的一侧已空，对方也送不来豆，对局结束
       *[other] { $who }的一侧已空，对方也送不来豆，对局结束
    }
oware-recurred = 局面重复出现，对局结束
oware-stalled = 连续一百步没有吃子，对局结束
oware-preview-capture =
    { $holes ->
        [1] 凑成{ $beans }颗并吃掉
       *[other] 连吃{ $holes }坑：共{ $beans }颗
    }
oware-preview-grand-slam = 会吃光对方，所以不能吃子
oware-note-chain = 吃子会沿对方一侧往回延续，直到某个坑不是2或3颗为止。
oware-note-skip = 十二颗或更多的豆子会绕棋盘一整圈。播种时跳过出发的坑，让它保持空着。
oware-note-grand-slam = 会吃光对方一侧所有豆子的走法叫作“大满贯”。可以这样走，但一颗也吃不到。
oware-note-feed = 一侧已空时，另一方必须选一个能送豆过去的坑。
oware-note-majority = 粮仓的豆子过半就不可能被追上，所以对局结束。双方各自收走己方的豆子。
oware-note-starved = 如果怎么走都无法给已空的一侧送豆，对局就结束，剩下的豆子归另一方。
oware-note-recurred = 同一局面再次出现，就会没完没了。所以对局到此为止，双方各自收走己方的豆子。
oware-note-stalled = 连续100步没有吃子，对局就结束，双方各自收走己方的豆子。
