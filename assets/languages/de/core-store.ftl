speed-name-normal = Normal
speed-name-fast = Flott
speed-name-instant = Sofort

saving-failed = Das Spiel kann nicht speichern: { $why }. Du kannst weiterspielen.
saving-stopped = das Speichern wurde unerwartet beendet
saving-blocked = die Datei dort lässt sich weder lesen noch verschieben
saving-no-home = es gibt keinen Benutzerordner; gib mit --data-dir einen Ordner an
saving-not-a-folder = { $folder } ist kein Ordner
saving-other-copy = Eine andere Instanz des Spiels hatte eine Partie { $title } gespeichert.

saving-other-cup = Eine andere Instanz des Spiels hatte einen Pokal gespeichert.

records-not-reset = Die Statistik lässt sich nicht löschen: { $file }: { $why }.
records-no-such-game = diese Partie steht nicht in der Statistik
records-game-missing = { $file } fehlt oder ist nicht lesbar
import-too-many-seats =
    { $count ->
        [one] Ein Gerät fasst höchstens { $most } Fernpartien, daher wurde 1 Platz nicht importiert.
       *[other] Ein Gerät fasst höchstens { $most } Fernpartien, daher wurden { $count } Plätze nicht importiert.
    }

file-unreadable = { $file } ist nicht lesbar: { $why }.
file-wrong-game = { $file } enthält eine Partie { $found }, nicht { $game }.
settings-mended = { $file } musste repariert werden: { $faults }.
progress-bad-rows = Unlesbare Einträge in { $file } werden weggelassen: { $count }. Der Fehler im ersten: { $why }.
file-kept = { $trouble } Die Datei wird als { $place } aufbewahrt.
file-left = { $trouble } Die Datei bleibt unverändert.
file-more-troubles = Weitere Dateien haben Probleme. Die verschobenen liegen in { $folder }.

file-empty = die Datei ist leer
file-not-text = die Datei ist kein Text oder ist UTF-16 ohne Byte Order Mark
file-not-plain = es ist keine gewöhnliche Datei
file-too-large = die Datei ist größer als die erlaubten { $kibibytes } KiB
file-too-deep = die Datei ist tiefer verschachtelt als die erlaubten { $most } Ebenen
file-fault = Zeile { $line }, Spalte { $column }: { $fault }
fault-cut-short = die Datei endet zu früh
fault-expected-mark = hier wird `{ $mark }` erwartet
fault-expected-switch = hier wird true oder false erwartet
fault-expected-whole-number = hier wird eine ganze Zahl erwartet
fault-expected-number = hier wird eine Zahl erwartet
fault-out-of-range = die Zahl ist zu groß oder zu klein
fault-wrong-length = die Liste hat die falsche Länge ({ $found })
fault-missing-field = `{ $field }` fehlt
fault-repeated-field = `{ $field }` kommt zweimal vor
fault-unknown-name = `{ $name }` ist keiner dieser Namen: { $known }
fault-trailing-text = nach der schließenden Klammer steht noch Text
fault-unexpected = was hier steht, gehört nicht hierher
file-format-zero = es gibt kein Format 0
file-format-newer = die Datei hat das Format { $format } einer neueren Spielversion
file-bad-date = ein Datum schreibt man wie 2026-12-25T18:30:00Z, nicht { $date }
file-impossible-game = Partie { $number } darin ist unmöglich
file-unfinished-game = die Partie darin ist nicht beendet
file-no-such-puzzle = für den { $date } gibt es kein Rätsel zu { $game }
file-mistake-after-end = einer der Fehler darin liegt nach dem Ende seiner Partie
cup-needs-entrants = ein Pokal braucht zwei bis vier Teilnehmer, darunter einen Menschen
cup-rival-twice = jeder Rivale darf nur einmal antreten
cup-impossible = Partien und Ergebnisse passen nicht zusammen
settings-none = die Datei enthält keine Einstellungen

