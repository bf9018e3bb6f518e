oware-tagline = Deux ou trois, c'est pour toi.
oware-summary = Le mancala des tournois. Sème autour des douze trous, et capture en finissant sur 2 ou 3 graines dans l'autre camp. Le premier grenier à 25 graines l'emporte.
oware-credit = Jeu traditionnel d'Afrique de l'Ouest, selon les règles abapa
oware-levels = Le niveau indique le nombre de coups prévus, et seules comptent les graines au grenier. Maître juge aussi le plateau.
oware-rule-sow = Prends toutes les graines d'un de tes six trous et sème-les dans le sens antihoraire, une par trou. On ne sème jamais dans les greniers, et à partir de douze graines on saute le trou de départ.
oware-rule-capture = Si la dernière graine porte un trou adverse à 2 ou 3, tu le captures, ainsi que les précédents de ce camp tant qu'ils en ont 2 ou 3.
oware-rule-mercy = Laisse un coup à l'adversaire. Un coup qui capturerait tout son camp ne capture rien, et si son camp est vide, tu dois y semer.
oware-rule-win = La partie s'arrête quand un grenier a plus de la moitié des graines. Chacun ramasse alors les graines de son camp, et le grenier le plus rempli l'emporte.
oware-rule-endings = Elle s'arrête aussi si aucun coup n'atteint un camp vide, si une position avec des graines dans les deux camps se répète, et après 100 coups sans prise.
oware-style =
    { $rung ->
        [0] Rafle le plus possible, sans jamais regarder ta réponse.
        [1] Protège chaque graine, et n'en prend que par hasard.
        [2] Voit ta réponse et un coup de plus. Tends un piège plus long.
        [3] Anticipe, mais ne résiste pas à une prise. Offre-lui-en une petite.
       *[4] N'a aucun point faible. Accumule dans un trou, et ne fais pas d'erreur.
    }

oware-lesson-1 = Ton camp est celui aux numéros encadrés. Choisis le trou 4 : ses graines sont semées une à une, sautent ton grenier et passent dans l'autre camp.
oware-lesson-2 = La dernière graine capture si elle porte un trou adverse à 2 ou 3. Ton trou 2 n'en a qu'une : regarde l'ordi.
oware-lesson-3 = La prise remonte le camp tant que les trous ont 2 ou 3 graines. Sème le trou 6, et rafles-en trois d'affilée.
oware-lesson-end = Les trous à 1 ou 2 graines sont vulnérables. Le premier grenier à 25 graines l'emporte. Pointe un trou, ou fais un appui long, pour voir ce qu'il ferait.

oware-captured =
    { $who ->
        [you]
            { $holes ->
                [one] Avec la dernière, ça fait { $beans } : tu les captures
               *[other] Rafle de { $holes } trous : tu captures { $beans } graines
            }
       *[other]
            { $holes ->
                [one] Avec la dernière, ça fait { $beans } : { $who } les capture
               *[other] Rafle de { $holes } trous : { $who } capture { $beans } graines
            }
    }
oware-skipped = Les graines sautent leur trou de départ
oware-grand-slam = Ce coup prendrait tout le camp, alors il ne prend rien
oware-must-feed =
    { $who ->
        [you] L'autre camp est vide : tu dois y semer
       *[other] Un camp est vide : { $who } doit y semer
    }
oware-majority =
    { $who ->
        [you] Tu as plus de la moitié des graines : la partie est finie
       *[other] { $who } a plus de la moitié des graines : la partie est finie
    }
oware-starved =
    { $who ->
        [you] Ton camp est vide et hors d'atteinte : la partie est finie
       *[other] { $who } a un camp vide et hors d'atteinte : la partie est finie
    }
oware-recurred = Cette position s'est déjà présentée : la partie est finie
oware-stalled = Cent coups sans prise : la partie est finie
oware-preview-capture =
    { $holes ->
        [one] Fait { $beans }, et les capture
       *[other] Rafle { $holes } trous : { $beans } graines en tout
    }
oware-preview-grand-slam = Prendrait tout : ne capture rien

oware-note-chain = La prise remonte l'autre camp, tant que chaque trou a 2 ou 3 graines.
oware-note-skip = Douze graines ou plus font le tour du plateau. Elles sautent leur trou de départ, qui reste vide.
oware-note-grand-slam = Un coup qui capturerait toutes les graines de l'autre camp est un grand chelem. Il est permis, mais ne capture rien.
oware-note-feed = Quand un camp est vide, l'adversaire doit choisir un trou qui y sème.
oware-note-majority = Un grenier qui a plus de la moitié des graines ne peut plus être rattrapé : la partie s'arrête. Chacun ramasse les graines de son camp.
oware-note-starved = Si aucun trou n'atteint le camp vide, la partie s'arrête, et les graines restantes vont au propriétaire de leur camp.
oware-note-recurred = Quand la même position revient, la partie pourrait durer sans fin. Elle s'arrête donc, et chacun ramasse les graines de son camp.
oware-note-stalled = Après 100 coups sans prise, la partie s'arrête, et chacun ramasse les graines de son camp.
