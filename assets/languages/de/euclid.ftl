euclid-i-start = Ich beginne
euclid-other-starts = { $name } beginnt

euclid-rule-take = Nimm vom größeren Haufen so viele Steine, wie der kleinere hat: einmal, zweimal oder so oft es geht.
euclid-rule-forced = Geht es nur einmal, ist der Zug erzwungen. Dem Gegner keine Wahl zu lassen, ist der Reiz des Spiels.
euclid-rule-win = Wer einen Haufen leert, gewinnt.
euclid-secret-show = Es gibt ein Geheimnis: Zeig her
euclid-secret-hide = Geheimnis verbergen
euclid-secret-rectangle = Stell dir die Haufen als Seiten eines Rechtecks vor. Ein Zug schneidet am Ende Quadrate ab, und der Rest ist die nächste Stellung.
euclid-secret-golden = Das Goldene Rechteck, 1,618-mal so lang wie breit, verliert ein Quadrat und bleibt doch ewig golden. In jedes gedrungenere passt nur ein Quadrat: Der Zug ist erzwungen und hinterlässt eines, das länglicher ist als das goldene. Daraus kannst du immer wieder ein gedrungeneres schneiden.
euclid-secret = Lass den größeren Haufen also unter dem 1,618-Fachen des kleineren, und du gewinnst.
euclid-ratio-wins = { $long } ÷ { $short } = { $ratio }: Wer zieht, gewinnt
euclid-ratio-loses = { $long } ÷ { $short } = { $ratio }: Wer zieht, verliert

euclid-tagline = Nimm den letzten Stein.
euclid-summary = Nimm vom größeren Haufen ein Vielfaches des kleineren. Wer einen Haufen leert, gewinnt. Lass dem Computer keine Wahl und sieh zu, wie er zu kochen beginnt.
euclid-credit = hydrophilic, für den Commodore 128, 2019, nach dem Spiel von Cole und Davie von 1969
euclid-lesson-1 = Der größere Haufen liegt in Fünfergruppen, jede so groß wie der kleinere. Nimm zwei Gruppen.
euclid-lesson-2 = Sieben und fünf. Nur eine Gruppe passt hinein, der Computer hat also keine Wahl.
euclid-lesson-3 = Fünf und zwei. Nimmst du zwei Gruppen, räumt der Computer ab. Nimm also nur eine.
euclid-lesson-4 = Drei und zwei: wieder ein Zwangszug. Das gefällt ihm gar nicht.
euclid-lesson-5 = Jetzt geht es genau auf. Nimm beide Gruppen.
euclid-lesson-end = Wer einen Haufen leert, gewinnt. Halte dir die Wahl offen und überlass die Zwangszüge dem Gegner.
euclid-standing = { $larger } und { $smaller }
euclid-took =
    { $who ->
        [you] Du nimmst { $stones }, es bleiben { $larger } und { $smaller }
       *[other] { $who } nimmt { $stones }, es bleiben { $larger } und { $smaller }
    }
euclid-forced-you = { $name } lässt dir keine Wahl!
euclid-forced-other =
    { $who ->
        [you] Du lässt { $other } keine Wahl!
       *[other] { $who } lässt { $other } keine Wahl!
    }
euclid-review-took =
    { $who ->
        [you] Du nimmst { $multiple } × { $smaller }
       *[other] { $who } nimmt { $multiple } × { $smaller }
    }
euclid-last-stone = Der letzte Stein ist weg
euclid-began-at = Am Anfang lagen { $larger } und { $smaller } Steine da.

euclid-one-person = Allein
euclid-two-people = Zu zweit
euclid-players = Spieler
euclid-piles-as-for = Schwierigkeit
euclid-deal = Start
euclid-first-pile = Erster Haufen
euclid-second-pile = Zweiter Haufen
euclid-pile-hint = 1 bis { $most }
euclid-pile-range = Ein Haufen hat 1 bis { $most } Steine.
euclid-deal-choose = Erst sehen, dann wählen
euclid-deal-choose-note = Du siehst die Haufen und bestimmst dann, wer beginnt. So ist keine Partie von vornherein verloren.
euclid-deal-random = Zufällig
euclid-deal-random-note = Beliebige Haufen bis 99, und du beginnst, egal wem sie nützen.
euclid-deal-typed = Eigene Haufen
euclid-deal-typed-note = Haufen nach Wunsch, bis 999. So eine Partie zählt nicht für die Statistik.
euclid-greeting-easy = Ich schätze die Haufen meist nach Augenmaß.
euclid-greeting-average = Ich sehe drei Züge voraus. Danach rate ich.
euclid-greeting-challenging = Ich patze selten und möchte nicht darüber reden.
euclid-greeting-perfect = Ein Fehler von dir genügt mir. Lass dir Zeit.

euclid-who-starts = Sieh dir die Haufen an. Wer beginnt?
euclid-would-win = Haufen leer: Damit gewinnst du
euclid-forced-leaves = Zwangszug: Es bleiben { $left } und { $smaller }
euclid-leaves = Es bleiben { $left } und { $smaller }
euclid-fewer = Weniger
euclid-more = Mehr
euclid-take = Nimm
euclid-take-forced = Zwang: Nimm { $smaller }
euclid-take-multiple = Nimm { $multiple } × { $smaller }

show-tantrum = Wutanfall!
show-tantrum-caption = Der Computer fegt die Steine vom Tisch
euclid-calm = Ruhig
euclid-annoyed = Gereizt
euclid-furious = Wütend

euclid-style =
    { $rung ->
        [0] Nimmt alles, was geht, auch wenn er etwas übrig lassen sollte.
        [1] Nimmt so wenig wie möglich. Die echte Wahl hast dann du.
        [2] Sieht die letzten drei Züge. Zieh die Partie in die Länge.
        [3] Patzt hin und wieder, aber nur lange vor dem Ende.
       *[4] Patzt nie. Überleg dir gut, wer beginnt.
    }
