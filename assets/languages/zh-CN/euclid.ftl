euclid-i-start = 我先走
euclid-other-starts = { $name }先走
euclid-rule-take = 从大堆里取走与小堆一样多的石子：可以取一倍、两倍，只要够取，几倍都行。
euclid-rule-forced = 只够取一倍时，这一步就是被迫的。让对手别无选择，正是乐趣所在。
euclid-rule-win = 谁取光一堆，谁就获胜。
euclid-secret-show = 有个秘诀：点开看看
euclid-secret-hide = 收起秘诀
euclid-secret-rectangle = 把两堆石子想成长方形的长和宽。每走一步，就是从一端切下若干正方形，剩下的便是下一个局面。
euclid-secret-golden = 黄金矩形的长是宽的1.618倍，切掉一个正方形后永远还是黄金矩形。比它更方的只容得下一个正方形，只能被迫切掉，剩下的就比黄金矩形更狭长。而从狭长的形状，你总能再切回更方的形状。
euclid-secret = 所以，只要走完后大堆不到小堆的1.618倍，你就能赢。
euclid-ratio-wins = { $long } ÷ { $short } = { $ratio }：先走者胜
euclid-ratio-loses = { $long } ÷ { $short } = { $ratio }：先走者负
euclid-tagline = 拿走最后一颗石子。
euclid-summary = 从大堆里取走小堆的任意整数倍，取光一堆就获胜。让对手别无选择，看电脑一点点火冒三丈。
euclid-credit = hydrophilic，Commodore 128，2019年；源自Cole与Davie于1969年提出的游戏
euclid-lesson-1 = 小堆有五颗，所以大堆也按五颗一组摆好。取走两组。
euclid-lesson-2 = 剩下七和五。只够取一组，电脑这一步是被迫的。
euclid-lesson-3 = 剩下五和二。取两组会让电脑直接获胜，所以只取一组。
euclid-lesson-4 = 剩下三和二：又是被迫。它可不太高兴。
euclid-lesson-5 = 现在大堆正好是小堆的整数倍。两组都取走。
euclid-lesson-end = 谁取光一堆，谁就获胜。把选择留给自己，让对手别无选择。
euclid-standing = { $larger }和{ $smaller }
euclid-took =
    { $who ->
        [you] 你取走{ $stones }颗，剩下{ $larger }和{ $smaller }
       *[other] { $who }取走{ $stones }颗，剩下{ $larger }和{ $smaller }
    }
euclid-forced-you = { $name }让你别无选择！
euclid-forced-other =
    { $who ->
        [you] 你让{ $other }别无选择！
       *[other] { $who }让{ $other }别无选择！
    }
euclid-review-took =
    { $who ->
        [you] 你取走{ $multiple } × { $smaller }
       *[other] { $who }取走{ $multiple } × { $smaller }
    }
euclid-last-stone = 最后一颗石子被取走了
euclid-began-at = 开局时两堆分别为{ $larger }颗和{ $smaller }颗。
euclid-one-person = 单人
euclid-two-people = 双人
euclid-players = 玩家
euclid-piles-as-for = 难度
euclid-deal = 开局
euclid-first-pile = 第一堆
euclid-second-pile = 第二堆
euclid-pile-hint = 1至{ $most }
euclid-pile-range = 每堆可放1至{ $most }颗石子。
euclid-deal-choose = 先看再选
euclid-deal-choose-note = 先看两堆石子，再决定谁先走，所以每局都能赢。
euclid-deal-random = 随机
euclid-deal-random-note = 每堆随机，最多99颗。不管对谁有利，都由你先走。
euclid-deal-typed = 自行输入
euclid-deal-typed-note = 每堆数量自定，最多999颗。这样的对局不计入战绩。
euclid-greeting-easy = 我基本上是怎么顺眼怎么拿。
euclid-greeting-average = 我能算三步。再往后，就靠猜。
euclid-greeting-challenging = 我很少出错，也不想谈这个。
euclid-greeting-perfect = 你错一步就够了。慢慢想。
euclid-who-starts = 看看这两堆。谁先走？
euclid-would-win = 取光这一堆，直接获胜
euclid-forced-leaves = 被迫：将剩下{ $left }和{ $smaller }
euclid-leaves = 将剩下{ $left }和{ $smaller }
euclid-fewer = 少取
euclid-more = 多取
euclid-take = 取走
euclid-take-forced = 被迫取{ $smaller }颗
euclid-take-multiple = 取{ $multiple } × { $smaller }
show-tantrum = 掀桌啦！
show-tantrum-caption = 电脑把石子撒了一地
euclid-calm = 淡定
euclid-annoyed = 恼火
euclid-furious = 暴怒
euclid-style =
    { $rung ->
        [0] 总是能取多少取多少，不该取时也一样。
        [1] 总是取得最少，把选择权留给你。
        [2] 只算得清最后三步。把对局拖长些。
        [3] 偶尔出错，但临近终局时绝不会。
       *[4] 从不出错。想好让谁先走。
    }
