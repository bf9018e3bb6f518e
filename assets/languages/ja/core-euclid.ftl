game-title-euclid = ユークリッド

euclid-rule-bad-pile = 山の石は1～999個です（{ $pile }個にはできません）
euclid-rule-bad-multiple =
    { $most ->
        [1] 山が{ $first }と{ $second }のとき、取れるのは1倍だけです
       *[other] 山が{ $first }と{ $second }のとき、取れるのは1～{ $most }倍です
    }

euclid-advice-take = 石を{ $stones }個取りましょう
euclid-advice-wins = { euclid-advice-take }。山が空になって勝ちです
euclid-advice-forced-winning = { euclid-advice-take }。強制ですが、まだ必勝の形です
euclid-advice-forced-losing = { euclid-advice-take }。強制なので、相手のミスを待つしかありません
euclid-advice-sure-way = { euclid-advice-take }。{ $left }と{ $smaller }を残すのが唯一の必勝手です

euclid-setting-piles = 1～999個の山2つ

achievement-puppet-master = 人形使い
achievement-puppet-master-description = ユークリッドで、相手の手を3回強制して勝つ。
achievement-golden-touch = 黄金の指先
achievement-golden-touch-description = ユークリッドで「完璧」に勝つ。きっとただでは済まない。
