# The league, matches by name, and what to play.

slots:
  secondName: Name
  thirdName: Name
  fourthName: Name

intents:
  LineUpIntent:
    - "{name} [{secondName}|{secondName} {thirdName}] y {fourthName} (quieren jugar|van a jugar)"
    - un torneo (para|entre) {name} [{secondName}] y {fourthName}
    - "{name} contra {secondName}"
  NamesIntent:
    - "{name} [{secondName}|{secondName} {thirdName}] y {fourthName}"
  LeagueIntent:
    - cómo vamos todos
    - quién (gana|va ganando|va primero|va en cabeza) esta semana
    - esta semana
    - "[la|nuestra] liga [familiar]"
    - (dime|muestra|lee) (la liga|la tabla de la semana|la clasificación de la semana|el ranking de la semana)
    - cómo va la (liga|semana)
    - cuántos puntos (llevo|tengo) esta semana
    - quién tiene más puntos esta semana
    - cómo (voy|vamos) esta semana
    - en qué lugar voy en la liga
    - clasificación semanal
  LastWeekIntent:
    - quién ganó la semana pasada
    - "[la] semana pasada"
    - "[los] (resultados|puntos) de la semana pasada"
    - cómo (me|nos) fue la semana pasada
    - quién quedó primero la semana pasada
    - gané la semana pasada
    - cómo terminó la semana anterior
    - cuántos puntos hice la semana pasada
    - quién ganó la liga
  MatchWinsIntent:
    - quién ha ganado más torneos
    - torneos ganados
    - cuántos torneos (he ganado|llevo ganados)
    - "[dime] nuestro historial de (torneos|victorias)"
    - quién gana más veces
    - quién tiene más victorias
    - cuántas victorias lleva cada uno
  SuggestIntent:
    - a qué (debería jugar|deberíamos jugar|juego ahora|jugamos ahora)
    - (sugiéreme|recomiéndame) un juego
    - qué me (recomiendas|sugieres) jugar
    - qué juego debería probar
    - no sé a qué jugar
  ChangeInitialsIntent:
    - (cambiar|cambia) [mis] iniciales
    - (quiero|puedo|me gustaría) cambiar mis iniciales
    - quiero iniciales nuevas
    - cómo cambio mis iniciales
    - actualiza mis iniciales
  PlayersIntent:
    - queremos jugar en familia
    - queremos jugar todos
  SkipIntent:
    - sin nombres
    - somos invitados
    - usa números
  DailyScoresIntent:
    - en qué lugar estoy del mundo
    - cómo le fue al resto del mundo
    - cuál es mi puesto mundial
  HouseholdScoresIntent:
    - le gané a (mamá|papá)
  WhoIsPlayingIntent:
    - quién es el jugador {number}
  LeagueRulesIntent:
    - cómo funcionan los puntos de la liga
    - explícame la liga
    - cuándo (empieza|termina) la semana
    - cómo funciona la liga

words:
  ChatIntent:
    - no es justo el suyo era más fácil
