speed-name-normal = Normale
speed-name-fast = Rapide
speed-name-instant = Immédiate

saving-failed = Sauvegarde impossible : { $why }. Tu peux continuer à jouer.
saving-stopped = la sauvegarde s'est arrêtée sans prévenir
saving-blocked = le fichier qui s'y trouve ne peut être ni lu ni déplacé
saving-no-home = il n'y a pas de dossier personnel ; indique un dossier avec --data-dir
saving-not-a-folder = { $folder } n'est pas un dossier
saving-other-copy = Une autre instance du jeu avait sauvegardé une partie ({ $title }).
saving-other-cup = Une autre instance du jeu avait sauvegardé une coupe.
records-not-reset = Impossible d'effacer le palmarès : { $file } : { $why }.
records-no-such-game = cette partie n'est pas dans le palmarès
records-game-missing = { $file } est introuvable ou illisible
import-too-many-seats =
    { $count ->
        [one] Un appareil garde { $most } parties à distance au plus, donc { $count } place n'a pas été importée.
       *[other] Un appareil garde { $most } parties à distance au plus, donc { $count } places n'ont pas été importées.
    }

file-unreadable = Impossible de lire { $file } : { $why }.
file-wrong-game = { $file } contient une partie du jeu { $found }, pas du jeu { $game }.
settings-mended = Il a fallu réparer { $file } : { $faults }.
progress-bad-rows = Lignes de { $file } ignorées car illisibles : { $count }. Le défaut de la première : { $why }.
file-kept = { $trouble } Il est conservé sous le nom { $place }.
file-left = { $trouble } Il est laissé tel quel.
file-more-troubles = D'autres fichiers posent problème. Ceux qui ont été déplacés sont dans { $folder }.

file-empty = il est vide
file-not-text = ce n'est pas du texte, ou c'est de l'UTF-16 sans indicateur d'ordre des octets
file-not-plain = ce n'est pas un fichier ordinaire
file-too-large = il dépasse la limite de { $kibibytes } Kio
file-too-deep = il dépasse la limite de { $most } niveaux d'imbrication
file-fault = ligne { $line }, colonne { $column } : { $fault }
fault-cut-short = le fichier se termine trop tôt
fault-expected-mark = il faut ici `{ $mark }`
fault-expected-switch = il faut ici true ou false
fault-expected-whole-number = il faut ici un nombre entier
fault-expected-number = il faut ici un nombre
fault-out-of-range = le nombre est trop grand ou trop petit
fault-wrong-length = la liste n'a pas la bonne longueur ({ $found })
fault-missing-field = il manque `{ $field }`
fault-repeated-field = `{ $field }` figure deux fois
fault-unknown-name = `{ $name }` ne figure pas parmi : { $known }
fault-trailing-text = il reste du texte après la parenthèse fermante
fault-unexpected = ce qui est écrit ici n'y a pas sa place
file-format-zero = le format 0 n'existe pas
file-format-newer = il est au format { $format }, d'une version plus récente du jeu
file-bad-date = une date s'écrit comme 2026-12-25T18:30:00Z, pas { $date }
file-impossible-game = sa partie { $number } est impossible
file-unfinished-game = la partie qu'il contient n'est pas finie
file-no-such-puzzle = il n'y a pas de défi { $game } le { $date }
file-mistake-after-end = l'une de ses erreurs se trouve dans une partie déjà finie
cup-needs-entrants = une coupe se joue de deux à quatre, dont au moins une personne
cup-rival-twice = chaque rival ne peut participer qu'une fois
cup-impossible = ses parties et ses résultats ne concordent pas
settings-none = il ne contient aucune option

settings-must-be = { $field } doit être { $expected }
settings-unknown = l'option { $field } n'existe pas
settings-more = et { $more } de plus
settings-expected-switch = true ou false
settings-expected-level = un nombre de { $least } à { $most }
settings-expected-names = une liste de trois noms au plus
settings-expected-pack = un nom ou un chemin
settings-expected-text = une seule ligne de texte
settings-expected-keys = une table d'actions et de touches
settings-expected-games = une liste de jeux
settings-expected-computer = un joueur automatique du jeu { $game }
settings-expected-seats = deux joueurs du jeu { $game }

share-none = le texte ne contient pas de partie partagée : elles commencent par « { $start } »
share-cut-short = la partie partagée est tronquée : copie-la en entier
share-garbled = la partie partagée est abîmée : un caractère est faux, manquant ou en trop
share-too-long = le texte dépasse 1 Mio, bien trop pour une partie partagée
share-newer = la partie partagée est au format { $format }, d'une version plus récente du jeu
share-impossible = la partie partagée est impossible : { $why }
share-no-moves = elle s'arrête avant ses coups
share-out-of-range = { $number } est hors limites
share-too-late = sa date dépasse l'an 9999

export-unreadable = impossible de lire { $name } : { $why }
export-left-out = L'export ne contient pas { $name } : { $why }.
import-bad-file = son fichier { $name } est illisible : { $why }
backup-not-a-zip = ce n'est pas un zip, ou il est tronqué
backup-not-ours = ce n'est pas un export de Pips & Pebbles
backup-too-large = le total dépasse la limite de { $megabytes } Mo
backup-no-room = avec cet ajout, l'export dépasserait la limite de { $megabytes } Mo
import-language-differs = La langue { $code } n'a pas été importée, car tu en as déjà une autre avec ce code.
import-language-failed = La langue { $code } n'a pas été importée : { $why }.
import-language-in-browser = La langue { $code } n'a pas été importée : tes propres langues ne marchent que dans la version de bureau.
import-done =
    Import : { $games ->
        [0] aucune nouvelle partie terminée
        [one] { $games } partie terminée
       *[other] { $games } parties terminées
    }{ $saves ->
        [0] .
       *[other] , et { $saves } en cours.
    }
import-set-aside =
    { $count ->
        [one] Une partie en cours est mise de côté, car tu en as déjà une ici.
       *[other] { $count } parties en cours sont mises de côté, car tu en as d'autres ici.
    }
import-cut-short = Le reste n'a pas pu être écrit : garde le fichier et importe-le de nouveau.

browser-storage-full = le stockage du navigateur est plein
browser-storage-blocked = le stockage du navigateur est bloqué
browser-storage-off = le stockage du navigateur est désactivé
browser-storage-unreachable = le stockage du navigateur est inaccessible
browser-storage-silent = le stockage du navigateur ne répond pas
browser-storage-gave-up = le stockage du navigateur a abandonné
browser-storage-newer = le stockage du navigateur appartient à une version plus récente du jeu
browser-storage-failed = le stockage du navigateur a échoué ({ $name } : { $why })
browser-pack-not-kept = le thème { $name } ne peut pas être gardé pour la prochaine fois : { $why }
browser-pack-not-removed = Le thème { $name } sera de retour la prochaine fois : { $why }.
browser-file-kept = { $trouble } Il est mis de côté, et figurera dans tout export de tes données.
browser-more-troubles = D'autres fichiers posent problème. Ceux mis de côté figurent dans l'export de tes données.
browser-pack-unreadable = le thème { $name } est illisible : { $why }
browser-pack-missing = ce navigateur ne garde aucun thème nommé { $name }
import-studies =
    { $count ->
        [one] { $count } étude a été ajoutée.
       *[other] { $count } études ont été ajoutées.
    }
