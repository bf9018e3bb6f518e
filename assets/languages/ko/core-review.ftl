grade-forced = 외길
grade-best = 최선
grade-slip = 아쉬운 수
grade-mistake = 실수
grade-blunder = 큰 실수

amount-points = { $points }%
amount-beans = 콩 { $beans }개
amount-sure-wins = 필승 기회 { $wins }번
amount-tiny = 0.1% 미만
amount-about = { $amount } 정도
amount-tiny-bare = <0.1

comment-roll = 굴리기
comment-pass = 패스
comment-take = { $multiple }묶음 가져가기
comment-hole = { $hole }번 칸
comment-sure-win = { $grade }: { $best } 쪽이 필승이었어요
comment-better = { $grade }: { $best } 쪽이 { $amount } 더 이득이었어요
comment-better-chance = { $grade }: { $best } 쪽 승률이 { $amount } 더 높았어요
comment-estimate = { $judgement } (추정)
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }. 운이 좋아 { $amount } 이득
comment-unlucky = { $judgement }. 운이 나빠 { $amount } 손해

verdict-with-dice = { $luck }. { $choices }
verdict-lucky =
    { $who ->
        [you] 운이 좋아 내 승률이 { $amount } 올랐어요
       *[named] 운이 좋아 { $name }의 승률이 { $amount } 올랐어요
    }
verdict-unlucky =
    { $who ->
        [you] 운이 나빠 내 승률이 { $amount } 떨어졌어요
       *[named] 운이 나빠 { $name }의 승률이 { $amount } 떨어졌어요
    }
verdict-no-luck =
    { $who ->
        [you] 주사위 운은 좋지도 나쁘지도 않았어요
       *[named] { $name }의 주사위 운은 좋지도 나쁘지도 않았어요
    }
verdict-choices-free =
    { $who ->
        [you] 내 선택으로 본 손해는 없어요
       *[named] { $name }의 선택으로 본 손해는 없어요
    }
verdict-choices-cost =
    { $who ->
        [you] 내 선택으로는 { $cost }%를 잃었어요
       *[named] { $name }의 선택으로는 { $cost }%를 잃었어요
    }
verdict-choices-cost-chance =
    { $who ->
        [you] 내 선택으로 승률이 { $amount } 떨어졌어요
       *[named] { $name }의 선택으로 승률이 { $amount } 떨어졌어요
    }

verdict-flawless =
    { $who ->
        [you] 실수가 하나도 없었어요
       *[named] { $name }의 실수는 하나도 없었어요
    }
verdict-seems-flawless =
    { $who ->
        [you] 컴퓨터가 보기에는 실수가 없었어요
       *[named] 컴퓨터가 보기에 { $name }의 실수는 없었어요
    }
verdict-let-slip =
    { $who ->
        [you] { $amount } 놓쳤어요
       *[named] { $name }: { $amount } 놓쳤어요
    }
verdict-cost =
    { $who ->
        [you] 매번 최선의 수와 비교하면 모두 합쳐 { $amount } 손해를 봤어요
       *[named] 매번 최선의 수와 비교하면 { $name }의 수는 모두 합쳐 { $amount } 손해였어요
    }
verdict-cost-per-move =
    { $who ->
        [you] 최선과 비교하면 한 수마다 { $amount } 손해를 봤어요
       *[named] 최선과 비교하면 { $name }의 수는 한 수마다 { $amount } 손해였어요
    }

amount-score = { $points }점
verdict-lucky-points =
    { $who ->
        [you] 운이 좋아 { $amount } 이득을 봤어요
       *[named] { $name }: 운이 좋아 { $amount } 이득을 봤어요
    }
verdict-unlucky-points =
    { $who ->
        [you] 운이 나빠 { $amount } 손해를 봤어요
       *[named] { $name }: 운이 나빠 { $amount } 손해를 봤어요
    }
verdict-choices-cost-points =
    { $who ->
        [you] 내 선택으로는 { $amount } 손해를 봤어요
       *[named] { $name }의 선택으로는 { $amount } 손해를 봤어요
    }
chances-score =
    { $who ->
        [you] 내 예상 점수
       *[other] { $who }의 예상 점수
    }
progress-in-points = 게임마다 실수로 잃은 기대 점수예요.
outcome-shared-by-many = { $count }명 공동 승리!
