chance-percent = { $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%

advice-game-over = Die Partie ist vorbei
advice-estimate = { $hint } (geschätzt)

advice-first-roll = Würfle deine Tabuzahl aus: { $chance } Siegchance
advice-pass-wins = Passe: Damit gewinnst du
advice-dice =
    { $best ->
        [pass] Passe: { $chance } Siegchance statt { $other } beim Würfeln
       *[roll] Würfle: { $chance } Siegchance statt { $other } beim Passen
    }
advice-dice-level =
    { $best ->
        [pass] Passe: { $chance } Siegchance, Würfeln ist fast gleich gut
       *[roll] Würfle: { $chance } Siegchance, Passen ist fast gleich gut
    }

advice-hole = Mulde { $hole }
advice-hole-captures = Mulde { $hole } fängt { $beans }
advice-hole-ends = Mulde { $hole } beendet die Partie
advice-hole-moves-again = Mulde { $hole } bringt einen Extrazug
advice-hole-saves =
    { $beans ->
        [one] Mulde { $hole } rettet { $beans } Bohne
       *[other] Mulde { $hole } rettet { $beans } Bohnen
    }
advice-hole-threatens = Mulde { $hole } droht, { $beans } zu fangen
advice-hole-spoils = Mulde { $hole } vereitelt den Extrazug des Gegners
advice-hole-prepares = Mulde { $hole } bereitet einen Extrazug vor
advice-hole-scores = Mulde { $hole } bringt eine Bohne in deinen Speicher
advice-hole-keeps = Mulde { $hole } hält deine Bohnen auf deiner Seite
advice-win-by = du kannst mit { $beans } Vorsprung gewinnen
advice-can-draw = du kannst ein Remis halten
advice-lose-by = du verlierst mit höchstens { $beans } Rückstand
advice-sowing-only = { $sowing } – das ist dein einziger Zug, und { $ending }
advice-sowing-unbeaten = { $sowing } – { $ending }, und keine Mulde ist besser
advice-sowing-level = { $sowing } – { $ending }. Mulde { $other } ist ebenso gut
advice-sowing-better = { $sowing } – { $ending }. Mulde { $other } ist um { amount-beans } schlechter
