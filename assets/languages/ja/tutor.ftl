chances-margin =
    { $who ->
        [you] あなたの予想リード
       *[other] { $who }の予想リード
    }
chances-to-win =
    { $who ->
        [you] あなたの勝率
       *[other] { $who }の勝率
    }
chances-estimate = { $label }（推定）

lesson-skip = 飛ばす
lesson-play = 遊ぶ
lesson-next = 次へ

review-copied = 対戦をテキストでコピーしました。「記録」に貼り付けると振り返りができます。

review-copy = コピー
review-working = 計算中…
review-exact = 厳密
review-estimated = 推定
review-proving = 検証中：{ $proven }/{ $moves }手
review-partly-proven = { $moves }手中{ $proven }手は厳密な値
review-show-line = 最善を見る
variation-title = { $number }手目からの最善手順
variation-title-estimate = { $number }手目からの最善手順（推定）
variation-outcome = { $outcome }（{ $margin }）
variation-return = 実戦に戻る
review-back-to-records = 記録に戻る
review-title = 振り返り
review-numbered-move = { $number }. { $deed }
review-opening-verdict = 初手の前です。{ $verdict }
review-opening = 初手の前です。
review-move-pending = { $number }手目はまだ計算中です。
playback-pause = 停止
playback-play = 再生
review-step-back = 前へ
review-step-on = 次へ
review-next-error = 次のミス
review-retry = この手をやり直す
review-graph = { $length }手中{ $now }手目
review-turning-points = 勝負の分かれ目
review-swing = { $name } { $from }→{ $to }
review-retry-numbered = { $number }手目をやり直す
review-comment =
    { $deed }。
    { $comment }。
review-verdict = { $verdict }。
