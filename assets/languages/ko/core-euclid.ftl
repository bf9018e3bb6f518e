game-title-euclid = 유클리드

euclid-rule-bad-pile = 한 더미의 돌은 { $pile }개가 아니라 1~999개여야 해요
euclid-rule-bad-multiple =
    { $most ->
        [1] 더미가 { $first }개와 { $second }개일 때는 1배만 가져갈 수 있어요
       *[other] 더미가 { $first }개와 { $second }개일 때는 1~{ $most }배만 가져갈 수 있어요
    }

euclid-advice-take = 돌 { $stones }개를 가져가세요
euclid-advice-wins = { euclid-advice-take }: 더미를 비우고 이겨요
euclid-advice-forced-winning = { euclid-advice-take }: 외길이지만 여전히 확실히 이길 수 있어요
euclid-advice-forced-losing = { euclid-advice-take }: 외길이라 상대의 실수를 기다려야 해요
euclid-advice-sure-way = { euclid-advice-take }: { $left }개와 { $smaller }개를 남기는 것이 유일한 필승법이에요

euclid-setting-piles = 1~999개짜리 더미 두 개

achievement-puppet-master = 내 손바닥 안
achievement-puppet-master-description = 유클리드에서 상대를 세 번 외길로 몰고 이기세요.
achievement-golden-touch = 황금의 손
achievement-golden-touch-description = 유클리드에서 ‘완벽’ 상대를 이기세요. 곱게 승복하진 않을 거예요.
