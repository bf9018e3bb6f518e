mancala-beans-here = 여기에 콩 { $beans }개
mancala-tap-a-hole =
    { $who ->
        [you] 내 차례: 칸을 탭하세요. 길게 누르면 미리 보여요
       *[other] { $who }의 차례: 칸을 탭하세요. 길게 누르면 미리 보여요
    }
mancala-choose-a-hole =
    { $who ->
        [you] 내 차례: 칸을 고르세요
       *[other] { $who }의 차례: 칸을 고르세요
    }
playback-step = 한 수
mancala-hole = { $name }, { $hole }번 칸: 콩 { $beans }개
mancala-hole-outlook = { $hole }. { $outlook }
mancala-moves-first = 선공
mancala-moves-second = 후공

mancala-sowed =
    { $who ->
        [you] { $hole }번 칸에서 { $beans }개를 뿌렸어요
       *[other] { $who }: { $hole }번 칸에서 { $beans }개를 뿌렸어요
    }
show-big-capture = 풍년이다!
show-big-capture-caption =
    { $who ->
        [you] 콩 { $beans }개를 땄어요
       *[other] { $who }: 콩 { $beans }개를 땄어요
    }
mancala-row-emptied =
    { $who ->
        [you] 내 진영에 콩이 없어 게임이 끝나요
       *[other] { $who }의 진영에 콩이 없어 게임이 끝나요
    }
mancala-swept =
    { $who ->
        [you] 남은 콩 { $beans }개는 내 집으로 가요
       *[other] 남은 콩 { $beans }개는 { $who }의 집으로 가요
    }
mancala-review-sowed =
    { $who ->
        [you] 나: { $hole }번 칸 뿌림
       *[other] { $who }: { $hole }번 칸 뿌림
    }

mancala-preview-own-hole = 내 { $hole }번 칸에 도착
mancala-preview-other-row = 상대 진영에 도착
mancala-preview-own-home = 내 집에 도착
mancala-preview-other-home = 상대 집에 도착
mancala-preview-ending = { $landing }. 그러면 게임 종료
mancala-preview = 콩 { $beans }개. { $line }
mancala-threat-capture = { $name }: 이 칸으로 콩 { $beans }개를 노리고 있어요
mancala-threat-again = { $name }: 이 칸을 뿌리면 한 번 더 둬요
mancala-threat-none = { $beans }. 위협은 없어요
mancala-last-move = { $hole }, 방금 뿌린 칸
