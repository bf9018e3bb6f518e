rival-name =
    { $rival ->
        [mouse] 皮皮
        [rabbit] 三叶
        [badger] 老棘
        [fox] 阿赤
       *[owl] 密涅瓦
    }
rival-says = { $name }：{ $words }
rival-greeting =
    { $line ->
        [mouse-1] 哇，玩游戏！这个哪面朝上呀？
        [mouse-2] 我练过啦！呃，本来打算练的。
        [rabbit-1] 你、你好。请手下留情哦。
        [rabbit-2] 但愿我们都能玩得开心。
        [badger-1] 坐吧。别磕着桌子。
        [badger-2] 来吧。别磨蹭。
        [fox-1] 要不要玩点刺激的？
        [fox-2] 今天手气不错。向来如此。
        [owl-1] 晚上好。我们开始吧？
       *[owl-2] 不急，慢慢想。
    }
rival-own-gain =
    { $line ->
        [mouse-1] 是我干的？是我干的！
        [mouse-2] 吱吱！全是我的！
        [rabbit-1] 哎呀，你可别介意。
        [rabbit-2] 还好，没我担心的那么糟。
        [badger-1] 还成。
        [badger-2] 稳扎稳打。
        [fox-1] 富贵险中求嘛。
        [fox-2] 那我就笑纳了。
        [owl-1] 果然不出所料。
       *[owl-2] 所得不多，恰到好处。
    }
rival-own-loss =
    { $line ->
        [mouse-1] 咦！怎么全没啦？
        [mouse-2] 我就想再来一次，就一次嘛！
        [rabbit-1] 糟了糟了。
        [rabbit-2] 我就知道该停手的。
        [badger-1] 哼。
        [badger-2] 骰子从来靠不住。
        [fox-1] 都在计划之中。
        [fox-2] 来得快，去得也快。
        [owl-1] 选择没错，错的是骰子。
       *[owl-2] 概率再小，也有应验的一天。
    }
rival-their-loss =
    { $line ->
        [mouse-1] 哇！我也老是这样！
        [mouse-2] 你是故意这样的吗？
        [rabbit-1] 哎呀，好可怜。
        [rabbit-2] 我都不忍心看了。
        [badger-1] 骰子就这德性。
        [badger-2] 打起精神来。
        [fox-1] 太可惜了。真心的。
        [fox-2] 哎哟，真替你心疼呢。
        [owl-1] 骰子与你无冤无仇。
       *[owl-2] 运气而已，不必挂怀。
    }
rival-good-move =
    { $line ->
        [mouse-1] 哇！这招能教教我吗？
        [mouse-2] 我怎么就想不到呢！
        [rabbit-1] 呀，这步真聪明。
        [rabbit-2] 这下我真的紧张了。
        [badger-1] 不赖。
        [badger-2] 嗯，练过啊。
        [fox-1] 原来你也会咬人呀。
        [fox-2] 这一手，真想偷过来。
        [owl-1] 换作是我，也会这样走。
       *[owl-2] 好眼力。
    }
rival-bad-move =
    { $line ->
        [mouse-1] 换我也会这么走！
        [mouse-2] 哇，这步我喜欢！
        [rabbit-1] 那个……你确定吗？
        [rabbit-2] 我刚才没好意思说。
        [badger-1] 我可不会这么走。
        [badger-2] 毛躁。
        [fox-1] 你可真大方。
        [fox-2] 请务必保持。
        [owl-1] 本来还有更好的选择。
       *[owl-2] 这一步，我们稍后不妨再看看。
    }
rival-won =
    { $line ->
        [mouse-1] 我赢了？我赢了！奖品是啥？
        [mouse-2] 再来再来！趁我还没忘！
        [rabbit-1] 对不起，我不是故意的。
        [rabbit-2] 你玩得很好，真的。
        [badger-1] 这局痛快。烧水泡茶吧。
        [badger-2] 就得这么玩。再来？
        [fox-1] 袖子里可没藏东西。我没袖子。
        [fox-2] 敢不敢加倍再来？
        [owl-1] 承让。不妨看看复盘。
       *[owl-2] 很尽兴。你一次比一次接近了。
    }
rival-lost =
    { $line ->
        [mouse-1] 真好玩！谁赢了？
        [mouse-2] 你是我今天遇到的最厉害的！
        [rabbit-1] 你真棒！我总算松了口气。
        [rabbit-2] 赢的是你，真好。
        [badger-1] 输得心服口服。哼。
        [badger-2] 这局该你赢。
        [fox-1] 狐狸也有失算的时候。别说出去。
        [fox-2] 这笔账，我迟早要讨回来。
        [owl-1] 精彩。这一局我会记住的。
       *[owl-2] 令人耳目一新。多谢。
    }
