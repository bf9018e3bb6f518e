oware-tagline = Zweier und Dreier gehören dir.
oware-summary = Das Mancala der Turniere. Säe reihum in die zwölf Mulden. Machst du zuletzt auf der anderen Seite 2 oder 3 voll, fängst du sie. Wer zuerst 25 Bohnen im Speicher hat, gewinnt.
oware-credit = Ein traditionelles Spiel aus Westafrika, nach den Abapa-Regeln
oware-levels = Die Stufe gibt an, wie viele Aussaaten der Computer vorausdenkt. Er zählt nur die Bohnen im Speicher; Meister bewertet auch das Brett.
oware-rule-sow = Nimm alle Bohnen aus einer deiner sechs Mulden und säe sie gegen den Uhrzeigersinn aus, eine je Mulde. In die Speicher wird nie gesät, und ab zwölf Bohnen wird die Startmulde übersprungen.
oware-rule-capture = Liegen mit der letzten Bohne 2 oder 3 in einer Mulde der anderen Seite, fängst du sie, dazu jede Mulde davor auf dieser Seite, solange auch dort 2 oder 3 liegen.
oware-rule-mercy = Lass dem Gegner einen Zug. Eine Aussaat, die seine ganze Seite fangen würde, fängt nichts, und ist seine Seite leer, musst du dorthin säen.
oware-rule-win = Die Partie endet, wenn ein Speicher mehr als die Hälfte der Bohnen enthält. Beide nehmen dann die Bohnen ihrer Seite, und der vollere Speicher gewinnt.
oware-rule-endings = Sie endet auch, wenn kein Zug eine leere Seite erreicht, wenn sich eine Stellung mit Bohnen auf beiden Seiten wiederholt und nach 100 Aussaaten ohne Fang.
oware-style =
    { $rung ->
        [0] Rafft, was gerade geht, und denkt nie an deine Antwort.
        [1] Hütet jede Bohne und fängt nur aus Versehen.
        [2] Sieht deine Antwort und einen Zug weiter. Stell eine längere Falle.
        [3] Denkt voraus, widersteht aber keinem Fang. Biete einen kleinen an.
       *[4] Hat keine Schwäche. Spar eine große Mulde an und mach keinen Fehler.
    }

oware-lesson-1 = Die Seite mit den umrahmten Zahlen gehört dir. Wähle Mulde 4: Ihre Bohnen werden einzeln gesät, an deinem Speicher vorbei auf die andere Seite.
oware-lesson-2 = Macht die letzte Bohne auf der anderen Seite 2 oder 3 voll, ist das ein Fang. In deiner Mulde 2 liegt nur eine, also schau dem Computer zu.
oware-lesson-3 = Ein Fang läuft die Seite zurück, solange 2 oder 3 in den Mulden liegen. Säe aus Mulde 6 und hol dir eine Dreierkette.
oware-lesson-end = In Gefahr sind Mulden mit 1 oder 2 Bohnen. Wer zuerst 25 im Speicher hat, gewinnt. Zeige auf eine Mulde oder halte sie gedrückt, um den Zug vorab zu sehen.

oware-captured =
    { $who ->
        [you] { $holes ->
            [one] Die letzte Bohne macht { $beans } voll: Du fängst sie
           *[other] Eine Kette aus { $holes } Mulden: Du fängst { $beans }
        }
       *[other] { $holes ->
            [one] Die letzte Bohne macht { $beans } voll: { $who } fängt sie
           *[other] Eine Kette aus { $holes } Mulden: { $who } fängt { $beans }
        }
    }
oware-skipped = Die Aussaat überspringt ihre Startmulde
oware-grand-slam = Das finge die ganze Seite, also fängt es nichts
oware-must-feed =
    { $who ->
        [you] Die andere Seite ist leer, du musst dorthin säen
       *[other] Eine Seite ist leer, { $who } muss dorthin säen
    }
oware-majority =
    { $who ->
        [you] Du hast mehr als die Hälfte der Bohnen, damit endet die Partie
       *[other] { $who } hat mehr als die Hälfte der Bohnen, damit endet die Partie
    }
oware-starved =
    { $who ->
        [you] Kein Zug erreicht deine leere Seite, damit endet die Partie
       *[other] Kein Zug erreicht die leere Seite von { $who }, damit endet die Partie
    }
oware-recurred = Diese Stellung gab es schon, damit endet die Partie
oware-stalled = Hundert Aussaaten ohne Fang beenden die Partie
oware-preview-capture =
    { $holes ->
        [one] Macht { $beans } voll und fängt sie
       *[other] Fängt eine Kette aus { $holes } Mulden: zusammen { $beans }
    }
oware-preview-grand-slam = Nähme alles, fängt also nichts

oware-note-chain = Ein Fang läuft die andere Seite zurück, solange in jeder Mulde 2 oder 3 liegen.
oware-note-skip = Zwölf oder mehr Bohnen reichen einmal ums Brett. Sie überspringen ihre Startmulde, die leer bleibt.
oware-note-grand-slam = Ein Zug, der alle Bohnen der anderen Seite fangen würde, heißt Grand Slam. Er ist erlaubt, fängt aber nichts.
oware-note-feed = Ist eine Seite leer, muss der Gegner eine Mulde wählen, die dorthin sät.
oware-note-majority = Ein Speicher mit mehr als der Hälfte der Bohnen ist uneinholbar, also endet die Partie. Beide nehmen die Bohnen ihrer Seite.
oware-note-starved = Reicht keine Mulde bis auf die leere Seite, endet die Partie, und die übrigen Bohnen gehen an den Besitzer ihrer Seite.
oware-note-recurred = Kehrt dieselbe Stellung wieder, nähme die Partie kein Ende. Also ist Schluss, und beide nehmen die Bohnen ihrer Seite.
oware-note-stalled = Nach 100 Aussaaten ohne Fang ist Schluss, und beide nehmen die Bohnen ihrer Seite.
