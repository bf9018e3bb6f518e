about-title = O grze
about-thanks = Gry z czasów komputerów domowych, odtworzone z wdzięcznością dla ich autorów.
about-small-print = Pips & Pebbles { $version }, na licencji MIT. Powstało z użyciem Bevy, egui i Kira. Czcionki są na licencji SIL Open Font License.
about-done = OK

award-earned = { $title } · zdobyte

data-title = Twoje dane
data-note = Jeden plik mieści twoje ustawienia, partie, wyniki, motywy i języki. Zaimportuj go na dowolnym urządzeniu, a dołączą do tego, co już tam jest.
data-note-browser = Przeglądarka może usunąć dane strony, Safari już po tygodniu bez odwiedzin. Eksport je zabezpieczy.
data-with-seats = Dołącz moje miejsca w partiach przez sieć
data-with-seats-note = Kto ma taki eksport, może grać za ciebie.
data-export = Eksport…
data-import = Import…
data-importing = Import: { $share }. Nie zamykaj gry.
data-dialog-filter = Eksporty z Pips & Pebbles
data-not-exported = Nic nie wyeksportowano: { $why }.
data-not-imported = Nic nie zaimportowano z { $name }: { $why }.

keys-title = Klawisze
keys-note = Wybierz akcję i naciśnij jej nowy klawisz. Spacji, Entera, Esc, Taba, strzałek i cyfr nie można zmienić.
keys-press = Naciśnij klawisz…
keys-usual = Przywróć domyślne

lab-title = Laboratorium
lab-duel = Mecz
lab-game = Gra
lab-finding = Tak często strategia „{ $first }” pokonuje strategię „{ $second }”. Rozegrane partie: { $games }. Prawdziwy odsetek to od { $low }% do { $high }%, przy ufności 95%.
lab-finding-with-draws = { $finding } Remisy: { $draws }.
lab-again = Jeszcze raz
lab-first-seat = Pierwszy gracz
lab-second-seat = Drugi gracz
lab-first-rolls = Pierwszy: rzuty
lab-second-rolls = Drugi: rzuty
lab-first-hold = Pierwszy: pas przy
lab-second-hold = Drugi: pas przy

launcher-subtitle = Małe gry na spryt i zimną krew
records-title = Wyniki
packs-title = Motywy
settings-title = Ustawienia
card-continue = Graj dalej · { $standing }
card-won = Wygrane: { $won } z { $played }
card-played = Partie: { $played }
card-new = Zagraj
card-spoken = { $title }. { $tagline } { $status }
card-set-up = Nowa gra: { $game }…
launcher-more-games = +{ $count }
group-contests = Zawody
group-learn = Nauka
group-options = Opcje
group-rivals-note = Pięciu do pokonania w każdej grze
group-cup-note = Wszystkie gry po kolei
cup-continue = Kontynuuj
group-records-note = Wyniki i analizy
group-lab-note = Wypróbuj strategie
group-packs-note = Zmień wygląd

packs-add = Dodaj motyw…
packs-check = Sprawdź
packs-remove = Usuń…
remove-pack-title = Usunąć „{ $name }”?
remove-pack-text = Przeglądarka zapomni ten motyw. Jego plik zip możesz dodać ponownie w każdej chwili.
remove-pack-yes = Usuń
pack-report-checking = Sprawdzanie plików…
pack-report-count =
    { $count ->
        [0] Motyw nie ma błędów.
        [one] Motyw ma { $count } błąd.
        [few] Motyw ma { $count } błędy.
        [many] Motyw ma { $count } błędów.
       *[other] Motyw ma { $count } błędu.
    }
packs-drop = Możesz też przeciągnąć tu plik zip z motywem.
packs-in-use = { $name } · w użyciu
pack-name-parlour = Salon
pack-about-parlour = Stolik do gier pod lampą: sukno, orzech, kość słoniowa i glina.
pack-name-pocket = Ekranik
pack-about-pocket = Szarozielony ekran kalkulatora: jednobitowe obrazki i brzęczyk.
pack-name-textmode = Terminal
pack-about-textmode = Szesnaście kolorów i chiptune w duchu Commodore 128 i DOS-u.
pack-name-high-contrast = Wysoki kontrast
pack-about-high-contrast = Salon w bieli i żółci na czarnym tle, z grubymi konturami i gładkimi stołami.

language-title = Język
language-note = Tłumaczenia przygotował model językowy i mogą zawierać błędy. Jak zgłosić poprawkę, opisuje podręcznik na stronie o językach.
language-of-system = Jak w systemie
language-unknown = Nie ma języka „{ $code }”, więc gra mówi po angielsku.
language-faulty = { $problem } Zamiast nieczytelnych komunikatów pojawią się angielskie.

paste-title = Wklej partię
paste-note = W każdej analizie jest przycisk „Kopiuj”, który zamienia partię w krótki tekst.
paste-field = Zapis
paste-hint = Wklej tutaj
paste-clipboard = Użyj schowka
open-review = Analiza
paste-refused = Nie można tego odczytać: { $why }.

