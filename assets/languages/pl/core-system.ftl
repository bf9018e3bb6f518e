system-not-found = nie ma takiego pliku ani folderu
system-permission-denied = brak uprawnień
system-storage-full = brak miejsca na dysku
system-read-only = dysk jest tylko do odczytu
system-quota-exceeded = przekroczono przydział miejsca na dysku
system-file-too-large = plik jest za duży
system-is-a-folder = to jest folder
system-not-a-folder = to nie jest folder

system-line-failed = błąd sieci: { $why }
system-connection-refused = połączenie odrzucone
system-connection-reset = druga strona zerwała połączenie
system-timed-out = upłynął czas oczekiwania
system-host-unreachable = serwer jest nieosiągalny
system-network-unreachable = sieć jest niedostępna
