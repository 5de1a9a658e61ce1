# Clubs across homes.

slots:
  code: AMAZON.NUMBER

intents:
  StartClubIntent:
    - je peux jouer contre (mes cousins qui habitent loin|des gens d'autres maisons)
    - je peux jouer contre ma sœur qui est (au Canada|à Paris)
    - je veux me mesurer à ma famille tous les jours
    - (créer|crée|fonder|lancer|lance) un [nouveau] club
    - (je veux|je peux|j'aimerais) (créer|fonder) un club
    - comment je crée un club
    - (défie|défier) (ma sœur|mon frère|mon ami|mon amie)
    - je veux défier (ma sœur|un ami)
    - défie ma sœur qui habite loin
    - jouer contre des amis d'autres foyers
    - invite un ami
    - comparer mes points avec mes amis
  JoinClubIntent:
    - je veux rejoindre le club de (ma sœur|ma cousine)
    - (rejoindre|rejoins) (un|le) club
    - (rejoindre|rejoins) le club [avec le code] {code}
    - (je veux|je peux|j'aimerais) rejoindre un club
    - j'ai un code [de club]
    - le code du club est {code}
    - ma sœur m'a envoyé un code
  ClubCodeIntent:
    - comment ma sœur peut rejoindre
    - répète le code
    - "[le] code (du|de mon) club"
    - (quel est|c'est quoi) le code (du|de mon) club
    - (donne|répète|montre) le code du club
    - j'ai oublié le code du club
    - quel est mon code
  NewClubCodeIntent:
    - nouveau code
    - (donne-moi|je veux|il me faut|crée) un nouveau code
    - (change|changer|renouvelle) le code du club
  ClubScoresIntent:
    - (où en est|comment va) (mon|le|notre) club
    - "[les] points du club"
    - "[donne|montre] le classement du club"
    - qui mène dans (mon|le) club
    - où j'en suis dans le club
    - mon club
    - quelqu'un du club a joué aujourd'hui
  LeaveClubIntent:
    - (quitter|quitte) (mon|le) club
    - (je veux|j'aimerais) (quitter le|sortir du) club
    - (retire-moi|sors-moi) du club
    - je ne veux plus être dans le club
  RemoveMemberIntent:
    - vire quelqu'un du club
    - (retirer|retire|exclure) un membre [du club]
    - (retire|exclus) {first} {second} {third} (du|de mon) club
    - je veux (retirer|exclure) quelqu'un du club
  ShareIntent:
    - (partage|partager) mon (résultat|score)
    - je veux partager mon résultat
    - envoie mon résultat à (papa|ma sœur|mon téléphone)
  ClubLastWeekIntent:
    - qui a gagné dans le club la semaine dernière
    - le classement du club de la semaine dernière
    - les points du club de la semaine dernière
  ClubMembersIntent:
    - "[les] membres du club"
    - qui dirige le club
    - comment on gagne des points dans le club
    - c'est quoi un club
    - qui est dans mon club
    - comment marchent les clubs

words:
  ChatIntent:
    - (je vais au|il est au) club de (tennis|lecture|foot)
    - c'est quoi le code (postal|de la porte|du wifi)
    - partage les gâteaux avec ton frère
