about-title = Info
about-thanks = Spiele aus der Heimcomputerzeit, neu aufgelegt mit Dank an alle, die sie geschrieben haben.
about-small-print = Pips & Pebbles { $version }, unter der MIT-Lizenz. Erstellt mit Bevy, egui und Kira. Die Schriften stehen unter der SIL Open Font License.
about-done = OK

award-earned = { $title } · geschafft

data-title = Deine Daten
data-note = Eine Datei enthält deine Einstellungen, Partien, Statistik, Pakete und Sprachen. Beim Import auf einem beliebigen Gerät kommt alles zum Vorhandenen hinzu.
data-note-browser = Browser können die Daten einer Website löschen, Safari schon nach einer Woche ohne Besuch. Mit einem Export gehst du sicher.
data-with-seats = Mit meinen Plätzen in Fernpartien
data-with-seats-note = Wer so einen Export hat, kann an deiner Stelle spielen.
data-export = Export…
data-import = Import…
data-importing = Import: { $share }. Lass das Spiel geöffnet.
data-dialog-filter = Exporte aus Pips & Pebbles
data-not-exported = Nichts exportiert: { $why }.
data-not-imported = Aus { $name } wurde nichts importiert: { $why }.

keys-title = Tasten
keys-note = Wähle eine Aktion und drücke ihre neue Taste. Leertaste, Enter, Esc, Tab, Pfeile und Ziffern sind fest belegt.
keys-press = Taste drücken…
keys-usual = Standardbelegung

lab-title = Labor
lab-duel = Duell
lab-game = Spiel
lab-finding = So oft gewinnt „{ $first }“ gegen „{ $second }“. Gespielte Partien: { $games }. Die wahre Quote liegt mit 95% Konfidenz zwischen { $low }% und { $high }%.
lab-finding-with-draws = { $finding } Remis: { $draws }.
lab-again = Noch einmal
lab-first-seat = Platz 1
lab-second-seat = Platz 2
lab-first-rolls = Platz 1: Würfe
lab-second-rolls = Platz 2: Würfe
lab-first-hold = Platz 1: passt bei
lab-second-hold = Platz 2: passt bei

launcher-subtitle = Kleine Spiele für Nerven und Köpfchen
records-title = Statistik
packs-title = Pakete
settings-title = Optionen
card-continue = Weiter · { $standing }
card-won = Siege: { $won } von { $played }
card-played = Partien: { $played }
card-new = Neu
card-spoken = { $title }. { $tagline } { $status }
card-set-up = Neues Spiel: { $game }…
launcher-more-games = +{ $count }
group-contests = Turniere
group-learn = Lernen
group-options = Optionen
group-rivals-note = Fünf Gegner in jedem Spiel
group-cup-note = Alle Spiele nacheinander
cup-continue = Fortsetzen
group-records-note = Ergebnisse und Analysen
group-lab-note = Strategien ausprobieren
group-packs-note = Das Aussehen ändern

packs-add = Neues Paket…
packs-check = Prüfen
packs-remove = Löschen…
remove-pack-title = { $name } löschen?
remove-pack-text = Dieser Browser vergisst das Paket. Du kannst die ZIP-Datei jederzeit wieder hinzufügen.
remove-pack-yes = Löschen
pack-report-checking = Dateien werden geprüft…
pack-report-count =
    { $count ->
        [0] Das Paket ist in Ordnung.
        [one] Das Paket hat { $count } Problem.
       *[other] Das Paket hat { $count } Probleme.
    }
packs-drop = Du kannst die ZIP-Datei eines Pakets auch hierher ziehen.
packs-in-use = { $name } · aktiv
pack-name-parlour = Salon
pack-about-parlour = Ein Spieltisch im Lampenschein: Filz, Nussbaum, Elfenbein und Ton.
pack-name-pocket = Rechner
pack-about-pocket = Das graugrüne LCD eines Taschenrechners: 1-Bit-Bilder und ein Piepser.
pack-name-textmode = Textmodus
pack-about-textmode = Sechzehn Farben und Chipsound wie auf dem Commodore 128 und unter DOS.
pack-name-high-contrast = Hoher Kontrast
pack-about-high-contrast = Der Salon in Weiß und Gelb auf Schwarz, mit dicken Umrissen und schlichten Tischen.

language-title = Sprache
language-note = Die Übersetzungen stammen von einem Sprachmodell und können Fehler enthalten. Wie du eine Korrektur einreichst, steht im Handbuch auf der Seite über Sprachen.
language-of-system = Systemsprache
language-unknown = Die Sprache „{ $code }“ gibt es nicht, deshalb spricht das Spiel Englisch.
language-faulty = { $problem } Wo ein Text nicht lesbar ist, erscheint der englische.

paste-title = Partie einfügen
paste-note = In jeder Analyse macht die Schaltfläche „Kopie“ aus der Partie einen kurzen Text.
paste-field = Partie
paste-hint = Hier einfügen
paste-clipboard = Aus der Zwischenablage
open-review = Analyse
paste-refused = Das ist nicht lesbar: { $why }.

