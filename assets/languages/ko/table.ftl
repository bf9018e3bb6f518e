hint-thinking = 생각 중…

result-winner = { $name } · 승자

dice-pass = 패스
dice-pass-for = 패스 +{ $pot }
dice-roll = 굴리기
dice-long-sum = … + { $sum } ({ $rolls }번 굴림)

dice-rolled =
    { $who ->
        [you] 나온 눈은 { $first }, { $second }
       *[other] { $who }의 주사위는 { $first }, { $second }
    }
dice-in-pot = 팟에 { $pot }점
dice-passed =
    { $who ->
        [you] 패스했어요
       *[other] { $who }: 패스했어요
    }
show-big-bank = +{ $pot }!
show-big-bank-caption =
    { $who ->
        [you] 두둑이 챙겼어요
       *[other] { $who }: 두둑이 챙겼어요
    }
dice-banked =
    { $who ->
        [you] { $pot }점을 챙겼어요
       *[other] { $who }: { $pot }점을 챙겼어요
    }
dice-lost-turn =
    { $who ->
        [you] 차례가 넘어갔어요
       *[other] { $who }의 차례가 넘어갔어요
    }
dice-lost-pot =
    { $who ->
        [you] 팟 { $pot }점을 잃었어요
       *[other] { $who }: 팟 { $pot }점을 잃었어요
    }
review-rolled =
    { $who ->
        [you] 나: { $roll } 나옴
       *[other] { $who }: { $roll } 나옴
    }
review-passed =
    { $who ->
        [you] 나: { $pot }점에 패스
       *[other] { $who }: { $pot }점에 패스
    }

versus = { $first } vs { $second }
table-players =
    { $count ->
        [2] 2인 게임
        [3] 3인 게임
       *[4] 4인 게임
    }
all-games = 게임 목록
table-hint = 힌트
open-rules = 규칙
table-menu = 메뉴

name-partly-drawn-at-table = 플레이어 { $number }의 이름 중 글꼴에 없는 글자는 네모로 표시돼요. 이름은 그대로 저장돼요.

setup-start = 시작
go-back = 뒤로
setup-subtitle = 새 게임
name-hint = 이름 입력
setup-your-name = 내 이름
setup-names = 이름
setup-names-note = 모든 게임에서 이 이름을 써요. 컴퓨터와 할 때는 내가 플레이어 1이에요.
name-partly-drawn = 글꼴에 없는 글자는 네모로 표시돼요. 이름은 그대로 저장돼요.

plate-playing-at = 플레이 중 · { $level }
plate-your-turn = 내 차례
plate-playing = 플레이 중
plate-game-over = 게임 종료
plate-waiting = 대기 중
table-undo = 무르기
table-redo = 다시 두기

turn-of-another =
    { $who ->
        [you] 내 차례예요. 조작 기기를 바꾸려면 메뉴를 여세요.
       *[other] { $who }의 차례예요. 조작 기기를 바꾸려면 메뉴를 여세요.
    }
move-refused = { $why } 이번 판은 계속할 수 없지만 메뉴에서 다시 시작할 수 있어요.

seat-computer = 컴퓨터
standing-scores = { $first } 대 { $second }
result-new-game = 새 게임
game-not-counted = 처음부터 한 게임이 아니라서 기록에 집계되지 않아요.

seat-you = 나
seat-namesake = { $name } ({ $number })
opponent-with-strength = { $name } ({ $strength })
whose-turn =
    { $who ->
        [you] 내 차례
       *[other] { $who }의 차례
    }
outcome-draw = 무승부!
outcome-won =
    { $who ->
        [you] 승리!
       *[other] { $who } 승리!
    }
outcome-shared = { $names } 공동 승리!
names-joined = { $first }, { $second }

a-person = 사람
none-yet = 아직 없어요.
