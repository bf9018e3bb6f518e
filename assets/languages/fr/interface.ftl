pack-more-problems = { $problem } Dans Thèmes, « Tester » en signale { $more } de plus.

keys-reserved = { $key } sert aux menus et ne peut pas avoir d'autre rôle.

pack-not-watched = Les modifications des fichiers du thème n'apparaîtront que si tu le choisis de nouveau : { $why }.

pack-installed = Le thème { $id } est installé.
pack-dialog-title = Choisis le .zip d'un thème, ou son pack.ron
pack-dialog-filter = Thèmes

clipboard-refused-copy = Rien n'a été copié : le presse-papiers a refusé. { $why }
clipboard-empty = Aucun texte dans le presse-papiers.
clipboard-refused-paste = Le presse-papiers est illisible. { $why }

pack-not-kept = Tu peux déjà l'utiliser, mais { $why }.
pictures-coming = Les images se chargent encore…

chart-sum-came = Le { $sum } est sorti { $count } fois, contre { $expected } en théorie

quoted = « { $words } »
switch-on = Oui
switch-off = Non
row-spoken = { $label } : { $value }

dialog-close = Fermer

app-title = Pips & Pebbles

action-roll = Lancer
action-pass = Passer, à Skunk
action-fast = Rapide, à Dicegame
action-hint = Indice
action-chances = Voir les chances
action-undo = Annuler
action-redo = Refaire
action-help = Règles
action-sound = Son
action-speed = Vitesse
action-fullscreen = Plein écran

key-name-space = Espace
key-name-enter = Entrée
key-name-esc = Échap
key-name-tab = Tab
key-name-backspace = Retour
key-name-up = Haut
key-name-down = Bas
key-name-left = Gauche
key-name-right = Droite
key-name-start = Start
key-name-select = Select
