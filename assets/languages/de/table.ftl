hint-thinking = Moment…

result-winner = { $name } · Sieg

dice-pass = Passen
dice-pass-for = Passen +{ $pot }
dice-roll = Würfeln
dice-long-sum = … + { $sum } in { $rolls } Würfen

dice-rolled =
    { $who ->
        [you] Du würfelst { $first } und { $second }
       *[other] { $who } würfelt { $first } und { $second }
    }
dice-in-pot = { $pot } im Topf
dice-passed =
    { $who ->
        [you] Du passt
       *[other] { $who } passt
    }
show-big-bank = +{ $pot }!
show-big-bank-caption =
    { $who ->
        [you] Du sahnst kräftig ab
       *[other] { $who } sahnt kräftig ab
    }
dice-banked =
    { $who ->
        [you] Du sicherst { $pot }
       *[other] { $who } sichert { $pot }
    }
dice-lost-turn =
    { $who ->
        [you] Du gehst leer aus
       *[other] { $who } geht leer aus
    }
dice-lost-pot =
    { $who ->
        [you] Du verlierst { $pot } aus dem Topf
       *[other] { $who } verliert { $pot } aus dem Topf
    }
review-rolled =
    { $who ->
        [you] Du würfelst { $roll }
       *[other] { $who } würfelt { $roll }
    }
review-passed =
    { $who ->
        [you] Du passt bei { $pot }
       *[other] { $who } passt bei { $pot }
    }

versus = { $first } vs. { $second }
table-players =
    { $count ->
        [2] Zwei Spieler
        [3] Drei Spieler
       *[4] Vier Spieler
    }
all-games = Alle Spiele
table-hint = Tipp
open-rules = Regeln
table-menu = Menü

name-partly-drawn-at-table = Einige Zeichen im Namen von Spieler { $number } fehlen in den Schriften und erscheinen als Kästchen. Der Name bleibt erhalten.

setup-start = Start
go-back = Zurück
setup-subtitle = Neue Partie
name-hint = Name eingeben
setup-your-name = Dein Name
setup-names = Namen
setup-names-note = Diese Namen gelten in allen Spielen. Gegen den Computer bist du Spieler 1.
name-partly-drawn = Einige dieser Zeichen fehlen in den Schriften und erscheinen als Kästchen. Der Name bleibt erhalten.

plate-playing-at = Am Zug · { $level }
plate-your-turn = Dein Zug
plate-playing = Am Zug
plate-game-over = Spielende
plate-waiting = Wartet
table-undo = Zurück
table-redo = Vor

turn-of-another =
    { $who ->
        [you] Du bist dran. Die Steuerung tauschst du im Menü.
       *[other] { $who } ist dran. Die Steuerung tauschst du im Menü.
    }
move-refused = { $why } Diese Partie kann nicht weitergehen, aber du kannst sie im Menü neu starten.

seat-computer = Computer
standing-scores = { $first }:{ $second }
result-new-game = Neue Partie
game-not-counted = Diese Partie zählt nicht für deine Statistik, da sie nicht von Anfang an gespielt wurde.

seat-you = Du
seat-namesake = { $name } ({ $number })
opponent-with-strength = { $name } ({ $strength })
whose-turn =
    { $who ->
        [you] Du bist dran
       *[other] { $who } ist dran
    }
outcome-draw = Remis!
outcome-won =
    { $who ->
        [you] Du gewinnst!
       *[other] { $who } gewinnt!
    }
outcome-shared = Geteilter Sieg: { $names }!
names-joined = { $first } und { $second }

a-person = Mensch
none-yet = Noch keine.
