reason-leaves =
    { $left ->
        [one] Questa mossa lascia { $left } seme nella buca { $target }. L'avversario semina la buca { $hole } e ne cattura { $beans }.
       *[other] Questa mossa lascia { $left } semi nella buca { $target }. L'avversario semina la buca { $hole } e ne cattura { $beans }.
    }
reason-allows-capture = Così l'avversario può seminare la buca { $hole } e catturare { amount-beans }.
reason-allows-later =
    { $later ->
        [one] Giocando al meglio, l'avversario cattura { amount-beans } dopo { $later } mossa.
       *[other] Giocando al meglio, l'avversario cattura { amount-beans } dopo { $later } mosse.
    }
reason-missed-capture = La buca { $best } avrebbe catturato { amount-beans }.
reason-missed-later =
    { $later ->
        [one] La buca { $best } porta a catturare { amount-beans } dopo { $later } mossa.
       *[other] La buca { $best } porta a catturare { amount-beans } dopo { $later } mosse.
    }
reason-missed-extra-move = La buca { $best } sarebbe finita nel granaio, dando un'altra mossa.
reason-gives-extra-moves = Così l'avversario può fare { $moves } mosse di fila, partendo dalla buca { $hole }.
reason-ending =
    { $later ->
        [0] Così la partita finisce { $own } a { $other }.
        [one] Giocando al meglio, la partita finisce { $own } a { $other } dopo { $later } altra mossa.
       *[other] Giocando al meglio, la partita finisce { $own } a { $other } dopo altre { $later } mosse.
    }
reason-gives-beans = Questa mossa porta { amount-beans } nel lato avversario, mentre la buca { $best } ne porta { $fewer }.
reason-margin = Lo scarto finale previsto è { $worth }, contro { $better } con la buca { $best }.

reason-roll-risked =
    { $pot ->
        [one] Tirare metteva in gioco { $pot } punto, con { $chance } di rischio, per guadagnarne { $gain }.
       *[other] Tirare metteva in gioco { $pot } punti, con { $chance } di rischio, per guadagnarne { $gain }.
    }
reason-roll-wipeout = Il tiro aveva { $chance } di probabilità di azzerare quanto già incassato: { $score }.
reason-roll-adds = Un altro tiro aveva { $chance } di probabilità di aggiungere circa { $gain }.
reason-pass-wins = Passare avrebbe fatto vincere la partita.
reason-pass-loses = Passare ha reso certa la sconfitta.
reason-pass-early = Passare ha fermato il piatto a { $pot }.
reason-pass-behind = Passare ha fatto incassare { $pot }, ma resta uno svantaggio di { $gap }.

reason-piles-lose =
    { $moves ->
        [one] Restano mucchi da { $larger } e { $smaller }. Da lì l'avversario può forzare la vittoria in { $moves } mossa.
       *[other] Restano mucchi da { $larger } e { $smaller }. Da lì l'avversario può forzare la vittoria in { $moves } mosse.
    }
