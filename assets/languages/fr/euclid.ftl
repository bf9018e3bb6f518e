euclid-i-start = À moi
euclid-other-starts = À { $name }

euclid-rule-take = Retire du grand tas autant de cailloux qu'en compte le petit : une fois, deux fois, ou autant de fois que possible.
euclid-rule-forced = Si ce n'est possible qu'une fois, le coup est forcé. Forcer l'adversaire, c'est tout le sel du jeu.
euclid-rule-win = Qui vide un tas gagne.
euclid-secret-show = Il y a un secret : montre-le
euclid-secret-hide = Cacher le secret
euclid-secret-rectangle = Vois les tas comme les côtés d'un rectangle. Un coup y découpe des carrés à un bout, et ce qui reste est la position suivante.
euclid-secret-golden = Le rectangle d'or, 1,618 fois plus long que large, perd un carré et reste d'or, à l'infini. Un rectangle plus trapu ne contient qu'un carré : le coup est forcé, et laisse un rectangle plus allongé que celui d'or. De là, tu peux toujours revenir à un plus trapu.
euclid-secret = Laisse donc un grand tas inférieur à 1,618 fois le petit, et tu gagneras.
euclid-ratio-wins = { $long } ÷ { $short } = { $ratio } : qui joue gagne
euclid-ratio-loses = { $long } ÷ { $short } = { $ratio } : qui joue perd

euclid-tagline = Prends le dernier caillou.
euclid-summary = Retire du grand tas un multiple du petit, et vide un tas pour gagner. Ne laisse aucun choix à l'adversaire, et regarde la moutarde monter au nez de l'ordi.
euclid-credit = hydrophilic, pour Commodore 128, 2019, d'après le jeu de Cole et Davie (1969)
euclid-lesson-1 = Le grand tas est rangé par groupes de cinq, la taille du petit. Prends deux groupes.
euclid-lesson-2 = Sept et cinq. Il n'y a qu'un groupe, donc le coup de l'ordi est forcé.
euclid-lesson-3 = Cinq et deux. Si tu prends deux groupes, l'ordi conclut : n'en prends qu'un.
euclid-lesson-4 = Trois et deux : encore forcé. Il n'apprécie pas du tout.
euclid-lesson-5 = Cette fois, ça tombe juste. Prends les deux groupes.
euclid-lesson-end = Qui vide un tas gagne. Garde les choix pour toi, et laisse les coups forcés à l'adversaire.
euclid-standing = { $larger } et { $smaller }
euclid-took =
    { $who ->
        [you] Tu en prends { $stones } : il reste { $larger } et { $smaller }
       *[other] { $who } en prend { $stones } : il reste { $larger } et { $smaller }
    }
euclid-forced-you = { $name } te force la main !
euclid-forced-other =
    { $who ->
        [you] Tu forces la main à { $other } !
       *[other] { $who } force la main à { $other } !
    }
euclid-review-took =
    { $who ->
        [you] Tu prends { $multiple } × { $smaller }
       *[other] { $who } prend { $multiple } × { $smaller }
    }
euclid-last-stone = Le dernier caillou est pris
euclid-began-at = Tas de départ : { $larger } et { $smaller }.

euclid-one-person = En solo
euclid-two-people = À deux
euclid-players = Joueurs
euclid-piles-as-for = Difficulté
euclid-deal = Donne
euclid-first-pile = Premier tas
euclid-second-pile = Second tas
euclid-pile-hint = 1 à { $most }
euclid-pile-range = Un tas compte 1 à { $most } cailloux.
euclid-deal-choose = Voir, puis choisir
euclid-deal-choose-note = Tu vois les tas, puis tu dis qui commence : aucune partie n'est perdue d'avance.
euclid-deal-random = Hasard
euclid-deal-random-note = Des tas quelconques jusqu'à 99, et tu commences, que ça t'arrange ou non.
euclid-deal-typed = Sur mesure
euclid-deal-typed-note = Les tas de ton choix, jusqu'à 999. La partie ne compte pas au palmarès.
euclid-greeting-easy = Moi, les tas, je les juge à vue de nez.
euclid-greeting-average = Je vois trois coups à l'avance. Après, je devine.
euclid-greeting-challenging = Je me trompe rarement, et je préfère ne pas en parler.
euclid-greeting-perfect = Une seule erreur me suffit. Prends ton temps.

euclid-who-starts = Observe les tas. Qui commence ?
euclid-would-win = Le tas est vidé, et c'est gagné
euclid-forced-leaves = Forcé : il reste { $left } et { $smaller }
euclid-leaves = Il reste { $left } et { $smaller }
euclid-fewer = Moins
euclid-more = Plus
euclid-take = Ôter
euclid-take-forced = Forcé : ôter { $smaller }
euclid-take-multiple = Ôter { $multiple } × { $smaller }

show-tantrum = Colère !
show-tantrum-caption = L'ordi envoie valser les cailloux
euclid-calm = Calme
euclid-annoyed = Agacé
euclid-furious = Furieux

euclid-style =
    { $rung ->
        [0] Prend tout ce qu'il peut, même quand il devrait en laisser.
        [1] Prend le moins possible. Le vrai choix te revient donc.
        [2] Voit les trois derniers coups. Fais durer la partie.
        [3] Se trompe parfois, mais seulement loin de la fin.
       *[4] Ne se trompe jamais. Choisis bien qui commence.
    }
