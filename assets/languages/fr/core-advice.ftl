chance-percent = { $percent } %
chance-under = <{ $percent } %
chance-over = >{ $percent } %

advice-game-over = La partie est finie
advice-estimate = { $hint } (estimation)
advice-first-roll = Lance pour fixer ton point : { $chance } de chances
advice-pass-wins = Passe : la partie est gagnée
advice-dice =
    { $best ->
        [pass] Passe : { $chance } de chances, contre { $other } si tu lances
       *[roll] Lance : { $chance } de chances, contre { $other } si tu passes
    }
advice-dice-level =
    { $best ->
        [pass] Passe : { $chance } de chances, presque autant si tu lances
       *[roll] Lance : { $chance } de chances, presque autant si tu passes
    }

advice-hole = Trou { $hole }
advice-hole-captures = Le trou { $hole } en capture { $beans }
advice-hole-ends = Le trou { $hole } termine la partie
advice-hole-moves-again = Le trou { $hole } fait rejouer
advice-hole-saves = Le trou { $hole } évite une prise de { $beans }
advice-hole-threatens = Le trou { $hole } menace d'en capturer { $beans }
advice-hole-spoils = Le trou { $hole } empêche l'adversaire de rejouer
advice-hole-prepares = Le trou { $hole } prépare un coup en plus
advice-hole-scores = Le trou { $hole } met une graine dans ton grenier
advice-hole-keeps = Le trou { $hole } garde tes graines de ton côté
advice-win-by = tu peux gagner avec { $beans } d'avance
advice-can-draw = tu peux faire match nul
advice-lose-by = tu perds de { $beans } au pire
advice-sowing-only = { $sowing } : c'est ton seul coup, et { $ending }
advice-sowing-unbeaten = { $sowing } : { $ending }, et aucun trou ne fait mieux
advice-sowing-level = { $sowing } : { $ending }. Le trou { $other } fait aussi bien
advice-sowing-better = { $sowing } : { $ending }. Le trou { $other } rapporte { amount-beans } de moins
