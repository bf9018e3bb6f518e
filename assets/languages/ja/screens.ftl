about-title = クレジット
about-thanks = マイコン時代のゲームを、原作者のみなさんへの感謝を込めて作り直しました。
about-small-print = Pips & Pebbles { $version }、MITライセンス。Bevy、egui、Kiraを使用しています。フォントのライセンスはSIL Open Font Licenseです。
about-done = 完了

award-earned = { $title }・達成

data-title = データ
data-note = 設定、対戦、記録、パック、言語を1つのファイルにまとめます。どの端末でも、取り込むと今あるデータに追加されます。
data-note-browser = ブラウザーはサイトのデータを消すことがあります（Safariでは1週間アクセスがない場合）。書き出しておくと安心です。
data-with-seats = 通信対戦の席も含める
data-with-seats-note = そのファイルがあれば、だれでもあなたの代わりに打てます。
data-export = 書き出す…
data-import = 取り込む…
data-importing = 取り込み中：{ $share }。ゲームを閉じないでください。
data-dialog-filter = Pips & Pebblesのデータ
data-not-exported = 書き出せませんでした：{ $why }。
data-not-imported = { $name }から取り込めませんでした：{ $why }。

keys-title = キー
keys-note = 操作を選び、新しいキーを押してください。Space、Enter、Esc、Tab、矢印、数字のキーは変更できません。
keys-press = キーを押す…
keys-usual = 初期設定に戻す

lab-title = 作戦ラボ
lab-duel = 対決
lab-game = ゲーム
lab-finding = 「{ $first }」が「{ $second }」に勝つ割合です。対戦数は{ $games }。真の勝率は、信頼度95%で{ $low }%～{ $high }%です。
lab-finding-with-draws = { $finding }引き分け：{ $draws }。
lab-again = もう一度
lab-first-seat = 先手
lab-second-seat = 後手
lab-first-rolls = 先手：振る回数
lab-second-rolls = 後手：振る回数
lab-first-hold = 先手：パスの点数
lab-second-hold = 後手：パスの点数

launcher-subtitle = 度胸と計算の小さなゲーム集
records-title = 記録
packs-title = パック
settings-title = 設定
card-continue = 続きから・{ $standing }
card-won = { $played }戦{ $won }勝
card-played = { $played }回プレイ
card-new = 未挑戦
card-spoken = { $title }。{ $tagline } { $status }
card-set-up = { $game }を新しく始める…
launcher-more-games = +{ $count }
group-contests = 挑戦
group-learn = 学ぶ
group-options = オプション
group-rivals-note = 各ゲームに5人の強敵
group-cup-note = 全ゲームで総合勝負
cup-continue = 続きから
group-records-note = 成績と振り返り
group-lab-note = 作戦を試す
group-packs-note = 見た目を変える

packs-add = パック追加…
packs-check = 検査
packs-remove = 削除…
remove-pack-title = { $name }を削除しますか？
remove-pack-text = このブラウザーからパックを削除します。zipがあれば、いつでも追加し直せます。
remove-pack-yes = 削除
pack-report-checking = すべてのファイルを検査中…
pack-report-count =
    { $count ->
        [0] パックに問題はありません。
       *[other] パックに{ $count }件の問題があります。
    }
packs-drop = パックのzipをここにドロップしても追加できます。
packs-in-use = { $name }・使用中
pack-name-parlour = サロン
pack-about-parlour = ランプに照らされたゲームテーブル。フェルト、クルミ材、象牙に素焼き。
pack-name-pocket = ポケット
pack-about-pocket = 電卓のような灰緑色の液晶。白黒のドット絵とビープ音。
pack-name-textmode = テキスト画面
pack-about-textmode = Commodore 128やDOSを思わせる、16色とチップサウンド。
pack-name-high-contrast = 高コントラスト
pack-about-high-contrast = 黒地に白と黄色のサロン。太い輪郭と無地のテーブル。

language-title = 言語
language-note = 翻訳は言語モデルによるもので、誤りがあるかもしれません。修正の送り方は、マニュアルの言語のページをご覧ください。
language-of-system = システムに合わせる
language-unknown = 「{ $code }」という言語はないため、英語で表示します。
language-faulty = { $problem }読み込めないメッセージは英語で表示します。

paste-title = 対戦を貼り付け
paste-note = 振り返りの「コピー」ボタンで、対戦を短いテキストにできます。
paste-field = 対戦
paste-hint = ここに貼り付け
paste-clipboard = クリップボードから
open-review = 振り返り
paste-refused = 読み込めません：{ $why }。

