reason-leaves = 이렇게 두면 { $target }번 칸에 콩 { $left }개가 남아요. 상대가 { $hole }번 칸을 뿌려 { $beans }개를 따요.
reason-allows-capture = 이렇게 두면 상대가 { $hole }번 칸으로 { $beans }개를 딸 수 있어요.
reason-allows-later = 서로 최선으로 두면 { $later }수 뒤에 상대가 콩 { $beans }개를 따요.
reason-missed-capture = { $best }번 칸을 뿌렸다면 콩 { $beans }개를 땄을 거예요.
reason-missed-later = { $best }번 칸을 뿌리면 { $later }수 뒤에 콩 { $beans }개를 따요.
reason-missed-extra-move = { $best }번 칸을 뿌렸다면 집에서 끝나 한 번 더 둘 수 있었어요.
reason-gives-extra-moves = 이렇게 두면 상대가 { $hole }번 칸부터 { $moves }수를 이어 둘 수 있어요.
reason-ending =
    { $later ->
        [0] 이렇게 두면 { $own } 대 { $other }에서 게임이 끝나요.
       *[other] 서로 최선으로 두면 { $later }수 뒤에 { $own } 대 { $other }에서 게임이 끝나요.
    }
reason-gives-beans = 이 수는 상대 진영에 콩 { $beans }개를 뿌리지만, { $best }번 칸은 { $fewer }개를 뿌려요.
reason-margin = 예상 최종 차이는 { $worth }개이고, { $best }번 칸을 뿌리면 { $better }개예요.

reason-roll-risked = { $gain }점을 얻으려고 { $chance } 확률로 { $pot }점을 잃을 위험을 감수했어요.
reason-roll-wipeout = 이미 챙긴 { $score }점까지 { $chance } 확률로 날릴 수 있었어요.
reason-roll-adds = 한 번 더 굴리면 { $chance } 확률로 약 { $gain }점을 더할 수 있었어요.
reason-pass-wins = 패스했다면 이겼을 거예요.
reason-pass-loses = 패스해서 패배가 확정됐어요.
reason-pass-early = 팟이 { $pot }점일 때 패스로 멈췄어요.
reason-pass-behind = 패스로 { $pot }점을 챙겼지만 아직 { $gap }점 뒤져요.

reason-piles-lose = 이렇게 두면 { $larger }개와 { $smaller }개가 남아요. 그러면 상대가 { $moves }수 만에 확실히 이길 수 있어요.
