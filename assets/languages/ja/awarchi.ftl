awarchi-tagline = まいて、取って、ゴール。
kalah-tagline = おなじみの定番マンカラ。
kalah-summary = 穴の豆をつかんで、盤にぐるりとまきます。最後がゴールならもう1手、自陣の空の穴なら向かいの豆を取れます。
awarchi-summary = 穴の豆をつかんで、盤にぐるりとまきます。最後がゴールならもう1手、空の穴なら向かいの豆を取れます。おなじみの定番マンカラはカラハです。
awarchi-credit = Jérôme Mathevet作、RISC OS用、1997年
kalah-rule-sow = 自陣の6つの穴から1つ選び、豆をすべて反時計回りに1個ずつまきます。相手のゴールは飛ばします。
kalah-rule-capture = 最後の豆が自陣の空の穴に入ったら、向かいの豆を取り、まとめて自分のゴールに入れます。
awarchi-rule-sow = 自陣の6つの穴から1つ選び、豆をすべて反時計回りに、穴とゴールへ1個ずつまきます。
awarchi-rule-capture = 最後の豆が空の穴に入ったら、向かいの豆を取り、まとめて自分のゴールに入れます。
awarchi-rule-again = 最後の豆が自分のゴール（得点になる大きな穴）に入ったら、もう1手打てます。
awarchi-rule-win = どちらかの陣地が空になったら終了。ゴールの豆が多いほうの勝ちです。
awarchi-and-kalah = Awarchiでは両方のゴールにまき、続けて打てるのは2手まで。どちらの陣地でも豆を取れ、残った豆は数えません。カラハでは相手のゴールを飛ばし、何手でも続けて打てます。豆を取れるのは自陣の穴からだけで、自陣に残った豆は自分のものです。
kalah-lesson-4 = 最後の豆があなたの空の穴に入りましたが、カラハで豆を取れるのは自陣の穴からだけです。5番をまきましょう。
awarchi-lesson-4 = Awarchiではどちらの陣地でも取れるので、自陣の空の穴にも注意。5番をまきましょう。
awarchi-lesson-1 = 番号に枠があるほうがあなたの陣地です。3番の穴を選びましょう。豆がゴールに向かって1個ずつまかれます。
awarchi-lesson-2 = 最後の豆がゴールに入ったので、もう1手。空の穴で止まる1番をまきましょう。
awarchi-lesson-3 = 最後の豆が空の穴に入ると、向かいの豆を取れます。次はCPUの手を見てみましょう。
awarchi-lesson-end = どちらかの陣地が空になったら終了で、ゴールの豆が多いほうの勝ち。穴にカーソルを合わせるか長押しすると、どうなるか確認できます。
awarchi-house-rules-subtitle = ハウスルール・{ $opponents }
awarchi-captured =
    { $who ->
        [you] 最後の豆が空の穴に入り、{ $beans }個取りました
       *[other] 最後の豆が空の穴に入り、{ $who }が{ $beans }個取りました
    }
awarchi-extra-move =
    { $who ->
        [you] 最後の豆がゴールに入ったので、もう1手打てます
       *[other] 最後の豆がゴールに入ったので、{ $who }がもう1手打ちます
    }
awarchi-move-limit = またゴールですが、1ターンは2手までです
kalah-rule-win = どちらかの陣地が空になったら終了。残った豆はもう一方のものになり、ゴールの豆が多いほうの勝ちです。

awarchi-preview-capture = 空の穴に入り、{ $beans }個取れます
awarchi-preview-again = ゴールに入り、もう1手打てます
awarchi-preview-limit = ゴールに入りますが、2手までです

awarchi-no-perfect = 「完璧」と対戦できるのは、豆が各3個のときか、各4個でAwarchiまたはカラハの標準ルールのときです。
awarchi-beans-a-hole = 各穴の豆の数
awarchi-rules = ルール
awarchi-sow-far-home = 相手のゴールにもまく
awarchi-two-move-limit = 1ターンは2手まで
awarchi-far-capture = どちらの陣地でも取れる
awarchi-empty-capture = 向かいが空でも取れる
awarchi-count-leftovers = 残った豆は陣地の持ち主へ
awarchi-house-rules = ハウスルール
