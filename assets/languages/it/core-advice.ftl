chance-percent = { $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%

advice-game-over = La partita è finita
advice-estimate = { $hint } (stima)
advice-first-roll = Tira per fissare il punto: { $chance } di vittoria
advice-pass-wins = Passa: così vinci la partita
advice-dice =
    { $best ->
        [pass] Passa: { $chance } di vittoria, contro { $other } se tiri
       *[roll] Tira: { $chance } di vittoria, contro { $other } se passi
    }
advice-dice-level =
    { $best ->
        [pass] Passa: { $chance } di vittoria, e quasi lo stesso se tiri
       *[roll] Tira: { $chance } di vittoria, e quasi lo stesso se passi
    }

advice-hole = Buca { $hole }
advice-hole-captures = La buca { $hole } ne cattura { $beans }
advice-hole-ends = La buca { $hole } chiude la partita
advice-hole-moves-again = La buca { $hole } dà un'altra mossa
advice-hole-saves = La buca { $hole } evita una cattura da { $beans }
advice-hole-threatens = La buca { $hole } minaccia di catturarne { $beans }
advice-hole-spoils = La buca { $hole } toglie al rivale la mossa extra
advice-hole-prepares = La buca { $hole } prepara una mossa extra
advice-hole-scores = La buca { $hole } porta un seme nel tuo granaio
advice-hole-keeps = La buca { $hole } tiene i semi dalla tua parte
advice-win-by = puoi vincere di { $beans }
advice-can-draw = puoi pareggiare
advice-lose-by = perdi al massimo di { $beans }
advice-sowing-only = { $sowing }: è la tua unica mossa, e { $ending }
advice-sowing-unbeaten = { $sowing }: { $ending }, e nessuna buca fa meglio
advice-sowing-level = { $sowing }: { $ending }. La buca { $other } vale altrettanto
advice-sowing-better = { $sowing }: { $ending }. La buca { $other } rende { amount-beans } in meno
