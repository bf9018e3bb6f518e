friends-title = Freunde
launcher-friends-waiting = Du bist dran · { $count }
friends-note = Schick einen Link und spielt, wo ihr wollt. Eine Partie darf zehn Minuten dauern oder zehn Tage.
friends-invite = Einladen…
friends-join = Link einfügen…
friends-server = Server…
friends-games = Laufende Partien
friends-game = { $game } mit { $names }
friends-too-many = Du hast schon { $most } Fernpartien. Beende erst eine.
friends-own-name = Dein Name
friends-state-connecting = Verbinde…
friends-state-gathering = Warten auf Mitspieler
friends-state-over = Vorbei: zum Ergebnis
friends-state-stopped = Abgebrochen
friends-state-waiting = Warten auf { $name }
friends-state-late = Du kannst den Sieg fordern
friends-state-moved = Auf anderem Gerät
friends-state-imported = Importiert: zum Verbinden öffnen
time-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
time-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
time-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
title-your-turn = Du bist dran · Pips & Pebbles
friends-your-turn-at = Du bist dran bei { $game }

server-title = Server
server-note = Ein Server ist optional. Mit ihm kommen die Züge von selbst an, und bis zu vier können spielen. Pips & Pebbles hat keinen öffentlichen Server, aber es genügt ein Computer, den ihr alle erreicht: Starte dort einen mit dem Befehl unten und trage hier seine Adresse ein.
server-address = Adresse
server-own-site = Lass das Feld leer, um den Server dieser Website zu nutzen.
server-change-note = Ist der Server dieser Partie umgezogen oder weg, trage die Adresse eines anderen ein. Dein Gerät übergibt ihm die bisherige Partie. Schick den anderen dann den neuen Link.
server-from-link = Der Link nennt einen anderen Server für diese Partie. Übernimm ihn nur, wenn dir jemand aus der Partie vom Umzug erzählt hat.
server-refused = Das ist keine Adresse: { $why }.

invite-title = Freunde einladen
invite-game = Spiel
invite-seats = Spieler
invite-route = Modus
invite-by-server = Über den Server
invite-by-link = Per Link
invite-by-link-note = Mach deinen Zug, schick den Link per Chat und öffne den Link, der zurückkommt.
invite-limit = Zeit pro Zug
invite-create = Link erstellen
join-title = Link öffnen
join-field = Link
join-go = Los
join-open = Öffnen
join-invited = { $name } lädt dich zu { $game } ein.
join-limit = { $time } pro Zug
join-set-position = Aus vorgegebener Stellung
link-refused = Dieser Link ist nicht nutzbar: { $why }.
link-known = Diesen Link hast du schon geöffnet. Du siehst den aktuellen Stand der Partie.
link-foreign-note = Chat-Apps öffnen Links in einem eigenen Browser. Kopiere den Link, geh in den Browser oder das Spiel, wo du angefangen hast, und wähle „Freunde“, dann „Link einfügen“.

lobby-title = Einladung zu { $game }
lobby-title-unknown = Einladung
lobby-note = Verschick diesen Link oder lass den Code scannen. Die Partie beginnt, sobald alle Plätze besetzt sind. Du musst nicht hier warten.
lobby-only-here = Dieser Link funktioniert nur auf diesem Computer, weil seine Adresse lokal ist.
lobby-copy = Link kopieren
lobby-copied = Der Link ist kopiert.
lobby-code-spoken = Der Link als QR-Code
lobby-free-seat = Freier Platz
lobby-call-off = Absagen
lobby-called-off = Die Partie wurde abgesagt.
lobby-unreachable = Gerade kommt nichts durch: { $why }. Das Spiel versucht es weiter.
lobby-stopped = Diese Partie kann nicht weitergehen: { $why }.
lobby-forget = Partie verwerfen…
lobby-share = Link senden…
lobby-watchers-note = Wer diesen Link hat, kann bei der Partie zuschauen.
lobby-remove = Löschen
lobby-leave = Gehen
lobby-seat-freed = Du hast in dieser Partie keinen Platz mehr.
lobby-imported = Dieser Platz stammt aus einem Import. Er verbindet sich erst auf deinen Wunsch mit { $server }.
lobby-connect = Verbinden
lobby-more = Mehr…
lobby-less = Weniger
lobby-move = Gerät wechseln…
lobby-server = Server wechseln…

