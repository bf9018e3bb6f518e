awarchi-tagline = 뿌리고, 따고, 집으로.
kalah-tagline = 가장 널리 알려진 만칼라.
kalah-summary = 한 칸의 콩을 집어 판을 돌며 뿌리세요. 내 집에서 끝나면 한 번 더 두고, 내 빈칸에서 끝나면 콩을 따요.
awarchi-summary = 한 칸의 콩을 집어 판을 돌며 뿌리세요. 내 집에서 끝나면 한 번 더 두고, 빈칸에서 끝나면 콩을 따요. 가장 널리 알려진 만칼라는 칼라예요.
awarchi-credit = Jérôme Mathevet, RISC OS용, 1997년
kalah-rule-sow = 내 여섯 칸 중 하나에서 콩을 모두 집어, 반시계 방향으로 칸마다 하나씩 뿌려요. 상대 집은 건너뛰어요.
kalah-rule-capture = 마지막 콩이 내 빈칸에 떨어지면 맞은편 콩을 따서 함께 내 집으로 가져와요.
awarchi-rule-sow = 내 여섯 칸 중 하나에서 콩을 모두 집어, 반시계 방향으로 칸과 집마다 하나씩 뿌려요.
awarchi-rule-capture = 마지막 콩이 빈칸에 떨어지면 맞은편 콩을 따서 함께 내 집으로 가져와요.
awarchi-rule-again = 점수를 모으는 큰 칸이 집이에요. 마지막 콩이 내 집에 들어가면 한 번 더 둬요.
awarchi-rule-win = 한쪽 진영이 비면 바로 끝나요. 집에 콩이 더 많은 쪽이 이겨요.
awarchi-and-kalah = Awarchi에서는 양쪽 집에 모두 뿌리고, 두 수까지만 이어 두고, 어느 진영에서든 따며, 남은 콩은 세지 않아요. 칼라에서는 상대 집을 건너뛰고, 제한 없이 이어 두고, 내 진영에서만 따며, 남은 콩은 각자 가져요.
kalah-lesson-4 = 컴퓨터의 마지막 콩이 내 빈칸에 떨어졌지만, 칼라에서는 자기 진영에서만 딸 수 있어요. 5번 칸을 뿌리세요.
awarchi-lesson-4 = Awarchi에서는 어느 진영에서든 딸 수 있으니 내 빈칸도 조심하세요. 5번 칸을 뿌리세요.
awarchi-lesson-1 = 숫자에 네모가 쳐진 쪽이 내 진영이에요. 3번 칸을 고르세요. 콩이 내 집 쪽으로 하나씩 뿌려져요.
awarchi-lesson-2 = 마지막 콩이 집에 들어갔으니 한 번 더 둬요. 빈칸에서 끝나는 1번 칸을 뿌리세요.
awarchi-lesson-3 = 마지막 콩이 빈칸에 떨어지면 맞은편 콩을 따요. 이제 컴퓨터를 지켜보세요.
awarchi-lesson-end = 한쪽 진영이 비면 끝나고, 집에 콩이 더 많은 쪽이 이겨요. 칸을 가리키거나 길게 누르면 결과를 미리 볼 수 있어요.
awarchi-house-rules-subtitle = 하우스 룰 · { $opponents }
awarchi-captured =
    { $who ->
        [you] 마지막 콩이 빈칸에 떨어져 { $beans }개를 땄어요
       *[other] { $who }: 마지막 콩이 빈칸에 떨어져 { $beans }개를 땄어요
    }
awarchi-extra-move =
    { $who ->
        [you] 마지막 콩이 집에 들어가서 한 번 더 내 차례예요
       *[other] 마지막 콩이 집에 들어가서 한 번 더 { $who }의 차례예요
    }
awarchi-move-limit = 또 집에 들어갔지만, 한 차례에 두 수까지예요
kalah-rule-win = 한쪽 진영이 비면 바로 끝나고, 남은 콩은 다른 쪽이 가져요. 집에 콩이 더 많은 쪽이 이겨요.

awarchi-preview-capture = 빈칸에 도착: { $beans }개 따기
awarchi-preview-again = 내 집에 도착: 한 번 더
awarchi-preview-limit = 내 집에 도착하지만 두 수까지만 가능

awarchi-no-perfect = ‘완벽’ 상대는 칸당 콩이 3개일 때, 또는 Awarchi나 칼라의 기본 규칙에서 4개일 때 고를 수 있어요.
awarchi-beans-a-hole = 칸당 콩 개수
awarchi-rules = 규칙
awarchi-sow-far-home = 상대 집에도 뿌리기
awarchi-two-move-limit = 한 차례에 두 수까지
awarchi-far-capture = 어느 진영에서든 따기
awarchi-empty-capture = 맞은편이 비어도 따기
awarchi-count-leftovers = 남은 콩은 진영 주인에게
awarchi-house-rules = 하우스 룰
