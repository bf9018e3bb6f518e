game-title-awarchi = Awarchi
game-title-kalah = 칼라

awarchi-rule-bad-start = 한 칸의 콩은 { $beans }개가 아니라 1~6개로 시작해야 해요
awarchi-rule-no-perfect = perfect 상대는 칸당 콩 4개로 시작하는 Awarchi 및 칼라, 또는 규칙과 상관없이 칸에 있는 콩이 모두 { $most }개 이하인 게임만 둘 수 있어요

awarchi-setting-rules = 다섯 가지 하우스 룰

achievement-full-of-beans = 콩 풍년
achievement-full-of-beans-description = Awarchi 또는 칼라에서 콩을 한 번에 12개 이상 따세요.
achievement-head-gardener = 수석 정원사
achievement-head-gardener-description = Awarchi 또는 칼라에서 실력 8 이상의 상대를 이기세요.
