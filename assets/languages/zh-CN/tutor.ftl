chances-margin =
    { $who ->
        [you] 你的预期领先
       *[other] { $who }的预期领先
    }
chances-to-win =
    { $who ->
        [you] 你的胜率
       *[other] { $who }的胜率
    }
chances-estimate = { $label }（估算）
lesson-skip = 跳过
lesson-play = 开始玩
lesson-next = 下一步
review-copied = 对局已复制为文本。粘贴到“战绩”中即可复盘。
review-copy = 复制
review-working = 正在计算…
review-exact = 精确
review-estimated = 估算
review-proving = 正在验证：{ $proven }/{ $moves }步
review-partly-proven = { $moves }步中有{ $proven }步为精确值
review-show-line = 看最佳走法
variation-title = 第{ $number }步起的最佳走法
variation-title-estimate = 第{ $number }步起的最佳走法（估算）
variation-outcome = { $outcome }（{ $margin }）
variation-return = 返回对局
review-back-to-records = 返回战绩
review-title = 复盘
review-numbered-move = { $number }. { $deed }
review-opening-verdict = 第一步之前。{ $verdict }
review-opening = 第一步之前。
review-move-pending = 第{ $number }步仍在计算中。
playback-pause = 暂停
playback-play = 播放
review-step-back = 上一步
review-step-on = 下一步
review-next-error = 下一处失误
review-retry = 重走这步
review-graph = 第{ $now }步，共{ $length }步
review-turning-points = 转折点
review-swing = { $name }：从{ $from }到{ $to }
review-retry-numbered = 重走第{ $number }步
review-comment =
    { $deed }。
    { $comment }。
review-verdict = { $verdict }。
