game-title-oware = 오와리

oware-rule-must-feed = 상대 진영이 비어 있어 그쪽에 뿌려야 하는데, { $hole }번 칸은 닿지 않아요

oware-advice-feeds = { $hole }번 칸으로 빈 상대 진영에 뿌리기

oware-setting-explained = 이미 설명한 규칙의 목록

achievement-chain-reaction = 연쇄 반응
achievement-chain-reaction-description = 오와리에서 한 번 뿌려 콩을 10개 이상 따세요.
achievement-village-champion = 우리 마을 챔피언
achievement-village-champion-description = 오와리에서 레벨 8 이상의 상대를 이기세요.
