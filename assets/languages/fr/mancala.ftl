mancala-beans-here =
    { $beans ->
        [one] { $beans } graine ici
       *[other] { $beans } graines ici
    }
mancala-tap-a-hole =
    { $who ->
        [you] À toi : touche un trou, ou maintiens-le pour voir le coup
       *[other] { $who } joue : touche un trou, ou maintiens-le pour voir le coup
    }
mancala-choose-a-hole =
    { $who ->
        [you] À toi : choisis un trou
       *[other] { $who } joue : choisis un trou
    }
playback-step = Un pas
mancala-hole =
    { $beans ->
        [one] { $name }, trou { $hole } : { $beans } graine
       *[other] { $name }, trou { $hole } : { $beans } graines
    }
mancala-hole-outlook = { $hole }. { $outlook }
mancala-moves-first = Commence
mancala-moves-second = Joue ensuite

mancala-sowed =
    { $who ->
        [you]
            Tu sèmes { $beans } { $beans ->
                [one] graine
               *[other] graines
            } du trou { $hole }
       *[other]
            { $who } sème { $beans } { $beans ->
                [one] graine
               *[other] graines
            } du trou { $hole }
    }
show-big-capture = QUELLE RÉCOLTE !
show-big-capture-caption =
    { $who ->
        [you]
            { $beans ->
                [one] Tu captures { $beans } graine
               *[other] Tu captures { $beans } graines
            }
       *[other]
            { $beans ->
                [one] { $who } capture { $beans } graine
               *[other] { $who } capture { $beans } graines
            }
    }
mancala-row-emptied =
    { $who ->
        [you] Ton camp est vide : la partie est finie
       *[other] { $who } n'a plus de graines dans son camp : la partie est finie
    }
mancala-swept =
    { $who ->
        [you] Les graines restantes vont dans ton grenier : { $beans }
       *[other] { $who } engrange les graines restantes : { $beans }
    }
mancala-review-sowed =
    { $who ->
        [you] Tu sèmes le trou { $hole }
       *[other] { $who } sème le trou { $hole }
    }

mancala-preview-own-hole = Finit dans ton trou { $hole }
mancala-preview-other-row = Finit dans l'autre camp
mancala-preview-own-home = Finit dans ton grenier
mancala-preview-other-home = Finit dans l'autre grenier
mancala-preview-ending = { $landing }. Cela termine la partie
mancala-preview =
    { $beans ->
        [one] { $beans } graine. { $line }
       *[other] { $beans } graines. { $line }
    }
mancala-threat-capture = D'ici, { $name } menace d'en prendre { $beans }
mancala-threat-again = D'ici, { $name } rejouerait
mancala-threat-none = { $beans }. Aucune menace d'ici
mancala-last-move = { $hole }, dernier semis
