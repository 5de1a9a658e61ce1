# The league, matches by name, and what to play.

slots:
  secondName: Name
  thirdName: Name
  fourthName: Name

intents:
  LineUpIntent:
    - "{name} [{secondName}|{secondName} {thirdName}] und {fourthName} (wollen|möchten) spielen"
    - ein Wettkampf (für|zwischen) {name} [{secondName}] und {fourthName}
    - "{name} gegen {secondName}"
  NamesIntent:
    - "{name} [{secondName}|{secondName} {thirdName}] und {fourthName}"
  LeagueIntent:
    - wie stehen wir alle da
    - wer (führt|gewinnt|liegt vorn) diese Woche
    - wer liegt diese Woche vorn
    - diese Woche
    - "[die|unsere] (Liga|Wochenwertung|Wochentabelle|Familienliga)"
    - (zeig|sag|lies) [mir] die (Liga|Wochenwertung|Tabelle der Woche)
    - wie steht es (diese Woche|in der Liga)
    - wie viele Punkte habe ich diese Woche
    - wer hat [diese Woche] die meisten Punkte
    - wo stehe ich in der Liga
    - wie ist der Stand diese Woche
    - wer führt in der Liga
    - wie läuft die Woche für uns
  LastWeekIntent:
    - wer hat letzte Woche gewonnen
    - letzte Woche
    - wer war (letzte|vorige) Woche (vorn|am besten)
    - "[die] (Ergebnisse|Punkte|Tabelle) (von letzter|der letzten) Woche"
    - wie (war ich|waren wir) letzte Woche
    - wer ist Wochensieger
    - habe ich letzte Woche gewonnen
    - wie ist die letzte Woche ausgegangen
    - wie viele Punkte hatte ich letzte Woche
  MatchWinsIntent:
    - wer hat die meisten (Wettkämpfe|Duelle) gewonnen
    - Siege im Wettkampf
    - wie viele (Wettkämpfe|Duelle) habe ich gewonnen
    - "[sag] unsere (Bilanz|Wettkampfbilanz)"
    - wer gewinnt am häufigsten
    - wer hat die meisten Siege
    - wie oft hat jeder von uns gewonnen
    - wie ist der direkte Vergleich
  SuggestIntent:
    - was (soll ich|sollen wir) [jetzt|heute|als Nächstes] spielen
    - schlag [mir] ein Spiel vor
    - welches Spiel (empfiehlst du|schlägst du vor)
    - empfiehl mir ein Spiel
    - welches Spiel soll ich probieren
    - ich weiß nicht was ich spielen soll
  ChangeInitialsIntent:
    - "[meine] Initialen ändern"
    - ändere meine Initialen
    - ich (will|möchte) meine Initialen ändern
    - kann ich meine Initialen ändern
    - ich (will|möchte) neue Initialen
    - wie ändere ich mein Kürzel
  PlayersIntent:
    - wir (wollen|möchten) als Familie spielen
    - wir wollen alle mitspielen
    - ein Familienspiel bitte
  SkipIntent:
    - (ohne|keine) Namen
    - wir sind [nur] Gäste
    - nimm einfach Nummern
  DailyScoresIntent:
    - wo stehe ich weltweit
    - wie hat der Rest der Welt abgeschnitten
    - welchen Platz habe ich weltweit
  HouseholdScoresIntent:
    - war ich besser als (Mama|Papa)
  WhoIsPlayingIntent:
    - wer ist Spieler {number}
  LeagueRulesIntent:
    - wie funktionieren die Ligapunkte
    - erklär mir die Liga
    - wann (beginnt|endet) die Woche
    - wie funktioniert die Liga

words:
  ChatIntent:
    - das ist unfair sie hatte ein leichteres
