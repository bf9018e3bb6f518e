refusal-protocol = Server und Spiel haben verschiedene Versionen, die ältere braucht ein Update
refusal-malformed = der Server konnte eine Nachricht nicht lesen
refusal-oversized = eine Nachricht war größer, als der Server erlaubt
refusal-too-fast = es kamen zu viele Nachrichten in zu kurzer Zeit
refusal-busy = der Server hat zu viele Verbindungen
refusal-too-many-games = der Server hat keinen Platz für eine weitere Partie
refusal-storage = der Server kann nicht auf seinen Datenträger schreiben
refusal-unknown-link = der Server kennt diese Partie nicht: Der Link ist falsch, oder sie lag zu lange brach
refusal-bad-start = der Server kann von dieser Stellung aus nicht spielen
refusal-behind = der Server hat Züge dieser Partie verloren
refusal-no-seat-left = alle Plätze sind besetzt
refusal-not-seated = wer zuschaut, kann nicht mitspielen
refusal-not-begun = die Partie hat noch nicht begonnen
refusal-over = die Partie ist vorbei
refusal-not-over = die Partie ist noch nicht vorbei
refusal-other-seat = dieser Platz gehört jemand anderem
refusal-out-of-turn = jemand anderes ist am Zug
refusal-repeated = dieser Zug wurde schon gespielt
refusal-early = die Nummer dieses Zugs ist noch nicht an der Reihe
refusal-illegal = dieser Zug verstößt gegen die Regeln
refusal-too-long = die Partie hat das Zuglimit des Servers erreicht
refusal-unknown = der Server hat aus einem Grund abgelehnt, den diese Spielversion nicht kennt

cheat-dice = ein Wurf ist nicht der, den der Server zugesagt hat
cheat-secret = die Würfel des Servers sind nicht die zugesagten
cheat-history = der Server hat frühere Angaben geändert
cheat-rules = der Server hat eine regelwidrige Partie geschickt
line-closed = die Verbindung wurde getrennt
line-silent = der Server antwortet nicht
line-insecure = eine Seite mit https erreicht nur Server mit https
line-no-chance = dieses Gerät liefert keine Zufallszahlen

address-unreadable = eine Serveradresse sieht aus wie https://games.example.org oder 192.168.1.20:8080
link-none = der Text enthält keine Einladung, also keine Adresse, die auf ?join= und einen Code endet
link-cut-short = der Code der Einladung ist unvollständig oder beschädigt: Kopiere den ganzen Link
