game-title-skunk = Skunk
opponent-easy-at-skunk = 超かんたん

skunk-rule-bad-target = 目標点は100、200、300のどれかです（{ $target }にはできません）
skunk-rule-pot-after-end = 得点が{ $first }対{ $second }ならプレイヤー1の番の前にゲームが終わるので、ポットはありません

achievement-authors-challenge = 盛大な拍手を
achievement-authors-challenge-description = 原作者からの挑戦状。目標200点のSkunkで、「てごわい」に10戦中6勝する。
achievement-smelling-of-roses = 最後はバラの香り
achievement-smelling-of-roses-description = ダブルスカンクで50点以上を失い、それでも勝つ。
achievement-no-sense-of-smell = におい知らず
achievement-no-sense-of-smell-description = Skunkの1ターンで60点以上を確定する。
