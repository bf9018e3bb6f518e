about-title = Crédits
about-thanks = Des jeux du temps de la micro familiale, refaits avec gratitude envers leurs auteurs.
about-small-print = Pips & Pebbles { $version }, sous licence MIT. Réalisé avec Bevy, egui et Kira. Les polices sont sous SIL Open Font License.
about-done = OK

award-earned = { $title } · obtenu

data-title = Tes données
data-note = Un seul fichier contient tes options, tes parties, ton palmarès, tes thèmes et tes langues. Importe-le sur n'importe quel appareil : il s'ajoute à ce qui s'y trouve.
data-note-browser = Un navigateur peut effacer les données d'un site ; Safari le fait après une semaine sans visite. Un export met tes données à l'abri.
data-with-seats = Inclure mes places des parties à distance
data-with-seats-note = Quiconque a un tel export peut jouer à ta place.
data-export = Exporter…
data-import = Importer…
data-importing = Import : { $share }. Laisse le jeu ouvert.
data-dialog-filter = Exports de Pips & Pebbles
data-not-exported = Rien n'a été exporté : { $why }.
data-not-imported = Rien n'a été importé depuis { $name } : { $why }.

keys-title = Touches
keys-note = Choisis une action, puis appuie sur sa nouvelle touche. Espace, Entrée, Échap, Tab, les flèches et les chiffres gardent leur rôle.
keys-press = Quelle touche ?
keys-usual = Touches par défaut

lab-title = Laboratoire
lab-duel = Duel
lab-game = Jeu
lab-finding = Voilà à quelle fréquence « { $first } » bat « { $second } ». Parties jouées : { $games }. Le taux réel est compris entre { $low } % et { $high } %, avec une confiance de 95 %.
lab-finding-with-draws = { $finding } Nuls : { $draws }.
lab-again = Relancer
lab-first-seat = Place 1
lab-second-seat = Place 2
lab-first-rolls = Lancers du 1
lab-second-rolls = Lancers du 2
lab-first-hold = Le 1 passe à
lab-second-hold = Le 2 passe à

launcher-subtitle = Petits jeux d'audace et de calcul
records-title = Palmarès
packs-title = Thèmes
settings-title = Options
card-continue = Reprendre · { $standing }
card-won =
    { $won } { $won ->
        [one] gagnée
       *[other] gagnées
    } sur { $played }
card-played =
    { $played } { $played ->
        [one] partie
       *[other] parties
    }
card-new = À jouer
card-spoken = { $title }. { $tagline } { $status }
card-set-up = Nouvelle partie : { $game }…
launcher-more-games = +{ $count }
group-contests = Défis
group-learn = Progresser
group-options = Options
group-rivals-note = Cinq à battre dans chaque jeu
group-cup-note = Tous les jeux à la suite
cup-continue = Continuer
group-records-note = Résultats et analyses
group-lab-note = Essayer des stratégies
group-packs-note = Changer l'apparence

packs-add = Ajouter…
packs-check = Tester
packs-remove = Retirer…
remove-pack-title = Retirer { $name } ?
remove-pack-text = Ce navigateur oubliera le thème. Tu pourras rajouter son zip à tout moment.
remove-pack-yes = Retirer
pack-report-checking = Test de chaque fichier…
pack-report-count =
    { $count ->
        [0] Le thème n'a aucun problème.
        [one] Le thème a { $count } problème.
       *[other] Le thème a { $count } problèmes.
    }
packs-drop = Tu peux aussi déposer ici le zip d'un thème.
packs-in-use = { $name } · actif
pack-name-parlour = Salon
pack-about-parlour = Une table de jeu sous la lampe : feutre, noyer, ivoire et argile.
pack-name-pocket = Poche
pack-about-pocket = L'écran gris-vert d'une calculatrice : des images 1 bit et des bips.
pack-name-textmode = Mode texte
pack-about-textmode = Seize couleurs et des sons 8 bits, façon Commodore 128 et DOS.
pack-name-high-contrast = Contraste élevé
pack-about-high-contrast = Salon en blanc et jaune sur noir, avec des contours épais et des tables unies.

language-title = Langue
language-note = Les traductions ont été faites par un modèle de langage et peuvent contenir des erreurs. La page du manuel sur les langues explique comment envoyer une correction.
language-of-system = Celle du système
language-unknown = La langue « { $code } » n'existe pas, alors le jeu parle anglais.
language-faulty = { $problem } Quand un message est illisible, il s'affiche en anglais.

paste-title = Partie à coller
paste-note = Chaque analyse a un bouton Copier, qui transforme sa partie en un court texte.
paste-field = Partie
paste-hint = Colle-la ici
paste-clipboard = Coller le texte copié
open-review = Analyse
paste-refused = C'est illisible : { $why }.

