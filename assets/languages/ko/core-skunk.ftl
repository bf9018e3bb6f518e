game-title-skunk = Skunk
opponent-easy-at-skunk = 너무 쉬움

skunk-rule-bad-target = 목표는 { $target }점이 아니라 100, 200, 300점 중 하나여야 해요
skunk-rule-pot-after-end = 점수가 { $first }점, { $second }점이면 플레이어 1의 차례 전에 게임이 끝나므로 팟이 있을 수 없어요

achievement-authors-challenge = 박수갈채
achievement-authors-challenge-description = 원작자의 도전 과제: ‘어려움’ 상대와 200점 Skunk 10판을 겨뤄 6판을 이기세요.
achievement-smelling-of-roses = 악취 끝에 꽃향기
achievement-smelling-of-roses-description = 더블 스컹크로 50점 이상을 잃고도 이기세요.
achievement-no-sense-of-smell = 코가 막혔나 봐요
achievement-no-sense-of-smell-description = Skunk에서 한 차례에 60점 이상을 챙기세요.
