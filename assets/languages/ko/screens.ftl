about-title = 정보
about-thanks = 가정용 컴퓨터 시절의 게임들을, 원작자들에게 감사하며 다시 만들었어요.
about-small-print = Pips & Pebbles { $version }, MIT 라이선스. Bevy, egui, Kira로 만들었어요. 글꼴은 SIL Open Font License를 따라요.
about-done = 확인

award-earned = { $title } · 달성

data-title = 내 데이터
data-note = 설정, 게임, 기록, 테마, 언어를 파일 하나에 담아요. 어느 기기에서든 가져오면 기존 데이터에 더해져요.
data-note-browser = 브라우저는 사이트 데이터를 지울 수 있어요. Safari는 일주일만 방문하지 않아도 지워요. 내보내 두면 안전해요.
data-with-seats = 온라인 게임의 내 자리 포함
data-with-seats-note = 이 파일이 있으면 누구든 나 대신 둘 수 있어요.
data-export = 내보내기…
data-import = 가져오기…
data-importing = 가져오는 중: { $share }. 게임을 끄지 마세요.
data-dialog-filter = Pips & Pebbles 내보내기 파일
data-not-exported = 내보내지 못했어요: { $why }.
data-not-imported = { $name }에서 아무것도 가져오지 못했어요: { $why }.

keys-title = 키 설정
keys-note = 동작을 고른 뒤 새 키를 누르세요. Space, Enter, Esc, Tab, 방향키, 숫자 키는 바꿀 수 없어요.
keys-press = 키를 누르세요…
keys-usual = 기본 키로 되돌리기

lab-title = 전략 실험실
lab-duel = 맞대결
lab-game = 게임
lab-finding = “{ $first }” 전략이 “{ $second }” 전략을 이긴 비율이에요. 모두 { $games }판을 했어요. 실제 승률은 95% 신뢰 수준에서 { $low }%~{ $high }%예요.
lab-finding-with-draws = { $finding } 무승부는 { $draws }판이에요.
lab-again = 다시 실행
lab-first-seat = 선공
lab-second-seat = 후공
lab-first-rolls = 선공: 횟수
lab-second-rolls = 후공: 횟수
lab-first-hold = 선공: 패스 기준
lab-second-hold = 후공: 패스 기준

launcher-subtitle = 배짱과 셈으로 겨루는 작은 게임들
records-title = 기록
packs-title = 테마
settings-title = 설정
card-continue = 이어 하기 · { $standing }
card-won = { $played }전 { $won }승
card-played = { $played }판 플레이
card-new = 신규
card-spoken = { $title }. { $tagline } { $status }
card-set-up = { $game } 새 게임…
launcher-more-games = +{ $count }
group-contests = 도전
group-learn = 배우기
group-options = 옵션
group-rivals-note = 게임마다 다섯 상대
group-cup-note = 모든 게임을 차례로
cup-continue = 이어 하기
group-records-note = 결과와 복기
group-lab-note = 전략 시험해 보기
group-packs-note = 분위기 바꾸기

packs-add = 테마 추가…
packs-check = 검사
packs-remove = 삭제…
remove-pack-title = { $name } 테마를 삭제할까요?
remove-pack-text = 이 브라우저에서 테마가 지워져요. zip 파일로 언제든 다시 추가할 수 있어요.
remove-pack-yes = 삭제
pack-report-checking = 모든 파일을 검사하는 중…
pack-report-count =
    { $count ->
        [0] 테마에 문제가 없어요.
       *[other] 테마에 문제가 { $count }개 있어요.
    }
packs-drop = 테마의 zip 파일을 여기에 끌어다 놓아도 돼요.
packs-in-use = { $name } · 사용 중
pack-name-parlour = 응접실
pack-about-parlour = 등불 아래의 게임 테이블. 펠트, 호두나무, 상아와 점토.
pack-name-pocket = 포켓
pack-about-pocket = 계산기의 회녹색 LCD. 1비트 그림과 삑삑 소리.
pack-name-textmode = 텍스트 모드
pack-about-textmode = Commodore 128과 DOS 느낌의 16색 화면과 칩 사운드.
pack-name-high-contrast = 고대비
pack-about-high-contrast = 검은 바탕에 흰색과 노란색으로 그린 응접실. 굵은 윤곽선과 무늬 없는 테이블.

language-title = 언어
language-note = 언어 모델이 번역해서 오류가 있을 수 있어요. 수정 제안을 보내는 방법은 설명서의 언어 페이지에 있어요.
language-of-system = 시스템 기본값
language-unknown = "{ $code }" 언어가 없어서 영어로 표시해요.
language-faulty = { $problem } 읽을 수 없는 메시지는 영어로 표시해요.

paste-title = 게임 붙여넣기
paste-note = 복기 화면의 ‘복사’ 버튼을 누르면 게임이 짧은 텍스트로 바뀌어요.
paste-field = 게임
paste-hint = 여기에 붙여넣으세요
paste-clipboard = 클립보드 사용
open-review = 복기
paste-refused = 읽을 수 없어요: { $why }.

pause-title = 일시 정지
pause-resume = 계속하기
pause-chances = 승률 보기
pause-restart = 다시 시작
quit = 종료
pause-saved = 게임은 한 수마다 저장돼요.
rules-title = { $game } 게임 방법
rules-done = 알겠어요
rules-lesson = 레슨 받기

