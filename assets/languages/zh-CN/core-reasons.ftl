reason-leaves = 这步在{ $target }号坑留下了{ $left }颗豆。对手播{ $hole }号坑，就能吃掉{ $beans }颗。
reason-allows-capture = 这步让对手可以播{ $hole }号坑，吃掉{ $beans }颗。
reason-allows-later = 按最佳走法，对手会在{ $later }步后吃掉{ amount-beans }。
reason-missed-capture = 播{ $best }号坑本可以吃掉{ amount-beans }。
reason-missed-later = 播{ $best }号坑，{ $later }步后就能吃掉{ amount-beans }。
reason-missed-extra-move = 播{ $best }号坑本可以落进粮仓，再走一步。
reason-gives-extra-moves = 这步让对手可以从{ $hole }号坑开始，连走{ $moves }步。
reason-ending =
    { $later ->
        [0] 这步让对局以{ $own }比{ $other }结束。
       *[other] 按最佳走法，对局会在{ $later }步后以{ $own }比{ $other }结束。
    }
reason-gives-beans = 这步把{ amount-beans }播到了对方一侧，而{ $best }号坑播过去的是{ $fewer }颗。
reason-margin = 预计最终差距为{ $worth }，播{ $best }号坑则为{ $better }。
reason-roll-risked = 这一掷为了多得{ $gain }分，冒了{ $chance }的风险丢掉{ $pot }分。
reason-roll-wipeout = 这一掷有{ $chance }的概率让已入账的{ $score }分清零。
reason-roll-adds = 再掷一次，有{ $chance }的概率多得约{ $gain }分。
reason-pass-wins = 当时收手就赢了。
reason-pass-loses = 这一收手，败局就定了。
reason-pass-early = 奖池才{ $pot }分就收手了。
reason-pass-behind = 收手入账{ $pot }分，仍落后{ $gap }分。
reason-piles-lose = 这步留下了{ $larger }和{ $smaller }两堆，对手由此可在{ $moves }步内必胜。
