rivals-title = ライバル
rival-not-met = まず{ $name }に勝ちましょう。
rivals-one-name = { $game }では、どの顔でも相手の名前は{ $name }です。
rival-results =
    { $played ->
        [0] 未対戦
       *[other] { $won }勝{ $lost }敗
    }
rival-next = 次のライバル：{ $name }
rival-next-play = 対戦
rival-choose = 対戦相手
medal-beaten = 勝利
medal-well-played = 好プレイ
medal-spoken = メダル：{ $title }
medal-beaten-title = { $name }に勝利
medal-beaten-note = { $game }のメダル
medal-well-played-note = { $name }戦での好判断をたたえるメダル
medal-terms-chance = メダルは2つ。勝てば1つ、出目にかかわらずミスで失った勝率が{ $most }以下ならもう1つです。ヒントや形勢を見ると、どちらももらえません。
medal-terms-sure-win = メダルは2つ。勝てば1つ、ミスなしで勝てばもう1つです。ヒント、待った、形勢を使うと、どちらももらえません。
medal-terms-beans = メダルは2つ。勝てば1つ、勝敗にかかわらずミスで失った豆が{ $most }個以下ならもう1つです。ヒント、待った、形勢を使うと、どちらももらえません。
rating-none = アシストなしで対戦を終えると、ここに実力が表示されます。
rating = あなたの実力：{ $points }/100
rating-steady = あなたの実力：{ $points }/100（直近5戦で横ばい）
rating-up = あなたの実力：{ $points }/100（直近5戦で{ $up }アップ）
rating-down = あなたの実力：{ $points }/100（直近5戦で{ $down }ダウン）

awarchi-style =
    { $rung ->
        [0] 手近な穴をまくので、最悪の手もよく打ちます。
        [1] 豆を守ってばかりで、取るのを忘れます。
        [2] 目先の豆をできるだけ取り、あなたの応手は見ません。
        [3] 先は読みますが、取れる豆には目がありません。エサでつりましょう。
       *[4] 弱点はありません。先手を取り、ミスなく打ちましょう。
    }

cup-title = カップ戦
launcher-cup = カップ戦
cup-note = 各ゲームを1回ずつ、全部で15分ほどの大会です。1勝で勝ち点{ $points }、勝ち点がいちばん多い人が優勝です。
cup-trophies = 優勝：{ $count }回
cup-replaces = 進行中のカップ戦があります。新しく始めると上書きされます。
cup-entrants = 参加者
cup-name = 名前
cup-next = 次は{ $game }：{ $names }
cup-places = { $game }は全員で対戦し、順位に応じて勝ち点が入ります：{ $points }。
cup-guest = 3人では1人余るので、2人用のゲームには{ $name }がゲスト参加します。ゲストに勝ち点は入りません。
cup-beat = { $game }：{ $winner }が{ $loser }に勝利
cup-drew = { $game }：{ $first }と{ $second }は引き分け
cup-play = 対戦
cup-start-over = 最初から…
cup-new = 新しい大会
cup-standings = 順位表
cup-line-spoken = { $place }位：{ $name }。勝ち点{ $points }
cup-won = { $name }の優勝！
cup-won-by-you = あなたの優勝！
cup-shared = { $names }が同点優勝！

puzzles-title = 今日のパズル
puzzles-streak =
    { $days ->
        [0] 1問解いて連続記録を始めよう
       *[other] 連続記録：{ $days }日
    }
puzzles-streak-rescue = 昨日は解いていません。今日中に昨日のパズルを1問解けば、{ $days }日の連続記録が復活します。
puzzles-mistakes = ミスの復習（{ $count }）
puzzles-share = 共有
puzzles-copied = 結果をコピーしました。答えは含まれません。
puzzles-shared = Pips & Pebbles { $date }：{ $results }・{ $days }日連続
puzzle-status-solved =
    { $tries ->
        [1] 一発で正解
       *[other] { $tries }回目で正解
    }
puzzle-status-tried = まだ解けていません
calendar-earlier = 前の月
calendar-later = 次の月
calendar-month = { $year }年{ month-name }
calendar-day-spoken = { $day }。正解数：{ $solved }
day-title = { month-name }{ $day }日（{ weekday-short }）
day-title-today = 今日、{ $title }
weekday-name =
    { $weekday ->
        [1] 月曜日
        [2] 火曜日
        [3] 水曜日
        [4] 木曜日
        [5] 金曜日
        [6] 土曜日
       *[7] 日曜日
    }
weekday-short =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
month-name =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }

puzzle-daily-dice = { weekday-name }のパズル。振るか、パスか？勝率が高いのはどちらでしょう。
puzzle-daily-line = { weekday-name }のパズル。勝てる手は1つだけ。見つけて、最後まで打ちましょう。
puzzle-mistake = { $date }にミスをした局面です。最善手は？
puzzle-go-on = ここまでは正解。相手の最善の守りを破って、勝ち切りましょう。
puzzle-wrong-dice = 残念。{ $reason }。
puzzle-wrong-loses = その手では勝ちを逃します。最善を尽くされると、相手の勝ちです。
puzzle-wrong-margin =
    { $beans ->
        [0] { $hole }番では勝ちを逃します。最善で守られると引き分けです。
       *[other] { $hole }番では勝ちを逃します。最善で守られると{ $beans }個差の負けです。
    }
puzzle-wrong-unmeasured = { $hole }番では勝ちを逃します。
puzzle-wrong-beans = { $hole }番は、最善手より豆{ $beans }個の損です。
puzzle-answer = { $reason }。
puzzle-solved = 正解！{ $reason }。
puzzle-again = もう一度
puzzle-explain = 解説
puzzle-show-me = 手順を見る
puzzle-next = 次へ
puzzle-leave = パズル一覧に戻る
show-solved = 正解！
show-solved-caption =
    { $misses ->
        [0] 一発クリア
       *[other] ついに解けた
    }
