speed-name-normal = Zwykłe
speed-name-fast = Żwawe
speed-name-instant = Od razu

saving-failed = Nie można zapisać gry: { $why }. Możesz grać dalej.
saving-stopped = zapisywanie nieoczekiwanie ustało
saving-blocked = istniejącego pliku nie da się ani odczytać, ani przenieść
saving-no-home = brak folderu domowego; wskaż folder opcją --data-dir
saving-not-a-folder = { $folder } nie jest folderem
saving-other-copy = Inna kopia gry zapisała swoją partię: { $title }.

saving-other-cup = Inna kopia gry zapisała swój puchar.

records-not-reset = Nie można wyzerować wyników: { $file }: { $why }.
records-no-such-game = tej partii nie ma w wynikach
records-game-missing = pliku { $file } nie ma albo nie da się go odczytać
import-too-many-seats =
    { $count ->
        [one] Limit partii przez sieć na urządzeniu to { $most }, więc nie zaimportowano { $count } miejsca.
        [few] Limit partii przez sieć na urządzeniu to { $most }, więc nie zaimportowano { $count } miejsc.
        [many] Limit partii przez sieć na urządzeniu to { $most }, więc nie zaimportowano { $count } miejsc.
       *[other] Limit partii przez sieć na urządzeniu to { $most }, więc nie zaimportowano { $count } miejsca.
    }

file-unreadable = Nie można odczytać pliku { $file }: { $why }.
file-wrong-game = Plik { $file } zawiera partię gry { $found }, a nie { $game }.
settings-mended = Plik { $file } wymagał naprawy: { $faults }.
progress-bad-rows = Pominięte nieczytelne wiersze pliku { $file }: { $count }. Błąd w pierwszym: { $why }.
file-kept = { $trouble } Plik zachowano jako { $place }.
file-left = { $trouble } Plik pozostaje bez zmian.
file-more-troubles = Problemy są też z innymi plikami. Przeniesione znajdziesz w { $folder }.

file-empty = plik jest pusty
file-not-text = to nie tekst albo to UTF-16 bez znacznika kolejności bajtów
file-not-plain = to nie jest zwykły plik
file-too-large = plik przekracza limit { $kibibytes } KiB
file-too-deep = zagnieżdżenie przekracza limit { $most }
file-fault = wiersz { $line }, kolumna { $column }: { $fault }
fault-cut-short = plik kończy się za wcześnie
fault-expected-mark = tu potrzeba znaku `{ $mark }`
fault-expected-switch = tu potrzeba true lub false
fault-expected-whole-number = tu potrzeba liczby całkowitej
fault-expected-number = tu potrzeba liczby
fault-out-of-range = liczba jest za duża lub za mała
fault-wrong-length = lista ma złą długość ({ $found })
fault-missing-field = brakuje `{ $field }`
fault-repeated-field = `{ $field }` występuje dwa razy
fault-unknown-name = `{ $name }` nie jest żadną z nazw: { $known }
fault-trailing-text = po nawiasie zamykającym jest jeszcze tekst
fault-unexpected = ten zapis tu nie pasuje
file-format-zero = nie ma formatu 0
file-format-newer = plik ma format { $format }, z nowszej wersji gry
file-bad-date = datę zapisuje się jak 2026-12-25T18:30:00Z, a nie { $date }
file-impossible-game = zapisana w nim partia { $number } jest niemożliwa
file-unfinished-game = zapisana w nim partia nie jest skończona
file-no-such-puzzle = na dzień { $date } nie ma zadania z gry { $game }
file-mistake-after-end = jeden z zapisanych błędów dotyczy skończonej już partii
cup-needs-entrants = w pucharze gra od dwóch do czterech uczestników, w tym co najmniej jeden człowiek
cup-rival-twice = każdy rywal może wystąpić tylko raz
cup-impossible = partie i wyniki do siebie nie pasują
settings-none = nie ma w nim ustawień

