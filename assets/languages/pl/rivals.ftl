rival-name =
    { $rival ->
        [mouse] Pikuś
        [rabbit] Trusia
        [badger] Mruk
        [fox] Rudy
       *[owl] Minerwa
    }
rival-says = { $name }: { $words }
rival-greeting =
    { $line ->
        [mouse-1] Ooo, gra! A którą stroną do góry?
        [mouse-2] Ćwiczyłem! No, miałem zamiar.
        [rabbit-1] Dzień dobry. Tylko delikatnie, dobrze?
        [rabbit-2] Och, oby było miło i tobie, i mnie.
        [badger-1] No, siadaj. Nie kiwaj stołem.
        [badger-2] Dobra. Bez guzdrania.
        [fox-1] Może mały zakładzik?
        [fox-2] Czuję, że mam farta. Jak zwykle.
        [owl-1] Dobry wieczór. Zaczynamy?
       *[owl-2] Namyślaj się do woli.
    }
rival-own-gain =
    { $line ->
        [mouse-1] To ja? To naprawdę ja!
        [mouse-2] Pi, pi! Wszystko moje!
        [rabbit-1] Ojej. Chyba się nie gniewasz?
        [rabbit-2] A tak się bałam.
        [badger-1] Może być.
        [badger-2] Powoli, a do przodu.
        [fox-1] Do odważnych świat należy.
        [fox-2] To ja to sobie schowam.
        [owl-1] Tak jak przewidywałam.
       *[owl-2] Ziarnko do ziarnka.
    }
rival-own-loss =
    { $line ->
        [mouse-1] Ups! Gdzie się wszystko podziało?
        [mouse-2] Miał być tylko jeszcze jeden rzut!
        [rabbit-1] Ojej, ojejku.
        [rabbit-2] Wiedziałam, że trzeba było przestać.
        [badger-1] Phi.
        [badger-2] Nigdy nie ufałem kościom.
        [fox-1] Wszystko zgodnie z planem.
        [fox-2] Łatwo przyszło, łatwo poszło.
        [owl-1] Dobra decyzja. Złe kości.
       *[owl-2] I mała szansa czasem się ziszcza.
    }
rival-their-loss =
    { $line ->
        [mouse-1] O! Ja tak mam bez przerwy!
        [mouse-2] To tak miało być?
        [rabbit-1] Och, biedactwo.
        [rabbit-2] Aż zamknęłam oczy.
        [badger-1] Kości tak mają.
        [badger-2] Uszy do góry.
        [fox-1] Jaka szkoda. Słowo lisa.
        [fox-2] Och, serce mi krwawi.
        [owl-1] Kości nie robią tego na złość.
       *[owl-2] To przypadek, nic więcej.
    }
rival-good-move =
    { $line ->
        [mouse-1] Ale super! Nauczysz mnie?
        [mouse-2] W życiu bym na to nie wpadł!
        [rabbit-1] Och, jak sprytnie.
        [rabbit-2] Teraz to się naprawdę boję.
        [badger-1] Nieźle.
        [badger-2] Hm. Widać wprawę.
        [fox-1] A jednak masz pazurki.
        [fox-2] Taki ruch aż chce się zwędzić.
        [owl-1] Zagrałabym tak samo.
       *[owl-2] Bystre oko.
    }
rival-bad-move =
    { $line ->
        [mouse-1] Też bym tak zrobił!
        [mouse-2] Ooo, to mi się podoba!
        [rabbit-1] Och. Na pewno?
        [rabbit-2] Nie śmiałam się odezwać.
        [badger-1] Ja bym tak nie zagrał.
        [badger-2] Co nagle, to po diable.
        [fox-1] Cóż za hojność.
        [fox-2] Tylko tak dalej.
        [owl-1] Było coś lepszego.
       *[owl-2] Do tego ruchu jeszcze wrócimy.
    }
rival-won =
    { $line ->
        [mouse-1] Wygrałem? Wygrałem! A co wygrałem?
        [mouse-2] Jeszcze! Jeszcze! Zanim zapomnę jak!
        [rabbit-1] Bardzo przepraszam. Samo tak wyszło.
        [rabbit-2] Pięknie ci szło, naprawdę.
        [badger-1] Porządna partia. Nastaw czajnik.
        [badger-2] Tak to się robi. Jeszcze jedną?
        [fox-1] Żadnych asów w rękawie. Ani rękawów.
        [fox-2] Podwajamy stawkę?
        [owl-1] Dziękuję. Polecam zajrzeć do analizy.
       *[owl-2] Było mi miło. Jesteś coraz bliżej.
    }
rival-lost =
    { $line ->
        [mouse-1] Ale fajnie! A kto wygrał?
        [mouse-2] Z nikim lepszym dziś nie grałem!
        [rabbit-1] Och, brawo! Co za ulga.
        [rabbit-2] Cieszę się, że to ty.
        [badger-1] Uczciwie przegrałem. Phi.
        [badger-2] Zasłużona wygrana.
        [fox-1] Lis przechytrzony. Nikomu ani słowa.
        [fox-2] Jeszcze się odegram, zobaczysz.
        [owl-1] Piękna partia. Zapamiętam ją.
       *[owl-2] Cóż za miła odmiana. Dziękuję.
    }
