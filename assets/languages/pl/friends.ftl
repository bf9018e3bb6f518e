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
friends-state-waiting = Czekamy, aż { $name } zagra
friends-state-late = Możesz odebrać wygraną
friends-state-moved = Na innym urządzeniu
friends-state-imported = Z importu: otwórz, by połączyć
time-minutes =
    { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
        [many] { $count } minut
       *[other] { $count } minuty
    }
time-hours =
    { $count ->
        [one] { $count } godzina
        [few] { $count } godziny
        [many] { $count } godzin
       *[other] { $count } godziny
    }
time-days =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
        [many] { $count } dni
       *[other] { $count } dnia
    }
title-your-turn = Twój ruch · Pips & Pebbles
friends-your-turn-at = { $game }: twój ruch

server-title = Serwer
server-note = Serwer nie jest konieczny. Z nim ruchy przychodzą same i mogą grać nawet cztery osoby. Pips & Pebbles nie ma publicznego serwera, ale wystarczy komputer dostępny dla was wszystkich: uruchom na nim serwer poniższym poleceniem i wpisz tu jego adres.
server-address = Adres
server-own-site = Zostaw puste, by użyć serwera tej strony.
server-change-note = Jeśli serwer tej partii zmienił adres lub zniknął, wpisz adres innego. Twoje urządzenie przekaże mu dotychczasową partię. Potem wyślij pozostałym nowy link.
server-from-link = Link wskazuje inny serwer tej partii. Przyjmij go tylko wtedy, gdy ktoś z graczy uprzedził cię o zmianie.
server-refused = To nie jest adres: { $why }.

invite-title = Zaproś znajomych
invite-game = Gra
invite-seats = Gracze
invite-route = Tryb
invite-by-server = Przez serwer
invite-by-link = Przez linki
invite-by-link-note = Rozegraj turę, wyślij link dowolnym czatem i otwórz link z odpowiedzi.
invite-limit = Czas na turę
invite-create = Utwórz link
join-title = Otwórz link
join-field = Link
join-go = Wejdź
join-open = Otwórz
join-invited = { $name } zaprasza cię do gry { $game }.
join-limit = { $time } na turę
join-set-position = Od ustalonej pozycji
link-refused = Nie można użyć tego linku: { $why }.
link-known = Ten link był już otwierany. Widzisz obecny stan partii.
link-foreign-note = Komunikatory otwierają linki we własnej przeglądarce. Skopiuj link, przejdź do przeglądarki lub gry, w której zaczęła się partia, i wybierz „Znajomi”, a potem „Wklej link”.

lobby-title = Zaproszenie: { $game }
lobby-title-unknown = Zaproszenie
lobby-note = Wyślij ten link albo daj komuś zeskanować kod. Partia zacznie się, gdy wszystkie miejsca będą zajęte. Nie musisz tu czekać.
lobby-only-here = Ten link działa tylko na tym komputerze, bo ma adres lokalny.
lobby-copy = Kopiuj link
lobby-copied = Link skopiowany.
lobby-code-spoken = Link jako kod QR
lobby-free-seat = Wolne
lobby-call-off = Odwołaj
lobby-called-off = Partię odwołano.
lobby-unreachable = Na razie nic nie dociera: { $why }. Gra próbuje dalej.
lobby-stopped = Tej partii nie da się kontynuować: { $why }.
lobby-forget = Usuń tę partię…
lobby-share = Wyślij link…
lobby-watchers-note = Każdy, kto ma ten link, może oglądać partię.
lobby-remove = Usuń
lobby-leave = Wyjdź
lobby-seat-freed = Nie masz już miejsca w tej partii.
lobby-imported = To miejsce pochodzi z importu. Połączy się z { $server } dopiero na twoje życzenie.
lobby-connect = Połącz
lobby-more = Więcej…
lobby-less = Mniej
lobby-move = Zmień urządzenie…
lobby-server = Zmień serwer…

send-open = Wyślij
send-title = Wyślij swoją turę
send-first-note = Wyślij komuś ten link dowolnym czatem i otwórz link z odpowiedzi.
send-note = { $name } czeka na ten link. Wyślij go i otwórz link z odpowiedzi.
send-last-note = Wyślij ten ostatni link, a { $name } też zobaczy koniec.
send-no-site = Druga osoba wkleja go w grze: „Znajomi”, a potem „Wklej link”.
send-paste = Wklej odpowiedź…

plan-title = Jak długo rzucasz?
plan-note = { $name } nie widzi teraz każdego rzutu, więc z góry wybierz, kiedy skończyć. Kości zobaczycie później.
plan-by-pot = Według puli
plan-by-rolls = Wg rzutów
plan-pot-label = Pula
plan-rolls-label = Rzuty
plan-fewer = Mniej
plan-more = Więcej
plan-pot = Rzucaj, aż w puli będzie { $pot } lub więcej, potem pasuj.
plan-rolls =
    { $rolls ->
        [one] Rzuć { $rolls } raz, potem pasuj.
        [few] Rzuć { $rolls } razy, potem pasuj.
        [many] Rzuć { $rolls } razy, potem pasuj.
       *[other] Rzuć { $rolls } raza, potem pasuj.
    }
plan-too-low = Do prowadzenia potrzebujesz { $pot } w puli.
plan-points = Inna liczba dla każdego tabu…
plan-no-points = Ta sama liczba dla każdego tabu
plan-point = Tabu { $point }

move-title = Zmienić urządzenie?
move-text = Dostaniesz prywatny link do otwarcia na nowym urządzeniu. Na tym nie zagrasz już tej partii.
move-no = Zostaję
move-yes = Przenieś
move-note = Otwórz ten link na drugim urządzeniu. Nikomu go nie pokazuj: kto go ma, gra za ciebie.
move-back = Jednak graj tutaj

friend-connected = Online
friend-away = Offline
friend-resigned = Poddaje się
friend-with-state = { $name } · { $state }
friend-came = { $name } już jest
friend-watching = Wszystkie miejsca są zajęte, więc tylko oglądasz.
friend-reconnecting = Ponowne łączenie… Żaden ruch nie przepadnie.
friend-no-help = Rady, szanse i cofanie są wyłączone do końca partii.
friend-resigns =
    { $who ->
        [you] Poddajesz się.
       *[other] { $who } poddaje się.
    }
pause-resign = Poddaj…
pause-invitation = Link i miejsce…
resign-title = Poddać partię?
resign-text = To liczy się jako porażka.
resign-no = Gram dalej
resign-yes = Poddaj
forget-text = Partia zniknie z tego urządzenia, a jeśli masz w niej miejsce, stracisz je na zawsze.
forget-yes = Usuń
friend-by-link = { $name } · Przez link
friend-time-left = Jeszcze { $time } na tę turę
friend-late = { $name } nie ma już czasu
friend-timed-out =
    { $who ->
        [you] Przekraczasz czas, więc przyznano wygraną na czas.
       *[other] { $who } przekracza czas, więc przyznano wygraną na czas.
    }
friend-abandoned = Partię przerwano przed końcem, więc nikt nie wygrywa.
claim-open = Odbierz
claim-title = Odebrać wygraną?
claim-text = Czas na tę turę minął. Partia się skończy i trafi do twoich wyników jako wygrana na czas.
claim-no = Czekam dalej
claim-yes = Odbierz wygraną
headline-claimed = { $line } (na czas)
headline-abandoned = Przerwana vs { $names }
result-abandoned = Przerwana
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
result-dice-verified = Urządzenia graczy wspólnie rzucały kośćmi i sprawdziły każdy rzut.