offer-title = { $game }, 처음이신가요?
offer-text = { $summary } 직접 해 보면 1분 만에 배울 수 있어요.
offer-teach = 배워 보기
offer-play = 바로 시작
quit-title = 정말 종료할까요?
quit-text = 진행 중인 게임은 나중에 이어서 할 수 있어요.
quit-stay = 취소
replace-title = 하던 게임을 덮어쓸까요?
replace-text = 끝내지 않은 { $game } 게임이 있어요. 이 게임을 시작하면 사라져요.
replace-keep = 그대로 두기
replace-start = 덮어쓰기
losing-pass-title = 지는데도 패스할까요?
losing-pass-text = 패스해도 여전히 뒤지고, 남은 차례도 없어요. 이기려면 굴려야 해요.
losing-pass-no = 계속하기
losing-pass-yes = 그래도 패스
last-place-pass-title = 꼴찌인데도 패스할까요?
last-place-pass-text = 패스하면 모두에게 뒤지고, 남은 차례도 없어요. 컵 대회에서 꼴찌는 승점이 없어요.
chances-question-title = 승률을 볼까요?
chances-question-text = 승률 보기도 도움에 해당해서, 이번 판에서는 메달을 받을 수 없어요.
chances-question-no = 메달에 도전
import-unfinished-title = 가져오기가 중단됐어요
import-unfinished-text = 파일의 일부만 가져왔어요. 같은 파일을 다시 가져오면 나머지가 채워져요. 중복으로 추가되지는 않아요.
import-unfinished-later = 나중에
reset-no = 그대로 두기
reset-yes = 초기화
reset-records-title = 기록을 초기화할까요?
reset-records-text = 끝난 게임, 통계, 최고 점수, 업적이 모두 지워져요.
reset-scores-title = 최고 점수를 초기화할까요?
reset-scores-text = 다른 기록은 그대로 남아요.

records-awards = 업적
records-paste = 게임 붙여넣기…
records-reset = 초기화…
records-results = 전적
records-empty = { $game } 게임을 한 판 마치면 여기에 표시돼요.
records-none-counted = 아직 집계된 게임이 없어요. 컵 대회 게임과 처음부터 하지 않은 게임은 집계하지 않아요.
records-against = 상대
records-played = 게임
records-won = 승리
records-streak = 연승
records-best = 최고
records-streak-note = ‘연승’은 현재 연승, ‘최고’는 최다 연승이에요.
records-dice = 주사위는 공정할까?
records-dice-note = 선은 공정한 주사위의 기댓값이에요.
progress-in-chances = 게임마다 실수로 잃은 승률(%)이에요.
progress-in-wins = 게임마다 놓친 필승 기회예요.
progress-in-beans = 게임마다 실수로 잃은 콩이에요(모든 수를 합친 추정치).
records-progress = 성장
records-progress-empty = 두 판을 마치면 실수가 여기에 그래프로 표시돼요.
records-progress-note = { $unit } 굵은 선은 최근 { $games }판의 평균이에요. 낮을수록 좋아요.
records-progress-spoken = 평균 { $from }에서 { $to }까지
records-recent = 최근 게임
records-recent-note = 복기할 게임을 고르세요.
records-assisted = 도움 사용
records-not-counted = 집계 제외
records-in-cup = 컵 대회
records-computers = 컴퓨터 상대
headline =
    { $outcome ->
        [drawn] 무승부 { $scores }
        [won] 승리 { $scores }
        [lost] 패배 { $scores }
       *[named] { $names } 승리 { $scores }
    }
headline-against =
    { $outcome ->
        [drawn] 무승부 { $scores } vs { $level }
        [won] 승리 { $scores } vs { $level }
        [lost] 패배 { $scores } vs { $level }
       *[named] { $names } 승리 { $scores } vs { $level }
    }

result-again = 한 판 더
result-reviewing = 수를 살펴보는 중…
result-back = 결과로 돌아가기
result-no-medal = 힌트, 무르기 또는 승률 보기를 써서 이번 판에는 메달이 없어요.
result-cup-points = 대회 승점: { $points }

settings-sound = 소리
settings-effects = 효과음
settings-music = 음악
settings-speed = 속도
settings-reduced-motion = 움직임 줄이기
settings-vibration = 진동
settings-remarks = 상대의 대사
settings-interface-size = 인터페이스 크기
settings-fullscreen = 전체 화면
settings-pack = 테마
settings-pack-note = 그림과 소리
settings-data-note = 내보내기·가져오기
settings-keys-note = 변경
sound-off = 소리 꺼짐
sound-on = 소리 켜짐
speed-now = 속도: { $speed }
link-unreadable = 링크의 게임을 열 수 없어요: { $why }.
packs-open-folder = 폴더 열기
packs-folder-is = 테마는 { $folder } 폴더에 있어요.
remove-pack-text-desktop = 테마가 목록에서 빠지고, 파일은 데이터 폴더의 aside/packs 폴더로 옮겨져요.
file-saved = { $name } 파일로 저장했어요.
file-not-saved = 저장하지 못했어요: { $why }.
