study-title = Étude
group-study-note = Analyser une position de mancala
study-note = Compose une position d'Awarchi, de Kalah ou d'Awalé, ou ouvre un fichier de parties. Le moteur évalue chaque trou.
study-new = Nouvelle étude
study-open-file = Ouvrir un fichier
study-field = Ou colle ici
study-field-hint = Parties, position ou lien
study-field-full = C'est trop long pour ce champ. Colle-le depuis le presse-papiers avec le bouton, ou ouvre-le comme fichier.
study-yours = Tes études
study-not-opened = Ouverture impossible : { $why }.
study-no-game = aucune partie ne s'y trouve
study-reading = Lecture des parties : { $share }
study-games = Parties : { $count }
study-search = Chercher
study-search-hint = Nom, tournoi ou date
study-page = Page
study-page-of = { $page } sur { $pages }

study-all = Tes études
study-proven = Prouvée
study-depth = Estimée, prof. { $depth }
study-building-table = Calcul des finales : { $share }
study-line-spoken = Trou { $hole } : { $value }. { $certainty }. { $moves }
study-lines = Suites
study-notes = Notes
study-no-moves = Joue pour l'un ou l'autre camp. Reviens en arrière et joue un autre coup pour ajouter une variante.
study-comment = Commentaire
study-comment-hint = Sur ce coup
study-promote = Suite principale
study-delete-move = Effacer dès ici
study-undo-delete = Rétablir
study-to-start = Au début
study-to-end = À la fin

study-name = Titre
study-name-hint = Pour ta liste
study-play-on = Jouer d'ici
study-opponent = Adversaire
study-your-side = Ton camp
study-copy-link = Copier le lien
study-link-copied = Le lien vers cette position est copié.
study-position-copied = La position est copiée en texte. Colle-la dans Étude, ou ajoute-la après l'adresse du site du jeu.
study-copy-ogn = Copier en OGN
study-ogn-copied = L'étude est copiée en OGN.
study-save-ogn = Exporter en OGN
study-other-games = Parties du fichier
study-saved-note = L'étude est enregistrée à chaque modification.
study-delete = Supprimer
study-delete-title = Supprimer cette étude ?
study-delete-text = Ses coups et ses commentaires seront perdus pour de bon.

position-title = Créer une position
position-home =
    { $beans ->
        [one] { $name }, grenier : { $beans } graine
       *[other] { $name }, grenier : { $beans } graines
    }
position-game = Jeu
position-turn = Au trait
position-text = En texte
position-text-hint = 12 trous, 2 greniers, S ou N
position-clear = Vider
position-paste = Coller
position-show-rules = Règles maison
position-hide-rules = Masquer les règles
position-total = Graines en tout : { $beans }. Choisis un trou, puis son nombre de graines.
position-odd-total = Graines en tout : { $beans }. Aucune partie du jeu { $game } n'a ce total, mais tu peux quand même étudier la position.

moves-title = Coups
moves-pass = passe
review-summary = Courbe
variation-start = Avant le coup { $number }
mark-played = Joué
mancala-hole-marked = Trou { $hole } : { $label }

settings-coach = Coach
coach-marks-game = Le coach est activé : cette partie compte comme jouée avec aide.
coach-take-back = Annuler le coup
coach-play-anyway = Jouer quand même
