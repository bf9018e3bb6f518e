game-title-awarchi = Awarchi
game-title-kalah = Kalaha

awarchi-rule-bad-start = na początku w dołku jest od 1 do 6 ziaren, a nie { $beans }
awarchi-rule-no-perfect = perfect gra w Awarchi i kalahę z 4 ziarnami w dołku, a na dowolnych zasadach przy najwyżej { $most } ziarnach w dołkach

awarchi-setting-rules = pięć własnych zasad

achievement-full-of-beans = Klęska urodzaju
achievement-full-of-beans-description = Zbij naraz co najmniej 12 ziaren w Awarchi lub kalasze.
achievement-head-gardener = Naczelny ogrodnik
achievement-head-gardener-description = Pokonaj w Awarchi lub kalasze komputer o sile 8 lub większej.