send-open = Senden
send-title = Deinen Zug senden
send-first-note = Schick diesen Link per Chat an jemanden und öffne den Link, der zurückkommt.
send-note = Schick diesen Link an { $name } und öffne den Link, der zurückkommt.
send-last-note = Schick diesen letzten Link, damit auch { $name } das Ende sieht.
send-no-site = Dein Gegenüber fügt ihn im Spiel ein: „Freunde“, dann „Link einfügen“.
send-paste = Antwort einfügen…

plan-title = Wie weit würfelst du?
plan-note = { $name } ist nicht da und sieht nicht jeden Wurf, also wähle jetzt, wann du aufhörst. Die Würfel seht ihr beide später.
plan-by-pot = Nach Topf
plan-by-rolls = Nach Wurf
plan-pot-label = Topf
plan-rolls-label = Würfe
plan-fewer = Weniger
plan-more = Mehr
plan-pot = Würfeln, bis mindestens { $pot } im Topf sind, dann passen.
plan-rolls =
    { $rolls ->
        [one] Einmal würfeln, dann passen.
       *[other] { $rolls }-mal würfeln, dann passen.
    }
plan-too-low = Für die Führung brauchst du { $pot } im Topf.
plan-points = Eigener Wert für jede Tabuzahl…
plan-no-points = Gleicher Wert für alle Tabuzahlen
plan-point = Tabu { $point }

move-title = Gerät wechseln?
move-text = Du bekommst einen privaten Link, den du dort öffnest. Dieses Gerät spielt die Partie dann nicht mehr.
move-no = Bleiben
move-yes = Platz umziehen
move-note = Öffne diesen Link auf deinem anderen Gerät. Zeig ihn sonst niemandem: Wer ihn hat, spielt an deiner Stelle.
move-back = Doch hier spielen

friend-connected = Verbunden
friend-away = Weg
friend-resigned = Aufgegeben
friend-with-state = { $name } · { $state }
friend-came = { $name } ist da
friend-watching = Alle Plätze sind besetzt, du schaust zu.
friend-reconnecting = Verbinde neu… Kein Zug geht verloren.
friend-no-help = Tipps, Chancen und Zugrücknahme sind bis zum Ende der Partie aus.
friend-resigns =
    { $who ->
        [you] Du hast aufgegeben.
       *[other] { $who } hat aufgegeben.
    }
pause-resign = Aufgeben…
pause-invitation = Link und Platz…
resign-title = Partie aufgeben?
resign-text = Das zählt als Niederlage.
resign-no = Weiter
resign-yes = Aufgeben
forget-text = Die Partie verschwindet von diesem Gerät, und falls du mitspielst, ist dein Platz für immer weg.
forget-yes = Verwerfen
friend-by-link = { $name } · Per Link
friend-time-left = Noch { $time } für diesen Zug
friend-late = { $name } hat keine Zeit mehr
friend-timed-out =
    { $who ->
        [you] Deine Zeit ist abgelaufen, und der Sieg wurde gefordert.
       *[other] { $who } hat die Zeit überschritten, und der Sieg wurde gefordert.
    }
friend-abandoned = Die Partie wurde vorzeitig beendet, also hat niemand gewonnen.
claim-open = Fordern
claim-title = Sieg fordern?
claim-text = Die Zeit für diesen Zug ist abgelaufen. Die Partie endet und steht in deiner Statistik als Sieg auf Zeit.
claim-no = Weiter warten
claim-yes = Sieg fordern
headline-claimed = { $line } (auf Zeit)
headline-abandoned = Abgebrochen vs. { $names }
result-abandoned = Abgebrochen
records-a-friend = Freunde

react-open = Emoji
react-title = Sag es mit einem Gesicht
reaction-hello = Hallo!
reaction-well-played = Gut gespielt!
reaction-thinking = Hmm…
reaction-ouch = Autsch!
reaction-thanks = Schöne Partie!

result-rematch = Revanche
result-rematch-offered = Es gibt ein Angebot zur Revanche.
result-dice-verified = Die Geräte der Spieler haben gemeinsam gewürfelt und jeden Wurf geprüft.
