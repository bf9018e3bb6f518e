rival-name =
    { $rival ->
        [mouse] Pieps
        [rabbit] Flocke
        [badger] Grimbart
        [fox] Reineke
       *[owl] Minerva
    }
rival-says = { $name }: { $words }
rival-greeting =
    { $line ->
        [mouse-1] Oh, ein Spiel! Wo ist denn da oben?
        [mouse-2] Ich hab geübt! Also, ich wollte.
        [rabbit-1] Hallo. Sei bitte nicht so streng.
        [rabbit-2] Hoffentlich wird es für uns beide nett.
        [badger-1] Na, setz dich. Nicht am Tisch wackeln.
        [badger-2] So. Und nicht trödeln.
        [fox-1] Ein kleiner Einsatz gefällig?
        [fox-2] Heute ist mein Glückstag. Wie immer.
        [owl-1] Guten Abend. Wollen wir?
       *[owl-2] Lass dir ruhig Zeit.
    }
rival-own-gain =
    { $line ->
        [mouse-1] War ich das? Das war ich!
        [mouse-2] Piep! Alles meins!
        [rabbit-1] Huch. Du bist mir doch nicht böse?
        [rabbit-2] Das lief besser als befürchtet.
        [badger-1] Passt schon.
        [badger-2] Eile mit Weile.
        [fox-1] Frechheit siegt.
        [fox-2] Die stecke ich mal eben ein.
        [owl-1] Ganz wie erwartet.
       *[owl-2] Ein Sümmchen, gut angelegt.
    }
rival-own-loss =
    { $line ->
        [mouse-1] Hoppla! Wo sind die alle hin?
        [mouse-2] Einmal noch, hab ich gesagt. Einmal!
        [rabbit-1] Oje, oje.
        [rabbit-2] Hätte ich doch bloß aufgehört.
        [badger-1] Hmpf.
        [badger-2] Den Würfeln hab ich nie getraut.
        [fox-1] Gehört alles zum Plan.
        [fox-2] Wie gewonnen, so zerronnen.
        [owl-1] Richtige Wahl. Falsche Würfel.
       *[owl-2] Auch Unwahrscheinliches geschieht.
    }
rival-their-loss =
    { $line ->
        [mouse-1] Oh! Das passiert mir andauernd!
        [mouse-2] Sollte das so sein?
        [rabbit-1] Ach, du armes Ding.
        [rabbit-2] Ich konnte gar nicht hinsehen.
        [badger-1] So sind Würfel eben.
        [badger-2] Kopf hoch.
        [fox-1] Wie schade. Ganz ehrlich.
        [fox-2] Mir kommen gleich die Tränen.
        [owl-1] Die Würfel meinen es nicht böse.
       *[owl-2] Das war Pech, weiter nichts.
    }
rival-good-move =
    { $line ->
        [mouse-1] Boah! Bringst du mir das bei?
        [mouse-2] Da wär ich nie drauf gekommen!
        [rabbit-1] Oh, das war schlau.
        [rabbit-2] Jetzt bin ich richtig nervös.
        [badger-1] Nicht übel.
        [badger-2] Hm. Du spielst wohl öfter.
        [fox-1] Du hast ja doch Zähne.
        [fox-2] Den Zug hätte ich gern geklaut.
        [owl-1] Genau so hätte ich gespielt.
       *[owl-2] Gut gesehen.
    }
rival-bad-move =
    { $line ->
        [mouse-1] Hätte ich auch so gemacht!
        [mouse-2] Oh, der gefällt mir!
        [rabbit-1] Oh. Bist du ganz sicher?
        [rabbit-2] Ich wollte ja nichts sagen.
        [badger-1] Hätte ich gelassen.
        [badger-2] Voreilig.
        [fox-1] Wie überaus großzügig.
        [fox-2] Mach ruhig weiter so.
        [owl-1] Es gab etwas Besseres.
       *[owl-2] Den sehen wir uns nachher noch an.
    }
rival-won =
    { $line ->
        [mouse-1] Gewonnen? Gewonnen! Was krieg ich?
        [mouse-2] Nochmal! Schnell, eh ich's verlerne!
        [rabbit-1] Tut mir leid. Es ist einfach passiert.
        [rabbit-2] Du hast wunderbar gespielt, wirklich.
        [badger-1] Ordentliche Partie. Setz Kaffee auf.
        [badger-2] So wird das gemacht. Noch eine?
        [fox-1] Kein Ass im Ärmel. Nicht mal Ärmel.
        [fox-2] Doppelt oder nichts?
        [owl-1] Danke. Ein Blick in die Analyse lohnt.
       *[owl-2] Ein Vergnügen. Du kommst immer näher.
    }
rival-lost =
    { $line ->
        [mouse-1] Das war lustig! Wer hat gewonnen?
        [mouse-2] Du bist heute mein bester Gegner!
        [rabbit-1] Oh, bravo! Bin ich erleichtert.
        [rabbit-2] Dir gönne ich es von Herzen.
        [badger-1] Fair gewonnen. Hmpf.
        [badger-2] Hast du dir verdient.
        [fox-1] Den Fuchs überlistet. Sag's keinem.
        [fox-2] Das hole ich mir zurück, keine Sorge.
        [owl-1] Gut gespielt. Das merke ich mir.
       *[owl-2] Wie erfrischend. Ich danke dir.
    }
