game-title-awarchi = Awarchi
game-title-kalah = Kalah

awarchi-rule-bad-start = a hole starts with 1 to 6 beans, not { $beans }
awarchi-rule-no-perfect = perfect plays Awarchi and Kalah from 4 beans a hole, and any rules with up to { $most } beans in the holes

awarchi-setting-rules = the five house rules

achievement-full-of-beans = Full of beans
achievement-full-of-beans-description = Capture 12 beans or more at once in Awarchi or Kalah.
achievement-head-gardener = Head gardener
achievement-head-gardener-description = Beat skill 8 or better at Awarchi or Kalah.
