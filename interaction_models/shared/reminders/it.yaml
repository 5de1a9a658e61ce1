# What players say about the daily reminder, and talk of reminders that is not for the game.

slots:
  time: AMAZON.TIME

intents:
  ReminderIntent:
    - (ricordamelo|ricordami|ricordacelo|avvisami|ricordarmelo) [ogni giorno|tutti i giorni] (alle|a) {time}
    - (ricordamelo|ricordami|avvisami) alle {time} (ogni giorno|tutti i giorni)
    - ricordami (di giocare|la sfida del giorno) [ogni giorno] alle {time}
    - (ricordamelo|avvisami) ogni {time}
    - "[un|imposta un|metti un|crea un] promemoria [giornaliero] (alle|per le) {time}"
    - (sposta|cambia) il [mio] promemoria alle {time}
    - (ogni giorno|tutti i giorni) alle {time}
    - (imposta|metti|mettimi|crea|voglio|impostare) un promemoria [giornaliero] [per la sfida del giorno|per giocare]
    - ricordamelo [ogni giorno|tutti i giorni]
    - (ricordami|avvisami) (ogni giorno|tutti i giorni)
    - ricordami [ogni giorno] (di giocare|di fare la sfida|la sfida del giorno)
    - "[un] promemoria giornaliero"
    - (cambia|sposta|attiva) il [mio] promemoria
  StopReminderIntent:
    - (togli|togliere|annulla|cancella|elimina|disattiva|ferma) [il|il mio] promemoria [giornaliero]
    - non (ricordarmelo|avvisarmi) più
    - smetti di (ricordarmelo|avvisarmi)
    - (basta|niente più) promemoria
    - non voglio più il promemoria
  MyReminderIntent:
    - (quando|a che ora) (è|suona) il [mio] promemoria
    - "[controlla] il mio promemoria"
    - (ho|abbiamo) un promemoria
    - a che ora mi avvisi
    - il promemoria è (attivo|impostato)
  RoutineIntent:
    - come (creo|faccio|si crea) una routine
    - come metto la sfida in una routine
    - "[aiuto sulle|spiegami le] routine"
    - la sfida può partire (da sola|automaticamente)
  NotThatIntent:
    - non (togliere|cancellare|eliminare) il [mio] promemoria
    - non mettere un promemoria
    - lascia il promemoria com'è
  SomeDaysIntent:
    - "[ricordamelo] solo (nei giorni feriali|nel fine settimana|il lunedì)"
    - non ricordarmelo (domani|oggi|la domenica)
    - salta il promemoria di domani
    - ricordamelo solo una volta

words:
  ReminderIntent:
    - mi puoi ricordare di giocare ogni sera
    - fammi un fischio ogni sera così gioco
    - mi scordo sempre la sfida quindi avvisami
    - per favore ricordami questo gioco alle sette e mezza
    - vorrei un avviso ogni mattina alle otto
    - mandami una notifica per la sfida a mezzogiorno
    - meglio mettere il promemoria alle otto meno un quarto
    - mi serve un promemoria per non perdere la serie
    - puoi ricordarmi la sfida tutti i giorni
    - voglio il promemoria a un altro orario
    - alle sette di sera
    - alle otto e un quarto di mattina
    - alle diciannove e trenta
  StopReminderIntent:
    - quel promemoria mi dà fastidio spegnilo
    - non serve più che me lo ricordi
    - sono stufo dei promemoria giornalieri
    - leva il promemoria della sfida del giorno
    - disattiva le notifiche di questo gioco
  MyReminderIntent:
    - hai messo il promemoria
    - per che ora è fissato il promemoria
    - c'è ancora il promemoria per la sfida
    - dimmi quando scatta il promemoria
  RoutineIntent:
    - voglio questo gioco nella mia routine
    - funziona con le routine
    - aggiungi la sfida del giorno alla mia routine
  ChatIntent:
    - ricordami di chiamare la mamma alle sei
    - ricordami di buttare la spazzatura stasera
    - metti un promemoria per il dentista venerdì
    - ricorda a papà di comprare il latte
    - mi ricorda quando ero piccola
    - ricordami ogni giorno di annaffiare le piante
    - metti la sveglia ogni giorno alle sette
    - si cena alle sette e mezza
    - ai bambini serve una routine
    - ricordami (di prendere i bambini|di sfornare la torta) alle quattro
    - smetti di ricordarglielo
