system-not-found = Datei oder Ordner nicht gefunden
system-permission-denied = keine Berechtigung
system-storage-full = kein Speicherplatz mehr frei
system-read-only = der Datenträger ist schreibgeschützt
system-quota-exceeded = das Speicherkontingent ist aufgebraucht
system-file-too-large = die Datei ist zu groß
system-is-a-folder = das ist ein Ordner
system-not-a-folder = das ist kein Ordner

system-line-failed = Netzwerkfehler: { $why }
system-connection-refused = Verbindung abgelehnt
system-connection-reset = die Gegenseite hat die Verbindung getrennt
system-timed-out = die Wartezeit ist abgelaufen
system-host-unreachable = der Server ist nicht erreichbar
system-network-unreachable = das Netzwerk ist nicht erreichbar
