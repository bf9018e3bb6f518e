euclid-i-start = Inizio io
euclid-other-starts = Inizia { $name }

euclid-rule-take = Togli dal mucchio grande tanti sassi quanti ne ha il piccolo: una volta, due, o tutte le volte che ci sta.
euclid-rule-forced = Se ci sta una volta sola, la mossa è forzata. Il bello del gioco è forzare l'avversario.
euclid-rule-win = Vince chi svuota un mucchio.
euclid-secret-show = C'è un segreto: mostramelo
euclid-secret-hide = Nascondi il segreto
euclid-secret-rectangle = Immagina i mucchi come i lati di un rettangolo. Una mossa ne taglia dei quadrati da un'estremità, e ciò che resta è la posizione successiva.
euclid-secret-golden = Il rettangolo aureo, lungo 1,618 volte la larghezza, perde un quadrato e resta aureo, all'infinito. Uno più tozzo contiene un solo quadrato: la mossa è forzata, e ne lascia uno più allungato di quello aureo. Da lì puoi sempre tornare a uno più tozzo.
euclid-secret = Quindi lascia il mucchio grande sotto 1,618 volte il piccolo, e vincerai.
euclid-ratio-wins = { $long } ÷ { $short } = { $ratio }: chi muove vince
euclid-ratio-loses = { $long } ÷ { $short } = { $ratio }: chi muove perde

euclid-tagline = Prendi l'ultimo sasso.
euclid-summary = Togli dal mucchio grande un multiplo del piccolo, e svuota un mucchio per vincere. Non lasciare scelta all'avversario, e guarda il computer perdere le staffe.
euclid-credit = hydrophilic, per Commodore 128, 2019, dal gioco di Cole e Davie del 1969
euclid-lesson-1 = Il mucchio grande è diviso in gruppi di cinque, quanto il piccolo. Togli due gruppi.
euclid-lesson-2 = Sette e cinque. Ci sta un solo gruppo, quindi la mossa del computer è forzata.
euclid-lesson-3 = Cinque e due. Se togli due gruppi il computer chiude, quindi togline solo uno.
euclid-lesson-4 = Tre e due: di nuovo forzata. Non si diverte per niente.
euclid-lesson-5 = Ora il mucchio piccolo ci sta esatto. Togli entrambi i gruppi.
euclid-lesson-end = Vince chi svuota un mucchio. Tieni le scelte per te, e lascia all'avversario le mosse forzate.
euclid-standing = { $larger } e { $smaller }
euclid-took =
    { $who ->
        [you] Ne togli { $stones }: restano { $larger } e { $smaller }
       *[other] { $who } ne toglie { $stones }: restano { $larger } e { $smaller }
    }
euclid-forced-you = { $name } ti forza la mossa!
euclid-forced-other =
    { $who ->
        [you] Forzi la mossa di { $other }!
       *[other] { $who } forza la mossa di { $other }!
    }
euclid-review-took =
    { $who ->
        [you] Togli { $multiple } × { $smaller }
       *[other] { $who } toglie { $multiple } × { $smaller }
    }
euclid-last-stone = Preso l'ultimo sasso
euclid-began-at = Mucchi iniziali: { $larger } e { $smaller }.

euclid-one-person = Una persona
euclid-two-people = Due persone
euclid-players = Giocatori
euclid-piles-as-for = Difficoltà
euclid-deal = Avvio
euclid-first-pile = Primo mucchio
euclid-second-pile = Secondo mucchio
euclid-pile-hint = Da 1 a { $most }
euclid-pile-range = Un mucchio ha da 1 a { $most } sassi.
euclid-deal-choose = Guarda e scegli
euclid-deal-choose-note = Vedi i mucchi e poi decidi chi inizia, così nessuna partita è persa in partenza.
euclid-deal-random = A caso
euclid-deal-random-note = Mucchi qualsiasi fino a 99, e inizi tu, che ti convenga o no.
euclid-deal-typed = Su misura
euclid-deal-typed-note = I mucchi che vuoi tu, fino a 999. La partita non entra in archivio.
euclid-greeting-easy = Io i mucchi li valuto a occhio.
euclid-greeting-average = Vedo tre mosse avanti. Poi tiro a indovinare.
euclid-greeting-challenging = Sbaglio di rado, e preferirei non parlarne.
euclid-greeting-perfect = Mi basta un tuo errore. Fai pure con calma.

euclid-who-starts = Studia i mucchi. Chi inizia?
euclid-would-win = Così svuoti il mucchio e vinci
euclid-forced-leaves = Forzata: restano { $left } e { $smaller }
euclid-leaves = Restano { $left } e { $smaller }
euclid-fewer = Meno
euclid-more = Più
euclid-take = Togli
euclid-take-forced = Forzata: togli { $smaller }
euclid-take-multiple = Togli { $multiple } × { $smaller }

show-tantrum = Scenata!
show-tantrum-caption = Il computer butta all'aria i sassi
euclid-calm = Calmo
euclid-annoyed = Seccato
euclid-furious = Furioso

euclid-style =
    { $rung ->
        [0] Toglie tutto quel che può, anche quando non dovrebbe.
        [1] Toglie il meno possibile. La vera scelta resta a te.
        [2] Vede le ultime tre mosse. Allunga la partita.
        [3] Ogni tanto sbaglia, ma solo lontano dalla fine.
       *[4] Non sbaglia mai. Scegli bene chi inizia.
    }