pause-title = Pause
pause-resume = Retour
pause-chances = Voir les chances
pause-restart = Rejouer
quit = Quitter
pause-saved = La partie est sauvegardée à chaque coup.
rules-title = { $game } : les règles
rules-done = Compris
rules-lesson = Suivre la leçon

offer-title = Découvrir { $game } ?
offer-text = { $summary } Apprends en jouant, en une minute environ.
offer-teach = Apprendre
offer-play = Jouer
quit-title = Veux-tu vraiment quitter ?
quit-text = Les parties en cours t'attendront.
quit-stay = Rester
replace-title = Remplacer ta partie ?
replace-text = { $game } : tu as une partie en cours. Celle-ci prendrait sa place.
replace-keep = La garder
replace-start = Remplacer
losing-pass-title = Passer, et perdre ?
losing-pass-text = Tu resterais derrière, sans autre tour à jouer. Il faut lancer pour pouvoir gagner.
losing-pass-no = Continuer
losing-pass-yes = Je passe
last-place-pass-title = Passer, et finir en queue ?
last-place-pass-text = Tu serais derrière tout le monde, sans autre tour à jouer. Le dernier rang ne rapporte aucun point dans la coupe.
chances-question-title = Voir les chances ?
chances-question-text = Voir les chances compte comme une aide : cette partie ne rapporterait donc pas de médaille.
chances-question-no = Viser la médaille
import-unfinished-title = Import interrompu
import-unfinished-text = Le fichier n'a été importé qu'en partie. Importe-le de nouveau pour avoir le reste. Rien ne sera ajouté en double.
import-unfinished-later = Plus tard
reset-no = Garder
reset-yes = Effacer
reset-records-title = Effacer le palmarès ?
reset-records-text = Parties terminées, statistiques, records et succès repartiront de zéro.
reset-scores-title = Effacer les records ?
reset-scores-text = Le reste est conservé.

records-awards = Succès
records-paste = Coller une partie…
records-reset = Effacer…
records-results = Résultats
records-empty = { $game } : termine une partie, et elle apparaîtra ici.
records-none-counted = Aucune partie ne compte encore ici. Celles de la coupe ne comptent pas, ni celles qui n'ont pas été jouées depuis le début.
records-against = Contre
records-played = Parties
records-won = Vict.
records-streak = Série
records-best = Max.
records-streak-note = Série compte tes victoires d'affilée en cours. Max. est ta plus longue série.
records-dice = Les dés sont-ils pipés ?
records-dice-note = Les traits montrent ce que feraient des dés équilibrés.
progress-in-chances = Chances de gagner, en %, perdues par tes erreurs à chaque partie.
progress-in-wins = Victoires assurées gâchées à chaque partie.
progress-in-beans = Graines perdues par tes erreurs à chaque partie (estimation, tous coups additionnés).
records-progress = Progrès
records-progress-empty = Après deux parties, la courbe de tes erreurs s'affiche ici.
records-progress-note = { $unit } En gras, la moyenne des { $games } dernières. Plus c'est bas, mieux c'est.
records-progress-spoken = D'une moyenne de { $from } à { $to }
records-recent = Parties récentes
records-recent-note = Choisis-en une à analyser.
records-assisted = avec aide
records-not-counted = non comptée
records-in-cup = coupe
records-computers = Adversaires ordi
headline =
    { $outcome ->
        [drawn] Nul { $scores }
        [won] Victoire { $scores }
        [lost] Défaite { $scores }
       *[named] { $names } : victoire { $scores }
    }
headline-against =
    { $outcome ->
        [drawn] Nul { $scores } contre { $level }
        [won] Victoire { $scores } contre { $level }
        [lost] Défaite { $scores } contre { $level }
       *[named] { $names } : victoire { $scores } contre { $level }
    }

result-again = Rejouer
result-reviewing = Examen des coups…
result-back = Retour au résultat
result-no-medal = Pas de médaille pour cette partie : il y a eu un indice, une annulation ou un affichage des chances.
result-cup-points = Points de coupe : { $points }

settings-sound = Son
settings-effects = Effets
settings-music = Musique
settings-speed = Vitesse
settings-reduced-motion = Animations réduites
settings-vibration = Vibrations
settings-remarks = Répliques des rivaux
settings-interface-size = Taille d'affichage
settings-fullscreen = Plein écran
settings-pack = Thème
settings-pack-note = Images et sons
settings-data-note = Exporter ou importer
settings-keys-note = Modifier
sound-off = Son coupé
sound-on = Son activé
speed-now = Vitesse : { $speed }
link-unreadable = Impossible d'ouvrir la partie du lien : { $why }.
packs-open-folder = Ouvrir le dossier
packs-folder-is = Le thème est dans { $folder }.
remove-pack-text-desktop = Le thème quitte la liste. Ses fichiers vont dans aside/packs, dans ton dossier de données.
file-saved = Enregistré sous { $name }.
file-not-saved = Rien n'a été enregistré : { $why }.
