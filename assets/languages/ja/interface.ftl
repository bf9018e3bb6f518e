pack-more-problems = { $problem }残り{ $more }件は、「パック」の「検査」で確認できます。

keys-reserved = { $key }はメニュー操作に使うため、割り当てられません。

pack-not-watched = パックを選び直すまで、ファイルの変更は反映されません：{ $why }。

pack-installed = パック{ $id }をインストールしました。
pack-dialog-title = パックの.zipかpack.ronを選択
pack-dialog-filter = パック

clipboard-refused-copy = クリップボードにコピーできませんでした。{ $why }
clipboard-empty = クリップボードにテキストがありません。
clipboard-refused-paste = クリップボードを読み取れません。{ $why }

pack-not-kept = 今は使えますが、{ $why }。
pictures-coming = 画像を読み込んでいます…

chart-sum-came = { $sum }は{ $count }回（理論値は{ $expected }回）

quoted = 「{ $words }」
switch-on = オン
switch-off = オフ
row-spoken = { $label }：{ $value }

dialog-close = 閉じる

app-title = Pips & Pebbles

action-roll = 振る
action-pass = パス（Skunk）
action-fast = 高速（Dicegame）
action-hint = ヒント
action-chances = 形勢を表示
action-undo = 戻す
action-redo = 進める
action-help = ルール
action-sound = 音
action-speed = 速さ
action-fullscreen = 全画面

key-name-space = Space
key-name-enter = Enter
key-name-esc = Esc
key-name-tab = Tab
key-name-backspace = Backspace
key-name-up = 上
key-name-down = 下
key-name-left = 左
key-name-right = 右
key-name-start = Start
key-name-select = Select
