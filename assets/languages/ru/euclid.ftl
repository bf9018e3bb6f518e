euclid-i-start = Начну я
euclid-other-starts = Начнёт { $name }

euclid-rule-take = Возьми из большей кучки столько камней, сколько лежит в меньшей: один раз, два или сколько получится.
euclid-rule-forced = Если взять можно только один раз, ход вынужденный. Вся соль игры в том, чтобы не оставлять сопернику выбора.
euclid-rule-win = Побеждает тот, кто опустошит кучку.
euclid-secret-show = Тут есть секрет: показать
euclid-secret-hide = Скрыть секрет
euclid-secret-rectangle = Представь, что кучки — это стороны прямоугольника. Ход отрезает от него квадраты, а остаток и есть следующая позиция.
euclid-secret-golden = Золотой прямоугольник, у которого длина в 1,618 раза больше ширины, теряет квадрат и вечно остаётся золотым. В более коротком помещается лишь один квадрат: ход вынужден, а остаток вытянут сильнее золотого. Из него всегда можно снова вырезать более короткий.
euclid-secret = Итак, оставляй кучки, которые различаются меньше чем в 1,618 раза, и ты выиграешь.
euclid-ratio-wins = { $long } ÷ { $short } = { $ratio }: кто ходит, выиграет
euclid-ratio-loses = { $long } ÷ { $short } = { $ratio }: кто ходит, проиграет

euclid-tagline = Забери последний камень.
euclid-summary = Бери из большей кучки число камней, кратное меньшей. Опустошишь кучку — выиграешь. Не оставляй компьютеру выбора и смотри, как он закипает.
euclid-credit = hydrophilic, для Commodore 128, 2019, по игре Коула и Дэйви 1969 года
euclid-lesson-1 = В меньшей кучке пять камней, и большая разложена на группы по пять. Возьми две группы.
euclid-lesson-2 = Семь и пять. Группа помещается только одна, так что ход компьютера вынужденный.
euclid-lesson-3 = Пять и два. Возьмёшь две группы — компьютер заберёт остальное. Бери одну.
euclid-lesson-4 = Три и два: снова вынужденный ход. Ему это не нравится.
euclid-lesson-5 = Теперь делится без остатка. Бери обе группы.
euclid-lesson-end = Побеждает тот, кто опустошит кучку. Выбор оставляй себе, а вынужденные ходы — сопернику.
euclid-standing = { $larger } и { $smaller }
euclid-took =
    { $who ->
        [you] Ты берёшь { $stones }, остаётся { $larger } и { $smaller }
       *[other] { $who } берёт { $stones }, остаётся { $larger } и { $smaller }
    }
euclid-forced-you = { $name } не оставляет тебе выбора!
euclid-forced-other =
    { $who ->
        [you] { $other } остаётся без выбора!
       *[other] { $who } вынуждает ход: { $other } без выбора!
    }
euclid-review-took =
    { $who ->
        [you] Ты берёшь { $multiple } × { $smaller }
       *[other] { $who } берёт { $multiple } × { $smaller }
    }
euclid-last-stone = Последний камень взят
euclid-began-at = Вначале в кучках было { $larger } и { $smaller }.

euclid-one-person = Один
euclid-two-people = Двое
euclid-players = Игроки
euclid-piles-as-for = Сложность
euclid-deal = Расклад
euclid-first-pile = Первая кучка
euclid-second-pile = Вторая кучка
euclid-pile-hint = 1–{ $most }
euclid-pile-range = Камней в кучке — от 1 до { $most }.
euclid-deal-choose = Посмотреть и решить
euclid-deal-choose-note = Ты видишь кучки и решаешь, кто начнёт, так что из-за расклада не проиграешь.
euclid-deal-random = Наугад
euclid-deal-random-note = Любые кучки до 99, и начинаешь ты, кому бы они ни были на руку.
euclid-deal-typed = Свои кучки
euclid-deal-typed-note = Любые кучки на твой выбор, до 999. В журнал такая партия не попадёт.
euclid-greeting-easy = Я обычно прикидываю на глазок.
euclid-greeting-average = Я вижу на три хода вперёд. Дальше гадаю.
euclid-greeting-challenging = Ошибаюсь я редко и обсуждать это не намерен.
euclid-greeting-perfect = Мне хватит одной твоей ошибки. Не торопись.

euclid-who-starts = Посмотри на кучки. Кто начнёт?
euclid-would-win = Кучка опустеет, и это победа
euclid-forced-leaves = Выбора нет: останется { $left } и { $smaller }
euclid-leaves = Останется { $left } и { $smaller }
euclid-fewer = Меньше
euclid-more = Больше
euclid-take = Взять
euclid-take-forced = Придётся взять { $smaller }
euclid-take-multiple = Взять { $multiple } × { $smaller }

show-tantrum = Истерика!
show-tantrum-caption = Компьютер расшвыривает камни
euclid-calm = Спокоен
euclid-annoyed = Раздражён
euclid-furious = В ярости

euclid-style =
    { $rung ->
        [0] Берёт всё, что можно, даже когда стоило бы оставить.
        [1] Берёт как можно меньше. Настоящий выбор достаётся тебе.
        [2] Видит три последних хода. Затягивай партию.
        [3] Иногда ошибается, но только задолго до конца.
       *[4] Не ошибается никогда. Хорошо подумай, кому начинать.
    }
