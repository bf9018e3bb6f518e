hint-thinking = Ci penso…

result-winner = { $name } · vittoria

dice-pass = Passa
dice-pass-for = Passa +{ $pot }
dice-roll = Tira
dice-long-sum = … + { $sum } in { $rolls } tiri

dice-rolled =
    { $who ->
        [you] Fai { $first } e { $second }
       *[other] { $who } fa { $first } e { $second }
    }
dice-in-pot = { $pot } nel piatto
dice-passed =
    { $who ->
        [you] Passi
       *[other] { $who } passa
    }
show-big-bank = +{ $pot }!
show-big-bank-caption =
    { $who ->
        [you] Fai il colpo grosso
       *[other] { $who } fa il colpo grosso
    }
dice-banked =
    { $who ->
        [you] Incassi { $pot }
       *[other] { $who } incassa { $pot }
    }
dice-lost-turn =
    { $who ->
        [you] Perdi il turno
       *[other] { $who } perde il turno
    }
dice-lost-pot =
    { $who ->
        [you] Perdi un piatto di { $pot }
       *[other] { $who } perde un piatto di { $pot }
    }
review-rolled =
    { $who ->
        [you] Fai { $roll }
       *[other] { $who } fa { $roll }
    }
review-passed =
    { $who ->
        [you] Passi con { $pot }
       *[other] { $who } passa con { $pot }
    }

versus = { $first } vs { $second }
table-players =
    { $count ->
        [2] Due giocatori
        [3] Tre giocatori
       *[4] Quattro giocatori
    }
all-games = I giochi
table-hint = Aiuto
open-rules = Regole
table-menu = Menu

name-partly-drawn-at-table = Ai font mancano alcuni caratteri del nome del giocatore { $number }, che appaiono come quadratini. Il nome resta intero.

setup-start = Inizia
go-back = Torna
setup-subtitle = Nuova partita
name-hint = Scrivi un nome
setup-your-name = Il tuo nome
setup-names = Nomi
setup-names-note = Questi nomi valgono per tutti i giochi. Contro il computer sei il giocatore 1.
name-partly-drawn = Ai font mancano alcuni di quei caratteri, che appaiono come quadratini. Il nome resta intero.

plate-playing-at = Gioca · { $level }
plate-your-turn = Tocca a te
plate-playing = Gioca
plate-game-over = Fine partita
plate-waiting = In attesa
table-undo = Annulla
table-redo = Rifai

turn-of-another =
    { $who ->
        [you] Tocca a te. Per scambiare i comandi, apri il menu.
       *[other] Muove { $who }. Per scambiare i comandi, apri il menu.
    }
move-refused = { $why } Questa partita non può continuare, ma puoi ricominciarla dal menu.

seat-computer = Computer
standing-scores = { $first } a { $second }
result-new-game = Nuova partita
game-not-counted = Questa partita non conta nel tuo archivio, perché non è stata giocata dall'inizio.

seat-you = Tu
seat-namesake = { $name } ({ $number })
opponent-with-strength = { $name } ({ $strength })
whose-turn =
    { $who ->
        [you] Tocca a te
       *[other] Muove { $who }
    }
outcome-draw = Pareggio!
outcome-won =
    { $who ->
        [you] Hai vinto!
       *[other] Vince { $who }!
    }
outcome-shared = Vittoria a pari merito: { $names }!
names-joined = { $first } e { $second }

a-person = Una persona
none-yet = Ancora nulla.
