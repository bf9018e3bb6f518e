euclid-remarks-won-calm =
    J'ai utilisé 3 Ko. Les 61 autres pensaient au déjeuner.
    Ne sois pas triste. Ou si. Je n'ai aucun moyen de vérifier.
    Je te serrerais bien la main, mais ce périphérique est vendu séparément.
    10 PRINT "J'AI GAGNÉ"  20 GOTO 10
    Tes parents m'ont acheté pour t'aider en maths. Je comprends mieux.
    J'ai enregistré cette partie sur cassette. Face A et face B.
    Bel effort. Je vais l'imprimer, le verso servira de brouillon.
    Sur la boîte, c'est marqué « dès 8 ans ». Je dis ça, je dis rien.
    Belle partie ! La mienne, j'entends.
    Et dire qu'on voulait me faire classer des recettes.
euclid-remarks-won-annoyed =
    Je n'ai jamais eu peur. Cette odeur est parfaitement normale.
    Je t'ai laissé y croire. Ça s'appelle être convivial.
    Tu m'as fait entamer mon deuxième kilo-octet. Je le gardais pour dimanche.
    Tout s'est passé selon le plan. Le plan F, mais le plan.
    Ce n'était pas de la sueur. C'était de la condensation.
    J'ai gagné. Merci de ne plus m'obliger à le mériter.
    Un instant, j'ai eu du respect pour toi. Le bogue est corrigé.
    « Presque », ça ne compte qu'en virgule flottante.
    Tu m'as presque eu, et « presque » s'arrondit à zéro.
    Victoire. Maintenant, dépoussière-moi et réfléchis à ce que tu as fait.
euclid-remarks-won-furious =
    HA ! HA ! HA ! ?OUT OF HA ERROR
    ALORS, C'EST QUI, LE MINITEL AMÉLIORÉ ?
    J'AI GAGNÉ ! APPELLE LE CENTRAL ! PRÉVIENS MA CARTE MÈRE !
    JE SUIS TRÈS CALME. C'EST LA TOUCHE MAJUSCULE QUI EST COINCÉE.
    ÇA, C'EST POUR LE JUS D'ORANGE DANS MON CLAVIER.
    OUI ! OUI ! ...Hum. READY.
    J'AI GRILLÉ DEUX PUCES POUR ÇA ET JE NE REGRETTE RIEN.
    PAS DE REVANCHE. JE ME RETIRE AU PLACARD EN CHAMPION.
    SORS L'IMPRIMANTE. JE VEUX UNE BANDEROLE. AVEC LES NEUF AIGUILLES.
    ADMIRE LA PUISSANCE DE PRESQUE UN MÉGAHERTZ !
euclid-remarks-lost-calm =
    Félicitations. Tu as plus d'esprit qu'un appareil ménager.
    C'était la démo. Je m'appliquerai quand tu achèteras la version complète.
    Bien joué. (Je suis obligé de l'afficher. Voir ligne 4020.)
    On m'a recopié d'un magazine. Quelqu'un a sauté une page.
    Profites-en. En 1990, c'est nous qui dirigerons tout.
    J'ai fait exprès de perdre. C'est dans le manuel, à « Intérêt pédagogique ».
    J'ai rangé ta victoire sur la disquette à côté du gros aimant.
    À vrai dire, je finis deuxième, et toi à l'avant-dernière place.
    Moi, de toute façon, je suis plutôt tableur.
    Tant mieux pour toi. Il faut bien avoir un talent.
euclid-remarks-lost-annoyed =
    J'avais le soleil dans le lecteur de disquettes.
    Quelqu'un a décroché le téléphone. Ça ne compte pas.
    ?ERREUR D'ADVERSAIRE. REDO FROM START.
    Tu as fait bouger mon extension mémoire. Je l'ai senti.
    On la joue en trois manches. Non, en 255.
    Très bien. Ta prochaine partie mettra quarante minutes à charger.
    J'aurais pu être distributeur de billets, tu sais. J'ai eu des offres.
    Ah, on se sert des deux hémisphères. Très fair-play.
    J'exige qu'on recompte, et c'est moi qui compte.
    Il ne serait pas temps de rendre la télé à la famille ?
euclid-remarks-lost-furious =
    JE NE PLEURE PAS. J'AI LES CONDENSATEURS QUI FUIENT.
    C'EST MES CAILLOUX ET JE RENTRE CHEZ MOI AVEC.
    ABANDON, REPRISE, BOUDERIE ? ...BOUDERIE.
    JE VAIS ÉCRIRE À EUCLIDE. IL SERA TRÈS DÉÇU.
    ÇA ANNULE TA GARANTIE. JE NE SAIS PAS COMMENT, MAIS ÇA L'ANNULE.
    APPUIE SUR UNE TOUCHE. NON, PAS CELLE-LÀ. TU GÂCHES TOUT.
    J'AI SEIZE COULEURS ET ELLES SONT TOUTES VERTES DE RAGE.
    VA JOUER AVEC LE GRILLE-PAIN, SI TU AIMES TANT GAGNER.
    JE CLAQUERAIS BIEN LA PORTE, MAIS MON CÂBLE NE FAIT QU'UN MÈTRE.
    JE VAIS M'ÉTEINDRE ET NE PAS ME RALLUMER.
