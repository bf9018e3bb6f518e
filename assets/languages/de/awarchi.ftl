awarchi-tagline = Säen, fangen, Ernte einfahren.
kalah-tagline = Mancala, wie es die meisten kennen.
kalah-summary = Nimm die Bohnen aus einer Mulde und säe sie reihum aus. Endest du in deinem Speicher, ziehst du noch einmal; in einer eigenen leeren Mulde machst du einen Fang.
awarchi-summary = Nimm die Bohnen aus einer Mulde und säe sie reihum aus. Endest du in deinem Speicher, ziehst du noch einmal; in einer leeren Mulde machst du einen Fang. Kalaha ist das bekannteste Mancala-Spiel.
awarchi-credit = Jérôme Mathevet, für RISC OS, 1997
kalah-rule-sow = Nimm alle Bohnen aus einer deiner sechs Mulden und säe sie einzeln gegen den Uhrzeigersinn aus. Den Speicher des Gegners lässt du aus.
kalah-rule-capture = Landet sie in einer eigenen leeren Mulde, fängt sie die Bohnen gegenüber, und alle kommen in deinen Speicher.
awarchi-rule-sow = Nimm alle Bohnen aus einer deiner sechs Mulden und säe sie gegen den Uhrzeigersinn aus, eine in jede Mulde und jeden Speicher.
awarchi-rule-capture = Landet sie in einer leeren Mulde, fängt sie die Bohnen gegenüber, und alle kommen in deinen Speicher.
awarchi-rule-again = Landet die letzte Bohne in deinem Speicher, ziehst du noch einmal.
awarchi-rule-win = Die Partie endet, sobald eine Seite leer ist. Der vollere Speicher gewinnt.
awarchi-and-kalah = In Awarchi säst du in beide Speicher, ziehst höchstens zweimal, fängst auf beiden Seiten, und übrige Bohnen zählen nicht. In Kalaha lässt du den Speicher des Gegners aus, hast beliebig viele Extrazüge, fängst nur von deiner Seite aus und behältst deine übrigen Bohnen.
kalah-lesson-4 = Seine letzte Bohne fiel in deine leere Mulde, aber in Kalaha fängt man nur von der eigenen Seite aus. Säe aus Mulde 5.
awarchi-lesson-4 = In Awarchi geht das auf beiden Seiten, also achte auf deine leeren Mulden. Säe aus Mulde 5.
awarchi-lesson-1 = Die Seite mit den umrahmten Zahlen gehört dir. Wähle Mulde 3: Ihre Bohnen werden einzeln in Richtung deines Speichers gesät.
awarchi-lesson-2 = Die letzte Bohne fiel in deinen Speicher, also ziehst du noch einmal. Säe aus Mulde 1: Das endet in einer leeren Mulde.
awarchi-lesson-3 = Fällt die letzte Bohne in eine leere Mulde, fängt sie die Bohnen gegenüber. Jetzt schau dem Computer zu.
awarchi-lesson-end = Ist eine Seite leer, endet die Partie, und der vollere Speicher gewinnt. Zeige auf eine Mulde oder halte sie gedrückt, um den Zug vorab zu sehen.
awarchi-house-rules-subtitle = Hausregeln · { $opponents }
awarchi-captured =
    { $who ->
        [you] Letzte Bohne in leerer Mulde: Du fängst { $beans }
       *[other] Letzte Bohne in leerer Mulde: { $who } fängt { $beans }
    }
awarchi-extra-move =
    { $who ->
        [you] Letzte Bohne im Speicher: Du ziehst noch einmal
       *[other] Letzte Bohne im Speicher: { $who } zieht noch einmal
    }
awarchi-move-limit = Wieder im Speicher, aber nach zwei Zügen ist Schluss
kalah-rule-win = Die Partie endet, sobald eine Seite leer ist; die Bohnen der anderen Seite gehen an deren Besitzer. Der vollere Speicher gewinnt.

awarchi-preview-capture = Endet in einer leeren Mulde: fängt { $beans }
awarchi-preview-again = Endet in deinem Speicher: Extrazug
awarchi-preview-limit = Endet in deinem Speicher, aber kein dritter Zug

awarchi-no-perfect = Perfekt spielt mit 3 Bohnen je Mulde, nach den reinen Regeln von Awarchi oder Kalaha auch mit 4.
awarchi-beans-a-hole = Bohnen je Mulde
awarchi-rules = Regeln
awarchi-sow-far-home = Auch in den fremden Speicher säen
awarchi-two-move-limit = Höchstens zwei Züge in Folge
awarchi-far-capture = Auf beiden Seiten fangen
awarchi-empty-capture = Auch ohne Bohnen gegenüber fangen
awarchi-count-leftovers = Übrige Bohnen zählen für ihre Seite
awarchi-house-rules = Hausregeln
