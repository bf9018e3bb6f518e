skunk-authors-table = 원작자의 표
skunk-authors-story = 1991년, Skunk의 원작자는 정해진 횟수만 굴리는 전략끼리 200점 승부를 붙였어요. 그의 시뮬레이터는 20,000판에 15분이 걸렸죠. 아래는 첫 번째 전략이 이긴 비율이에요.
skunk-authors-rerun = 표 다시 계산
skunk-authors-rolls = 차례당 횟수
skunk-authors-his = 원작자 결과
skunk-authors-ours = 이번 결과
skunk-authors-range = 95% 구간

skunk-skunked =
    { $who ->
        [you] 스컹크에 당했어요
       *[other] { $who }: 스컹크에 당했어요
    }
skunk-skunked-for =
    { $who ->
        [you] 스컹크에 당해 { $pot }점을 잃었어요
       *[other] { $who }: 스컹크에 당해 { $pot }점을 잃었어요
    }
show-skunk = 스컹크!
show-double-skunk = 더블 스컹크!
show-double-skunk-caption =
    { $who ->
        [you] 전부 잃었어요
       *[other] { $who }: 전부 잃었어요
    }
skunk-double-skunked =
    { $who ->
        [you] 더블 스컹크로 { $points }점을 잃었어요
       *[other] { $who }: 더블 스컹크로 { $points }점을 잃었어요
    }
show-last-turn-caption =
    { $who ->
        [you] { $lead }점을 넘어야 해요
       *[other] { $who }: { $lead }점을 넘어야 해요
    }
show-last-turn = 마지막 차례
skunk-overtime = 연장전
show-overtime-caption = 동점! 한 차례씩 더 해요
show-double-skunk-left =
    { $who ->
        [you] 전부 잃었어요. 남은 점수 { $left }
       *[other] { $who }: 전부 잃었어요. 남은 점수 { $left }
    }

skunk-tagline = 더 굴릴까, 여기서 챙길까?
skunk-summary = 주사위 두 개를 굴릴 때마다 팟이 커지고, 1이 나오면 날아가요. 제때 챙겨서 목표 점수에 먼저 도달하세요.
skunk-credit = Doug Cannon, HP 48용, 1991년
skunk-rule-roll = 주사위 두 개를 배짱껏 굴리세요. 굴릴 때마다 합이 팟에 쌓여요.
skunk-rule-pass = 패스하면 팟을 챙기고 차례가 끝나요. 챙긴 점수만 인정돼요.
skunk-rule-one = 1이 하나 나오면 스컹크! 팟을 잃고 차례도 넘어가요.
skunk-rule-two = 1이 둘 나오면 더블 스컹크! 내 점수까지 전부 잃어요.
skunk-rule-win = 목표 점수에 도달하면 이겨요. 차례는 둘에게 똑같이 돌아가고, 동점이면 연장전이에요.
skunk-lesson-1 = Skunk는 100점을 향한 경주예요. 지금 내 점수는 78점이에요. 주사위를 굴리세요.
skunk-lesson-2 = 팟에 9점이 쌓이고 화초가 자랐어요. 한 번 더 굴리세요.
skunk-lesson-3 = 18점! 하지만 패스해야 내 것이 돼요. 패스해서 챙기세요.
skunk-lesson-4 = 이제 안전해요. 욕심이 난 컴퓨터 HP를 지켜보세요.
skunk-lesson-5 = 세 번에 한 번꼴로 1이 나오는데도 HP는 계속 굴리네요.
skunk-lesson-6 = 1이 하나 나오면 스컹크! 팟도 차례도 날아가요. 이제 굴리세요.
skunk-lesson-7 = 챙기면 102점이에요. 패스해서 목표 점수를 달성하세요.
skunk-lesson-8 = 차례는 둘에게 똑같이 돌아가니 HP에게 마지막 기회가 있어요.
skunk-lesson-end = 1이 둘 나오면 점수를 전부 잃어요. 승리! 실전에서 굴릴지 패스할지 고민되면 힌트를 써 보세요.
skunk-computer = HP
skunk-subtitle = { $target }점 승부
skunk-destination = 목표 점수

skunk-menu-players = 누가 하나요?
skunk-hp-first = HP 선공
skunk-hp-first-note = HP는 컴퓨터예요. 내가 나중에 해요.
skunk-hp-second = HP 후공
skunk-hp-second-note = 컴퓨터를 상대로 내가 먼저 해요.
skunk-two-players = 둘이서
skunk-two-players-note = 한 테이블에서 번갈아 해요
skunk-menu-skill = HP의 실력은?
skunk-easy-note = 무조건 다섯 번 굴려요
skunk-average-note = 세 번 굴리고 패스해요
skunk-challenging-note = 절대 실수하지 않아요
skunk-to-target = { $target }점까지
skunk-menu-target = 목표 점수는?
skunk-short-note = 냄새만 살짝
skunk-usual-note = 정통 코스
skunk-long-note = 두 번 망해도 될 만큼

skunk-policy = 완벽한 Skunk
skunk-policy-pass-at = 팟 { $pot }점에 패스
skunk-policy-own = 내 점수
skunk-policy-rival = 상대 점수
skunk-policy-seat = 내 자리
skunk-policy-note = 많이 뒤질수록 더 모험해야 해요. 점수가 높으면 더블 스컹크의 타격이 크니 일찍 패스하세요.
skunk-policy-axis = 세로축: 상대 점수
skunk-policy-pot = 팟

show-myth = 미신
show-myth-caption = 주사위는 기억이 없어요. ‘나올 때’란 없답니다.

skunk-risk = 스컹크 확률 { $percent }%
skunk-risk-at-stake = 스컹크 확률 { $percent }%, 걸린 점수 { $pot }점
skunk-pass-to-win = 패스하면 승리!
skunk-can-pass-to-win =
    { $who ->
        [you] 패스하면 이겨요
       *[other] { $who }: 패스하면 이겨요
    }
skunk-overtime-last-turn = 연장전 마지막 차례: 승리까지 { $needed }점
skunk-last-turn = 마지막 차례: 승리까지 { $needed }점

skunk-style =
    { $rung ->
        [0] 팟이 얼마든 다섯 번 굴려요. 일찍 챙기면서 스컹크를 기다리세요.
        [1] 몇 점만 모여도 패스해요. 조금 더 모험하면 앞설 수 있어요.
        [2] 앞서든 뒤지든, 마지막 차례에도 세 번만 굴려요.
        [3] 18점이면 챙기고 점수판은 보지 않아요. 점수를 보며 맞서세요.
       *[4] 모든 팟의 확률을 꿰고 있어요. 이기려면 주사위가 도와야 해요.
    }
