study-title = Studie
group-study-note = Mancala-Stellungen analysieren
study-note = Baue eine Stellung für Awarchi, Kalaha oder Oware auf oder öffne eine Datei mit Partien. Die Engine bewertet jede Mulde.
study-new = Neue Studie
study-open-file = Datei öffnen
study-field = Oder einfügen
study-field-hint = Partien, Stellung oder Link
study-field-full = Das ist zu lang für dieses Feld. Füge es per Knopf aus der Zwischenablage ein oder öffne es als Datei.
study-yours = Deine Studien
study-not-opened = Das ließ sich nicht öffnen: { $why }.
study-no-game = es enthält keine Partie
study-reading = Partien werden gelesen: { $share }
study-games = Partien: { $count }
study-search = Suche
study-search-hint = Name, Turnier oder Datum
study-page = Seite
study-page-of = { $page } von { $pages }

study-all = Alle Studien
study-proven = Bewiesen
study-depth = Geschätzt, Tiefe { $depth }
study-building-table = Berechne Endspiele: { $share }
study-line-spoken = Mulde { $hole }: { $value }. { $certainty }. { $moves }
study-lines = Folgen
study-notes = Notizen
study-no-moves = Ziehe für beide Seiten. Geh zurück und ziehe anders, um eine Variante anzulegen.
study-comment = Kommentar
study-comment-hint = Zu diesem Zug
study-promote = Hauptvariante
study-delete-move = Ab hier löschen
study-undo-delete = Zurückholen
study-to-start = Zum Anfang
study-to-end = Zum Ende

study-name = Titel
study-name-hint = Für deine Liste
study-play-on = Ab hier spielen
study-opponent = Gegner
study-your-side = Du spielst als
study-copy-link = Link kopieren
study-link-copied = Ein Link zu dieser Stellung ist kopiert.
study-position-copied = Die Stellung ist als Text kopiert. Füge sie unter „Studie“ ein oder hänge sie an die Webadresse des Spiels an.
study-copy-ogn = OGN kopieren
study-ogn-copied = Die Studie ist als OGN kopiert.
study-save-ogn = OGN speichern
study-other-games = Partien der Datei
study-saved-note = Eine Studie wird bei jeder Änderung gespeichert.
study-delete = Löschen
study-delete-title = Diese Studie löschen?
study-delete-text = Ihre Züge und Kommentare sind dann für immer weg.

position-title = Stellung aufbauen
position-home =
    { $beans ->
        [one] { $name }, Speicher: { $beans } Bohne
       *[other] { $name }, Speicher: { $beans } Bohnen
    }
position-game = Spiel
position-turn = Am Zug
position-text = Als Text
position-text-hint = 12 Mulden, 2 Speicher, S oder N
position-clear = Leeren
position-paste = Einfügen
position-show-rules = Hausregeln
position-hide-rules = Hausregeln ausblenden
position-total = Bohnen insgesamt: { $beans }. Wähle eine Mulde und dann die Zahl ihrer Bohnen.
position-odd-total = Bohnen insgesamt: { $beans }. So viele hat keine Partie { $game }, aber untersuchen kannst du die Stellung trotzdem.

moves-title = Züge
moves-pass = passt
review-summary = Verlauf
variation-start = Vor Zug { $number }
mark-played = Gespielt
mancala-hole-marked = Mulde { $hole }: { $label }

settings-coach = Trainer
coach-marks-game = Der Trainer ist an, daher gilt diese Partie als mit Hilfe gespielt.
coach-take-back = Zurücknehmen
coach-play-anyway = Trotzdem spielen
