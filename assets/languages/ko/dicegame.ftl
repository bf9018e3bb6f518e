dicegame-card-point = 금지
dicegame-card-score = 점수
dicegame-card-bust = 꽝

show-high-score-caption =
    { $who ->
        [you] { $score }점 달성
       *[other] { $who }, { $score }점 달성
    }
show-high-score = 신기록!
dicegame-reset = 초기화
dicegame-rolls = 이번 판의 주사위
dicegame-rolls-note = 선은 공정한 주사위의 기댓값이에요
dicegame-group = 플레이어 전적
dicegame-final-scores = 최종 점수
dicegame-group-score = 점수
dicegame-group-games = 게임
dicegame-group-total = 합계
dicegame-group-average = 평균
dicegame-group-wins = 승리

dicegame-tagline = 처음 나온 숫자만 피하세요.
dicegame-summary = 최대 세 명이 컴퓨터와 10라운드를 겨뤄요. 처음 굴린 합이 금지 숫자예요. 금지 숫자가 다시 나오지 않는 한, 굴릴 때마다 팟이 커져요.
dicegame-credit = Joseph Paul Pelaez, DOS용, 1989~90년
dicegame-rule-odds = 금지 숫자마다 위험이 달라요. 7은 6번에 한 번 나오지만 2나 12는 36번에 한 번뿐이에요. 더 굴리는 것이 평균적으로 손해가 되면 위험 게이지가 가득 차요.
dicegame-rule-win = 10라운드 뒤 총점이 가장 높으면 이겨요. 동점이면 공동 승리예요.
dicegame-lesson-1 = Dicegame은 10라운드로 진행돼요. 라운드마다 처음 굴린 합이 금지 숫자예요. 굴려 보세요.
dicegame-lesson-2 = 금지 숫자는 4이고, 팟도 4점에서 시작해요. 이제 4만 피해서 굴리세요.
dicegame-lesson-3 = 4는 36가지 중 3가지뿐이라 좋은 금지 숫자예요. 계속 굴리세요.
dicegame-lesson-4 = 25점이네요. 더 갈 수도 있지만 여기서 챙길까요? 패스하세요.
dicegame-lesson-5 = 점수표에 기록됐어요. 이제 컴퓨터 차례예요.
dicegame-lesson-6 = 7은 최악의 금지 숫자예요. 여섯 번에 한 번꼴로 나오거든요.
dicegame-lesson-end = 같은 합이 또 나오면 꽝이라 점수가 없어요. 10라운드 뒤 총점이 가장 높으면 이겨요.
dicegame-subtitle = { $round }/{ $rounds } 라운드 · { $opponents }
dicegame-standing = { $round }라운드
dicegame-point-is = 금지 숫자는 { $point }
show-bust = 꽝!
dicegame-busted =
    { $who ->
        [you] 금지 숫자가 또 나와 { $pot }점을 잃었어요
       *[other] { $who }: 금지 숫자가 또 나와 { $pot }점을 잃었어요
    }
show-last-round-caption = { $lead }점을 넘어야 해요
show-last-round = 마지막 라운드
dicegame-new-players = 플레이어 변경
dicegame-see-card = 점수표
dicegame-best-score = 최고 { $score }점
dicegame-high-scores = 최고 점수

dicegame-people = 인원
dicegame-easy-note = 점수와 상관없이 금지 숫자마다 정해진 횟수만큼 굴려요.
dicegame-expert-note = 승률이 가장 높은 쪽을 골라요.
dicegame-classic-note = 옛 DOS 게임처럼 금지 숫자의 위험과 점수를 따져요.
dicegame-rule-point = 라운드에서 처음 굴린 합이 금지 숫자예요. 팟도 그 점수에서 시작해요.
dicegame-rule-roll = 배짱껏 계속 굴리세요. 굴릴 때마다 합이 팟에 쌓여요. 패스하면 팟을 챙겨요.
dicegame-rule-bust = 합이 다시 금지 숫자가 되면 이번 라운드는 0점이에요.

dicegame-point = 금지 숫자
dicegame-no-point = 처음 굴려서 정해요
dicegame-risk = 또 나올 확률
dicegame-pot = 팟
dicegame-meter = 위험도
dicegame-meter-full = 매우 위험
dicegame-pass-wins =
    { $who ->
        [you] 내 차례: 패스하면 승리
       *[other] { $who }의 차례: 패스하면 승리
    }
dicegame-in-the-lead =
    { $who ->
        [you] 내 차례: 현재 선두
       *[other] { $who }의 차례: 현재 선두
    }
dicegame-to-lead =
    { $who ->
        [you] 내 차례: 선두까지 { $needed }점
       *[other] { $who }의 차례: 선두까지 { $needed }점
    }
dicegame-key-roll = { $key } 굴리기
dicegame-key-pass = { $key } 패스
dicegame-key-fast = { $key } 빠르게
dicegame-key-normal = { $key } 보통 속도
dicegame-key-help = { $key } 도움말
dicegame-key-sound-on = { $key } 소리 켜기
dicegame-key-sound-off = { $key } 소리 끄기
dicegame-key-quit = { $key } 종료

dicegame-style =
    { $rung ->
        [0] 팟이 12점만 되면 패스해요. 조금만 더 참으면 이길 수 있어요.
        [1] 굴린 횟수만 세다가, 안전한 금지 숫자에서도 일찍 멈춰요.
        [2] 금지 숫자가 아무리 위험해도 팟이 45점이 될 때까지 굴려요.
        [3] 점수만 노려요. 마지막 라운드 전에는 뒤져도 몸을 사려요.
       *[4] 점수가 아니라 승리를 노려요. 이기려면 주사위가 도와야 해요.
    }
