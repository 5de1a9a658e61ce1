# What players say about the daily reminder, and talk of reminders that is not for the game.

slots:
  time: AMAZON.TIME

intents:
  ReminderIntent:
    - (erinnere|erinner) (mich|uns) [bitte] [jeden Tag|täglich] um {time}
    - erinnere (mich|uns) [jeden Tag|täglich] um {time} (an das Tagesrätsel|ans Spielen|daran)
    - erinnere mich (jeden|immer) {time}
    - "[stelle eine|erstelle eine|eine|tägliche] Erinnerung (um|für|auf) {time}"
    - (ändere|verschiebe) (meine|die) Erinnerung auf {time}
    - (jeden Tag|täglich) [um] {time}
    - mich (jeden Tag|täglich) um {time} zu erinnern
    - "[tägliche] Erinnerung (einrichten|erstellen|einschalten|ändern|an)"
    - (erstelle|stelle|setze|mach mir|ich möchte|ich will) eine [tägliche] Erinnerung [für das Tagesrätsel]
    - erinnere (mich|uns) [jeden Tag|täglich] [an das Tagesrätsel|ans Spielen]
    - kannst du mich (jeden Tag|täglich|an das Tagesrätsel) erinnern
    - (ändere|verschiebe) (meine|die) Erinnerung
    - "[nach einer] täglichen Erinnerung"
  StopReminderIntent:
    - "[die|meine] [tägliche] Erinnerung (aus|ausschalten|abschalten|stoppen|beenden|löschen)"
    - (stoppe|beende|lösche|entferne|deaktiviere) (die|meine) [tägliche] Erinnerung
    - (schalte|mach) (die|meine) Erinnerung aus
    - erinnere (mich|uns) nicht mehr
    - keine (Erinnerung|Erinnerungen) mehr
    - hör auf mich zu erinnern
  MyReminderIntent:
    - (wann ist|wann kommt|um wie viel Uhr ist) (meine|die) Erinnerung
    - "[prüfe|zeig] meine Erinnerung"
    - (habe ich|haben wir) eine Erinnerung
    - wann erinnerst du mich
    - ist (die|meine) Erinnerung (an|gestellt|aktiv)
  RoutineIntent:
    - wie (erstelle|mache) ich eine Routine
    - wie kommt das Tagesrätsel in eine Routine
    - "[Hilfe zu|erkläre] Routinen"
    - kann das Tagesrätsel (automatisch|von selbst) starten
  NotThatIntent:
    - (lösche|stoppe|beende) (die|meine) Erinnerung nicht
    - die Erinnerung nicht (ausschalten|löschen)
    - lass die Erinnerung an
  SomeDaysIntent:
    - "[erinnere mich] nur (an Wochentagen|am Wochenende|montags)"
    - erinnere mich (morgen|heute|am Wochenende) nicht
    - lass die Erinnerung morgen aus
    - erinnere mich nur einmal

words:
  ReminderIntent:
    - weck mich um Viertel nach sieben zum Spielen
    - kannst du mich abends ans Rätsel erinnern
    - gib mir jeden abend bescheid dass ich spielen soll
    - ich vergesse das tagesrätsel immer also erinnere mich
    - bitte erinnere mich um halb acht an dieses spiel
    - ich möchte jeden morgen um sieben erinnert werden
    - schick mir mittags eine benachrichtigung fürs tagesrätsel
    - leg die erinnerung lieber auf viertel vor acht
    - ich brauche eine erinnerung damit meine serie hält
    - richte mir eine erinnerung für das rätsel ein
    - ich will die erinnerung zu einer anderen zeit
    - um halb acht abends
    - viertel nach sieben morgens
    - neunzehn uhr dreißig
    - um acht uhr früh
  StopReminderIntent:
    - die erinnerung nervt stell sie ab
    - ich will nicht mehr erinnert werden
    - ich brauche die tägliche erinnerung nicht mehr
    - nimm die erinnerung für das tagesrätsel raus
    - weg mit der erinnerung
    - schluss mit den benachrichtigungen für das spiel
  MyReminderIntent:
    - hast du die erinnerung gestellt
    - auf welche uhrzeit steht die erinnerung
    - gibt es noch eine erinnerung für das tagesrätsel
    - sag mir wann die erinnerung klingelt
  RoutineIntent:
    - ich will das spiel in meiner routine haben
    - geht das auch mit routinen
    - füge das tagesrätsel zu meiner routine hinzu
  ChatIntent:
    - erinnere mich um sechs daran oma anzurufen
    - erinnere mich heute abend an den müll
    - stell eine erinnerung für den arzttermin am freitag
    - erinnere papa an die milch
    - das erinnert mich an früher
    - erinnere mich jeden tag ans blumengießen
    - stell den wecker jeden tag auf sieben
    - um halb sieben gibt es essen
    - die kinder brauchen abends ihre routine
    - erinnere mich um drei an (den Kuchen|die Kinder|das Paket)
    - hör auf ihn daran zu erinnern
