rival-name =
    { $rival ->
        [mouse] Pépin
        [rabbit] Luzerne
        [badger] Chardon
        [fox] Goupil
       *[owl] Minerve
    }
rival-says = { $name } : { $words }
rival-greeting =
    { $line ->
        [mouse-1] Oh, un jeu ! Ça se tient comment ?
        [mouse-2] J'ai révisé ! Enfin, je voulais.
        [rabbit-1] Bonjour. Vas-y doucement, d'accord ?
        [rabbit-2] Oh, pourvu qu'on s'amuse bien.
        [badger-1] Assieds-toi. Attention à la table.
        [badger-2] Bon. On ne traîne pas.
        [fox-1] Et si on pimentait un peu ?
        [fox-2] Je me sens en veine. Comme toujours.
        [owl-1] Bonsoir. Nous commençons ?
       *[owl-2] Prends tout ton temps.
    }
rival-own-gain =
    { $line ->
        [mouse-1] C'est moi, ça ? C'est moi !
        [mouse-2] Couic ! Tout à moi !
        [rabbit-1] Oh là là. Tu ne m'en veux pas ?
        [rabbit-2] Je m'attendais à pire.
        [badger-1] Ça ira.
        [badger-2] Lentement mais sûrement.
        [fox-1] La fortune sourit aux effrontés.
        [fox-2] Hop, je mets ça de côté.
        [owl-1] C'est à peu près ce que j'attendais.
       *[owl-2] Peu de chose, mais bien placé.
    }
rival-own-loss =
    { $line ->
        [mouse-1] Oups ! Où c'est passé, tout ça ?
        [mouse-2] Encore un, j'ai dit. Juste un !
        [rabbit-1] Oh là là, oh là là.
        [rabbit-2] Je savais que je devais m'arrêter.
        [badger-1] Grmbl.
        [badger-2] Jamais fait confiance aux dés.
        [fox-1] Tout ça fait partie du plan.
        [fox-2] Ça va, ça vient.
        [owl-1] Le bon choix. Les mauvais dés.
       *[owl-2] Même l'improbable a son heure.
    }
rival-their-loss =
    { $line ->
        [mouse-1] Oh ! Ça m'arrive tout le temps !
        [mouse-2] C'était prévu, ça ?
        [rabbit-1] Oh, j'ai de la peine pour toi.
        [rabbit-2] Je n'ai pas osé regarder.
        [badger-1] C'est ça, les dés.
        [badger-2] Allez, du nerf.
        [fox-1] Quel dommage. Sincèrement.
        [fox-2] Oh, mais c'est affreux, dis-moi.
        [owl-1] Les dés sont sans rancune.
       *[owl-2] C'était le hasard, rien de plus.
    }
rival-good-move =
    { $line ->
        [mouse-1] Ouah ! Tu m'apprends ?
        [mouse-2] Je n'y aurais jamais pensé !
        [rabbit-1] Oh, c'était malin.
        [rabbit-2] Là, j'ai vraiment le trac.
        [badger-1] Pas mal.
        [badger-2] Hum. Tu as déjà joué, toi.
        [fox-1] Tiens, tu as donc des crocs.
        [fox-2] Celui-là, j'aurais aimé le voler.
        [owl-1] Exactement ce que j'aurais joué.
       *[owl-2] Bien vu.
    }
rival-bad-move =
    { $line ->
        [mouse-1] J'aurais fait pareil !
        [mouse-2] Oh, il me plaît, celui-là !
        [rabbit-1] Oh. Tu as bien réfléchi ?
        [rabbit-2] Je n'osais rien dire.
        [badger-1] J'aurais pas fait ça.
        [badger-2] Trop vite.
        [fox-1] Quelle générosité.
        [fox-2] Continue comme ça, surtout.
        [owl-1] Il y avait mieux.
       *[owl-2] Nous y reviendrons peut-être.
    }
rival-won =
    { $line ->
        [mouse-1] J'ai gagné ? Oui ! J'ai gagné quoi ?
        [mouse-2] Encore ! Vite, avant que j'oublie !
        [rabbit-1] Pardon. Je ne l'ai pas fait exprès.
        [rabbit-2] Tu as très bien joué, vraiment.
        [badger-1] Partie honnête. Fais chauffer le café.
        [badger-2] Voilà le travail. Une autre ?
        [fox-1] Rien dans les manches. Pas de manches.
        [fox-2] Quitte ou double ?
        [owl-1] Merci. L'analyse pourrait t'intéresser.
       *[owl-2] Un plaisir. Tu te rapproches.
    }
rival-lost =
    { $line ->
        [mouse-1] C'était rigolo ! Qui a gagné ?
        [mouse-2] J'ai pas vu mieux de la journée !
        [rabbit-1] Oh, bravo ! Quel soulagement.
        [rabbit-2] Je suis contente que ce soit toi.
        [badger-1] Battu à la loyale. Grmbl.
        [badger-2] Tu ne l'as pas volée.
        [fox-1] À malin, malin et demi. Motus.
        [fox-2] Je compte bien me refaire, tu sais.
        [owl-1] Bien joué. Je m'en souviendrai.
       *[owl-2] Voilà qui me change. Merci.
    }
