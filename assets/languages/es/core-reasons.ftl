reason-leaves =
    { $left ->
        [one] Esto deja { $left } semilla en el hoyo { $target }. El rival siembra el hoyo { $hole } y captura { $beans }.
       *[other] Esto deja { $left } semillas en el hoyo { $target }. El rival siembra el hoyo { $hole } y captura { $beans }.
    }
reason-allows-capture = Esto permite al rival sembrar el hoyo { $hole } y capturar { $beans }.
reason-allows-later =
    { $later ->
        [one] Con el mejor juego, el rival captura { amount-beans } al cabo de { $later } jugada.
       *[other] Con el mejor juego, el rival captura { amount-beans } al cabo de { $later } jugadas.
    }
reason-missed-capture = El hoyo { $best } habría capturado { amount-beans }.
reason-missed-later =
    { $later ->
        [one] El hoyo { $best } lleva a capturar { amount-beans } al cabo de { $later } jugada.
       *[other] El hoyo { $best } lleva a capturar { amount-beans } al cabo de { $later } jugadas.
    }
reason-missed-extra-move = El hoyo { $best } habría acabado en el granero y dado otra jugada.
reason-gives-extra-moves = Esto permite al rival hacer { $moves } jugadas seguidas, empezando por el hoyo { $hole }.
reason-ending =
    { $later ->
        [0] Con esto, la partida termina { $own } a { $other }.
        [one] Con el mejor juego, la partida termina { $own } a { $other } tras { $later } jugada más.
       *[other] Con el mejor juego, la partida termina { $own } a { $other } tras { $later } jugadas más.
    }
reason-gives-beans = Esto siembra { amount-beans } en el lado rival, mientras que el hoyo { $best } siembra { $fewer }.
reason-margin = El margen final previsto es { $worth }, frente a { $better } con el hoyo { $best }.

reason-roll-risked =
    { $pot ->
        [one] Tirar puso en juego { $pot } punto, con { $chance } de riesgo, para ganar { $gain }.
       *[other] Tirar puso en juego { $pot } puntos, con { $chance } de riesgo, para ganar { $gain }.
    }
reason-roll-wipeout = La tirada tenía { $chance } de probabilidad de borrar lo ya asegurado: { $score }.
reason-roll-adds = Otra tirada tenía { $chance } de probabilidad de sumar cerca de { $gain }.
reason-pass-wins = Pasar habría ganado la partida.
reason-pass-loses = Pasar hizo inevitable la derrota.
reason-pass-early = Pasar dejó el bote en { $pot }.
reason-pass-behind = Pasar aseguró { $pot }, y aún queda una desventaja de { $gap }.

reason-piles-lose =
    { $moves ->
        [one] Esto deja montones de { $larger } y { $smaller }. Desde ahí, el rival puede forzar la victoria en { $moves } jugada.
       *[other] Esto deja montones de { $larger } y { $smaller }. Desde ahí, el rival puede forzar la victoria en { $moves } jugadas.
    }
