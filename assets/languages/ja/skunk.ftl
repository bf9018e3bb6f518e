skunk-authors-table = 原作者の表
skunk-authors-story = 1991年、Skunkの原作者は、決まった回数だけ振る作戦どうしを200点先取で戦わせました。2万ゲームのシミュレーションに15分かかったそうです。表は先手側の勝率です。
skunk-authors-rerun = 表を再計算
skunk-authors-rolls = 振る回数
skunk-authors-his = 原作者の値
skunk-authors-ours = 今回
skunk-authors-range = 95%区間

skunk-skunked =
    { $who ->
        [you] スカンクにやられました
       *[other] { $who }がスカンクにやられました
    }
skunk-skunked-for =
    { $who ->
        [you] スカンクにやられて、{ $pot }点を失いました
       *[other] { $who }がスカンクにやられて、{ $pot }点を失いました
    }
show-skunk = スカンク！
show-double-skunk = ダブルスカンク！
show-double-skunk-caption =
    { $who ->
        [you] あなたはすべてを失った
       *[other] { $who }はすべてを失った
    }
skunk-double-skunked =
    { $who ->
        [you] ダブルスカンク：{ $points }点を失いました
       *[other] ダブルスカンク：{ $who }は{ $points }点を失いました
    }
show-last-turn-caption =
    { $who ->
        [you] { $lead }点を超えれば勝ち
       *[other] { $who }は{ $lead }点を超えれば勝ち
    }
show-last-turn = 最終ターン
skunk-overtime = 延長戦
show-overtime-caption = 同点！もう1ターンずつ
show-double-skunk-left =
    { $who ->
        [you] あなたはすべてを失った：残り{ $left }点
       *[other] { $who }はすべてを失った：残り{ $left }点
    }

skunk-tagline = まだ振る？ここでやめる？
skunk-summary = サイコロ2個を振るたびにポットが増え、1が出たら水の泡。ほどよく確定して、先に目標点を目指しましょう。
skunk-credit = Doug Cannon作、HP 48用、1991年
skunk-rule-roll = サイコロ2個を、度胸の続くかぎり何回でも振れます。出目の合計がポットに加わります。
skunk-rule-pass = パスするとポットが確定し、ターンが終わります。得点になるのは確定した分だけです。
skunk-rule-one = 1が1つ出たらスカンク。ポットを失い、ターンも終わります。
skunk-rule-two = 1が2つ出たらダブルスカンク。それまでの得点もすべて失います。
skunk-rule-win = 目標点に届けば勝ちです。ターン数は2人とも同じで、同点なら延長戦になります。
skunk-lesson-1 = Skunkは100点を目指す競争です。あなたは今78点。サイコロを振りましょう。
skunk-lesson-2 = ポットに9点入り、草が育ちました。もう一度振りましょう。
skunk-lesson-3 = 18点！でも、パスするまでは自分の得点になりません。パスして確定しましょう。
skunk-lesson-4 = これで安心。次はCPUの「HP」の番です。欲を出しているようですよ。
skunk-lesson-5 = 3回に1回近くは1が出るのに、HPはまだ振ります。
skunk-lesson-6 = 1が1つでスカンク。ポットを失い、ターンも終わりです。さあ、あなたの番です。
skunk-lesson-7 = これで合計102点になります。パスして目標点に届かせましょう。
skunk-lesson-8 = ターン数は2人とも同じなので、HPに最後のチャンスがあります。
skunk-lesson-end = 1が2つで得点は0に。あなたの勝ちです！本番で振るかパスか迷ったら、ヒントを見てみましょう。
skunk-computer = HP
skunk-subtitle = { $target }点先取
skunk-destination = 目標点

skunk-menu-players = だれと遊ぶ？
skunk-hp-first = HPが先手
skunk-hp-first-note = HPはCPUです。あなたは後手。
skunk-hp-second = HPが後手
skunk-hp-second-note = あなたが先手でCPUと対戦。
skunk-two-players = 2人で遊ぶ
skunk-two-players-note = 1つの画面で交代に
skunk-menu-skill = HPの強さは？
skunk-easy-note = 何があっても5回振る
skunk-average-note = 3回振ってパスする
skunk-challenging-note = 決してミスをしない
skunk-to-target = { $target }点
skunk-menu-target = 目標点は？
skunk-short-note = さっとひとかぎ
skunk-usual-note = 定番の長さ
skunk-long-note = 大惨事2回分の長さ

skunk-policy = Skunkの最善策
skunk-policy-pass-at = ポット{ $pot }点でパス
skunk-policy-own = あなたの得点
skunk-policy-rival = 相手の得点
skunk-policy-seat = あなたの席
skunk-policy-note = 差をつけられているほど、勝負に出る必要があります。得点が多いときはダブルスカンクの痛手が大きいので、早めにパスしましょう。
skunk-policy-axis = 縦軸：相手の得点
skunk-policy-pot = ポット

show-myth = 迷信
show-myth-caption = サイコロに記憶はない。「そろそろ出る」もない。

skunk-risk = スカンクの確率：{ $percent }%
skunk-risk-at-stake = スカンクの確率：{ $percent }%（出れば{ $pot }点の損）
skunk-pass-to-win = パスで勝利！
skunk-can-pass-to-win =
    { $who ->
        [you] パスすれば勝ちです
       *[other] { $who }はパスすれば勝ちです
    }
skunk-overtime-last-turn = 延長戦の最終ターン：勝利まであと{ $needed }点
skunk-last-turn = 最終ターン：勝利まであと{ $needed }点

skunk-style =
    { $rung ->
        [0] ポットにかまわず5回振ります。早めに確定して、スカンクを待ちましょう。
        [1] ほんの数点でパスします。少し強気にいけば引き離せます。
        [2] 勝っていても負けていても、最終ターンでも3回振ります。
        [3] 18点で確定し、得点差は見ません。あなたは見ましょう。
       *[4] あらゆる確率を知っています。倒せるのはサイコロの運だけ。
    }
