chance-percent = { $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%

advice-game-over = 게임이 끝났어요
advice-estimate = { $hint } (추정)

advice-first-roll = 굴려서 금지 숫자를 정하세요: 승률 { $chance }
advice-pass-wins = 패스하세요: 그러면 이겨요
advice-dice =
    { $best ->
        [pass] 패스하세요: 승률 { $chance }, 굴리면 { $other }
       *[roll] 굴리세요: 승률 { $chance }, 패스하면 { $other }
    }
advice-dice-level =
    { $best ->
        [pass] 패스하세요: 승률 { $chance }, 굴려도 비슷해요
       *[roll] 굴리세요: 승률 { $chance }, 패스해도 비슷해요
    }

advice-hole = { $hole }번 칸
advice-hole-captures = { $hole }번 칸으로 { $beans }개 따기
advice-hole-ends = { $hole }번 칸으로 게임 끝내기
advice-hole-moves-again = { $hole }번 칸으로 한 번 더 두기
advice-hole-saves = { $hole }번 칸으로 { $beans }개 지키기
advice-hole-threatens = { $hole }번 칸으로 { $beans }개 노리기
advice-hole-spoils = { $hole }번 칸으로 상대의 추가 수 막기
advice-hole-prepares = { $hole }번 칸으로 추가 수 준비하기
advice-hole-scores = { $hole }번 칸으로 집에 콩 하나 넣기
advice-hole-keeps = { $hole }번 칸으로 콩을 내 진영에 남기기
advice-win-by = { $beans }개 차로 이길 수 있어요
advice-can-draw = 비길 수 있어요
advice-lose-by = 져도 { $beans }개 차 이내예요
advice-sowing-only = { $sowing }: 둘 수 있는 유일한 수이고, { $ending }
advice-sowing-unbeaten = { $sowing }: { $ending }. 더 나은 칸은 없어요
advice-sowing-level = { $sowing }: { $ending }. { $other }번 칸도 똑같이 좋아요
advice-sowing-better = { $sowing }: { $ending }. { $other }번 칸은 { amount-beans }만큼 손해예요
