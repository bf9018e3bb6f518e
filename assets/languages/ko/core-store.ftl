speed-name-normal = 보통
speed-name-fast = 빠르게
speed-name-instant = 즉시

saving-failed = 게임을 저장할 수 없어요: { $why }. 플레이는 계속할 수 있어요.
saving-stopped = 저장이 예기치 않게 중단됐어요
saving-blocked = 기존 파일을 읽을 수도 옮길 수도 없어요
saving-no-home = 홈 폴더가 없으니 --data-dir 옵션으로 폴더를 지정하세요
saving-not-a-folder = { $folder } 경로는 폴더가 아니에요
saving-other-copy = 따로 실행된 게임에서 저장한 { $title } 게임이 있었어요.

saving-other-cup = 따로 실행된 게임에서 저장한 컵 대회가 있었어요.

records-not-reset = 기록을 초기화할 수 없어요: { $file }: { $why }.
records-no-such-game = 기록에 없는 게임이에요
records-game-missing = { $file } 파일이 없거나 읽을 수 없어요
import-too-many-seats = 한 기기에는 온라인 게임을 { $most }개까지만 둘 수 있어서 자리 { $count }개는 가져오지 못했어요.

file-unreadable = { $file } 파일을 읽을 수 없어요: { $why }.
file-wrong-game = { $file } 파일에는 { $game } 게임이 아니라 { $found } 게임이 들어 있어요.
settings-mended = { $file } 파일의 오류를 고쳤어요: { $faults }.
progress-bad-rows = { $file } 파일에서 읽을 수 없는 행 { $count }개를 제외했어요. 첫 번째 오류: { $why }.
file-kept = { $trouble } 파일은 { $place } 경로에 보관했어요.
file-left = { $trouble } 파일은 그대로 뒀어요.
file-more-troubles = 문제가 있는 파일이 더 있어요. 옮긴 파일은 { $folder } 폴더에 있어요.

file-empty = 파일이 비어 있어요
file-not-text = 텍스트가 아니거나 BOM이 없는 UTF-16이에요
file-not-plain = 일반 파일이 아니에요
file-too-large = 크기 제한({ $kibibytes } KiB)을 넘어요
file-too-deep = 중첩이 { $most }단계 제한을 넘어요
file-fault = { $line }행 { $column }열: { $fault }
fault-cut-short = 파일이 중간에 끝나요
fault-expected-mark = 여기에는 `{ $mark }` 기호가 와야 해요
fault-expected-switch = 여기에는 true 또는 false가 와야 해요
fault-expected-whole-number = 여기에는 정수가 와야 해요
fault-expected-number = 여기에는 숫자가 와야 해요
fault-out-of-range = 숫자가 너무 크거나 작아요
fault-wrong-length = 목록의 길이가 맞지 않아요({ $found })
fault-missing-field = `{ $field }` 항목이 없어요
fault-repeated-field = `{ $field }` 항목이 두 번 나와요
fault-unknown-name = `{ $name }` 대신 다음 중 하나를 써야 해요: { $known }
fault-trailing-text = 닫는 괄호 뒤에 텍스트가 더 있어요
fault-unexpected = 여기에 올 수 없는 내용이에요
file-format-zero = 형식 0은 없어요
file-format-newer = 더 새로운 버전에서 만든 형식({ $format })이에요
file-bad-date = 날짜는 2026-12-25T18:30:00Z 형식으로 써야 해요(입력값: { $date })
file-impossible-game = { $number }번째 게임은 나올 수 없는 게임이에요
file-unfinished-game = 아직 끝나지 않은 게임이 들어 있어요
file-no-such-puzzle = { $date }에는 { $game } 퍼즐이 없어요
file-mistake-after-end = 이미 끝난 게임에서 한 실수가 들어 있어요
cup-needs-entrants = 컵 대회에는 2~4명이 참가하고, 한 명은 사람이어야 해요
cup-rival-twice = 같은 라이벌은 한 번만 참가할 수 있어요
cup-impossible = 게임과 결과가 서로 맞지 않아요
settings-none = 설정이 들어 있지 않아요

