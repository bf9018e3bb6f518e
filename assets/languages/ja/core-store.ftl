speed-name-normal = ふつう
speed-name-fast = 速い
speed-name-instant = 一瞬

saving-failed = 保存できません：{ $why }。プレイは続けられます。
saving-stopped = 保存処理が予期せず停止しました
saving-blocked = 保存先のファイルを読むことも移動することもできません
saving-no-home = ホームフォルダーがありません。--data-dirでフォルダーを指定してください
saving-not-a-folder = { $folder }はフォルダーではありません
saving-other-copy = 別に起動したこのゲームが、{ $title }の対戦を保存していました。

saving-other-cup = 別に起動したこのゲームが、カップ戦を保存していました。

records-not-reset = 記録をリセットできません：{ $file }：{ $why }。
records-no-such-game = その対戦は記録にありません
records-game-missing = { $file }が見つからないか、読み込めません
import-too-many-seats = 1台の端末に置ける通信対戦は{ $most }件までのため、{ $count }件の席は取り込みませんでした。

file-unreadable = { $file }を読み込めません：{ $why }。
file-wrong-game = { $file }の中身は{ $game }ではなく、{ $found }の対戦です。
settings-mended = { $file }を修復しました：{ $faults }。
progress-bad-rows = { $file }の読み込めない{ $count }行を省きました。最初の行の問題：{ $why }。
file-kept = { $trouble }ファイルは{ $place }として残してあります。
file-left = { $trouble }ファイルはそのままにしてあります。
file-more-troubles = ほかのファイルにも問題があります。移動したものは{ $folder }にあります。

file-empty = 中身が空です
file-not-text = テキストでないか、BOMのないUTF-16です
file-not-plain = 通常のファイルではありません
file-too-large = 上限の{ $kibibytes } KiBを超えています
file-too-deep = 入れ子が上限の{ $most }段を超えています
file-fault = { $line }行{ $column }列：{ $fault }
fault-cut-short = ファイルが途中で終わっています
fault-expected-mark = ここには`{ $mark }`が必要です
fault-expected-switch = ここにはtrueかfalseが必要です
fault-expected-whole-number = ここには整数が必要です
fault-expected-number = ここには数値が必要です
fault-out-of-range = 数値が大きすぎるか小さすぎます
fault-wrong-length = リストの長さが違います（{ $found }）
fault-missing-field = `{ $field }`がありません
fault-repeated-field = `{ $field }`が重複しています
fault-unknown-name = `{ $name }`は次のどれでもありません：{ $known }
fault-trailing-text = 閉じかっこの後に余分な文字があります
fault-unexpected = ここには書けない内容です
file-format-zero = 形式0は存在しません
file-format-newer = 新しいバージョンで作られた形式{ $format }のファイルです
file-bad-date = 日時は2026-12-25T18:30:00Zのように書きます（{ $date }は使えません）
file-impossible-game = { $number }件目の対戦はありえない内容です
file-unfinished-game = 中の対戦が終わっていません
file-no-such-puzzle = { $date }に{ $game }のパズルはありません
file-mistake-after-end = 終了後の局面でのミスが含まれています
cup-needs-entrants = カップ戦は2～4人用で、1人は人間である必要があります
cup-rival-twice = 同じライバルは重複して参加できません
cup-impossible = 対戦と結果が食い違っています
settings-none = 設定が入っていません

settings-must-be = { $field }には{ $expected }を指定します
settings-unknown = { $field }という設定はありません
settings-more = ほか{ $more }件
settings-expected-switch = trueかfalse
settings-expected-level = { $least }～{ $most }の数値
settings-expected-names = 名前3つまでのリスト
settings-expected-pack = 名前かパス名
settings-expected-text = 1行のテキスト
settings-expected-keys = 操作とキーの対応表
settings-expected-games = ゲームのリスト
settings-expected-computer = { $game }のCPUプレイヤー
settings-expected-seats = { $game }のプレイヤー2人

share-none = テキストに共有された対戦がありません。対戦データは「{ $start }」で始まります
share-cut-short = 対戦データが途切れています。全体をコピーしてください
share-garbled = 対戦データが壊れています。文字に誤りか過不足があります
share-too-long = テキストが1 MiBを超えていて、対戦データにしては長すぎます
share-newer = 新しいバージョンで作られた形式{ $format }の対戦データです
share-impossible = ありえない内容の対戦データです：{ $why }
share-no-moves = 手順の前で終わっています
share-out-of-range = { $number }は範囲外です
share-too-late = 日付が9999年より後です

export-unreadable = { $name }を読み込めません：{ $why }
export-left-out = { $name }は書き出しませんでした：{ $why }。
import-bad-file = 中の{ $name }を読み込めません：{ $why }
backup-not-a-zip = zipでないか、途中で切れています
backup-not-ours = Pips & Pebblesから書き出したファイルではありません
backup-too-large = 合計が上限の{ $megabytes } MBを超えています
backup-no-room = これを含めると上限の{ $megabytes } MBを超えます
import-language-differs = 同じコードの別の言語がすでにあるため、言語{ $code }は取り込みませんでした。
import-language-failed = 言語{ $code }は取り込みませんでした：{ $why }。
import-language-in-browser = 自作の言語はデスクトップ版でしか使えないため、言語{ $code }は取り込みませんでした。
import-done =
    { $games ->
        [0] 新しく取り込んだ終了済みの対戦はありません。
       *[other] 終了済みの対戦を{ $games }件取り込みました。
    }{ $saves ->
        [0] { "" }
       *[other] 進行中の対戦を{ $saves }件取り込みました。
    }
import-set-aside = この端末に別の対戦があるため、進行中の対戦{ $count }件は別に保管しました。
import-cut-short = 残りは書き込めませんでした。ファイルを残しておき、もう一度取り込んでください。

browser-storage-full = ブラウザーの保存領域がいっぱいです
browser-storage-blocked = ブラウザーの保存領域がブロックされています
browser-storage-off = ブラウザーの保存領域が無効になっています
browser-storage-unreachable = ブラウザーの保存領域にアクセスできません
browser-storage-silent = ブラウザーの保存領域が応答しません
browser-storage-gave-up = ブラウザーの保存処理が中断されました
browser-storage-newer = ブラウザーの保存領域は、新しいバージョンのゲームのものです
browser-storage-failed = ブラウザーの保存領域でエラーが起きました（{ $name }：{ $why }）
browser-pack-not-kept = パック{ $name }を次回のために保存できません：{ $why }
browser-pack-not-removed = パック{ $name }は次回また表示されます：{ $why }。
browser-file-kept = { $trouble }ファイルは別に保管してあり、データの書き出しにも含まれます。
browser-more-troubles = ほかのファイルにも問題があります。別に保管したものは、データの書き出しに含まれます。
browser-pack-unreadable = パック{ $name }を読み込めません：{ $why }
browser-pack-missing = このブラウザーに{ $name }というパックはありません
import-studies = 研究を{ $count }件追加しました。
