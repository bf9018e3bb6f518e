chances-margin =
    { $who ->
        [you] 내 예상 리드
       *[other] { $who }의 예상 리드
    }
chances-to-win =
    { $who ->
        [you] 내 승률
       *[other] { $who }의 승률
    }
chances-estimate = { $label } (추정)

lesson-skip = 넘기기
lesson-play = 시작
lesson-next = 다음

review-copied = 게임을 텍스트로 복사했어요. ‘기록’에 붙여넣으면 복기할 수 있어요.

review-copy = 복사
review-working = 계산 중…
review-exact = 정확
review-estimated = 추정
review-proving = 검증 중: { $moves }수 중 { $proven }수
review-partly-proven = { $moves }수 중 { $proven }수는 정확한 값
review-show-line = 최선 보기
variation-title = { $number }번째 수부터 최선의 수순
variation-title-estimate = { $number }번째 수부터 최선의 수순 (추정)
variation-outcome = { $outcome } ({ $margin })
variation-return = 실전으로 돌아가기
review-back-to-records = 기록으로 돌아가기
review-title = 복기
review-numbered-move = { $number }. { $deed }
review-opening-verdict = 첫 수를 두기 전이에요. { $verdict }
review-opening = 첫 수를 두기 전이에요.
review-move-pending = { $number }번째 수는 아직 계산 중이에요.
playback-pause = 멈춤
playback-play = 재생
review-step-back = 이전
review-step-on = 다음
review-next-error = 다음 실수
review-retry = 이 수 재도전
review-graph = { $length }수 중 { $now }번째
review-turning-points = 승부처
review-swing = { $name }: { $from }에서 { $to }
review-retry-numbered = { $number }번째 수 재도전
review-comment =
    { $deed }.
    { $comment }.
review-verdict = { $verdict }.
