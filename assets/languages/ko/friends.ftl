friends-title = 친구
launcher-friends-waiting = 내 차례 · { $count }
friends-note = 링크만 보내면 어디서든 함께해요. 한 판에 10분이 걸려도, 열흘이 걸려도 좋아요.
friends-invite = 초대…
friends-join = 링크 붙여넣기…
friends-server = 서버…
friends-games = 진행 중인 게임
friends-game = { $game } · 상대: { $names }
friends-too-many = 온라인 게임이 벌써 { $most }개예요. 먼저 하나를 끝내세요.
friends-own-name = 내 이름
friends-state-connecting = 연결 중…
friends-state-gathering = 플레이어 기다리는 중
friends-state-over = 종료: 결과 보기
friends-state-stopped = 진행 불가
friends-state-waiting = { $name } 님 기다리는 중
friends-state-late = 시간승 선언 가능
friends-state-moved = 다른 기기에 있음
friends-state-imported = 가져옴: 열어서 연결
time-minutes = { $count }분
time-hours = { $count }시간
time-days = { $count }일
title-your-turn = 내 차례 · Pips & Pebbles
friends-your-turn-at = { $game }에서 내 차례예요

server-title = 서버
server-note = 서버는 없어도 돼요. 서버가 있으면 수가 자동으로 전달되고 네 명까지 함께할 수 있어요. Pips & Pebbles의 공개 서버는 없지만, 모두가 접속할 수 있는 컴퓨터면 충분해요. 그 컴퓨터에서 아래 명령으로 서버를 켜고 여기에 주소를 입력하세요.
server-address = 주소
server-own-site = 비워 두면 이 사이트의 서버를 써요.
server-change-note = 이 게임의 서버가 옮겨졌거나 없어졌다면 다른 서버의 주소를 입력하세요. 지금까지의 진행은 내 기기가 전달해요. 그런 다음 다른 사람들에게 새 링크를 보내세요.
server-from-link = 링크에 이 게임의 서버가 다르게 적혀 있어요. 함께하는 플레이어에게 서버를 옮겼다고 들었을 때만 수락하세요.
server-refused = 올바른 주소가 아니에요: { $why }.

invite-title = 친구 초대
invite-game = 게임
invite-seats = 인원
invite-route = 방식
invite-by-server = 서버 이용
invite-by-link = 링크 주고받기
invite-by-link-note = 내 차례를 마치고 메신저로 링크를 보낸 뒤, 답장으로 온 링크를 여세요.
invite-limit = 차례당 시간
invite-create = 링크 만들기
join-title = 링크 열기
join-field = 링크
join-go = 참가
join-open = 열기
join-invited = { $name } 님이 { $game } 게임에 초대했어요.
join-limit = 차례당 { $time }
join-set-position = 지정된 배치에서 시작
link-refused = 쓸 수 없는 링크예요: { $why }.
link-known = 전에 열었던 링크예요. 게임의 현재 상태를 보여 드려요.
link-foreign-note = 메신저 앱은 링크를 자체 브라우저로 열어요. 링크를 복사한 뒤, 처음 플레이한 브라우저나 게임에서 ‘친구’의 ‘링크 붙여넣기’를 선택하세요.

lobby-title = { $game } 초대장
lobby-title-unknown = 초대장
lobby-note = 이 링크를 보내거나 친구가 코드를 스캔하게 하세요. 자리가 다 차면 게임이 시작되고, 여기서 기다리지 않아도 돼요.
lobby-only-here = 로컬 주소라서 이 컴퓨터에서만 열리는 링크예요.
lobby-copy = 링크 복사
lobby-copied = 링크를 복사했어요.
lobby-code-spoken = 링크의 QR 코드
lobby-free-seat = 빈자리
lobby-call-off = 게임 취소
lobby-called-off = 게임이 취소됐어요.
lobby-unreachable = 지금은 연결되지 않아요: { $why }. 계속 시도하고 있어요.
lobby-stopped = 이 게임은 계속할 수 없어요: { $why }.
lobby-forget = 이 게임 삭제…
lobby-share = 링크 보내기…
lobby-watchers-note = 이 링크가 있으면 누구나 관전할 수 있어요.
lobby-remove = 내보내기
lobby-leave = 나가기
lobby-seat-freed = 이 게임에는 이제 내 자리가 없어요.
lobby-imported = 가져오기로 받은 자리예요. 직접 요청할 때만 { $server }에 연결해요.
lobby-connect = 연결
lobby-more = 더 보기…
lobby-less = 접기
lobby-move = 다른 기기로 옮기기…
lobby-server = 서버 변경…

