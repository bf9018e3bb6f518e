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
title-your-turn = Du bist dran · Pips & Pebbles
friends-your-turn-at = Du bist dran bei { $game }

server-title = Server
server-note = Fernpartien laufen über einen Server, und Pips & Pebbles hat keinen öffentlichen. Es genügt ein Computer, den ihr alle erreicht. Starte dort mit dem Befehl unten einen Server und trage hier seine Adresse ein. Alles Weitere steht im Handbuch auf der Seite zum Onlinespiel. Wer deinen Link öffnet, braucht keinen eigenen Server.
server-address = Adresse
server-own-site = Lass das Feld leer, um den Server dieser Website zu nutzen.
server-refused = Das ist keine Adresse: { $why }.

invite-title = Freunde einladen
invite-game = Spiel
invite-seats = Spieler
invite-create = Link erstellen
join-title = Mitspielen
join-field = Link
join-go = Los

lobby-title = Einladung zu { $game }
lobby-title-unknown = Einladung
lobby-note = Verschick diesen Link oder lass den Code scannen. Die Partie beginnt, sobald alle Plätze besetzt sind. Du musst nicht hier warten.
lobby-only-here = Dieser Link funktioniert nur auf diesem Computer. Trage für andere Geräte die Adresse des Servers in deinem Netzwerk ein.
lobby-copy = Link kopieren
lobby-copied = Der Link ist kopiert.
lobby-code-spoken = Der Link als QR-Code
lobby-free-seat = Freier Platz
lobby-call-off = Absagen
lobby-called-off = Die Partie wurde abgesagt.
lobby-unreachable = Der Server ist nicht erreichbar: { $why }. Das Spiel versucht es weiter.
lobby-stopped = Diese Partie kann nicht weitergehen: { $why }.
lobby-forget = Partie verwerfen

friend-connected = Verbunden
friend-away = Weg
friend-resigned = Aufgegeben
friend-with-state = { $name } · { $state }
friend-came = { $name } ist da
friend-watching = Alle Plätze sind besetzt, du schaust zu.
friend-reconnecting = Verbinde neu… Kein Zug geht verloren.
friend-refused = Der Server lehnt ab: { $why }.
friend-no-help = Tipps, Chancen und Zugrücknahme sind bis zum Ende der Partie aus.
friend-resigns =
    { $who ->
        [you] Du hast aufgegeben.
       *[other] { $who } hat aufgegeben.
    }
pause-resign = Aufgeben…
pause-invitation = Link zum Zuschauen
resign-title = Partie aufgeben?
resign-text = Das zählt als Niederlage.
resign-no = Weiter
resign-yes = Aufgeben
forget-text = Die Partie verschwindet von diesem Gerät, und falls du mitspielst, ist dein Platz für immer weg.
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
result-dice-verified = Der Server hat so gewürfelt, wie er es zu Beginn zugesagt hat.
