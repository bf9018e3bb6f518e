grade-forced = 強制
grade-best = 最善手
grade-slip = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手

amount-points = { $points }%
amount-beans = 豆{ $beans }個
amount-sure-wins = 必勝の機会{ $wins }回
amount-tiny = 0.1%未満
amount-about = およそ{ $amount }
amount-tiny-bare = <0.1

comment-roll = 振る
comment-pass = パス
comment-take = { $multiple }組取る
comment-hole = { $hole }番の穴
comment-sure-win = { $grade }：「{ $best }」なら必勝でした
comment-better = { $grade }：「{ $best }」のほうが{ $amount }の得でした
comment-better-chance = { $grade }：「{ $best }」のほうが勝率は{ $amount }上でした
comment-estimate = { $judgement }（推定）
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }。幸運で{ $amount }のプラス
comment-unlucky = { $judgement }。不運で{ $amount }のマイナス

verdict-with-dice = { $luck }。{ $choices }
verdict-lucky =
    { $who ->
        [you] 幸運であなたの勝率は{ $amount }上がりました
       *[named] 幸運で{ $name }の勝率は{ $amount }上がりました
    }
verdict-unlucky =
    { $who ->
        [you] 不運であなたの勝率は{ $amount }下がりました
       *[named] 不運で{ $name }の勝率は{ $amount }下がりました
    }
verdict-no-luck =
    { $who ->
        [you] あなたのサイコロ運は良くも悪くもありませんでした
       *[named] { $name }のサイコロ運は良くも悪くもありませんでした
    }
verdict-choices-free =
    { $who ->
        [you] 判断による損はありません
       *[named] { $name }の判断による損はありません
    }
verdict-choices-cost =
    { $who ->
        [you] 判断による損は{ $cost }%です
       *[named] { $name }の判断による損は{ $cost }%です
    }
verdict-choices-cost-chance =
    { $who ->
        [you] 判断で失った勝率は{ $amount }です
       *[named] { $name }が判断で失った勝率は{ $amount }です
    }

verdict-flawless =
    { $who ->
        [you] あなたにミスはありませんでした
       *[named] { $name }にミスはありませんでした
    }
verdict-seems-flawless =
    { $who ->
        [you] CPUが見たかぎり、あなたにミスはありませんでした
       *[named] CPUが見たかぎり、{ $name }にミスはありませんでした
    }
verdict-let-slip =
    { $who ->
        [you] あなたは{ $amount }を逃しました
       *[named] { $name }は{ $amount }を逃しました
    }
verdict-cost =
    { $who ->
        [you] 毎回の最善手と比べて、あなたは合計で{ $amount }の損でした
       *[named] 毎回の最善手と比べて、{ $name }は合計で{ $amount }の損でした
    }
verdict-cost-per-move =
    { $who ->
        [you] 最善手と比べて、あなたは1手あたり{ $amount }の損でした
       *[named] 最善手と比べて、{ $name }は1手あたり{ $amount }の損でした
    }

amount-score = { $points }点
verdict-lucky-points =
    { $who ->
        [you] あなたは幸運で{ $amount }得をしました
       *[named] { $name }は幸運で{ $amount }得をしました
    }
verdict-unlucky-points =
    { $who ->
        [you] あなたは不運で{ $amount }損をしました
       *[named] { $name }は不運で{ $amount }損をしました
    }
verdict-choices-cost-points =
    { $who ->
        [you] 判断による損は{ $amount }です
       *[named] { $name }の判断による損は{ $amount }です
    }
chances-score =
    { $who ->
        [you] あなたの予想得点
       *[other] { $who }の予想得点
    }
progress-in-points = 各ゲームでミスにより失った得点の期待値。
outcome-shared-by-many = { $count }人が同点で勝利！