settings-must-be = { $field }에 필요한 값: { $expected }
settings-unknown = { $field } 설정은 없어요
settings-more = 그 외 { $more }개
settings-expected-switch = true 또는 false
settings-expected-level = { $least }~{ $most } 사이의 숫자
settings-expected-names = 이름 3개 이하의 목록
settings-expected-pack = 이름 또는 경로
settings-expected-text = 텍스트 한 줄
settings-expected-keys = 동작과 키의 대응표
settings-expected-games = 게임 목록
settings-expected-computer = { $game }의 컴퓨터 플레이어
settings-expected-seats = { $game }의 플레이어 두 명

share-none = 텍스트에 공유된 게임이 없어요. 공유된 게임은 "{ $start }" 문구로 시작해요
share-cut-short = 공유된 게임이 잘렸으니 전체를 복사하세요
share-garbled = 공유된 게임이 깨졌어요. 틀리거나 빠지거나 더 들어간 글자가 있어요
share-too-long = 텍스트가 1 MiB를 넘어, 공유된 게임이라기에는 너무 길어요
share-newer = 공유된 게임이 더 새로운 버전에서 만든 형식({ $format })이에요
share-impossible = 나올 수 없는 게임이에요: { $why }
share-no-moves = 수순이 나오기 전에 끝나요
share-out-of-range = { $number } 값이 범위를 벗어나요
share-too-late = 날짜가 9999년 이후예요

export-unreadable = { $name } 파일을 읽을 수 없어요: { $why }
export-left-out = { $name } 항목은 내보내기에서 빠졌어요: { $why }.
import-bad-file = 안에 든 { $name } 파일을 읽을 수 없어요: { $why }
backup-not-a-zip = zip 파일이 아니거나 중간에 잘렸어요
backup-not-ours = Pips & Pebbles에서 내보낸 파일이 아니에요
backup-too-large = 전체 크기가 제한({ $megabytes } MB)을 넘어요
backup-no-room = 함께 내보내면 크기 제한({ $megabytes } MB)을 넘어요
import-language-differs = 코드가 같은 다른 언어가 이미 있어서 { $code } 언어는 가져오지 않았어요.
import-language-failed = { $code } 언어를 가져오지 못했어요: { $why }.
import-language-in-browser = { $code } 언어를 가져오지 못했어요. 직접 추가한 언어는 데스크톱 버전에서만 쓸 수 있어요.
import-done =
    { $games ->
        [0] 끝난 게임은 새로 가져올 것이 없어요
       *[other] 끝난 게임 { $games }개를 가져왔어요
    }{ $saves ->
        [0] .
       *[other] . 진행 중인 게임 { $saves }개를 가져왔어요.
    }
import-set-aside = 이미 진행 중인 게임이 있어서, 가져온 진행 중 게임 { $count }개는 따로 보관했어요.
import-cut-short = 나머지는 저장하지 못했어요. 파일을 지우지 말고 다시 가져오세요.

browser-storage-full = 브라우저 저장소가 가득 찼어요
browser-storage-blocked = 브라우저 저장소가 차단되어 있어요
browser-storage-off = 브라우저 저장소가 꺼져 있어요
browser-storage-unreachable = 브라우저 저장소에 접근할 수 없어요
browser-storage-silent = 브라우저 저장소가 응답하지 않아요
browser-storage-gave-up = 브라우저 저장소가 작업을 중단했어요
browser-storage-newer = 브라우저 저장소를 더 새로운 버전의 게임이 쓰고 있어요
browser-storage-failed = 브라우저 저장소에 오류가 났어요({ $name }: { $why })
browser-pack-not-kept = { $name } 테마를 다음 실행 때까지 보관할 수 없어요: { $why }
browser-pack-not-removed = { $name } 테마가 다음에 다시 나타날 거예요: { $why }.
browser-file-kept = { $trouble } 파일은 따로 보관했고, 데이터를 내보낼 때 함께 들어가요.
browser-more-troubles = 문제가 있는 파일이 더 있어요. 따로 보관한 파일은 데이터를 내보낼 때 함께 들어가요.
browser-pack-unreadable = { $name } 테마를 읽을 수 없어요: { $why }
browser-pack-missing = 이 브라우저에는 { $name } 테마가 없어요
import-studies = 연구 { $count }개를 추가했어요.
