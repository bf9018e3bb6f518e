grade-forced = Без выбора
grade-best = Точно
grade-slip = Огрех
grade-mistake = Ошибка
grade-blunder = Зевок

amount-points = { $points }%
amount-beans =
    { $beans ->
        [one] { $beans } зерно
        [few] { $beans } зерна
        [many] { $beans } зёрен
       *[other] { $beans } зерна
    }
amount-sure-wins =
    { $wins ->
        [one] { $wins } верный выигрыш
        [few] { $wins } верных выигрыша
        [many] { $wins } верных выигрышей
       *[other] { $wins } верного выигрыша
    }
amount-tiny = менее 0,1%
amount-about = примерно { $amount }
amount-tiny-bare = менее 0,1

comment-roll = бросок
comment-pass = пас
comment-take = ход ×{ $multiple }
comment-hole = лунка { $hole }
comment-sure-win = { $grade }: верный выигрыш — { $best }
comment-better = { $grade }: { $best } лучше на { $amount }
comment-better-chance = { $grade }: { $best } давал на { $amount } больше шансов
comment-estimate = { $judgement } (оценка)
worth-estimate = ~{ $worth }
comment-lucky = { $judgement }. Удача принесла { $amount }
comment-unlucky = { $judgement }. Невезение отняло { $amount }

verdict-with-dice = { $luck }; { $choices }
verdict-lucky =
    { $who ->
        [you] Удача повысила твои шансы на { $amount }
       *[named] { $name }: удача повысила шансы на { $amount }
    }
verdict-unlucky =
    { $who ->
        [you] Невезение снизило твои шансы на { $amount }
       *[named] { $name }: невезение снизило шансы на { $amount }
    }
verdict-no-luck =
    { $who ->
        [you] Кости тебе не помогли и не помешали
       *[named] { $name }: кости не помогли и не помешали
    }
verdict-choices-free =
    { $who ->
        [you] ошибок у тебя нет
       *[named] { $name } играет без ошибок
    }
verdict-choices-cost =
    { $who ->
        [you] твои ошибки отняли { $cost }%
       *[named] на ошибках { $name } теряет { $cost }%
    }
verdict-choices-cost-chance =
    { $who ->
        [you] твои решения снизили шансы на { $amount }
       *[named] своими решениями { $name } снижает шансы на { $amount }
    }

verdict-flawless =
    { $who ->
        [you] У тебя ни одной ошибки
       *[named] { $name }: ни одной ошибки
    }
verdict-seems-flawless =
    { $who ->
        [you] Разбор не нашёл у тебя ошибок
       *[named] { $name }: разбор не нашёл ошибок
    }
verdict-let-slip =
    { $who ->
        [you] Ты упускаешь { $amount }
       *[named] { $name } упускает { $amount }
    }
verdict-cost =
    { $who ->
        [you] По сравнению с лучшими ходами ты теряешь в сумме { $amount }
       *[named] По сравнению с лучшими ходами { $name } теряет в сумме { $amount }
    }
verdict-cost-per-move =
    { $who ->
        [you] По сравнению с лучшими ходами ты теряешь { $amount } за ход
       *[named] По сравнению с лучшими ходами { $name } теряет { $amount } за ход
    }

amount-score = { $points } очка
verdict-lucky-points =
    { $who ->
        [you] Удача принесла тебе { $amount }
       *[named] { $name }: удача принесла { $amount }
    }
verdict-unlucky-points =
    { $who ->
        [you] Невезение отняло у тебя { $amount }
       *[named] { $name }: невезение отняло { $amount }
    }
verdict-choices-cost-points =
    { $who ->
        [you] твои решения отняли { $amount }
       *[named] на своих решениях { $name } теряет { $amount }
    }
chances-score =
    { $who ->
        [you] Твой ожидаемый счёт
       *[other] { $who }: ожидаемый счёт
    }
progress-in-points = Ожидаемые очки, потерянные на ошибках в каждой партии.
outcome-shared-by-many = Общая победа! Победителей: { $count }