pause-title = Pause
pause-resume = Weiter
pause-chances = Chancen zeigen
pause-restart = Neustart
quit = Ende
pause-saved = Die Partie wird nach jedem Zug gespeichert.
rules-title = So geht { $game }
rules-done = Kapiert
rules-lesson = Zur Einführung

offer-title = Neu bei { $game }?
offer-text = { $summary } Lerne es direkt am Tisch, in etwa einer Minute.
offer-teach = Zeig es mir
offer-play = Einfach los
quit-title = Willst du wirklich aufhören?
quit-text = Laufende Partien warten auf dich.
quit-stay = Nein
replace-title = Partie ersetzen?
replace-text = Du hast noch eine offene Partie { $game }. Diese hier würde sie ersetzen.
replace-keep = Behalten
replace-start = Ersetzen
losing-pass-title = Passen und verlieren?
losing-pass-text = Du lägest weiter hinten und kämst nicht mehr dran. Gewinnen kannst du nur, wenn du würfelst.
losing-pass-no = Weitermachen
losing-pass-yes = Trotzdem passen
last-place-pass-title = Passen und hinten landen?
last-place-pass-text = Du lägest hinter allen anderen und kämst nicht mehr dran. Der letzte Rang bringt im Pokal keine Punkte.
chances-question-title = Chancen zeigen?
chances-question-text = Die Chancen zu sehen zählt als Hilfe, also gäbe es für diese Partie keine Medaille.
chances-question-no = Um die Medaille spielen
import-unfinished-title = Ein Import brach ab
import-unfinished-text = Nur ein Teil der Datei wurde importiert. Importiere dieselbe Datei noch einmal, um den Rest zu holen. Nichts wird doppelt hinzugefügt.
import-unfinished-later = Später
reset-no = Behalten
reset-yes = Löschen
reset-records-title = Statistik löschen?
reset-records-text = Beendete Partien, Statistik, Rekorde und Erfolge fangen wieder bei null an.
reset-scores-title = Rekorde löschen?
reset-scores-text = Die übrige Statistik bleibt.

records-awards = Erfolge
records-paste = Partie einfügen…
records-reset = Löschen…
records-results = Bilanz
records-empty = Spiel eine Partie { $game } zu Ende, dann erscheint sie hier.
records-none-counted = Hier zählt noch keine Partie. Pokalpartien werden nicht gewertet, ebenso wenig Partien, die nicht von Anfang an gespielt wurden.
records-against = Gegen
records-played = Partien
records-won = Siege
records-streak = Serie
records-best = Max.
records-streak-note = Serie zählt deine aktuellen Siege in Folge, Max. ist deine längste Serie.
records-dice = Sind die Würfel fair?
records-dice-note = Die Linien zeigen, was faire Würfel ergäben.
progress-in-chances = Durch Fehler verlorene Siegchance je Partie, in %.
progress-in-wins = Verschenkte sichere Siege je Partie.
progress-in-beans = Durch Fehler verlorene Bohnen je Partie (geschätzt, Summe aller Züge).
records-progress = Fortschritt
records-progress-empty = Nach zwei Partien siehst du hier deine Fehlerkurve.
records-progress-note = { $unit } Die dicke Linie ist der Schnitt der letzten { $games }. Weniger ist besser.
records-progress-spoken = Im Schnitt von { $from } auf { $to }
records-recent = Letzte Partien
records-recent-note = Wähle eine zur Analyse.
records-assisted = mit Hilfe
records-not-counted = nicht gewertet
records-in-cup = Pokal
records-computers = Computergegner
headline =
    { $outcome ->
        [drawn] Remis { $scores }
        [won] Sieg { $scores }
        [lost] Niederlage { $scores }
       *[named] { $names }: Sieg { $scores }
    }
headline-against =
    { $outcome ->
        [drawn] Remis { $scores } vs. { $level }
        [won] Sieg { $scores } vs. { $level }
        [lost] Niederlage { $scores } vs. { $level }
       *[named] { $names }: Sieg { $scores } vs. { $level }
    }

result-again = Noch einmal
result-reviewing = Züge werden geprüft…
result-back = Zurück zum Ergebnis
result-no-medal = Für diese Partie gibt es keine Medaille, da ein Tipp, eine Zugrücknahme oder die Anzeige der Chancen genutzt wurde.
result-cup-points = Pokalpunkte: { $points }

settings-sound = Ton
settings-effects = Effekte
settings-music = Musik
settings-speed = Tempo
settings-reduced-motion = Weniger Bewegung
settings-vibration = Vibration
settings-remarks = Sprüche der Gegner
settings-interface-size = Anzeigegröße
settings-fullscreen = Vollbild
settings-pack = Paket
settings-pack-note = Grafik und Ton
settings-data-note = Export oder Import
settings-keys-note = Ändern
sound-off = Ton aus
sound-on = Ton an
speed-now = Tempo: { $speed }
link-unreadable = Die Partie aus dem Link lässt sich nicht öffnen: { $why }.
packs-open-folder = Ordner öffnen
packs-folder-is = Das Paket liegt in { $folder }.
remove-pack-text-desktop = Das Paket verlässt die Liste. Seine Dateien kommen nach aside/packs in deinem Datenordner.
file-saved = Gespeichert als { $name }.
file-not-saved = Nichts wurde gespeichert: { $why }.