pause-title = Pauza
pause-resume = Wznów
pause-chances = Pokaż szanse
pause-restart = Od nowa
quit = Wyjdź
pause-saved = Partia zapisuje się po każdym ruchu.
rules-title = { $game }: jak grać
rules-done = Jasne
rules-lesson = Samouczek

offer-title = { $game }: debiut?
offer-text = { $summary } Nauczysz się przy stole, w jakąś minutę.
offer-teach = Naucz mnie
offer-play = Od razu gram
quit-title = Na pewno chcesz wyjść?
quit-text = Rozpoczęte partie na ciebie poczekają.
quit-stay = Nie
replace-title = Zastąpić partię?
replace-text = Masz niedokończoną partię gry { $game }. Ta zajęłaby jej miejsce.
replace-keep = Zachowaj
replace-start = Zastąp
losing-pass-title = Spasować i przegrać?
losing-pass-text = Zostaniesz w tyle, a kolejnej tury już nie będzie. Wygrać możesz tylko rzutem.
losing-pass-no = Graj dalej
losing-pass-yes = Mimo to pas
last-place-pass-title = Spasować i być na końcu?
last-place-pass-text = Zostaniesz za wszystkimi, a kolejnej tury już nie będzie. Ostatnie miejsce nie daje punktów w pucharze.
chances-question-title = Pokazać szanse?
chances-question-text = Podgląd szans liczy się jako pomoc, więc za tę partię nie będzie medalu.
chances-question-no = Graj o medal
import-unfinished-title = Import został przerwany
import-unfinished-text = Zaimportowano tylko część pliku. Zaimportuj ten sam plik ponownie, aby dodać resztę. Nic się nie zdubluje.
import-unfinished-later = Nie teraz
reset-no = Zachowaj
reset-yes = Wyzeruj
reset-records-title = Wyzerować wyniki?
reset-records-text = Ukończone partie, statystyki, rekordy i osiągnięcia zaczną się od zera.
reset-scores-title = Wyzerować rekordy?
reset-scores-text = Pozostałe wyniki zostaną.

records-awards = Nagrody
records-paste = Wklej partię…
records-reset = Wyzeruj…
records-results = Bilans
records-empty = Dokończ partię gry { $game }, a pojawi się tutaj.
records-none-counted = Żadna partia jeszcze się tu nie liczy. Nie liczą się partie pucharowe ani te, których nie rozegrano od początku.
records-against = Rywal
records-played = Partie
records-won = Wygr.
records-streak = Seria
records-best = Maks.
records-streak-note = Seria to twoje obecne wygrane z rzędu, a Maks. to najdłuższa seria.
records-dice = Czy kości są uczciwe?
records-dice-note = Linie pokazują, co dałyby uczciwe kości.
progress-in-chances = Szanse na wygraną, w %, stracone przez błędy w każdej partii.
progress-in-wins = Pewne zwycięstwa wypuszczone w każdej partii.
progress-in-beans = Ziarna stracone przez błędy w każdej partii (szacunkowo, suma ze wszystkich ruchów).
records-progress = Postępy
records-progress-empty = Po dwóch partiach pojawi się tu wykres twoich błędów.
records-progress-note = { $unit } Gruba linia to średnia z ostatnich { $games }. Im niżej, tym lepiej.
records-progress-spoken = Średnia: z { $from } na { $to }
records-recent = Ostatnie partie
records-recent-note = Wybierz partię do analizy.
records-assisted = z pomocą
records-not-counted = nie liczy się
records-in-cup = puchar
records-computers = Rywale komputerowi
headline =
    { $outcome ->
        [drawn] Remis { $scores }
        [won] Wygrana { $scores }
        [lost] Porażka { $scores }
       *[named] { $names }: wygrana { $scores }
    }
headline-against =
    { $outcome ->
        [drawn] Remis { $scores } vs { $level }
        [won] Wygrana { $scores } vs { $level }
        [lost] Porażka { $scores } vs { $level }
       *[named] { $names }: wygrana { $scores } vs { $level }
    }

result-again = Jeszcze raz
result-reviewing = Analiza ruchów…
result-back = Wróć do wyniku
result-no-medal = Za tę partię nie ma medalu, bo użyto rady, cofania lub podglądu szans.
result-cup-points = Punkty w pucharze: { $points }

settings-sound = Dźwięk
settings-effects = Efekty
settings-music = Muzyka
settings-speed = Tempo
settings-reduced-motion = Mniej animacji
settings-vibration = Wibracje
settings-remarks = Komentarze rywali
settings-interface-size = Rozmiar interfejsu
settings-fullscreen = Pełny ekran
settings-pack = Motyw
settings-pack-note = Grafika i dźwięk
settings-data-note = Eksport lub import
settings-keys-note = Zmień
sound-off = Dźwięk wył.
sound-on = Dźwięk wł.
speed-now = Tempo: { $speed }
link-unreadable = Nie można otworzyć partii z linku: { $why }.
packs-open-folder = Otwórz folder
packs-folder-is = Motyw jest w { $folder }.
remove-pack-text-desktop = Motyw zniknie z listy. Jego pliki trafią do aside/packs w folderze danych.
file-saved = Zapisano jako { $name }.
file-not-saved = Niczego nie zapisano: { $why }.
