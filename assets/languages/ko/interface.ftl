pack-more-problems = { $problem } 나머지 { $more }개는 ‘테마’의 ‘검사’에서 볼 수 있어요.

keys-reserved = { $key } 키는 메뉴 조작용이라 다른 기능에 쓸 수 없어요.

pack-not-watched = 테마 파일의 변경 내용은 테마를 다시 선택해야 반영돼요: { $why }.

pack-installed = { $id } 테마를 설치했어요.
pack-dialog-title = 테마의 .zip 또는 pack.ron 파일 선택
pack-dialog-filter = 테마

clipboard-refused-copy = 클립보드가 거부해서 복사하지 못했어요. { $why }
clipboard-empty = 클립보드에 텍스트가 없어요.
clipboard-refused-paste = 클립보드를 읽을 수 없어요. { $why }

pack-not-kept = 지금은 쓸 수 있지만, { $why }.
pictures-coming = 아직 그림을 불러오는 중이에요…

chart-sum-came = 합 { $sum }: { $count }번 나옴, 기댓값 { $expected }번

quoted = “{ $words }”
switch-on = 켬
switch-off = 끔
row-spoken = { $label }: { $value }

dialog-close = 닫기

app-title = Pips & Pebbles

action-roll = 굴리기
action-pass = 패스 (Skunk)
action-fast = 빠르게 (Dicegame)
action-hint = 힌트
action-chances = 승률 보기
action-undo = 무르기
action-redo = 다시 두기
action-help = 규칙
action-sound = 소리
action-speed = 속도
action-fullscreen = 전체 화면

key-name-space = Space
key-name-enter = Enter
key-name-esc = Esc
key-name-tab = Tab
key-name-backspace = Backspace
key-name-up = 위
key-name-down = 아래
key-name-left = 왼쪽
key-name-right = 오른쪽
key-name-start = Start
key-name-select = Select
