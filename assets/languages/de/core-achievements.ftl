achievement-grand-tour = Die große Rundreise
achievement-grand-tour-description = Spiele vier verschiedene Spiele zu Ende.
achievement-unstoppable = Nicht zu bremsen
achievement-unstoppable-description = Schlage den Computer fünfmal in Folge, egal in welchen Spielen.
