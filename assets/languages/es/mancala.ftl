mancala-beans-here =
    { $beans ->
        [one] Hay { $beans } semilla
       *[other] Hay { $beans } semillas
    }
mancala-tap-a-hole =
    { $who ->
        [you] Te toca: elige un hoyo, o mantenlo pulsado para ver la jugada
       *[other] Juega { $who }: elige un hoyo, o mantenlo pulsado para ver la jugada
    }
mancala-choose-a-hole =
    { $who ->
        [you] Te toca: elige un hoyo
       *[other] Juega { $who }: elige un hoyo
    }
playback-step = Paso
mancala-hole =
    { $beans ->
        [one] { $name }, hoyo { $hole }: { $beans } semilla
       *[other] { $name }, hoyo { $hole }: { $beans } semillas
    }
mancala-hole-outlook = { $hole }. { $outlook }
mancala-moves-first = Empieza
mancala-moves-second = Juega después

mancala-sowed =
    { $who ->
        [you] Siembras { $beans } desde el hoyo { $hole }
       *[other] { $who } siembra { $beans } desde el hoyo { $hole }
    }
show-big-capture = ¡QUÉ COSECHA!
show-big-capture-caption =
    { $who ->
        [you]
            { $beans ->
                [one] Capturas { $beans } semilla
               *[other] Capturas { $beans } semillas
            }
       *[other]
            { $beans ->
                [one] { $who } captura { $beans } semilla
               *[other] { $who } captura { $beans } semillas
            }
    }
mancala-row-emptied =
    { $who ->
        [you] No quedan semillas en tu lado: fin de la partida
       *[other] No quedan semillas en el lado de { $who }: fin de la partida
    }
mancala-swept =
    { $who ->
        [you] Las semillas sobrantes van a tu granero: { $beans }
       *[other] Las semillas sobrantes van al granero de { $who }: { $beans }
    }
mancala-review-sowed =
    { $who ->
        [you] Siembras el hoyo { $hole }
       *[other] { $who } siembra el hoyo { $hole }
    }

mancala-preview-own-hole = Acaba en tu hoyo { $hole }
mancala-preview-other-row = Acaba en el otro lado
mancala-preview-own-home = Acaba en tu granero
mancala-preview-other-home = Acaba en el otro granero
mancala-preview-ending = { $landing }. Así termina la partida
mancala-preview =
    { $beans ->
        [one] { $beans } semilla. { $line }
       *[other] { $beans } semillas. { $line }
    }
mancala-threat-capture = Desde aquí { $name } amenaza con capturar { $beans }
mancala-threat-again = Desde aquí { $name } volvería a mover
mancala-threat-none = { $beans }. Sin amenaza desde aquí
mancala-last-move = { $hole }, última siembra
