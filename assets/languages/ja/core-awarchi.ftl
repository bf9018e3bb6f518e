game-title-awarchi = Awarchi
game-title-kalah = カラハ

awarchi-rule-bad-start = 最初の豆は各穴1～6個です（{ $beans }個にはできません）
awarchi-rule-no-perfect = 「完璧」が打てるのは、豆が各4個のAwarchiとカラハか、穴の豆が合計{ $most }個以下の局面（ルールは自由）です

awarchi-setting-rules = 5つのハウスルール

achievement-full-of-beans = 大豊作
achievement-full-of-beans-description = Awarchiかカラハで、一度に12個以上の豆を取る。
achievement-head-gardener = 豆まき名人
achievement-head-gardener-description = Awarchiかカラハで、強さ8以上の相手に勝つ。
