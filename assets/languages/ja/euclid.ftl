euclid-i-start = 自分が先手
euclid-other-starts = { $name }が先手

euclid-rule-take = 大きい山から、小さい山と同じ数の石を1組として取ります。足りるなら何組取ってもかまいません。
euclid-rule-forced = 1組しか取れないとき、その手は「強制」です。相手に強制するのが、このゲームのおもしろさ。
euclid-rule-win = どちらかの山を空にした人の勝ちです。
euclid-secret-show = 必勝の秘密を見る
euclid-secret-hide = 秘密を隠す
euclid-secret-rectangle = 2つの山を長方形の縦と横だと考えてみましょう。1手ごとに端から正方形を切り取り、残りが次の局面になります。
euclid-secret-golden = 横が縦の1.618倍の「黄金長方形」は、正方形を1つ切り取っても、ずっと黄金長方形のままです。これより正方形に近い形からは1つしか切り取れないので手は強制となり、黄金長方形より細長い形が残ります。そこからは必ず、正方形に近い形に切り戻せます。
euclid-secret = つまり、大きい山を小さい山の1.618倍未満にして渡せば勝てます。
euclid-ratio-wins = { $long } ÷ { $short } = { $ratio }：手番側の勝ち
euclid-ratio-loses = { $long } ÷ { $short } = { $ratio }：手番側の負け

euclid-tagline = 最後の石をつかみ取れ。
euclid-summary = 大きい山から小さい山の倍数だけ石を取り、山を空にしたら勝ち。相手の選択肢を奪って、CPUがカッカする様子を楽しみましょう。
euclid-credit = hydrophilic作、Commodore 128用、2019年（原案はColeとDavie、1969年）
euclid-lesson-1 = 大きい山は、小さい山と同じ5個ずつの組に分かれています。2組取りましょう。
euclid-lesson-2 = 7と5です。1組しか取れないので、CPUの手は強制です。
euclid-lesson-3 = 5と2です。2組取るとCPUに取り切られるので、1組だけ取りましょう。
euclid-lesson-4 = 3と2で、また強制。CPUは不満そうです。
euclid-lesson-5 = 今度はぴったり割り切れます。2組とも取りましょう。
euclid-lesson-end = 山を空にした人の勝ちです。選べる手は自分に残し、強制の手は相手に押しつけましょう。
euclid-standing = { $larger }と{ $smaller }
euclid-took =
    { $who ->
        [you] あなたが{ $stones }個取り、残りは{ $larger }と{ $smaller }
       *[other] { $who }が{ $stones }個取り、残りは{ $larger }と{ $smaller }
    }
euclid-forced-you = { $name }に手を強制されました！
euclid-forced-other =
    { $who ->
        [you] { $other }の手を強制しました！
       *[other] { $who }が{ $other }の手を強制しました！
    }
euclid-review-took =
    { $who ->
        [you] あなたが{ $smaller }個を{ $multiple }組取りました
       *[other] { $who }が{ $smaller }個を{ $multiple }組取りました
    }
euclid-last-stone = 最後の石が取られました
euclid-began-at = 最初の山は{ $larger }と{ $smaller }でした。

euclid-one-person = 1人
euclid-two-people = 2人
euclid-players = 人数
euclid-piles-as-for = 難易度
euclid-deal = 山
euclid-first-pile = 1つ目の山
euclid-second-pile = 2つ目の山
euclid-pile-hint = 1～{ $most }
euclid-pile-range = 山の石は1～{ $most }個です。
euclid-deal-choose = 見てから選ぶ
euclid-deal-choose-note = 山を見てから先手を決めるので、必ず勝ち筋があります。
euclid-deal-random = ランダム
euclid-deal-random-note = 99個までの山がランダムに決まり、有利でも不利でもあなたが先手です。
euclid-deal-typed = 自分で入力
euclid-deal-typed-note = 999個までの好きな山で遊べます。記録には残りません。
euclid-greeting-easy = だいたい山の見た目で決めています。
euclid-greeting-average = 3手先まで読めます。その先は勘です。
euclid-greeting-challenging = ミスはめったにしません。その話はやめましょう。
euclid-greeting-perfect = ミスは1回で十分です。どうぞごゆっくり。

euclid-who-starts = 山をよく見て。先手はどちら？
euclid-would-win = 山が空になって勝ちです
euclid-forced-leaves = 強制：残りは{ $left }と{ $smaller }
euclid-leaves = 残りは{ $left }と{ $smaller }
euclid-fewer = 減らす
euclid-more = 増やす
euclid-take = 取る
euclid-take-forced = 強制：{ $smaller }個取る
euclid-take-multiple = { $smaller }個×{ $multiple }取る

show-tantrum = 大爆発！
show-tantrum-caption = CPUが石をぶちまけた
euclid-calm = 冷静
euclid-annoyed = イライラ
euclid-furious = 激怒

euclid-style =
    { $rung ->
        [0] だめなときでも、いつも取れるだけ取ります。
        [1] いつも1組しか取らないので、主導権はあなたのもの。
        [2] 最後の3手は読めます。長期戦に持ち込みましょう。
        [3] たまにミスをしますが、終盤では間違えません。
       *[4] 決してミスをしません。先手はよく考えて決めましょう。
    }
