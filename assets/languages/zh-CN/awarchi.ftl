awarchi-tagline = 播种、吃子，颗粒归仓。
kalah-tagline = 最广为人知的播棋。
kalah-summary = 拿起一个坑里的豆子，绕着棋盘播种。最后一颗落进自己的粮仓就再走一步，落进己方空坑就能吃子。
awarchi-summary = 拿起一个坑里的豆子，绕着棋盘播种。最后一颗落进自己的粮仓就再走一步，落进空坑就能吃子。卡拉棋则是最广为人知的播棋。
awarchi-credit = Jérôme Mathevet，RISC OS，1997年
kalah-rule-sow = 从己方六个坑中选一个，拿起所有豆子，按逆时针每坑播一颗。跳过对手的粮仓。
kalah-rule-capture = 如果最后一颗落进己方空坑，就吃掉正对面的豆子，连同这一颗一起收进你的粮仓。
awarchi-rule-sow = 从己方六个坑中选一个，拿起所有豆子，按逆时针在每个坑和粮仓各播一颗。
awarchi-rule-capture = 如果最后一颗落进空坑，就吃掉正对面的豆子，连同这一颗一起收进你的粮仓。
awarchi-rule-again = 如果最后一颗落进你的粮仓（计分用的大坑），就再走一步。
awarchi-rule-win = 任意一侧空了，对局立即结束。粮仓里豆子多的一方获胜。
awarchi-and-kalah = Awarchi：两个粮仓都要播，最多连走两步，两侧都能吃子，剩下的豆子不归任何人。卡拉棋：跳过对手的粮仓，连走不限步数，只有落在己方才能吃子，己方剩下的豆子归自己。
kalah-lesson-4 = 它的最后一颗落进了你的空坑，但在卡拉棋里，只有落在自己一侧才能吃子。播5号坑。
awarchi-lesson-4 = 在Awarchi里，两侧都能这样吃子，所以要当心你的空坑。播5号坑。
awarchi-lesson-1 = 数字带框的一侧是你的。选择3号坑：里面的豆子会朝你的粮仓一颗颗播出去。
awarchi-lesson-2 = 最后一颗进了粮仓，你可以再走一步。播1号坑，它正好落进空坑。
awarchi-lesson-3 = 最后一颗落进空坑，就能吃掉正对面的豆子。现在看电脑怎么走。
awarchi-lesson-end = 一侧空了，对局就结束，粮仓里豆子多的一方获胜。指向或按住一个坑，可以预览这一步。
awarchi-house-rules-subtitle = 自定规则 · { $opponents }
awarchi-captured =
    { $who ->
        [you] 最后一颗落进空坑：你吃掉了{ $beans }颗
       *[other] 最后一颗落进空坑：{ $who }吃掉了{ $beans }颗
    }
awarchi-extra-move =
    { $who ->
        [you] 最后一颗进了粮仓，你再走一步
       *[other] 最后一颗进了粮仓，{ $who }再走一步
    }
awarchi-move-limit = 又进了粮仓，但每回合最多走两步
kalah-rule-win = 任意一侧空了，对局立即结束，剩下的豆子归另一方。粮仓里豆子多的一方获胜。
awarchi-preview-capture = 落进空坑：吃掉{ $beans }颗
awarchi-preview-again = 落进你的粮仓：再走一步
awarchi-preview-limit = 落进你的粮仓，但最多只能走两步
awarchi-no-perfect = “完美”对手需要每坑3颗豆；使用Awarchi或卡拉棋的标准规则时，也可以是4颗。
awarchi-beans-a-hole = 每坑豆数
awarchi-rules = 规则
awarchi-sow-far-home = 对手的粮仓也要播
awarchi-two-move-limit = 每回合最多两步
awarchi-far-capture = 两侧都能吃子
awarchi-empty-capture = 对面没豆也能吃
awarchi-count-leftovers = 剩下的豆子归所在一方
awarchi-house-rules = 自定规则
