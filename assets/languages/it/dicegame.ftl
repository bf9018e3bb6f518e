dicegame-card-point = pt
dicegame-card-score = somma
dicegame-card-bust = zero

show-high-score-caption =
    { $who ->
        [you] Hai fatto { $score }
       *[other] { $who } ha fatto { $score }
    }
show-high-score = NUOVO RECORD!
dicegame-reset = Azzera
dicegame-rolls = I tiri della partita
dicegame-rolls-note = Le linee: i valori attesi con dadi regolari
dicegame-group = Questo gruppo
dicegame-final-scores = Punteggi finali
dicegame-group-score = Punti
dicegame-group-games = Partite
dicegame-group-total = Totale
dicegame-group-average = Media
dicegame-group-wins = Vinte

dicegame-tagline = Mai ripetere il primo tiro.
dicegame-summary = Dieci round, per un massimo di tre persone e il computer. Il tuo primo tiro è il punto. Quelli dopo si sommano al piatto, a meno che non esca di nuovo il punto.
dicegame-credit = Joseph Paul Pelaez, per DOS, 1989–90
dicegame-rule-odds = Certi punti sono più sicuri di altri: il 7 esce 1 volta su 6, ma il 2 o il 12 solo 1 su 36. La barra del rischio è piena quando, in media, un altro tiro costa più di quanto rende.
dicegame-rule-win = Vince il totale più alto dopo dieci round. A pari totale, la vittoria si divide.
dicegame-lesson-1 = Dicegame dura dieci round. Il tuo primo tiro di ognuno si chiama punto. Tira.
dicegame-lesson-2 = Il tuo punto è 4, e apre il piatto. Ora fai qualsiasi cosa tranne 4.
dicegame-lesson-3 = Solo 3 tiri su 36 danno 4, quindi è un buon punto. Tira ancora.
dicegame-lesson-4 = Venticinque. Potresti continuare, ma incassiamo: passa.
dicegame-lesson-5 = Finisce sul tuo segnapunti. Ora tocca al computer.
dicegame-lesson-6 = Sette è il punto peggiore, perché esce una volta su sei.
dicegame-lesson-end = Chi rifà la stessa somma sballa, e non segna nulla. Vince il totale più alto dopo dieci round.
dicegame-subtitle = Round { $round } di { $rounds } · { $opponents }
dicegame-standing = round { $round }
dicegame-point-is = Il punto è { $point }
show-bust = SBALLO!
dicegame-busted =
    { $who ->
        [you] Rifai il punto e perdi { $pot }
       *[other] { $who } rifà il punto e perde { $pot }
    }
show-last-round-caption = Punteggio da battere: { $lead }
show-last-round = Ultimo round
dicegame-new-players = Nuovi giocatori
dicegame-see-card = Segnapunti
dicegame-best-score = Record: { $score }
dicegame-high-scores = Record

dicegame-people = Persone
dicegame-easy-note = Tira un numero fisso di volte per ogni punto, qualunque sia il punteggio.
dicegame-expert-note = Cerca la massima probabilità di vittoria.
dicegame-classic-note = Soppesa il rischio del punto e i punteggi, come il vecchio gioco DOS.
dicegame-rule-point = Il tuo primo tiro del round è il punto. Apre anche il piatto.
dicegame-rule-roll = Tira finché te la senti. Ogni tiro si somma al piatto. Passa per incassarlo.
dicegame-rule-bust = Se rifai la somma del punto, in questo round non segni nulla.

dicegame-point = Il punto
dicegame-no-point = Lo fissa il primo tiro
dicegame-risk = di rifarlo
dicegame-pot = Piatto
dicegame-meter = Rischio
dicegame-meter-full = Azzardo
dicegame-pass-wins =
    { $who ->
        [you] Tocca a te: se passi, vinci
       *[other] Muove { $who }: se passa, vince
    }
dicegame-in-the-lead =
    { $who ->
        [you] Tocca a te: sei in testa
       *[other] Muove { $who }: è in testa
    }
dicegame-to-lead =
    { $who ->
        [you] Tocca a te: ancora { $needed } per il sorpasso
       *[other] Muove { $who }: ancora { $needed } per il sorpasso
    }
dicegame-key-roll = { $key } tira
dicegame-key-pass = { $key } passa
dicegame-key-fast = { $key } veloce
dicegame-key-normal = { $key } normale
dicegame-key-help = { $key } guida
dicegame-key-sound-on = { $key } audio sì
dicegame-key-sound-off = { $key } audio no
dicegame-key-quit = { $key } esci

dicegame-style =
    { $rung ->
        [0] Incassa appena arriva a dodici. Per batterlo basta un po' di pazienza.
        [1] Conta i tiri, e con un punto sicuro si ferma troppo presto.
        [2] Tira finché il piatto arriva a 45, qualunque sia il rischio.
        [3] Gioca per i punti, e rincorre sul serio solo all'ultimo round.
       *[4] Gioca per vincere, non per i punti. Solo i dadi possono batterla.
    }