settings-must-be = für { $field } wird { $expected } erwartet
settings-unknown = es gibt keine Einstellung { $field }
settings-more = und { $more } weitere
settings-expected-switch = true oder false
settings-expected-level = eine Zahl von { $least } bis { $most }
settings-expected-names = eine Liste mit höchstens drei Namen
settings-expected-pack = ein Name oder Pfad
settings-expected-text = eine Zeile Text
settings-expected-keys = eine Zuordnung von Aktionen zu Tasten
settings-expected-games = eine Liste von Spielen
settings-expected-computer = ein Computergegner für { $game }
settings-expected-seats = ein Spielerpaar für { $game }

share-none = der Text enthält keine geteilte Partie: Sie beginnt mit „{ $start }“
share-cut-short = die geteilte Partie ist unvollständig: Kopiere sie ganz
share-garbled = die geteilte Partie ist beschädigt: Ein Zeichen ist falsch, fehlt oder ist zu viel
share-too-long = der Text ist mit über 1 MiB viel zu lang für eine geteilte Partie
share-newer = die geteilte Partie hat das Format { $format } einer neueren Spielversion
share-impossible = die geteilte Partie ist unmöglich: { $why }
share-no-moves = sie bricht vor den Zügen ab
share-out-of-range = { $number } liegt außerhalb des gültigen Bereichs
share-too-late = ihr Datum liegt nach dem Jahr 9999

export-unreadable = { $name } ist nicht lesbar: { $why }
export-left-out = Im Export fehlt { $name }: { $why }.
import-bad-file = { $name } darin ist nicht lesbar: { $why }
backup-not-a-zip = die Datei ist kein ZIP-Archiv oder ist unvollständig
backup-not-ours = es ist kein Export aus Pips & Pebbles
backup-too-large = der Inhalt ist größer als die erlaubten { $megabytes } MB
backup-no-room = damit wäre der Export größer als die erlaubten { $megabytes } MB
import-language-differs = Die Sprache { $code } wurde nicht importiert, da du hier eine andere mit diesem Kürzel hast.
import-language-failed = Die Sprache { $code } wurde nicht importiert: { $why }.
import-language-in-browser = Die Sprache { $code } wurde nicht importiert: Eigene Sprachen gibt es nur in der Desktop-Version.
import-done =
    Importiert: { $games ->
        [0] keine neuen beendeten Partien
        [one] { $games } beendete Partie
       *[other] { $games } beendete Partien
    }{ $saves ->
        [0] .
       *[other] , dazu { $saves } laufende.
    }
import-set-aside =
    { $count ->
        [one] Eine laufende Partie wurde beiseitegelegt, weil du hier schon eine andere hast.
       *[other] { $count } laufende Partien wurden beiseitegelegt, weil du hier schon andere hast.
    }
import-cut-short = Der Rest ließ sich nicht schreiben. Behalte die Datei und importiere sie noch einmal.

browser-storage-full = der Browserspeicher ist voll
browser-storage-blocked = der Browserspeicher ist gesperrt
browser-storage-off = der Browserspeicher ist abgeschaltet
browser-storage-unreachable = der Browserspeicher ist nicht erreichbar
browser-storage-silent = der Browserspeicher antwortet nicht
browser-storage-gave-up = der Browserspeicher hat den Vorgang abgebrochen
browser-storage-newer = der Browserspeicher gehört zu einer neueren Spielversion
browser-storage-failed = der Browserspeicher meldet einen Fehler ({ $name }: { $why })
browser-pack-not-kept = das Paket { $name } lässt sich nicht fürs nächste Mal speichern: { $why }
browser-pack-not-removed = Das Paket { $name } ist beim nächsten Mal wieder da: { $why }.
browser-file-kept = { $trouble } Die Datei wird beiseitegelegt und kommt in jeden Export deiner Daten.
browser-more-troubles = Weitere Dateien haben Probleme. Die beiseitegelegten findest du im Export deiner Daten.
browser-pack-unreadable = das Paket { $name } ist nicht lesbar: { $why }
browser-pack-missing = in diesem Browser gibt es kein Paket namens { $name }
import-studies =
    { $count ->
        [one] { $count } Studie wurde hinzugefügt.
       *[other] { $count } Studien wurden hinzugefügt.
    }