send-open = 전송
send-title = 내 차례 보내기
send-first-note = 메신저로 친구에게 이 링크를 보내고, 답장으로 온 링크를 여세요.
send-note = { $name } 님에게 이 링크를 보내고, 답장으로 온 링크를 여세요.
send-last-note = { $name } 님도 결과를 볼 수 있게 마지막 링크를 보내세요.
send-no-site = 친구는 게임에서 ‘친구’의 ‘링크 붙여넣기’에 붙여넣으면 돼요.
send-paste = 답장 붙여넣기…

plan-title = 어디까지 굴릴까요?
plan-note = { $name } 님이 지금 지켜보고 있지 않으니 언제 멈출지 미리 정하세요. 주사위는 나중에 둘 다 보게 돼요.
plan-by-pot = 팟 기준
plan-by-rolls = 횟수 기준
plan-pot-label = 팟
plan-rolls-label = 횟수
plan-fewer = 적게
plan-more = 많이
plan-pot = 팟이 { $pot }점 이상이 될 때까지 굴리고 패스해요.
plan-rolls = { $rolls }번 굴리고 패스해요.
plan-too-low = 앞서려면 팟이 { $pot }점은 돼야 해요.
plan-points = 금지 숫자마다 다르게…
plan-no-points = 모든 금지 숫자에 똑같이
plan-point = 금지 숫자 { $point }

move-title = 다른 기기로 옮길까요?
move-text = 그 기기에서 열 수 있는 비공개 링크를 드려요. 이 기기에서는 더 이상 이 게임을 진행하지 않아요.
move-no = 여기서 계속
move-yes = 자리 옮기기
move-note = 다른 기기에서 이 링크를 여세요. 링크가 있으면 누구든 나 대신 둘 수 있으니 남에게 보여 주지 마세요.
move-back = 그냥 여기서 하기

friend-connected = 접속 중
friend-away = 자리 비움
friend-resigned = 기권
friend-with-state = { $name } · { $state }
friend-came = { $name } 님이 왔어요
friend-watching = 자리가 다 차서 관전 중이에요.
friend-reconnecting = 다시 연결 중… 둔 수는 그대로 남아요.
friend-no-help = 게임이 끝날 때까지 힌트, 승률, 무르기는 쓸 수 없어요.
friend-resigns =
    { $who ->
        [you] 기권했어요.
       *[other] { $who } 님이 기권했어요.
    }
pause-resign = 기권…
pause-invitation = 링크와 자리…
resign-title = 기권할까요?
resign-text = 패배로 기록돼요.
resign-no = 계속하기
resign-yes = 기권
forget-text = 이 기기에서 게임이 지워지고, 내 자리도 영영 사라져요.
forget-yes = 삭제
friend-by-link = { $name } · 링크로 진행
friend-time-left = 이번 차례 { $time } 남음
friend-late = { $name } 님의 시간이 다 됐어요
friend-timed-out =
    { $who ->
        [you] 내 시간이 다 되어 상대가 시간승을 선언했어요.
       *[other] { $who } 님의 시간이 다 되어 시간승이 선언됐어요.
    }
friend-abandoned = 게임이 도중에 멈춰서 승자가 없어요.
claim-open = 시간승
claim-title = 시간승을 선언할까요?
claim-text = 이번 차례의 시간이 다 됐어요. 게임이 끝나고 기록에는 시간승으로 표시돼요.
claim-no = 더 기다리기
claim-yes = 시간승 선언
headline-claimed = { $line } (시간 초과)
headline-abandoned = 중단 vs { $names }
result-abandoned = 중단됨
records-a-friend = 친구

react-open = 반응
react-title = 표정으로 말해요
reaction-hello = 안녕하세요!
reaction-well-played = 멋진 수예요!
reaction-thinking = 흠…
reaction-ouch = 아이고!
reaction-thanks = 즐거웠어요!

result-rematch = 재대결
result-rematch-offered = 재대결 신청이 있어요.
result-dice-verified = 플레이어들의 기기가 주사위를 함께 굴리고, 모든 결과를 검증했어요.
