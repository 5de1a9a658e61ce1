# The league, matches by name, and what to play.

slots:
  secondName: Name
  thirdName: Name
  fourthName: Name

intents:
  LineUpIntent:
    - "{name} [{secondName}|{secondName} {thirdName}] e {fourthName} (vogliono giocare|giocano)"
    - un torneo (per|tra) {name} [{secondName}] e {fourthName}
    - "{name} contro {secondName}"
  NamesIntent:
    - "{name} [{secondName}|{secondName} {thirdName}] e {fourthName}"
  LeagueIntent:
    - come siamo messi tutti
    - chi (vince|sta vincendo|è in testa) questa settimana
    - questa settimana
    - "[il|il nostro] campionato [di famiglia]"
    - "[dimmi|mostra|leggi] la classifica (della settimana|settimanale)"
    - come va (il campionato|la settimana)
    - quanti punti ho questa settimana
    - chi ha più punti [questa settimana]
    - come (sto andando|siamo messi) questa settimana
    - chi guida il campionato
  LastWeekIntent:
    - chi ha vinto la settimana scorsa
    - "[la] settimana scorsa"
    - "[i] (risultati|punti) della settimana scorsa"
    - la classifica della scorsa settimana
    - com'è andata la settimana scorsa
    - ho vinto io la settimana scorsa
    - chi era in testa la scorsa settimana
    - chi ha vinto il campionato
  MatchWinsIntent:
    - chi ha vinto più tornei
    - tornei vinti
    - quanti tornei ho vinto
    - "[dimmi] il nostro (albo d'oro|bilancio dei tornei)"
    - chi vince più spesso
    - chi ha più vittorie
    - quante vittorie ha ognuno di noi
  SuggestIntent:
    - a cosa (dovrei|dovremmo) giocare
    - (consigliami|proponimi) un gioco
    - che gioco mi consigli
    - a cosa mi consigli di giocare
    - quale gioco dovrei provare
    - non so a cosa giocare
  ChangeInitialsIntent:
    - (cambia|cambiare) [le mie] iniziali
    - (voglio|posso|vorrei) cambiare le mie iniziali
    - voglio delle iniziali nuove
    - come cambio le mie iniziali
    - modifica le mie iniziali
  PlayersIntent:
    - vogliamo giocare in famiglia
    - vogliamo giocare tutti
  SkipIntent:
    - senza nomi
    - siamo ospiti
    - usa i numeri
  DailyScoresIntent:
    - in che posizione sono nel mondo
    - com'è andato il resto del mondo
    - qual è la mia posizione mondiale
  HouseholdScoresIntent:
    - ho battuto (mamma|papà)
  WhoIsPlayingIntent:
    - chi è il giocatore {number}
  LeagueRulesIntent:
    - come funzionano i punti del campionato
    - spiegami il campionato
    - quando (inizia|finisce) la settimana
    - come funziona il campionato

words:
  ChatIntent:
    - non è giusto la sua era più facile
