game-title-euclid = Euklid

euclid-rule-bad-pile = ein Haufen hat 1 bis 999 Steine, nicht { $pile }
euclid-rule-bad-multiple =
    { $most ->
        [1] bei Haufen von { $first } und { $second } geht nur der Faktor 1
       *[other] bei Haufen von { $first } und { $second } ist der Faktor 1 bis { $most }
    }

euclid-advice-take =
    { $stones ->
        [one] Nimm { $stones } Stein
       *[other] Nimm { $stones } Steine
    }
euclid-advice-wins = { euclid-advice-take }: Damit leerst du den Haufen und gewinnst
euclid-advice-forced-winning = { euclid-advice-take }: ein Zwangszug, aber du stehst weiter auf Gewinn
euclid-advice-forced-losing = { euclid-advice-take }: ein Zwangszug, und du musst auf einen Fehler hoffen
euclid-advice-sure-way = { euclid-advice-take }: Nur wenn { $left } und { $smaller } übrig bleiben, gewinnst du sicher

euclid-setting-piles = ein Paar Haufen von 1 bis 999

achievement-puppet-master = Strippenzieher
achievement-puppet-master-description = Gewinne bei Euklid, nachdem du dreimal den Zug des Gegners erzwungen hast.
achievement-golden-touch = Goldenes Händchen
achievement-golden-touch-description = Besiege Perfekt bei Euklid. Er wird es dir übel nehmen.
