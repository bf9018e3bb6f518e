game-title-euclid = 欧几里得
euclid-rule-bad-pile = 每堆应有1至999颗石子，不能是{ $pile }颗
euclid-rule-bad-multiple =
    { $most ->
        [1] 两堆为{ $first }和{ $second }时，倍数只能是1
       *[other] 两堆为{ $first }和{ $second }时，倍数应为1至{ $most }
    }
euclid-advice-take = 取{ $stones }颗石子
euclid-advice-wins = { euclid-advice-take }：取光这一堆就赢了
euclid-advice-forced-winning = { euclid-advice-take }：虽是被迫，你仍有必胜的走法
euclid-advice-forced-losing = { euclid-advice-take }：这是被迫的，只能等对手出错
euclid-advice-sure-way = { euclid-advice-take }：留下{ $left }和{ $smaller }是唯一的必胜走法
euclid-setting-piles = 两堆石子，各1至999颗
achievement-puppet-master = 牵着鼻子走
achievement-puppet-master-description = 在欧几里得中三次让对手别无选择，并最终获胜。
achievement-golden-touch = 点石成金
achievement-golden-touch-description = 在欧几里得中战胜“完美”对手。它可输不起。
