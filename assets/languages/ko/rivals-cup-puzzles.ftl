rivals-title = 라이벌
rival-not-met = 먼저 { $name }부터 이기세요.
rivals-one-name = { $game }에서는 어떤 얼굴로 나오든 컴퓨터의 이름은 { $name } 하나예요.
rival-results =
    { $played ->
        [0] 아직 대결 전
       *[other] { $won }승 { $lost }패
    }
rival-next = 다음 라이벌: { $name }
rival-next-play = 대결
rival-choose = 상대
medal-beaten = 승리
medal-well-played = 명승부
medal-spoken = 메달: { $title }
medal-beaten-title = { $name } 격파!
medal-beaten-note = { $game } 메달
medal-well-played-note = { $name } 상대로 좋은 선택을 해서 받은 메달
medal-terms-chance = 메달 하나는 이기면 받아요. 다른 하나는 주사위 운과 상관없이, 놓친 승률이 { $most } 이하면 받아요. 힌트나 승률 보기를 쓰면 둘 다 받을 수 없어요.
medal-terms-sure-win = 메달 하나는 이기면 받고, 다른 하나는 실수 없이 이기면 받아요. 힌트, 무르기, 승률 보기를 쓰면 둘 다 받을 수 없어요.
medal-terms-beans = 메달 하나는 이기면 받아요. 다른 하나는 승패와 상관없이, 손해 본 콩이 { $most }개 이하면 받아요. 힌트, 무르기, 승률 보기를 쓰면 둘 다 받을 수 없어요.
rating-none = 도움 없이 한 판을 마치면 여기에 실력이 표시돼요.
rating = 내 실력: { $points }/100
rating-steady = 내 실력: { $points }/100, 최근 5판 동안 그대로
rating-up = 내 실력: { $points }/100, 최근 5판 동안 { $up } 상승
rating-down = 내 실력: { $points }/100, 최근 5판 동안 { $down } 하락

awarchi-style =
    { $rung ->
        [0] 손에 닿는 대로 뿌리고, 최악의 수도 자주 둬요.
        [1] 콩을 지키느라 따는 걸 잊어요.
        [2] 당장 가장 많이 따는 수만 두고, 상대의 응수는 보지 않아요.
        [3] 앞을 내다보지만 딸 기회는 못 참아요. 작은 미끼를 던지세요.
       *[4] 약점이 없어요. 선공을 잡고, 실수하지 마세요.
    }

cup-title = 컵 대회
launcher-cup = 컵 대회
cup-note = 게임마다 한 판씩, 모두 15분쯤 걸려요. 이기면 승점 { $points }점을 받고, 승점이 가장 높으면 우승이에요.
cup-trophies = 우승컵: { $count }개
cup-replaces = 진행 중인 컵 대회가 있어요. 새로 시작하면 사라져요.
cup-entrants = 참가자
cup-name = 이름
cup-next = 다음은 { $game }: { $names }
cup-places = { $game }에서는 모두 한 테이블에서 겨루고, 순위에 따라 승점을 받아요: { $points }.
cup-guest = 세 명이면 짝이 맞지 않아 2인 게임에는 { $name }도 초청 선수로 나와요. 초청 선수는 승점을 받지 않아요.
cup-beat = { $game }: { $winner } 승, { $loser } 패
cup-drew = { $game }: { $first }, { $second } 무승부
cup-play = 시작
cup-start-over = 처음부터…
cup-new = 새 대회
cup-standings = 순위표
cup-line-spoken = { $place }위: { $name }. 승점: { $points }
cup-won = { $name } 우승!
cup-won-by-you = 우승했어요!
cup-shared = { $names } 공동 우승!

puzzles-title = 오늘의 퍼즐
puzzles-streak =
    { $days ->
        [0] 하나 풀고 연속 기록을 시작하세요
       *[other] { $days }일 연속
    }
puzzles-streak-rescue = 어제를 건너뛰었네요. 오늘 안에 어제 퍼즐을 하나 풀면 { $days }일 연속 기록이 되살아나요.
puzzles-mistakes = 오답 노트 ({ $count })
puzzles-share = 공유
puzzles-copied = 결과를 복사했어요. 정답은 드러나지 않아요.
puzzles-shared = Pips & Pebbles { $date }: { $results } · { $days }일 연속
puzzle-status-solved =
    { $tries ->
        [1] 한 번에 해결
       *[other] { $tries }번 만에 해결
    }
puzzle-status-tried = 아직 못 풀었어요
calendar-earlier = 이전 달
calendar-later = 다음 달
calendar-month = { $year }년 { month-name }
calendar-day-spoken = { $day }. 푼 퍼즐: { $solved }
day-title = { month-name } { $day }일 { weekday-name }
day-title-today = 오늘, { $title }
weekday-name =
    { $weekday ->
        [1] 월요일
        [2] 화요일
        [3] 수요일
        [4] 목요일
        [5] 금요일
        [6] 토요일
       *[7] 일요일
    }
weekday-short =
    { $weekday ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }
month-name = { $month }월

puzzle-daily-dice = { weekday-name }의 퍼즐이에요. 굴릴까요, 패스할까요? 승률이 더 높은 쪽을 고르세요.
puzzle-daily-line = { weekday-name }의 퍼즐이에요. 이기는 수는 단 하나예요. 찾아서 끝까지 둬 보세요.
puzzle-mistake = { $date }에 여기서 실수했어요. 최선은 무엇일까요?
puzzle-go-on = 여기까지는 정답이에요. 이제 최선의 수비를 뚫고 마무리하세요.
puzzle-wrong-dice = 아쉽네요. { $reason }.
puzzle-wrong-loses = 승리를 놓치는 수예요. 이제 상대가 최선으로 두면 져요.
puzzle-wrong-margin =
    { $beans ->
        [0] { $hole }번 칸은 승리를 놓쳐요. 상대가 최선으로 막으면 비겨요.
       *[other] { $hole }번 칸은 승리를 놓쳐요. 상대가 최선으로 막으면 { $beans }개 차로 져요.
    }
puzzle-wrong-unmeasured = { $hole }번 칸은 승리를 놓쳐요.
puzzle-wrong-beans = { $hole }번 칸은 최선의 칸보다 콩 { $beans }개 손해예요.
puzzle-answer = { $reason }.
puzzle-solved = 정답! { $reason }.
puzzle-again = 다시 도전
puzzle-explain = 풀이
puzzle-show-me = 보여 주기
puzzle-next = 다음
puzzle-leave = 퍼즐 목록으로
show-solved = 정답!
show-solved-caption =
    { $misses ->
        [0] 한 번에 풀었어요
       *[other] 결국 해냈어요
    }
