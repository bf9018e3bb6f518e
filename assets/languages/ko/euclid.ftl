euclid-i-start = 내가 먼저
euclid-other-starts = { $name } 먼저

euclid-rule-take = 큰 더미에서 작은 더미의 개수만큼 돌을 가져가요. 한 묶음이든 두 묶음이든, 되는 만큼 가져갈 수 있어요.
euclid-rule-forced = 한 묶음밖에 안 되면 외길이에요. 상대를 외길로 모는 것이 이 게임의 묘미죠.
euclid-rule-win = 더미 하나를 비우는 쪽이 이겨요.
euclid-secret-show = 숨은 비법 보기
euclid-secret-hide = 비법 숨기기
euclid-secret-rectangle = 두 더미를 직사각형의 가로와 세로라고 생각해 보세요. 한 수는 끝에서 정사각형을 잘라 내는 것이고, 남은 부분이 다음 배치예요.
euclid-secret-golden = 긴 변이 짧은 변의 1.618배인 황금 직사각형은 정사각형을 하나 잘라도 언제나 황금 직사각형이에요. 이보다 뭉툭하면 정사각형이 하나만 들어가 외길이 되고, 황금비보다 길쭉한 모양이 남아요. 길쭉한 모양은 언제든 다시 뭉툭하게 자를 수 있죠.
euclid-secret = 그러니 큰 더미를 작은 더미의 1.618배보다 적게 남기면 이겨요.
euclid-ratio-wins = { $long } ÷ { $short } = { $ratio }: 둘 차례인 쪽이 승리
euclid-ratio-loses = { $long } ÷ { $short } = { $ratio }: 둘 차례인 쪽이 패배

euclid-tagline = 마지막 돌을 가져가세요.
euclid-summary = 큰 더미에서 작은 더미의 배수만큼 돌을 가져가고, 더미 하나를 비우면 이겨요. 상대를 외길로 몰아 컴퓨터가 열받는 모습을 구경하세요.
euclid-credit = hydrophilic, Commodore 128용, 2019년. Cole과 Davie의 1969년 게임 기반
euclid-lesson-1 = 큰 더미가 작은 더미의 크기인 5개씩 묶여 있어요. 두 묶음을 가져가세요.
euclid-lesson-2 = 7개와 5개예요. 한 묶음밖에 안 되니 컴퓨터는 외길이에요.
euclid-lesson-3 = 5개와 2개예요. 두 묶음을 가져가면 컴퓨터가 끝내 버리니 한 묶음만 가져가세요.
euclid-lesson-4 = 3개와 2개, 또 외길이에요. 컴퓨터 심기가 불편하네요.
euclid-lesson-5 = 이제 딱 나누어떨어져요. 두 묶음 모두 가져가세요.
euclid-lesson-end = 더미 하나를 비우는 쪽이 이겨요. 선택권은 내가 쥐고, 상대에게는 외길만 남기세요.
euclid-standing = { $larger }개와 { $smaller }개
euclid-took =
    { $who ->
        [you] { $stones }개를 가져가 { $larger }개와 { $smaller }개가 남았어요
       *[other] { $who }: { $stones }개를 가져가 { $larger }개와 { $smaller }개가 남았어요
    }
euclid-forced-you = { $name }의 수에 외길로 몰렸어요!
euclid-forced-other =
    { $who ->
        [you] { $other }에게 외길만 남겼어요!
       *[other] { $who }: { $other }에게 외길만 남겼어요!
    }
euclid-review-took =
    { $who ->
        [you] 나: { $multiple } × { $smaller }개 가져감
       *[other] { $who }: { $multiple } × { $smaller }개 가져감
    }
euclid-last-stone = 마지막 돌을 가져갔어요
euclid-began-at = 처음 더미는 { $larger }개와 { $smaller }개였어요.

euclid-one-person = 혼자서
euclid-two-people = 둘이서
euclid-players = 플레이어
euclid-piles-as-for = 난이도
euclid-deal = 더미
euclid-first-pile = 첫째 더미
euclid-second-pile = 둘째 더미
euclid-pile-hint = 1~{ $most }
euclid-pile-range = 한 더미의 돌은 1~{ $most }개예요.
euclid-deal-choose = 보고 나서 선택
euclid-deal-choose-note = 더미를 보고 누가 먼저 할지 정하니, 어떤 판이든 이길 수 있어요.
euclid-deal-random = 무작위
euclid-deal-random-note = 99개 이하의 무작위 더미로, 유리하든 불리하든 내가 먼저 해요.
euclid-deal-typed = 직접 입력
euclid-deal-typed-note = 더미를 999개까지 직접 정해요. 기록에는 남지 않아요.
euclid-greeting-easy = 난 그냥 더미 생김새를 보고 둬.
euclid-greeting-average = 세 수 앞까지는 보여. 그다음은 찍는 거지.
euclid-greeting-challenging = 난 좀처럼 실수 안 해. 그 얘긴 꺼내지 말자.
euclid-greeting-perfect = 네 실수 한 번이면 충분해. 천천히 생각하렴.

euclid-who-starts = 더미를 잘 보세요. 누가 먼저 할까요?
euclid-would-win = 더미를 비우고 이겨요
euclid-forced-leaves = 외길: { $left }개와 { $smaller }개가 남아요
euclid-leaves = { $left }개와 { $smaller }개가 남아요
euclid-fewer = 적게
euclid-more = 많이
euclid-take = 가져가기
euclid-take-forced = 외길: { $smaller }개 가져가기
euclid-take-multiple = { $multiple } × { $smaller } 가져가기

show-tantrum = 폭발!
show-tantrum-caption = 컴퓨터가 돌을 엎어 버렸어요
euclid-calm = 평온
euclid-annoyed = 짜증
euclid-furious = 격노

euclid-style =
    { $rung ->
        [0] 그러면 안 될 때도 늘 돌을 최대한 많이 가져가요.
        [1] 늘 돌을 가장 적게 가져가서 선택권을 넘겨줘요.
        [2] 마지막 세 수는 내다봐요. 게임을 길게 끄세요.
        [3] 가끔 실수하지만, 끝이 한참 남았을 때뿐이에요.
       *[4] 절대 실수하지 않아요. 누가 먼저 할지 잘 고르세요.
    }
