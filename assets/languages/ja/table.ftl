hint-thinking = 考え中…

result-winner = { $name }・勝者

dice-pass = パス
dice-pass-for = パス +{ $pot }
dice-roll = 振る
dice-long-sum = … + { $sum }（計{ $rolls }投）

dice-rolled =
    { $who ->
        [you] あなたの出目は{ $first }と{ $second }
       *[other] { $who }の出目は{ $first }と{ $second }
    }
dice-in-pot = ポット：{ $pot }
dice-passed =
    { $who ->
        [you] あなたはパスしました
       *[other] { $who }はパスしました
    }
show-big-bank = +{ $pot }！
show-big-bank-caption =
    { $who ->
        [you] あなたが大量得点
       *[other] { $who }が大量得点
    }
dice-banked =
    { $who ->
        [you] あなたが{ $pot }点を確定しました
       *[other] { $who }が{ $pot }点を確定しました
    }
dice-lost-turn =
    { $who ->
        [you] あなたのターンは終わりです
       *[other] { $who }のターンは終わりです
    }
dice-lost-pot =
    { $who ->
        [you] ポットの{ $pot }点を失いました
       *[other] { $who }はポットの{ $pot }点を失いました
    }
review-rolled =
    { $who ->
        [you] あなたの出目は{ $roll }
       *[other] { $who }の出目は{ $roll }
    }
review-passed =
    { $who ->
        [you] あなたは{ $pot }点でパス
       *[other] { $who }は{ $pot }点でパス
    }

versus = { $first } 対 { $second }
table-players =
    { $count ->
        [2] 2人対戦
        [3] 3人対戦
       *[4] 4人対戦
    }
all-games = ゲーム一覧
table-hint = ヒント
open-rules = ルール
table-menu = メニュー

name-partly-drawn-at-table = プレイヤー{ $number }の名前にはフォントにない文字があり、四角で表示されます。名前はそのまま保存されます。

setup-start = 開始
go-back = 戻る
setup-subtitle = 新しいゲーム
name-hint = 名前を入力
setup-your-name = あなたの名前
setup-names = 名前
setup-names-note = この名前はすべてのゲームで使われます。CPU戦では、あなたはプレイヤー1です。
name-partly-drawn = フォントにない文字は四角で表示されます。名前はそのまま保存されます。

plate-playing-at = プレイ中・{ $level }
plate-your-turn = あなたの番
plate-playing = プレイ中
plate-game-over = ゲーム終了
plate-waiting = 待機中
table-undo = 戻す
table-redo = 進める

turn-of-another =
    { $who ->
        [you] あなたの番です。操作機器を替えるには、メニューを開いてください。
       *[other] { $who }の番です。操作機器を替えるには、メニューを開いてください。
    }
move-refused = { $why }この対戦は続けられませんが、メニューで最初からやり直せます。

seat-computer = CPU
standing-scores = { $first }対{ $second }
result-new-game = 新しいゲーム
game-not-counted = 途中から始めたため、この対戦は記録の集計に入りません。

seat-you = あなた
seat-namesake = { $name }（{ $number }）
opponent-with-strength = { $name }（{ $strength }）
whose-turn =
    { $who ->
        [you] あなたの番
       *[other] { $who }の番
    }
outcome-draw = 引き分け！
outcome-won =
    { $who ->
        [you] あなたの勝ち！
       *[other] { $who }の勝ち！
    }
outcome-shared = { $names }が同点で勝利！
names-joined = { $first }と{ $second }

a-person = 人間
none-yet = まだありません。
