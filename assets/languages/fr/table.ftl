hint-thinking = Voyons…

result-winner = { $name } · victoire

dice-pass = Passer
dice-pass-for = Passer +{ $pot }
dice-roll = Lancer
dice-long-sum = … + { $sum } en { $rolls } lancers

dice-rolled =
    { $who ->
        [you] Tu fais { $first } et { $second }
       *[other] { $who } fait { $first } et { $second }
    }
dice-in-pot = { $pot } dans le pot
dice-passed =
    { $who ->
        [you] Tu passes
       *[other] { $who } passe
    }
show-big-bank = +{ $pot } !
show-big-bank-caption =
    { $who ->
        [you] Tu touches le gros lot
       *[other] { $who } touche le gros lot
    }
dice-banked =
    { $who ->
        [you] Tu encaisses { $pot }
       *[other] { $who } encaisse { $pot }
    }
dice-lost-turn =
    { $who ->
        [you] Tu perds ton tour
       *[other] { $who } perd son tour
    }
dice-lost-pot =
    { $who ->
        [you] Tu perds un pot de { $pot }
       *[other] { $who } perd un pot de { $pot }
    }
review-rolled =
    { $who ->
        [you] Tu fais { $roll }
       *[other] { $who } fait { $roll }
    }
review-passed =
    { $who ->
        [you] Tu passes avec { $pot }
       *[other] { $who } passe avec { $pot }
    }

versus = { $first } vs { $second }
table-players =
    { $count ->
        [2] Deux joueurs
        [3] Trois joueurs
       *[4] Quatre joueurs
    }
all-games = Les jeux
table-hint = Indice
open-rules = Règles
table-menu = Menu

name-partly-drawn-at-table = Les polices n'ont pas certains caractères du nom du joueur { $number }, qui s'affichent en carrés. Le nom est gardé tel quel.

setup-start = Jouer
go-back = Retour
setup-subtitle = Nouvelle partie
name-hint = Saisis un nom
setup-your-name = Ton nom
setup-names = Noms
setup-names-note = Ces noms servent dans tous les jeux. Contre l'ordi, tu es le joueur 1.
name-partly-drawn = Les polices n'ont pas certains de ces caractères, qui s'affichent en carrés. Le nom est gardé tel quel.

plate-playing-at = Joue · { $level }
plate-your-turn = À toi
plate-playing = Joue
plate-game-over = Partie finie
plate-waiting = Attend
table-undo = Annuler
table-redo = Refaire

turn-of-another =
    { $who ->
        [you] À toi de jouer. Pour échanger les commandes, ouvre le menu.
       *[other] { $who } joue. Pour échanger les commandes, ouvre le menu.
    }
move-refused = { $why } Cette partie ne peut pas continuer, mais tu peux la recommencer depuis le menu.

seat-computer = Ordi
standing-scores = { $first } à { $second }
result-new-game = Nouvelle partie
game-not-counted = Cette partie ne compte pas dans ton palmarès, car elle n'a pas été jouée depuis le début.

seat-you = Toi
seat-namesake = { $name } ({ $number })
opponent-with-strength = { $name } ({ $strength })
whose-turn =
    { $who ->
        [you] À toi de jouer
       *[other] { $who } joue
    }
outcome-draw = Égalité !
outcome-won =
    { $who ->
        [you] Tu as gagné !
       *[other] { $who } a gagné !
    }
outcome-shared = Victoire partagée : { $names } !
names-joined = { $first } et { $second }

a-person = Un humain
none-yet = Encore rien.
