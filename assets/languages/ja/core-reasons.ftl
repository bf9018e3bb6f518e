reason-leaves = この手では{ $target }番の穴に豆が{ $left }個残り、相手が{ $hole }番をまいて{ $beans }個取ります。
reason-allows-capture = この手では、相手に{ $hole }番から{ $beans }個取られます。
reason-allows-later = 最善の進行では、{ $later }手後に相手が{ amount-beans }を取ります。
reason-missed-capture = { $best }番なら{ amount-beans }を取れました。
reason-missed-later = { $best }番なら、{ $later }手後に{ amount-beans }を取れます。
reason-missed-extra-move = { $best }番ならゴールで止まり、もう1手打てました。
reason-gives-extra-moves = この手では、相手に{ $hole }番から{ $moves }手続けて打たれます。
reason-ending =
    { $later ->
        [0] この手で、{ $own }対{ $other }でゲームが終わります。
       *[other] 最善の進行では、あと{ $later }手、{ $own }対{ $other }でゲームが終わります。
    }
reason-gives-beans = この手は相手陣に{ amount-beans }をまきますが、{ $best }番なら{ $fewer }個です。
reason-margin = 予想される最終的な差は{ $worth }で、{ $best }番なら{ $better }です。

reason-roll-risked = { $gain }点を得るために、{ $chance }の確率で{ $pot }点を失う危険を冒しました。
reason-roll-wipeout = 振ると{ $chance }の確率で、確定済みの{ $score }点も失うところでした。
reason-roll-adds = もう1回振れば、{ $chance }の確率で約{ $gain }点増やせました。
reason-pass-wins = パスすれば勝ちでした。
reason-pass-loses = パスしたことで負けが決まりました。
reason-pass-early = ポット{ $pot }点でパスしました。
reason-pass-behind = パスで{ $pot }点を確定しましたが、まだ{ $gap }点負けています。

reason-piles-lose = この手では{ $larger }と{ $smaller }の山が残り、相手に{ $moves }手で勝てる必勝手順があります。
