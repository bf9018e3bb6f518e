awarchi-tagline = Semina, cattura, riempi il granaio.
kalah-tagline = Il mancala che tutti conoscono.
kalah-summary = Prendi i semi da una buca e seminali lungo il tavoliere. Finisci nel tuo granaio per muovere ancora, o in una tua buca vuota per catturare.
awarchi-summary = Prendi i semi da una buca e seminali lungo il tavoliere. Finisci nel tuo granaio per muovere ancora, o in una buca vuota per catturare. Kalah è il mancala più conosciuto.
awarchi-credit = Jérôme Mathevet, per RISC OS, 1997
kalah-rule-sow = Prendi tutti i semi da una delle tue sei buche e seminali uno alla volta in senso antiorario, saltando il granaio avversario.
kalah-rule-capture = Se cade in una tua buca vuota, cattura i semi di fronte, e vanno tutti nel tuo granaio.
awarchi-rule-sow = Prendi tutti i semi da una delle tue sei buche e seminali uno alla volta in senso antiorario, granai compresi.
awarchi-rule-capture = Se cade in una buca vuota, cattura i semi di fronte, e vanno tutti nel tuo granaio.
awarchi-rule-again = Se l'ultimo seme cade nel tuo granaio, muovi ancora.
awarchi-rule-win = La partita finisce appena un lato è vuoto. Vince il granaio più pieno.
awarchi-and-kalah = Ad Awarchi semini in entrambi i granai, muovi al massimo due volte, catturi in entrambi i lati e i semi avanzati non sono di nessuno. A Kalah salti il granaio avversario, muovi ancora senza limiti, catturi solo nel tuo lato e ti tieni i semi rimasti.
kalah-lesson-4 = Il suo ultimo seme è caduto in una tua buca vuota, ma a Kalah si cattura solo nel proprio lato. Semina la buca 5.
awarchi-lesson-4 = Ad Awarchi vale in entrambi i lati, quindi occhio alle tue buche vuote. Semina la buca 5.
awarchi-lesson-1 = Il tuo lato è quello con i numeri nei riquadri. Scegli la buca 3: i semi cadono uno alla volta, verso il tuo granaio.
awarchi-lesson-2 = L'ultimo seme è nel granaio, quindi muovi ancora. Semina la buca 1, che finisce in una buca vuota.
awarchi-lesson-3 = Se l'ultimo seme cade in una buca vuota, cattura quelli di fronte. Ora guarda il computer.
awarchi-lesson-end = La partita finisce quando un lato è vuoto, e vince il granaio più pieno. Punta una buca, o tienila premuta, per vedere cosa farebbe.
awarchi-house-rules-subtitle = Varianti · { $opponents }
awarchi-captured =
    { $who ->
        [you] Ultimo seme in una buca vuota: ne catturi { $beans }
       *[other] Ultimo seme in una buca vuota: { $who } ne cattura { $beans }
    }
awarchi-extra-move =
    { $who ->
        [you] Ultimo seme nel granaio: tocca ancora a te
       *[other] Ultimo seme nel granaio: { $who } muove ancora
    }
awarchi-move-limit = Di nuovo nel granaio, ma il limite è due mosse per turno
kalah-rule-win = La partita finisce appena un lato è vuoto, e i semi dell'altro vanno al suo proprietario. Vince il granaio più pieno.

awarchi-preview-capture = Finisce in una buca vuota: ne cattura { $beans }
awarchi-preview-again = Finisce nel tuo granaio: muovi ancora
awarchi-preview-limit = Finisce nel tuo granaio, ma il limite è due mosse

awarchi-no-perfect = Perfetto gioca con 3 semi per buca, o con 4 se le regole sono quelle di Awarchi o di Kalah.
awarchi-beans-a-hole = Semi per buca
awarchi-rules = Regole
awarchi-sow-far-home = Semina nel granaio avversario
awarchi-two-move-limit = Al massimo due mosse a turno
awarchi-far-capture = Cattura in entrambi i lati
awarchi-empty-capture = Cattura senza nulla di fronte
awarchi-count-leftovers = Ognuno tiene i suoi semi rimasti
awarchi-house-rules = Varianti
