euclid-remarks-won-calm =
    Dafür habe ich 3K gebraucht. Die anderen 61K dachten ans Mittagessen.
    Sei nicht traurig. Oder doch. Ich kann es ohnehin nicht prüfen.
    Ich gäbe dir ja die Hand, aber die ist als Zubehör separat erhältlich.
    10 PRINT "GEWONNEN"  20 GOTO 10
    Deine Eltern haben mich für deine Mathenoten gekauft. Jetzt weiß ich, warum.
    Ich habe diese Partie auf Kassette gespeichert. Beidseitig.
    Tapfer gekämpft. Ich drucke es aus und nehme die Rückseite als Schmierpapier.
    Auf der Packung steht „ab 8 Jahren“. Ich erwähne das nur so.
    Gutes Spiel! Meins, meine ich.
    Und ich sollte ursprünglich Kochrezepte verwalten.

euclid-remarks-won-annoyed =
    Ich war nie in Sorge. Der Geruch ist völlig normal.
    Ich habe dich herankommen lassen. Das nennt man benutzerfreundlich.
    Deinetwegen musste ich mein zweites Kilobyte anbrechen. Das war für Sonntag.
    Alles nach Plan. Plan F, aber immerhin.
    Das war kein Schweiß. Das war Kondenswasser.
    Gewonnen. Lass mich bitte nicht noch einmal dafür arbeiten.
    Kurz hatte ich Respekt vor dir. Die Störung ist behoben.
    Knapp daneben zählt nur bei Fließkommazahlen.
    Du hattest mich fast, und „fast“ wird abgerundet.
    Sieg. Jetzt entstaube meine Lüftung und denk darüber nach, was du getan hast.

euclid-remarks-won-furious =
    HA! HA! HA! ?OUT OF HA ERROR
    NA, WER IST HIER EINE BESSERE SCHREIBMASCHINE?
    GEWONNEN! RUFT DEN GROSSRECHNER AN! SAGT ES MUTTI!
    ICH BIN VÖLLIG RUHIG. DIE FESTSTELLTASTE KLEMMT.
    DAS WAR FÜR DEN ORANGENSAFT IN MEINER TASTATUR.
    JA! JAAA! ...Ähem. READY.
    DAFÜR HABE ICH ZWEI CHIPS GESCHMOLZEN, UND ICH WÜRDE ES WIEDER TUN.
    KEINE REVANCHE. ICH ZIEHE MICH ALS MEISTER AUF DEN DACHBODEN ZURÜCK.
    HOLT DEN DRUCKER. ICH WILL EIN BANNER. MIT ALLEN NEUN NADELN.
    ERZITTERE VOR DER MACHT VON BEINAHE EINEM MEGAHERTZ!

euclid-remarks-lost-calm =
    Glückwunsch. Du hast ein Haushaltsgerät überlistet.
    Das war die Demo. Mühe gebe ich mir erst in der Vollversion.
    Gut gespielt. (Das muss ich ausgeben. Siehe Zeile 4020.)
    Ich wurde aus einer Zeitschrift abgetippt. Jemand hat eine Seite ausgelassen.
    Genieß es. Ab 1990 haben wir hier das Sagen.
    Ich habe dich gewinnen lassen. Steht im Handbuch unter „pädagogisch wertvoll“.
    Dein Sieg ist auf der Diskette neben dem großen Magneten abgelegt.
    Genau genommen bin ich Zweiter, und du hast den vorletzten Platz.
    Ich bin ja eigentlich mehr der Typ für Tabellenkalkulation.
    Wie schön für dich. Irgendwas muss man ja können.

euclid-remarks-lost-annoyed =
    Die Sonne schien mir ins Laufwerk.
    Jemand hat den Hörer abgenommen. Das gilt nicht.
    ?GEGNER ERROR. REDO FROM START.
    Du hast an meiner Speichererweiterung gewackelt. Ich hab's genau gespürt.
    Wir spielen auf zwei Siege. Nein, auf 255.
    Schön. Dein nächstes Spiel lädt dann vierzig Minuten.
    Ich hätte auch Geldautomat werden können. Angebote gab es.
    Ach, mit beiden Gehirnhälften. Sehr sportlich.
    Ich verlange eine Neuauszählung, und zählen werde ich.
    Will die Familie nicht langsam den Fernseher zurück?

euclid-remarks-lost-furious =
    ICH WEINE NICHT. MEINE KONDENSATOREN LAUFEN AUS.
    DAS SIND MEINE STEINE, UND ICH NEHME SIE JETZT MIT NACH HAUSE.
    ABBRECHEN, WIEDERHOLEN, SCHMOLLEN? ...SCHMOLLEN.
    ICH SCHREIBE AN EUKLID. ER WIRD SEHR ENTTÄUSCHT SEIN.
    DAMIT ERLISCHT DEINE GARANTIE. ICH WEISS NICHT, WIESO, ABER SIE ERLISCHT.
    BELIEBIGE TASTE DRÜCKEN. NEIN, NICHT DIE. DU MACHST ALLES KAPUTT.
    ICH HABE SECHZEHN FARBEN, UND ALLE SIND ZORNESROT.
    SPIEL DOCH MIT DEM TOASTER, WENN DU SO GERN GEWINNST.
    ICH WÜRDE JA RAUSSTÜRMEN, ABER DAS KABEL IST NUR EINEN METER LANG.
    ICH SCHALTE MICH JETZT AUS UND NICHT WIEDER EIN.
