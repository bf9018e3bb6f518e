achievement-grand-tour = Wielkie tournée
achievement-grand-tour-description = Rozegraj do końca cztery różne gry.
achievement-unstoppable = Nie do zatrzymania
achievement-unstoppable-description = Pokonaj komputer pięć razy z rzędu w dowolnych grach.
