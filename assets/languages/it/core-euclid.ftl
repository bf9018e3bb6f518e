game-title-euclid = Euclide
euclid-rule-bad-pile = un mucchio ha da 1 a 999 sassi, non { $pile }
euclid-rule-bad-multiple =
    { $most ->
        [1] con mucchi di { $first } e { $second } l'unico multiplo è 1
       *[other] con mucchi di { $first } e { $second } il multiplo va da 1 a { $most }
    }
euclid-advice-take =
    { $stones ->
        [one] Togli { $stones } sasso
       *[other] Togli { $stones } sassi
    }
euclid-advice-wins = { euclid-advice-take }: svuoti il mucchio e vinci
euclid-advice-forced-winning = { euclid-advice-take }: è una mossa forzata, ma hai ancora la vittoria in mano
euclid-advice-forced-losing = { euclid-advice-take }: è una mossa forzata, e ti serve una svista del rivale
euclid-advice-sure-way = { euclid-advice-take }: lasciare { $left } e { $smaller } è l'unico modo sicuro di vincere
euclid-setting-piles = due mucchi da 1 a 999
achievement-puppet-master = Tirare i fili
achievement-puppet-master-description = Vinci a Euclide dopo aver forzato tre volte la mossa del rivale.
achievement-golden-touch = Il tocco di Mida
achievement-golden-touch-description = Batti Perfetto a Euclide. Non la prenderà bene.
