game-title-dicegame = Dicegame

dicegame-rule-bad-seats = Dicegame 인원은 { $seats }명이 아니라 2~4명이어야 해요
dicegame-rule-bad-round = 라운드는 1~10 사이여야 해요(입력값: { $round })
dicegame-rule-bad-point = 금지 숫자는 2~12 사이여야 해요(입력값: { $point })
dicegame-rule-pot-without-point = 팟이 { $pot }점이려면 처음 굴려서 정한 금지 숫자가 있어야 해요
dicegame-rule-pot-below-point = 팟은 금지 숫자인 { $point }점에서 시작하므로 { $pot }점일 수 없어요
dicegame-rule-early-pass = 처음 굴리기 전에는 패스할 수 없어요

achievement-missing-the-point = 요리조리 잘 피했네
achievement-missing-the-point-description = Dicegame 한 라운드에서 150점 이상을 챙기세요.
achievement-four-hundred-club = 400점 클럽
achievement-four-hundred-club-description = Dicegame에서 400점 이상으로 게임을 마치세요.
achievement-by-a-whisker = 간발의 차
achievement-by-a-whisker-description = Dicegame에서 1점이나 2점 차로 이기세요.
