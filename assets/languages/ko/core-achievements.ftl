achievement-grand-tour = 게임 한 바퀴
achievement-grand-tour-description = 서로 다른 게임 네 가지를 끝까지 플레이하세요.
achievement-unstoppable = 누가 좀 말려 줘요
achievement-unstoppable-description = 어떤 게임에서든 컴퓨터를 상대로 5연승하세요.
