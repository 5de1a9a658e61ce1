# Clubs across homes.

slots:
  code: AMAZON.NUMBER

intents:
  StartClubIntent:
    - kann ich gegen (meine Verwandten|Leute in anderen Haushalten) spielen
    - kann ich gegen meine Schwester in (England|Berlin|Amerika) spielen
    - ich möchte mich jeden Tag mit meiner Familie messen
    - "[einen] Club (gründen|erstellen|starten)"
    - (gründe|erstelle|starte|mach) einen [neuen] Club
    - ich (will|möchte) einen Club gründen
    - wie gründe ich einen Club
    - fordere (meine Schwester|meinen Bruder|meinen Freund|meine Freundin) heraus
    - ich (will|möchte) (meine Schwester|meinen Freund) herausfordern
    - fordere meine Schwester in Hamburg heraus
    - gegen Freunde in anderen Haushalten spielen
    - lade einen Freund ein
    - Punkte mit Freunden vergleichen
  JoinClubIntent:
    - ich möchte dem Club meiner (Schwester|Cousine) beitreten
    - "[einem|dem] Club beitreten"
    - "[dem] Club {code} beitreten"
    - tritt (dem|einem) Club bei
    - tritt [dem] Club {code} bei
    - Club beitreten [mit Code] {code}
    - ich (will|möchte) einem Club beitreten
    - ich habe einen (Code|Clubcode)
    - Clubcode eingeben
    - der Clubcode ist {code}
    - meine Schwester hat mir einen Code geschickt
  ClubCodeIntent:
    - wie kann meine Schwester beitreten
    - sag den Code noch einmal
    - "[mein|unser] Clubcode"
    - wie (lautet|ist) (mein|der|unser) Clubcode
    - (sag|zeig|wiederhole) [mir] den Clubcode
    - wie lautet der Code für meinen Club
    - ich habe den Clubcode vergessen
    - wie lautet mein Code
  NewClubCodeIntent:
    - neuer (Code|Clubcode)
    - (mach|gib mir|ich brauche|ich will) einen neuen (Code|Clubcode)
    - Clubcode (ändern|erneuern)
    - ändere den Clubcode
  ClubScoresIntent:
    - "[der] Clubstand"
    - wie (steht es|läuft es) (in meinem|im|in unserem) Club
    - wie steht mein Club
    - "[die] Clubtabelle"
    - (zeig|sag) [mir] die (Clubtabelle|Punkte im Club)
    - wer führt (im|in meinem) Club
    - wo stehe ich im Club
    - mein Club
    - was macht mein Club
    - hat im Club heute schon jemand gespielt
  LeaveClubIntent:
    - ich will aus dem Club raus
    - "[den|meinen] Club verlassen"
    - verlasse (den|meinen) Club
    - aus dem Club austreten
    - ich (will|möchte) (den Club verlassen|aus dem Club austreten)
    - nimm mich aus dem Club
  RemoveMemberIntent:
    - wirf {first} {second} {third} aus dem Club
    - wirf (jemanden|ihn|sie) aus dem Club
    - "[ein] Mitglied entfernen"
    - entferne ein Mitglied [aus dem Club]
    - entferne {first} {second} {third} aus (dem|meinem) Club
    - jemanden aus dem Club (werfen|entfernen)
  ShareIntent:
    - (teil|teile) mein Ergebnis [mit meinen Freunden]
    - "[mein] Ergebnis teilen"
    - (schick|sende) mein Ergebnis an (Papa|meine Schwester|mein Handy)
    - ich möchte mein Ergebnis teilen
  ClubLastWeekIntent:
    - wer hat letzte Woche im Club gewonnen
    - wie war der Club letzte Woche
    - die Clubtabelle von letzter Woche
  ClubMembersIntent:
    - wer ist alles im Club
    - wer leitet den Club
    - "[die] Clubmitglieder"
    - wie bekommt man Punkte im Club
    - was ist ein Club
    - wer ist in meinem Club
    - wie funktionieren Clubs

words:
  ChatIntent:
    - (ich gehe heute in den|er ist im) (Tennisclub|Golfclub|Club tanzen)
    - wie ist der Code (fürs WLAN|für die Tür)
    - teil die Kekse mit deinem Bruder
