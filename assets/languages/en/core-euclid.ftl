game-title-euclid = Euclid

euclid-rule-bad-pile = a pile holds 1 to 999 stones, not { $pile }
euclid-rule-bad-multiple =
    { $most ->
        [1] with piles of { $first } and { $second } the only multiple is 1
       *[other] with piles of { $first } and { $second } the multiple is 1 to { $most }
    }

euclid-advice-take =
    { $stones ->
        [one] Take { $stones } stone
       *[other] Take { $stones } stones
    }
euclid-advice-wins = { euclid-advice-take }: that empties the pile and wins
euclid-advice-forced-winning = { euclid-advice-take }: it is forced, but you can still force a win
euclid-advice-forced-losing = { euclid-advice-take }: it is forced, and you need them to slip
euclid-advice-sure-way = { euclid-advice-take }: leaving { $left } and { $smaller } is the one sure way to win

euclid-setting-piles = two piles of 1 to 999

achievement-puppet-master = Puppet master
achievement-puppet-master-description = Win at Euclid after forcing your opponent's move three times.
achievement-golden-touch = The golden touch
achievement-golden-touch-description = Beat Perfect at Euclid. It will not take it well.
