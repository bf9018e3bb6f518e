game-title-dicegame = Dicegame

dicegame-rule-bad-seats = Dicegameは2～4人用です（{ $seats }人では遊べません）
dicegame-rule-bad-round = ラウンドは1～10です（{ $round }にはできません）
dicegame-rule-bad-point = NGナンバーは2～12です（{ $point }にはできません）
dicegame-rule-pot-without-point = ポットが{ $pot }なら、1投目で決まるNGナンバーが必要です
dicegame-rule-pot-below-point = ポットはNGナンバーの{ $point }から始まるので、{ $pot }にはなりません
dicegame-rule-early-pass = 1投目の前にはパスできません

achievement-missing-the-point = NGなしの名演技
achievement-missing-the-point-description = Dicegameの1ラウンドで150点以上を確定する。
achievement-four-hundred-club = 400点クラブ
achievement-four-hundred-club-description = Dicegameを400点以上で終える。
achievement-by-a-whisker = ヒゲ一本の差
achievement-by-a-whisker-description = Dicegameで1点差か2点差で勝つ。
