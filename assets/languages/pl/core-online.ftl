refusal-protocol = serwer i gra są w różnych wersjach, starszą trzeba zaktualizować
refusal-malformed = serwer nie zdołał odczytać wiadomości
refusal-oversized = wiadomość była większa, niż pozwala serwer
refusal-too-fast = przyszło za dużo wiadomości w zbyt krótkim czasie
refusal-busy = serwer ma za dużo połączeń
refusal-too-many-games = na serwerze nie ma miejsca na kolejną partię
refusal-storage = serwer nie może zapisywać na dysku
refusal-unknown-link = serwer nie zna takiej partii: link jest błędny albo partię dawno porzucono
refusal-bad-start = serwer nie może zacząć od tej pozycji
refusal-behind = serwer zgubił część ruchów tej partii
refusal-no-seat-left = wszystkie miejsca są zajęte
refusal-not-seated = widz nie może grać
refusal-not-begun = partia jeszcze się nie zaczęła
refusal-over = partia jest skończona
refusal-not-over = partia jeszcze trwa
refusal-other-seat = to miejsce innego gracza
refusal-out-of-turn = teraz kolej innego gracza
refusal-repeated = ten ruch został już wykonany
refusal-early = na ruch o tym numerze jest za wcześnie
refusal-illegal = ten ruch jest niezgodny z zasadami
refusal-too-long = partia osiągnęła limit ruchów serwera
refusal-unknown = serwer odmówił z powodu, którego ta wersja gry nie zna

cheat-dice = rzut jest inny, niż obiecał serwer
cheat-secret = kości serwera są inne, niż obiecał
cheat-history = serwer zmienił to, co podał wcześniej
cheat-rules = serwer przysłał partię niezgodną z zasadami
line-closed = połączenie zostało zamknięte
line-silent = serwer nie odpowiada
line-insecure = strona na https może się łączyć tylko z serwerem na https
line-no-chance = to urządzenie nie dostarcza liczb losowych

address-unreadable = adres serwera ma postać https://games.example.org lub 192.168.1.20:8080
link-none = w tekście nie ma zaproszenia, czyli adresu zakończonego ?join= i kodem
link-cut-short = kod zaproszenia jest ucięty lub zniekształcony: skopiuj cały link