pause-title = 一時停止
pause-resume = 再開
pause-chances = 形勢を表示
pause-restart = 最初から
quit = 終了
pause-saved = 1手ごとに自動で保存されます。
rules-title = { $game }の遊び方
rules-done = わかった
rules-lesson = レッスンを受ける

offer-title = { $game }は初めてですか？
offer-text = { $summary }実際に遊びながら、1分ほどで覚えられます。
offer-teach = 教わる
offer-play = すぐ遊ぶ
quit-title = 本当に終了しますか？
quit-text = 進行中の対戦は、次回続きから遊べます。
quit-stay = 戻る
replace-title = 対戦を上書きしますか？
replace-text = { $game }に途中の対戦があります。この対戦を始めると上書きされます。
replace-keep = 残す
replace-start = 上書きする
losing-pass-title = パスすると負けです
losing-pass-text = まだ得点が足りず、次のターンもありません。勝つには振るしかありません。
losing-pass-no = 続ける
losing-pass-yes = それでもパス
last-place-pass-title = パスすると最下位です
last-place-pass-text = 全員に負けたままで、次のターンもありません。カップ戦では、最下位に勝ち点は入りません。
chances-question-title = 形勢を表示しますか？
chances-question-text = 形勢を見るとアシストありの扱いになり、この対戦ではメダルをもらえません。
chances-question-no = メダルをねらう
import-unfinished-title = 取り込みが中断されました
import-unfinished-text = ファイルの一部しか取り込めていません。残りは、同じファイルをもう一度取り込んでください。重複して追加されることはありません。
import-unfinished-later = あとで
reset-no = 残す
reset-yes = リセット
reset-records-title = 記録をリセットしますか？
reset-records-text = 終了した対戦、統計、ハイスコア、実績がすべて消えます。
reset-scores-title = ハイスコアをリセットしますか？
reset-scores-text = ほかの記録は残ります。

records-awards = 実績
records-paste = 対戦を貼る…
records-reset = リセット…
records-results = 成績
records-empty = { $game }を最後まで遊ぶと、ここに表示されます。
records-none-counted = 集計できる対戦がまだありません。カップ戦と、途中から始めた対戦は対象外です。
records-against = 相手
records-played = 対戦数
records-won = 勝利
records-streak = 連勝
records-best = 最高
records-streak-note = 「連勝」は現在の連勝数、「最高」はその最高記録です。
records-dice = サイコロは公平？
records-dice-note = 線は公平なサイコロの理論値です。
progress-in-chances = 各ゲームでミスにより失った勝率（%）。
progress-in-wins = 各ゲームで逃した必勝の機会。
progress-in-beans = 各ゲームでミスにより失った豆（全手の合計、推定）。
records-progress = 上達度
records-progress-empty = 2回遊ぶと、ここにミスのグラフが表示されます。
records-progress-note = { $unit }太線は直近{ $games }戦の平均で、低いほど好成績です。
records-progress-spoken = 平均は{ $from }から{ $to }へ
records-recent = 最近の対戦
records-recent-note = 選ぶと振り返りができます。
records-assisted = アシストあり
records-not-counted = 集計外
records-in-cup = カップ戦
records-computers = CPU
headline =
    { $outcome ->
        [drawn] 引き分け { $scores }
        [won] 勝ち { $scores }
        [lost] 負け { $scores }
       *[named] { $names }の勝ち { $scores }
    }
headline-against =
    { $outcome ->
        [drawn] { $level }と引き分け { $scores }
        [won] { $level }に勝ち { $scores }
        [lost] { $level }に負け { $scores }
       *[named] { $names }が{ $level }に勝ち { $scores }
    }

result-again = もう一度
result-reviewing = 手順を分析中…
result-back = 結果に戻る
result-no-medal = ヒント、待った、形勢のどれかを使ったため、この対戦のメダルはありません。
result-cup-points = 勝ち点：{ $points }

settings-sound = 音
settings-effects = 効果音
settings-music = 音楽
settings-speed = 速さ
settings-reduced-motion = 動きを減らす
settings-vibration = 振動
settings-remarks = 相手のセリフ
settings-interface-size = 表示サイズ
settings-fullscreen = 全画面
settings-pack = パック
settings-pack-note = 絵と音
settings-data-note = 書き出しと取り込み
settings-keys-note = 変更
sound-off = 音：オフ
sound-on = 音：オン
speed-now = 速さ：{ $speed }
link-unreadable = リンクの対戦を開けません：{ $why }。
packs-open-folder = フォルダーを開く
packs-folder-is = パックは{ $folder }にあります。
remove-pack-text-desktop = パックを一覧から外します。ファイルはデータフォルダーのaside/packsに移されます。
file-saved = { $name }として保存しました。
file-not-saved = 保存できませんでした：{ $why }。
