friends-title = Znajomi
launcher-friends-waiting = Twój ruch · { $count }
friends-note = Wyślij link i grajcie, gdziekolwiek jesteście. Partia może trwać dziesięć minut albo dziesięć dni.
friends-invite = Zaproś…
friends-join = Wklej link…
friends-server = Serwer…
friends-games = Partie w toku
friends-game = { $game } · { $names }
friends-too-many =
    { $most ->
        [one] Masz już { $most } partię przez sieć. Najpierw dokończ jedną.
        [few] Masz już { $most } partie przez sieć. Najpierw dokończ jedną.
        [many] Masz już { $most } partii przez sieć. Najpierw dokończ jedną.
       *[other] Masz już { $most } partii przez sieć. Najpierw dokończ jedną.
    }
friends-own-name = Twoje imię
friends-state-connecting = Łączenie…
friends-state-gathering = Czekamy na graczy
friends-state-over = Koniec: zobacz wynik
friends-state-stopped = Przerwana
title-your-turn = Twój ruch · Pips & Pebbles
friends-your-turn-at = { $game }: twój ruch

server-title = Serwer
server-note = Partie przez sieć wymagają serwera, a Pips & Pebbles nie ma publicznego. Wystarczy dowolny komputer, z którym wszyscy możecie się połączyć. Uruchom na nim serwer poniższym poleceniem i wpisz tu jego adres. Resztę znajdziesz w podręczniku, na stronie o grze przez sieć. Kto otworzy twój link, nie potrzebuje własnego serwera.
server-address = Adres
server-own-site = Zostaw puste, by użyć serwera tej strony.
server-refused = To nie jest adres: { $why }.

invite-title = Zaproś znajomych
invite-game = Gra
invite-seats = Gracze
invite-create = Utwórz link
join-title = Dołącz do gry
join-field = Link
join-go = Wejdź

lobby-title = Zaproszenie: { $game }
lobby-title-unknown = Zaproszenie
lobby-note = Wyślij ten link albo daj komuś zeskanować kod. Partia zacznie się, gdy wszystkie miejsca będą zajęte. Nie musisz tu czekać.
lobby-only-here = Ten link działa tylko na tym komputerze. Dla innych urządzeń podaj adres serwera w twojej sieci.
lobby-copy = Kopiuj link
lobby-copied = Link skopiowany.
lobby-code-spoken = Link jako kod QR
lobby-free-seat = Wolne
lobby-call-off = Odwołaj
lobby-called-off = Partię odwołano.
lobby-unreachable = Serwer jest nieosiągalny: { $why }. Gra próbuje dalej.
lobby-stopped = Tej partii nie da się kontynuować: { $why }.
lobby-forget = Usuń tę partię

friend-connected = Online
friend-away = Offline
friend-resigned = Poddaje się
friend-with-state = { $name } · { $state }
friend-came = { $name } już jest
friend-watching = Wszystkie miejsca są zajęte, więc tylko oglądasz.
friend-reconnecting = Ponowne łączenie… Żaden ruch nie przepadnie.
friend-refused = Serwer odmówił: { $why }.
friend-no-help = Rady, szanse i cofanie są wyłączone do końca partii.
friend-resigns =
    { $who ->
        [you] Poddajesz się.
       *[other] { $who } poddaje się.
    }
pause-resign = Poddaj…
pause-invitation = Link dla widzów
resign-title = Poddać partię?
resign-text = To liczy się jako porażka.
resign-no = Gram dalej
resign-yes = Poddaj
forget-text = Partia zniknie z tego urządzenia, a jeśli masz w niej miejsce, stracisz je na zawsze.
records-a-friend = Znajomy

react-open = Reakcja
react-title = Powiedz to miną
reaction-hello = Cześć!
reaction-well-played = Dobry ruch!
reaction-thinking = Hmm…
reaction-ouch = Auć!
reaction-thanks = Dzięki za grę!

result-rematch = Rewanż
result-rematch-offered = Jest propozycja rewanżu.
result-dice-verified = Serwer wykonał rzuty, które obiecał na początku.
