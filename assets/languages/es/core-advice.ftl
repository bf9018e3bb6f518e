chance-percent = { $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%

advice-game-over = La partida terminó
advice-estimate = { $hint } (estimación)
advice-first-roll = Tira para fijar tu punto: { $chance } de ganar
advice-pass-wins = Pasa: así ganas la partida
advice-dice =
    { $best ->
        [pass] Pasa: { $chance } de ganar, frente a { $other } si tiras
       *[roll] Tira: { $chance } de ganar, frente a { $other } si pasas
    }
advice-dice-level =
    { $best ->
        [pass] Pasa: { $chance } de ganar, y casi lo mismo si tiras
       *[roll] Tira: { $chance } de ganar, y casi lo mismo si pasas
    }

advice-hole = Hoyo { $hole }
advice-hole-captures = El hoyo { $hole } captura { $beans }
advice-hole-ends = El hoyo { $hole } termina la partida
advice-hole-moves-again = El hoyo { $hole } da otra jugada
advice-hole-saves = El hoyo { $hole } evita una captura de { $beans }
advice-hole-threatens = El hoyo { $hole } amenaza con capturar { $beans }
advice-hole-spoils = El hoyo { $hole } le quita al rival su jugada extra
advice-hole-prepares = El hoyo { $hole } prepara una jugada extra
advice-hole-scores = El hoyo { $hole } lleva una semilla a tu granero
advice-hole-keeps = El hoyo { $hole } deja tus semillas de tu lado
advice-win-by = puedes ganar por { $beans }
advice-can-draw = puedes empatar
advice-lose-by = pierdes por { $beans } como mucho
advice-sowing-only = { $sowing }: es tu única jugada, y { $ending }
advice-sowing-unbeaten = { $sowing }: { $ending }, y no hay hoyo mejor
advice-sowing-level = { $sowing }: { $ending }. El hoyo { $other } es igual de bueno
advice-sowing-better = { $sowing }: { $ending }. El hoyo { $other } rinde { amount-beans } menos
