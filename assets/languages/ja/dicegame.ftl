dicegame-card-point = NG
dicegame-card-score = 得点
dicegame-card-bust = アウト

show-high-score-caption =
    { $who ->
        [you] あなたの得点は{ $score }点
       *[other] { $who }の得点は{ $score }点
    }
show-high-score = ハイスコア更新！
dicegame-reset = リセット
dicegame-rolls = 今回の出目
dicegame-rolls-note = 線は公平なサイコロの理論値
dicegame-group = このメンバー
dicegame-final-scores = 最終得点
dicegame-group-score = 得点
dicegame-group-games = 対戦数
dicegame-group-total = 合計
dicegame-group-average = 平均
dicegame-group-wins = 勝利

dicegame-tagline = 1投目と同じ数は出すな。
dicegame-summary = 最大3人とCPUで競う10ラウンド。1投目の合計がNGナンバーです。それをもう一度出さないかぎり、振るたびにポットが増えます。
dicegame-credit = Joseph Paul Pelaez作、DOS用、1989～90年
dicegame-rule-odds = NGナンバーによって危なさが違います。7は6回に1回出ますが、2や12は36回に1回だけ。次に振ると平均して損になるとき、危険度メーターが満タンになります。
dicegame-rule-win = 10ラウンドの合計点がいちばん高い人の勝ち。同点ならどちらも勝ちです。
dicegame-lesson-1 = Dicegameは全10ラウンド。各ラウンドの1投目の合計を「NGナンバー」と呼びます。振ってみましょう。
dicegame-lesson-2 = NGナンバーは4。ポットも4点から始まります。次は4以外を出しましょう。
dicegame-lesson-3 = 4になる出目は36通り中3通りだけなので、これは有利です。続けて振りましょう。
dicegame-lesson-4 = 25点になりました。まだ振れますが、ここはパスして確定しましょう。
dicegame-lesson-5 = 得点表に記入されました。次はCPUの番です。
dicegame-lesson-6 = 7は最悪のNGナンバー。6回に1回は出てしまいます。
dicegame-lesson-end = 同じ合計がまた出たらアウトで、0点です。10ラウンドの合計点がいちばん高い人の勝ちです。
dicegame-subtitle = ラウンド{ $round }/{ $rounds }・{ $opponents }
dicegame-standing = ラウンド{ $round }
dicegame-point-is = NGナンバーは{ $point }
show-bust = アウト！
dicegame-busted =
    { $who ->
        [you] NGナンバーが出て、{ $pot }点を失いました
       *[other] { $who }はNGナンバーを出し、{ $pot }点を失いました
    }
show-last-round-caption = トップは{ $lead }点
show-last-round = 最終ラウンド
dicegame-new-players = メンバー変更
dicegame-see-card = 得点表
dicegame-best-score = 最高{ $score }点
dicegame-high-scores = ハイスコア

dicegame-people = 人数
dicegame-easy-note = 得点は気にせず、NGナンバーごとに決まった回数だけ振ります。
dicegame-expert-note = 勝率がいちばん高くなる手を選びます。
dicegame-classic-note = 昔のDOS版のように、NGナンバーの危なさと得点を見て決めます。
dicegame-rule-point = ラウンドの1投目の合計がNGナンバーです。ポットもその点数から始まります。
dicegame-rule-roll = 度胸の続くかぎり何回でも振れます。出目の合計がポットに加わり、パスすると確定します。
dicegame-rule-bust = NGナンバーをもう一度出すと、そのラウンドは0点です。

dicegame-point = NGナンバー
dicegame-no-point = 1投目で決まります
dicegame-risk = アウトの確率
dicegame-pot = ポット
dicegame-meter = 危険度
dicegame-meter-full = 危険大
dicegame-pass-wins =
    { $who ->
        [you] あなたの番：パスすれば勝ち
       *[other] { $who }の番：パスすれば勝ち
    }
dicegame-in-the-lead =
    { $who ->
        [you] あなたの番：現在トップ
       *[other] { $who }の番：現在トップ
    }
dicegame-to-lead =
    { $who ->
        [you] あなたの番：あと{ $needed }点でトップ
       *[other] { $who }の番：あと{ $needed }点でトップ
    }
dicegame-key-roll = { $key } 振る
dicegame-key-pass = { $key } パス
dicegame-key-fast = { $key } 高速
dicegame-key-normal = { $key } 通常速度
dicegame-key-help = { $key } 説明
dicegame-key-sound-on = { $key } 音オン
dicegame-key-sound-off = { $key } 音オフ
dicegame-key-quit = { $key } 終了

dicegame-style =
    { $rung ->
        [0] ポットが12点になるとすぐパス。少し粘れば勝てます。
        [1] 振る回数を数えていて、安全なときも早くやめすぎます。
        [2] どんなに危なくても、ポットが45点になるまで振ります。
        [3] 得点重視。負けていても最終ラウンドまで勝負に出ません。
       *[4] 得点より勝ちをねらいます。倒せるのはサイコロの運だけ。
    }
