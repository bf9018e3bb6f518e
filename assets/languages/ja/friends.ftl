friends-title = フレンド
launcher-friends-waiting = あなたの番・{ $count }
friends-note = リンクを送れば、どこからでも対戦できます。10分で終えても、10日かけてもかまいません。
friends-invite = 招待…
friends-join = リンクを貼る…
friends-server = サーバー…
friends-games = 進行中の対戦
friends-game = { $game }（相手：{ $names }）
friends-too-many = 通信対戦がすでに{ $most }件あります。先にどれかを終えてください。
friends-own-name = あなたの名前
friends-state-connecting = 接続中…
friends-state-gathering = 参加者を待っています
friends-state-over = 終了：結果を見る
friends-state-stopped = 続行できません
friends-state-waiting = { $name }を待っています
friends-state-late = 勝利宣言できます
friends-state-moved = 別の端末に移動済み
friends-state-imported = 取り込み済み：開いて接続
time-minutes = { $count }分
time-hours = { $count }時間
time-days = { $count }日
title-your-turn = あなたの番・Pips & Pebbles
friends-your-turn-at = { $game }であなたの番です

server-title = サーバー
server-note = サーバーはなくても遊べますが、あれば相手の手が自動で届き、4人まで対戦できます。Pips & Pebblesに公開サーバーはありません。全員が接続できるパソコンで下のコマンドを実行し、そのアドレスをここに入力してください。
server-address = アドレス
server-own-site = 空欄にすると、このサイトのサーバーを使います。
server-change-note = この対戦のサーバーが移転したりなくなったりしたら、別のサーバーのアドレスを入力してください。ここまでの対戦はこの端末から引き継がれます。その後、ほかの人に新しいリンクを送ってください。
server-from-link = このリンクは、この対戦に別のサーバーを指定しています。対戦の参加者から移転の連絡があった場合にだけ承認してください。
server-refused = アドレスが正しくありません：{ $why }。

invite-title = フレンドを招待
invite-game = ゲーム
invite-seats = 人数
invite-route = 方式
invite-by-server = サーバー経由
invite-by-link = リンクを送り合う
invite-by-link-note = 自分のターンを終えたらチャットなどでリンクを送り、返ってきたリンクを開きます。
invite-limit = ターンの制限時間
invite-create = リンクを作る
join-title = リンクを開く
join-field = リンク
join-go = 参加
join-open = 開く
join-invited = { $name }から{ $game }への招待です。
join-limit = 1ターン{ $time }まで
join-set-position = 指定局面から開始
link-refused = このリンクは使えません：{ $why }。
link-known = 前に開いたことのあるリンクです。対戦の現在の状態を表示します。
link-foreign-note = チャットアプリは、リンクをアプリ内のブラウザーで開きます。リンクをコピーし、対戦を始めたブラウザーかゲームで「フレンド」の「リンクを貼る」を選んでください。

lobby-title = { $game }への招待
lobby-title-unknown = 招待
lobby-note = このリンクを送るか、コードを読み取ってもらいましょう。席が埋まると対戦が始まります。この画面で待つ必要はありません。
lobby-only-here = ローカルアドレスのため、このリンクはこのパソコンでしか使えません。
lobby-copy = リンクをコピー
lobby-copied = リンクをコピーしました。
lobby-code-spoken = リンクのQRコード
lobby-free-seat = 空席
lobby-call-off = 中止する
lobby-called-off = 対戦は中止されました。
lobby-unreachable = 現在通信できません：{ $why }。再接続を続けます。
lobby-stopped = この対戦は続行できません：{ $why }。
lobby-forget = この対戦を消す…
lobby-share = リンクを送る…
lobby-watchers-note = このリンクがあれば、だれでも観戦できます。
lobby-remove = 外す
lobby-leave = 退出
lobby-seat-freed = この対戦のあなたの席はなくなりました。
lobby-imported = 取り込んだデータの席です。あなたが指示するまで{ $server }には接続しません。
lobby-connect = 接続
lobby-more = その他…
lobby-less = 閉じる
lobby-move = 別の端末に移す…
lobby-server = サーバーを変更…

send-open = 送る
send-title = ターンを送る
send-first-note = このリンクをチャットなどでフレンドに送り、返ってきたリンクを開いてください。
send-note = このリンクを{ $name }に送り、返ってきたリンクを開いてください。
send-last-note = { $name }も結末を見られるよう、この最後のリンクを送りましょう。
send-no-site = 相手には、ゲームの「フレンド」の「リンクを貼る」から開いてもらいます。
send-paste = 返信を貼る…

plan-title = どこまで振りますか？
plan-note = { $name }は1投ずつ見られないので、やめどきを先に決めます。出目は後で2人とも見られます。
plan-by-pot = ポットで
plan-by-rolls = 回数で
plan-pot-label = ポット
plan-rolls-label = 回数
plan-fewer = 減らす
plan-more = 増やす
plan-pot = ポットが{ $pot }点以上になるまで振り、パスします。
plan-rolls = { $rolls }回振って、パスします。
plan-too-low = トップに立つには、ポットに{ $pot }点必要です。
plan-points = NGナンバーごとに決める…
plan-no-points = どのNGナンバーでも同じにする
plan-point = NGが{ $point }

move-title = 別の端末に移しますか？
move-text = 移動先で開く専用リンクを作ります。この端末では、この対戦を遊べなくなります。
move-no = 移さない
move-yes = 席を移す
move-note = このリンクを別の端末で開いてください。リンクがあればだれでもあなたの代わりに打てるので、人には見せないでください。
move-back = やはりここで遊ぶ

friend-connected = 接続済み
friend-away = 離席中
friend-resigned = 降参
friend-with-state = { $name }・{ $state }
friend-came = { $name }が来ました
friend-watching = 満席のため、観戦しています。
friend-reconnecting = 再接続中…打った手は失われません。
friend-no-help = 対戦中は、ヒント、形勢、待ったは使えません。
friend-resigns =
    { $who ->
        [you] あなたは降参しました。
       *[other] { $who }が降参しました。
    }
pause-resign = 降参…
pause-invitation = リンクと席…
resign-title = 降参しますか？
resign-text = 負けとして記録されます。
resign-no = 続ける
resign-yes = 降参する
forget-text = この端末から対戦が消え、あなたの席は二度と戻せません。
forget-yes = 消す
friend-by-link = { $name }・リンク対戦
friend-time-left = このターンは残り{ $time }
friend-late = { $name }は時間切れです
friend-timed-out =
    { $who ->
        [you] あなたの時間切れにより、勝利が宣言されました。
       *[other] { $who }の時間切れにより、勝利が宣言されました。
    }
friend-abandoned = 対戦が途中で止まったため、勝者はいません。
claim-open = 宣言
claim-title = 勝利宣言しますか？
claim-text = このターンの制限時間が過ぎました。対戦は終了し、宣言による勝利として記録されます。
claim-no = まだ待つ
claim-yes = 勝利宣言する
headline-claimed = { $line }（宣言）
headline-abandoned = 中止（対{ $names }）
result-abandoned = 中止
records-a-friend = フレンド

react-open = 表情
react-title = 表情で伝えよう
reaction-hello = よろしく！
reaction-well-played = お見事！
reaction-thinking = うーん…
reaction-ouch = あいたっ！
reaction-thanks = 楽しかった！

result-rematch = 再戦
result-rematch-offered = 再戦の申し込みがあります。
result-dice-verified = サイコロは全員の端末が共同で振り、すべての出目を検証しました。
