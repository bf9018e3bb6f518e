game-title-euclid = Euklides

euclid-rule-bad-pile = stos liczy od 1 do 999 kamieni, a nie { $pile }
euclid-rule-bad-multiple =
    { $most ->
        [1] przy stosach { $first } i { $second } jedyny mnożnik to 1
       *[other] przy stosach { $first } i { $second } mnożnik wynosi od 1 do { $most }
    }

euclid-advice-take =
    { $stones ->
        [one] Weź { $stones } kamień
        [few] Weź { $stones } kamienie
        [many] Weź { $stones } kamieni
       *[other] Weź { $stones } kamienia
    }
euclid-advice-wins = { euclid-advice-take }: opróżnisz stos i wygrasz
euclid-advice-forced-winning = { euclid-advice-take }: ruch jest wymuszony, ale wygraną wciąż masz w ręku
euclid-advice-forced-losing = { euclid-advice-take }: ruch jest wymuszony, pozostaje liczyć na błąd rywala
euclid-advice-sure-way = { euclid-advice-take }: zostawienie { $left } i { $smaller } to jedyna pewna droga do wygranej

euclid-setting-piles = dwa stosy od 1 do 999

achievement-puppet-master = Władca marionetek
achievement-puppet-master-description = Wygraj w Euklidesa, trzykrotnie wymuszając ruch rywala.
achievement-golden-touch = Dotyk Midasa
achievement-golden-touch-description = Pokonaj Idealnego w Euklidesa. Źle to zniesie.
