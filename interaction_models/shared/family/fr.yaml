# The league, matches by name, and what to play.

slots:
  secondName: Name
  thirdName: Name
  fourthName: Name

intents:
  LineUpIntent:
    - "{name} [{secondName}|{secondName} {thirdName}] et {fourthName} (veulent|vont) jouer"
    - un match (pour|entre) {name} [{secondName}] et {fourthName}
    - "{name} contre {secondName}"
  NamesIntent:
    - "{name} [{secondName}|{secondName} {thirdName}] et {fourthName}"
  LeagueIntent:
    - où on en est tous
    - qui (gagne|mène|est en tête|est devant) cette semaine
    - cette semaine
    - "[la|notre] ligue [familiale]"
    - "[donne|montre|lis] le classement de la semaine"
    - où en est (la ligue|la semaine)
    - (combien de points j'ai|j'ai combien de points) cette semaine
    - qui a le plus de points [cette semaine]
    - où j'en suis cette semaine
    - classement hebdomadaire
    - qui mène la ligue
  LastWeekIntent:
    - qui a gagné la semaine (dernière|passée)
    - "[la] semaine dernière"
    - "[les] (résultats|points|scores) de la semaine dernière"
    - le classement de la semaine (dernière|passée)
    - qui était en tête la semaine dernière
    - est-ce que j'ai gagné la semaine dernière
    - comment s'est finie la semaine dernière
    - qui a gagné la ligue
  MatchWinsIntent:
    - qui a gagné le plus de matchs
    - matchs gagnés
    - combien de matchs j'ai gagnés
    - "[donne] notre (palmarès|bilan des matchs)"
    - qui gagne le plus souvent
    - qui a le plus de victoires
    - combien de victoires a chacun
  SuggestIntent:
    - à quoi (je devrais|on devrait) jouer
    - (conseille-moi|suggère-moi) un jeu
    - qu'est-ce que tu me (conseilles|recommandes) comme jeu
    - quel jeu je devrais essayer
    - je ne sais pas à quoi jouer
    - tu me conseilles quel jeu
  ChangeInitialsIntent:
    - (changer|change) (mes initiales|d'initiales)
    - (je veux|je peux|j'aimerais) changer mes initiales
    - je veux de nouvelles initiales
    - comment je change mes initiales
    - modifie mes initiales
  PlayersIntent:
    - on veut jouer en famille
    - on veut tous jouer
  SkipIntent:
    - sans prénoms
    - on est des invités
    - utilise des numéros
  DailyScoresIntent:
    - je suis combien dans le monde
    - comment le reste du monde s'en sort
    - quel est mon rang mondial
  HouseholdScoresIntent:
    - est-ce que j'ai battu (maman|papa)
  WhoIsPlayingIntent:
    - qui est le joueur {number}
  LeagueRulesIntent:
    - comment marchent les points de la ligue
    - explique-moi la ligue
    - quand (commence|finit) la semaine
    - comment marche la ligue

words:
  ChatIntent:
    - c'est pas juste le sien était plus facile
