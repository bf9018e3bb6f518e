game-title-euclid = Euclides
euclid-rule-bad-pile = uma pilha tem de 1 a 999 pedras, não { $pile }
euclid-rule-bad-multiple =
    { $most ->
        [1] com pilhas de { $first } e { $second }, o único múltiplo é 1
       *[other] com pilhas de { $first } e { $second }, o múltiplo vai de 1 a { $most }
    }
euclid-advice-take =
    { $stones ->
        [one] Tire { $stones } pedra
       *[other] Tire { $stones } pedras
    }
euclid-advice-wins = { euclid-advice-take }: você esvazia a pilha e vence
euclid-advice-forced-winning = { euclid-advice-take }: a jogada é forçada, mas você ainda pode garantir a vitória
euclid-advice-forced-losing = { euclid-advice-take }: a jogada é forçada, e você depende de um deslize do rival
euclid-advice-sure-way = { euclid-advice-take }: deixar { $left } e { $smaller } é o único jeito garantido de vencer
euclid-setting-piles = duas pilhas de 1 a 999
achievement-puppet-master = Mexendo os pauzinhos
achievement-puppet-master-description = Vença no Euclides depois de forçar três vezes a jogada do rival.
achievement-golden-touch = Toque de Midas
achievement-golden-touch-description = Vença o Perfeito no Euclides. Ele não vai levar na esportiva.
