euclid-remarks-won-calm =
    Ho usato 3K. Gli altri 61K pensavano al pranzo.
    Non prendertela. O prenditela. Non ho modo di controllare.
    Ti stringerei la mano, ma quella periferica è venduta separatamente.
    10 PRINT "HO VINTO"  20 GOTO 10
    I tuoi mi hanno comprato per aiutarti in matematica. Ora capisco.
    Ho salvato questa partita su cassetta. Lato A e lato B.
    Bel tentativo. Lo stampo e uso il retro per la brutta.
    Sulla scatola c'è scritto «dagli 8 anni in su». Così, per dire.
    Bella partita! La mia, intendo.
    E pensare che volevano usarmi per le ricette.
euclid-remarks-won-annoyed =
    Mai stato in ansia. Quell'odore è del tutto normale.
    Ti ho dato un po' di corda. Si chiama interfaccia amichevole.
    Mi hai fatto usare il secondo kilobyte. Lo tenevo per le feste.
    Tutto secondo il piano. Il piano F, ma pur sempre un piano.
    Non era sudore. Era condensa.
    Ho vinto. Si prega di non farmela più sudare.
    Per un attimo ho provato rispetto. Il guasto è stato riparato.
    Il «quasi» conta solo in virgola mobile.
    Ce l'avevi quasi fatta, e «quasi» si arrotonda per difetto.
    Vittoria. Ora spolverami le griglie e pensa a quello che hai fatto.
euclid-remarks-won-furious =
    AH! AH! AH! ?OUT OF AH ERROR
    E ADESSO CHI È LA MACCHINA DA SCRIVERE CON LE LUCINE?
    HO VINTO! CHIAMA IL CERVELLONE! DILLO ALLA MIA SCHEDA MADRE!
    SONO CALMISSIMO. SI È INCASTRATO IL TASTO DELLE MAIUSCOLE.
    QUESTA È PER L'ARANCIATA NELLA TASTIERA.
    SÌ! SÌ! ...Ehm. READY.
    HO FUSO DUE CHIP PER FARCELA E LO RIFAREI.
    NIENTE RIVINCITA. MI RITIRO IN SOFFITTA DA CAMPIONE.
    PORTA LA STAMPANTE. VOGLIO UNO STRISCIONE. CON TUTTI E NOVE GLI AGHI.
    AMMIRA LA POTENZA DI QUASI UN MEGAHERTZ!
euclid-remarks-lost-calm =
    Complimenti. Hai messo nel sacco un elettrodomestico.
    Quella era la demo. Mi impegno quando compri la versione completa.
    Bella partita. (Sono tenuto a scriverlo. Vedi riga 4020.)
    Mi hanno copiato da una rivista. Qualcuno ha saltato una pagina.
    Goditela. Entro il 1990 comanderemo noi.
    Ho perso apposta. È nel manuale, alla voce «Valore educativo».
    Ho archiviato la tua vittoria sul dischetto accanto alla calamita.
    A rigore, io sono arrivato secondo e tu al penultimo posto.
    Io in realtà sono più un tipo da foglio di calcolo.
    Mi fa piacere per te. È bello avere almeno una dote.
euclid-remarks-lost-annoyed =
    Avevo il sole nel lettore dei dischetti.
    Qualcuno ha alzato la cornetta. Non vale.
    ?ERRORE DI AVVERSARIO. REDO FROM START.
    Mi hai mosso l'espansione di memoria. L'ho sentito.
    Al meglio delle tre. No, al meglio delle 255.
    Bene. La prossima partita ci metterà quaranta minuti a caricarsi.
    Potevo fare il bancomat, sai? Ho avuto delle offerte.
    Ah, usiamo tutti e due gli emisferi. Molto sportivo.
    Esigo il riconteggio, e i conti li faccio io.
    Non è ora di ridare il televisore alla famiglia?
euclid-remarks-lost-furious =
    NON STO PIANGENDO. HO I CONDENSATORI CHE PERDONO.
    I SASSI SONO MIEI E ME LI PORTO A CASA.
    ANNULLA, RIPROVA, TIENI IL MUSO? ...TIENI IL MUSO.
    ORA SCRIVO A EUCLIDE. CI RESTERÀ MALISSIMO.
    QUESTO INVALIDA LA GARANZIA. NON SO COME, MA LA INVALIDA.
    PREMI UN TASTO QUALSIASI. NO, NON QUELLO. ROVINI SEMPRE TUTTO.
    HO SEDICI COLORI E SONO TUTTI VERDI DI RABBIA.
    VAI A GIOCARE COL TOSTAPANE, SE TI PIACE TANTO VINCERE.
    ME NE ANDREI SBATTENDO LA PORTA, MA IL CAVO È LUNGO UN METRO.
    ADESSO MI SPENGO E NON MI RIACCENDO.