settings-must-be = poprawna wartość { $field } to { $expected }
settings-unknown = nie ma ustawienia { $field }
settings-more = i jeszcze { $more }
settings-expected-switch = true lub false
settings-expected-level = liczba od { $least } do { $most }
settings-expected-names = lista najwyżej trzech imion
settings-expected-pack = nazwa lub ścieżka
settings-expected-text = jeden wiersz tekstu
settings-expected-keys = przypisanie klawiszy do akcji
settings-expected-games = lista gier
settings-expected-computer = gracz komputerowy gry { $game }
settings-expected-seats = dwóch graczy gry { $game }

share-none = w tekście nie ma zapisu partii: zaczyna się on od „{ $start }”
share-cut-short = zapis partii jest ucięty: skopiuj go w całości
share-garbled = zapis partii jest zniekształcony: jakiś znak jest błędny, zbędny albo go brakuje
share-too-long = tekst ma ponad 1 MiB, o wiele za dużo jak na zapis partii
share-newer = zapis partii ma format { $format }, z nowszej wersji gry
share-impossible = taka partia jest niemożliwa: { $why }
share-no-moves = zapis urywa się przed ruchami
share-out-of-range = { $number } jest poza zakresem
share-too-late = jej data wypada po roku 9999

export-unreadable = nie można odczytać { $name }: { $why }
export-left-out = Eksport pomija { $name }: { $why }.
import-bad-file = nie można odczytać { $name } z archiwum: { $why }
backup-not-a-zip = to nie jest plik zip albo jest ucięty
backup-not-ours = to nie jest eksport z Pips & Pebbles
backup-too-large = zawartość przekracza limit { $megabytes } MB
backup-no-room = z tym plikiem eksport przekroczyłby limit { $megabytes } MB
import-language-differs = Nie zaimportowano języka { $code }, bo masz tu inny o tym samym kodzie.
import-language-failed = Nie zaimportowano języka { $code }: { $why }.
import-language-in-browser = Nie zaimportowano języka { $code }: własne języki działają tylko w wersji na komputer.
import-done =
    { $games ->
        [0] Brak nowych ukończonych partii
        [one] Zaimportowano { $games } ukończoną partię
        [few] Zaimportowano { $games } ukończone partie
        [many] Zaimportowano { $games } ukończonych partii
       *[other] Zaimportowano { $games } ukończonej partii
    }{ $saves ->
        [0] .
       *[other] . Dodane partie w toku: { $saves }.
    }
import-set-aside =
    { $count ->
        [one] Jedną partię w toku odłożono, bo masz tu już inną.
        [few] Odłożono { $count } partie w toku, bo masz tu już inne.
       *[other] Odłożono { $count } partii w toku, bo masz tu już inne.
    }
import-cut-short = Reszty nie udało się zapisać, więc zachowaj plik i zaimportuj go ponownie.

browser-storage-full = pamięć przeglądarki jest pełna
browser-storage-blocked = pamięć przeglądarki jest zablokowana
browser-storage-off = pamięć przeglądarki jest wyłączona
browser-storage-unreachable = pamięć przeglądarki jest niedostępna
browser-storage-silent = pamięć przeglądarki nie odpowiada
browser-storage-gave-up = pamięć przeglądarki przerwała operację
browser-storage-newer = pamięć przeglądarki należy do nowszej wersji gry
browser-storage-failed = błąd pamięci przeglądarki ({ $name }: { $why })
browser-pack-not-kept = motywu { $name } nie da się zachować na później: { $why }
browser-pack-not-removed = Motyw { $name } wróci następnym razem: { $why }.
browser-file-kept = { $trouble } Plik odłożono; trafi do każdego eksportu twoich danych.
browser-more-troubles = Problemy są też z innymi plikami. Odłożone znajdziesz w eksporcie swoich danych.
browser-pack-unreadable = nie można odczytać motywu { $name }: { $why }
browser-pack-missing = w tej przeglądarce nie ma motywu { $name }
import-studies =
    { $count ->
        [one] Dodano { $count } studium.
        [few] Dodano { $count } studia.
        [many] Dodano { $count } studiów.
       *[other] Dodano { $count } studium.
    }
