mancala-beans-here = 豆は{ $beans }個
mancala-tap-a-hole =
    { $who ->
        [you] あなたの番：穴をタップ（長押しで動きを確認）
       *[other] { $who }の番：穴をタップ（長押しで動きを確認）
    }
mancala-choose-a-hole =
    { $who ->
        [you] あなたの番：穴を選んでください
       *[other] { $who }の番：穴を選んでください
    }
playback-step = 1手
mancala-hole = { $name }の{ $hole }番の穴：豆{ $beans }個
mancala-hole-outlook = { $hole }。{ $outlook }
mancala-moves-first = 先手
mancala-moves-second = 後手

mancala-sowed =
    { $who ->
        [you] あなたが{ $hole }番から{ $beans }個まきました
       *[other] { $who }が{ $hole }番から{ $beans }個まきました
    }
show-big-capture = ごっそり！
show-big-capture-caption =
    { $who ->
        [you] あなたが豆を{ $beans }個取った
       *[other] { $who }が豆を{ $beans }個取った
    }
mancala-row-emptied =
    { $who ->
        [you] あなたの陣地が空になり、ゲーム終了です
       *[other] { $who }の陣地が空になり、ゲーム終了です
    }
mancala-swept =
    { $who ->
        [you] 残った豆{ $beans }個はあなたのゴールに入ります
       *[other] 残った豆{ $beans }個は{ $who }のゴールに入ります
    }
mancala-review-sowed =
    { $who ->
        [you] あなたが{ $hole }番をまきました
       *[other] { $who }が{ $hole }番をまきました
    }

mancala-preview-own-hole = 自陣の{ $hole }番で止まります
mancala-preview-other-row = 相手陣で止まります
mancala-preview-own-home = 自分のゴールで止まります
mancala-preview-other-home = 相手のゴールで止まります
mancala-preview-ending = { $landing }。これでゲーム終了です
mancala-preview = 豆{ $beans }個。{ $line }
mancala-threat-capture = { $name }はここから{ $beans }個をねらっています
mancala-threat-again = { $name }はここをまくと、もう1手打てます
mancala-threat-none = { $beans }。ここからの危険はありません
mancala-last-move = { $hole }、直前にまいた穴
