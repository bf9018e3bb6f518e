list-or = { $others } ou { $last }
list-comma = { ", " }
list-range = de { $first } à { $last }

rule-sentence = { $reason }.
rule-game-over = la partie est déjà finie
rule-foreign-move = { $played } n'est pas un coup du jeu { $game }
rule-too-many-points = un score ou un pot vaut { $most } au plus, pas { $points }
rule-too-many-moves = une partie compte { $most } coups au plus
rule-wrong-seats = cette partie ({ $game }) se joue à { $seats }, pas à { $players }
rule-bad-turn = le tour désigne une place de 1 à { $seats }, pas { $seat }
rule-no-seat = il n'y a pas de place { $number }
rule-bad-face = un dé marque de 1 à 6, pas { $face }
rule-bad-hole = les trous vont de 1 à 6, et il n'y a pas de trou { $number }
rule-empty-hole = le trou { $hole } du joueur { $seat } est vide
rule-too-many-beans = une partie compte { $most } graines au plus, pas { $beans }

notation-refused = coup { $number } ({ $word }) : { $reason }
notation-dice = au jeu { $game }, un coup est un lancer, comme 3-4, ou pass
notation-multiples = au jeu { $game }, un coup est un multiple, comme 2
notation-holes = au jeu { $game }, un coup est un trou de 1 à 6
notation-holes-written = { notation-holes } ; ou de A à F pour le joueur 1, et de a à f ou de 7 à 12 pour le joueur 2
notation-bad-hole = { rule-bad-hole } ; ceux du joueur 2 peuvent aussi aller de 7 à 12
notation-not-movers-hole = le trou { $hole } est au joueur { $owner }, mais c'est au tour du joueur { $mover }
notation-near-hole-of-twelve = le trou { $number } est au joueur 1, ceux du joueur 2 étant numérotés de 7 à 12, mais c'est au tour du joueur 2
notation-two-numberings = les trous du joueur 2 allaient de 1 à 6 jusqu'à ce { $number } : utilise soit 1 à 6, soit 7 à 12
notation-move-or-number = ce peut être un coup ou son numéro : écris les coups sans signe derrière, et fais suivre chaque numéro d'un coup
notation-position = une position s'écrit comme 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S, ou comme 4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1
notation-bad-tag = ligne { $line } : un tag s'écrit comme [Variant "Oware"]
notation-open-comment = ligne { $line } : un commentaire commence ici et n'est jamais fermé
notation-open-variation = ligne { $line } : une variante commence ici et n'est jamais fermée
notation-unknown-variant = le jeu indiqué est { $name }, mais seuls Awalé, Kalah et Awarchi peuvent être lus
notation-played-on = la partie s'arrête au coup { $moves }, quand un grenier a plus de la moitié des graines ; la suite est ignorée
notation-other-result = le résultat noté est { $result }, mais les coups n'y mènent pas

notation-in-variation = dans une variante, { $reason }
notation-early-variation = une variante doit suivre le coup qu'elle remplace
notation-unknown-rule = { $name } n'est pas une règle maison du jeu { $game }
notation-too-many-games = un fichier compte { $most } parties au plus
notation-position-count =
    { $count ->
        [one] il y a ici { $count } nombre, or une position en a 12 pour les trous, ou 14 avec les greniers
       *[other] il y a ici { $count } nombres, or une position en a 12 pour les trous, ou 14 avec les greniers
    }
position-row-empty = le camp du joueur { $seat } est vide, donc la partie est déjà finie
position-majority = le grenier du joueur { $seat } a plus de la moitié des graines, donc la partie est déjà finie
study-too-many-moves = une étude compte { $most } coups au plus
