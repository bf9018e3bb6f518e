game-title-euclid = Euclides
euclid-rule-bad-pile = un montón tiene de 1 a 999 piedras, no { $pile }
euclid-rule-bad-multiple =
    { $most ->
        [1] con montones de { $first } y { $second } el único múltiplo es 1
       *[other] con montones de { $first } y { $second } el múltiplo va de 1 a { $most }
    }
euclid-advice-take =
    { $stones ->
        [one] Quita { $stones } piedra
       *[other] Quita { $stones } piedras
    }
euclid-advice-wins = { euclid-advice-take }: vacías el montón y ganas
euclid-advice-forced-winning = { euclid-advice-take }: es jugada forzada, pero aún puedes asegurar la victoria
euclid-advice-forced-losing = { euclid-advice-take }: es jugada forzada, y necesitas que tu rival falle
euclid-advice-sure-way = { euclid-advice-take }: dejar { $left } y { $smaller } es la única forma segura de ganar
euclid-setting-piles = dos montones de 1 a 999
achievement-puppet-master = Moviendo los hilos
achievement-puppet-master-description = Gana en Euclides tras forzar tres veces la jugada de tu rival.
achievement-golden-touch = El toque de Midas
achievement-golden-touch-description = Vence a Perfecto en Euclides. No se lo tomará bien.
