chance-percent = { $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%

advice-game-over = ゲームは終了しています
advice-estimate = { $hint }（推定）

advice-first-roll = 振ってNGナンバーを決めましょう。勝率は{ $chance }です
advice-pass-wins = パスすれば勝ちです
advice-dice =
    { $best ->
        [pass] パスしましょう。勝率は{ $chance }で、振ると{ $other }です
       *[roll] 振りましょう。勝率は{ $chance }で、パスだと{ $other }です
    }
advice-dice-level =
    { $best ->
        [pass] パスしましょう。勝率は{ $chance }で、振ってもほぼ同じです
       *[roll] 振りましょう。勝率は{ $chance }で、パスでもほぼ同じです
    }

advice-hole = おすすめは{ $hole }番です
advice-hole-captures = { $hole }番なら{ $beans }個取れます
advice-hole-ends = { $hole }番ならゲームが終わります
advice-hole-moves-again = { $hole }番ならもう1手打てます
advice-hole-saves = { $hole }番なら{ $beans }個取られるのを防げます
advice-hole-threatens = { $hole }番なら次に{ $beans }個をねらえます
advice-hole-spoils = { $hole }番なら相手の連続手を防げます
advice-hole-prepares = { $hole }番なら連続手の準備ができます
advice-hole-scores = { $hole }番ならゴールに豆が1個入ります
advice-hole-keeps = { $hole }番なら豆を自陣に残せます
advice-win-by = { $beans }個差で勝てます
advice-can-draw = 引き分けにできます
advice-lose-by = { $beans }個差以内の負けで済みます
advice-sowing-only = { $sowing }。打てるのはこの手だけで、{ $ending }
advice-sowing-unbeaten = { $sowing }。{ $ending }。これより良い手はありません
advice-sowing-level = { $sowing }。{ $ending }。{ $other }番でも同じです
advice-sowing-better = { $sowing }。{ $ending }。{ $other }番だと{ amount-beans }の損です
