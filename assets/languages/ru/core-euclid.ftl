game-title-euclid = Евклид

euclid-rule-bad-pile = в кучке от 1 до 999 камней, а не { $pile }
euclid-rule-bad-multiple =
    { $most ->
        [1] при кучках { $first } и { $second } множитель может быть только 1
       *[other] при кучках { $first } и { $second } множитель — от 1 до { $most }
    }

euclid-advice-take =
    { $stones ->
        [one] Возьми { $stones } камень
        [few] Возьми { $stones } камня
        [many] Возьми { $stones } камней
       *[other] Возьми { $stones } камня
    }
euclid-advice-wins = { euclid-advice-take }: кучка опустеет, и это победа
euclid-advice-forced-winning = { euclid-advice-take }: ход вынужденный, но победа всё ещё в твоих руках
euclid-advice-forced-losing = { euclid-advice-take }: ход вынужденный, вся надежда на ошибку соперника
euclid-advice-sure-way = { euclid-advice-take }: оставить { $left } и { $smaller } — единственный верный путь к победе

euclid-setting-piles = пара кучек от 1 до 999

achievement-puppet-master = Кукловод
achievement-puppet-master-description = Выиграй в «Евклида», трижды не оставив сопернику выбора.
achievement-golden-touch = Золотые руки
achievement-golden-touch-description = Обыграй Идеального в «Евклида». Он этого не простит.
