awarchi-tagline = Siej, zbijaj, zbieraj plony.
kalah-tagline = Najbardziej znana mankala.
kalah-summary = Weź ziarna z dołka i rozsiej je wokół planszy. Skończ w swoim spichlerzu, by zagrać jeszcze raz, albo we własnym pustym dołku, by zbić.
awarchi-summary = Weź ziarna z dołka i rozsiej je wokół planszy. Skończ w swoim spichlerzu, by zagrać jeszcze raz, albo w pustym dołku, by zbić. Kalaha to najbardziej znana odmiana mankali.
awarchi-credit = Jérôme Mathevet, na RISC OS, 1997
kalah-rule-sow = Weź wszystkie ziarna z jednego ze swoich sześciu dołków i siej je po jednym przeciwnie do ruchu wskazówek zegara, omijając spichlerz rywala.
kalah-rule-capture = Jeśli wpadnie do twojego pustego dołka, zbija ziarna naprzeciwko i wszystkie trafiają do twojego spichlerza.
awarchi-rule-sow = Weź wszystkie ziarna z jednego ze swoich sześciu dołków i siej je przeciwnie do ruchu wskazówek zegara, po jednym do każdego dołka i spichlerza.
awarchi-rule-capture = Jeśli wpadnie do pustego dołka, zbija ziarna naprzeciwko i wszystkie trafiają do twojego spichlerza.
awarchi-rule-again = Jeśli ostatnie ziarno wpadnie do twojego spichlerza, grasz jeszcze raz.
awarchi-rule-win = Partia kończy się, gdy tylko opustoszeje któraś strona. Wygrywa pełniejszy spichlerz.
awarchi-and-kalah = W Awarchi siejesz do obu spichlerzy, masz najwyżej dwa ruchy w turze, bijesz po obu stronach, a pozostałe ziarna się nie liczą. W kalasze omijasz spichlerz rywala, masz dodatkowe ruchy bez limitu, bijesz tylko z własnej strony i zachowujesz swoje pozostałe ziarna.
kalah-lesson-4 = Jego ostatnie ziarno wpadło do twojego pustego dołka, ale w kalasze bije się tylko z własnej strony. Siej z dołka 5.
awarchi-lesson-4 = W Awarchi działa to po obu stronach, więc uważaj na swoje puste dołki. Siej z dołka 5.
awarchi-lesson-1 = Strona z liczbami w ramkach jest twoja. Wybierz dołek 3: jego ziarna rozsieją się po jednym w kierunku twojego spichlerza.
awarchi-lesson-2 = Ostatnie ziarno wpadło do spichlerza, więc grasz jeszcze raz. Siej z dołka 1: skończysz w pustym dołku.
awarchi-lesson-3 = Ostatnie ziarno w pustym dołku zbija ziarna naprzeciwko. Teraz patrz na komputer.
awarchi-lesson-end = Gdy jedna strona opustoszeje, partia się kończy i wygrywa pełniejszy spichlerz. Wskaż dołek lub go przytrzymaj, by podejrzeć ruch.
awarchi-house-rules-subtitle = Własne zasady · { $opponents }
awarchi-captured =
    { $who ->
        [you] Ostatnie ziarno w pustym dołku: zbijasz { $beans }
       *[other] Ostatnie ziarno w pustym dołku: { $who } zbija { $beans }
    }
awarchi-extra-move =
    { $who ->
        [you] Ostatnie ziarno w spichlerzu: grasz jeszcze raz
       *[other] Ostatnie ziarno w spichlerzu: { $who } gra jeszcze raz
    }
awarchi-move-limit = Znów spichlerz, ale limit to dwa ruchy w turze
kalah-rule-win = Partia kończy się, gdy tylko opustoszeje któraś strona, a ziarna z drugiej bierze jej właściciel. Wygrywa pełniejszy spichlerz.

awarchi-preview-capture = Kończy w pustym dołku: zbija { $beans }
awarchi-preview-again = Kończy w twoim spichlerzu: dodatkowy ruch
awarchi-preview-limit = Kończy w twoim spichlerzu, ale limit to dwa ruchy

awarchi-no-perfect = Idealny gra z 3 ziarnami w dołku, a na zwykłych zasadach Awarchi lub kalahy także z 4.
awarchi-beans-a-hole = Ziaren w dołku
awarchi-rules = Zasady
awarchi-sow-far-home = Siew także do spichlerza rywala
awarchi-two-move-limit = Najwyżej dwa ruchy w turze
awarchi-far-capture = Bicie po obu stronach
awarchi-empty-capture = Bicie, gdy naprzeciw pusto
awarchi-count-leftovers = Resztę ziaren bierze właściciel strony
awarchi-house-rules = Własne zasady
