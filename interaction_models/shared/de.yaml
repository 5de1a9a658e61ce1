# What players say to both skills in German. en.yaml explains the notation.

locales: [de-DE]

slots:
  number: AMAZON.NUMBER
  direction: Direction
  nextDirection: Direction
  nextNumber: AMAZON.NUMBER
  axis: Axis
  row: AMAZON.NUMBER
  column: AMAZON.NUMBER
  words: Words
  name: Name
  act: Act
  first: Letter
  second: Letter
  third: Letter
  fourth: Letter

types:
  Name:
    short: emma|sam|noah|mia|ben|lena|finn|lea|tom|uwe
    long: hannah|lukas|sophie|jonas|sabine|michael|jürgen|mehmet|katharina|wolfgang
    family: mama|papa|oma|opa

intents:
  AMAZON.HelpIntent:
    - was (soll|muss) ich [jetzt] (sagen|tun|machen)
    - (welche Möglichkeiten habe ich|ich verstehe das nicht|wie antworte ich|was jetzt)
    - (was sind Initialen|was meinst du mit Initialen|was ich sagen kann)
  AMAZON.StopIntent:
    - (genug|Schluss|das reicht) für heute
    - (speichern und beenden|Spiel speichern|ich möchte aufhören|ich will aufhören)
    - gute Nacht
  AMAZON.CancelIntent: []
  AMAZON.NavigateHomeIntent: []
  AMAZON.FallbackIntent: []
  AMAZON.RepeatIntent:
    - was war dein [letzter] Zug
    - wohin bist du (gegangen|gezogen)
    - (wer ist dran|was hast du gefragt|wie war die Frage|kannst du das wiederholen)
    - (das habe ich nicht gehört|bitte wiederholen)
  AMAZON.StartOverIntent:
    - (Spiel|Level) neu starten
    - (noch mal von vorn|von vorn anfangen|zurück zum Anfang|fang von vorne an)
  # A yes arrives without its words, so it has no samples to widen it. Ours are raw values.
  AMAZON.YesIntent: []
  AMAZON.NoIntent:
    - (das stimmt nicht|stimmt nicht|das ist nicht richtig)
    - (jetzt nicht|heute nicht|vielleicht später|nicht wirklich|ein andermal|bloß nicht)

  MoveIntent:
    - "[nach] {direction}"
    - "[nach] {direction} {number} [Schritte|Felder|Schritt|Feld]"
    - "{number} [Schritte|Felder|Schritt|Feld|mal] [nach] {direction}"
  StepIntent:
    - "[nach] {direction} (bitte|gehen|diesmal)"
    - (geh|gehe|lauf|zieh|ich gehe|ich geh|ich ziehe|wir gehen|gehen wir) [nach] {direction}
    - (okay|bitte|jetzt|dann|vielleicht|einfach) [nach] {direction}
    - (ich möchte|ich will|lass uns) [nach] {direction} [gehen]
    - (ich nehme|ich wähle|mein Zug ist|wie wäre es mit) {direction}
    - "[geh] einen Schritt nach {direction}"
    - (geh|gehe|lauf|ich gehe) {number} [Schritte|Felder] [nach] {direction}
    - "{number} (Schritte|Felder) nach {direction} gehen"
  GoToIntent:
    - "[geh|lauf] [in] Richtung {direction}"
  RouteIntent:
    - "[nach] {direction} [{number}] (dann|und|und dann) [nach] {nextDirection} [{nextNumber}]"
    - "[geh] {number} [nach] {direction} (dann|und|und dann) {nextNumber} [nach] {nextDirection}"
  NumberIntent:
    - "{number} [bitte]"
    - (die|Nummer|ist es|es ist|es sind|vielleicht|ich glaube|ich denke|ich sage|sagen wir) {number}
    - (die Antwort ist|ich tippe auf|ich schätze|wie wäre es mit|ich nehme|nehmen wir) {number}
    - "{number} (glaube ich|vielleicht)"
  LeastIntent:
    - "[das|die] (kleinste|kürzeste|wenigsten|Minimum)"
    - so (klein|wenig|kurz) wie möglich
  MostIntent:
    - "[das|die] (größte|längste|meisten|Maximum)"
    - so (groß|viele|lang) wie möglich
  PlaceIntent:
    - "{axis} {number}"
    - (Reihe|Zeile) {row} Spalte {column}
    - Spalte {column} (Reihe|Zeile) {row}
    - "[die] Ecke {direction} {nextDirection}"
  LettersIntent:
    - "{first}"
    - "{first} {second}"
    - "[nimm|schreib|es ist] {first} {second} {third}"
    - "{first} {second} {third} {fourth}"
    - "[der] Buchstabe {first}"
  InitialsIntent:
    - (meine Initialen sind|Initialen) {first} [{second} {third}]

  WhatIfIntent:
    - (was passiert wenn ich|was wäre wenn ich|was ist wenn ich|und wenn ich) [nach] {direction} gehe
    - soll ich [nach] {direction} [gehen]
    - (was ist|was ist mit|was liegt) {direction}
    - ist {direction} (blockiert|versperrt|gefährlich)
  CanIGoIntent:
    - (kann ich|darf ich|können wir) [nach] {direction} [gehen]
    - ist es (sicher|erlaubt|möglich) nach {direction} zu gehen
    - ist [es] {direction} (sicher|frei|erlaubt|möglich)
  CorrectionIntent:
    - (nein|ich sagte|nein ich sagte|ich meinte|nein ich meinte|ich wollte|nein ich wollte) [nach] {direction} [{number}]
    - (nein|ich sagte|nein ich sagte|ich meinte|nein ich meinte) {number}
    - Korrektur [nach] {direction}
    - "[nein] ich (habe|hab) {direction} (gesagt|gemeint)"
  MisheardIntent:
    - ich (sagte|meinte) nicht ({direction}|{number})
    - "{direction} habe ich (nicht|nie) gesagt"
    - das (habe|hab) ich nicht (gesagt|gemeint)
    - (du hast mich falsch verstanden|du hast dich verhört|falsch verstanden)
  NotThatIntent:
    - "[nein|bitte] (nicht|nichts|bloß nicht|auf keinen Fall|niemals) löschen"
    - (ich will|ich möchte|du sollst) (nicht|nichts|das nicht) löschen
    - (lösch|lösche) (das nicht|es nicht|nichts|meine Daten nicht)
    - (nicht|geh nicht|bloß nicht|bitte nicht|auf keinen Fall|ich will nicht|ich gehe nicht) [nach] {direction}
    - "[nach] {direction} (nicht|lieber nicht|will ich nicht|gehe ich nicht|auf keinen Fall)"
    - (alles außer {direction}|nicht nach {direction} gehen)
  WhatWasHeardIntent:
    - was hast du [gerade] (verstanden|gehört)
    - was habe ich [gerade] gesagt
    - (sag mir was du verstanden hast|hast du mich verstanden)

  ActIntent:
    - "[kann ich|ich will] (springen|kämpfen|angreifen|fliegen|brüllen)"
    - (spring drüber|teleportiere mich|erzähl mir einen Witz)
  ItemsIntent:
    - "[öffne mein|zeig mein] Inventar"
    - (Inventar öffnen|habe ich eine Waffe|benutze einen Trank|Gegenstand aufheben)
  DiagonalIntent:
    - (geh|lauf) (diagonal|schräg|nach Nordosten|nach Südwesten)
    - (diagonal|kann ich diagonal gehen)
    - diagonal nach {direction} und {nextDirection}
  SoundIntent:
    - "[sprich|mach] (lauter|leiser)"
    - Lautstärke {direction}
    - spiel Musik
  SlowerIntent:
    - "[sprich|rede|bitte] langsamer"
    - (langsamer sprechen|du sprichst zu schnell|nicht so schnell)
  FasterIntent:
    - "[sprich|rede|bitte] schneller"
    - (schneller sprechen|du sprichst zu langsam)
  UsualSpeedIntent:
    - "[wieder] (normales Tempo|normale Geschwindigkeit)"
  SoundsOffIntent:
    - "[mach die|schalte die] (Töne|Geräusche|Soundeffekte) aus"
    - (keine|ohne) (Töne|Geräusche|Soundeffekte)
  SoundsOnIntent:
    - "[mach die|schalte die] (Töne|Geräusche|Soundeffekte) [wieder] an"
  ChatIntent:
    - (danke|danke schön|vielen Dank|hallo|gut gemacht|das war knapp|schade|Mist)
    - das (macht Spaß|ist schwer|ist knifflig)

  ThisIsIntent:
    - (ich bin|hier ist|ich heiße|mein Name ist|wechsle zu) {name}
  PlayerNumberIntent:
    - "[hier ist|wechsle zu] Spieler {number}"
  RemoveIntent:
    - (entferne {name}|{name} entfernen)
  RemoveNumberIntent:
    - (entferne Spieler {number}|Spieler {number} entfernen)
  SwitchPlayerIntent:
    - (Spieler wechseln|wechsle den Spieler|Spielerwechsel|anderer Spieler)
  WhoIsPlayingIntent:
    - (wer spielt|wer spielt gerade|wer bin ich)
  MyVoiceIntent:
    - (merk dir|lerne) meine Stimme
  HouseholdScoresIntent:
    - (wie haben wir heute abgeschnitten|Familienwertung|unsere Ergebnisse)
  DeleteAllIntent:
    - (lösche die Daten aller Spieler|die Daten aller Spieler löschen)
  PlayersIntent:
    - "[für|wir sind] {number} (Spieler|Personen)"
    - (Mehrspielermodus|gibt es einen Mehrspielermodus|zusammen spielen|gegeneinander spielen)
    - kann mein Bruder mitspielen
  YesterdayScoresIntent:
    - (wie haben wir gestern abgeschnitten|wer hat gestern gewonnen|Ergebnisse von gestern)
  YesterdayIntent:
    - "[spiele das|das|nach dem] (Rätsel|Tagesrätsel) von gestern"

  SkipIntent:
    - "[Initialen|Einführung|Punktzahl|bitte] überspringen"
    - (überspring das|passe|keine Initialen|ohne Initialen|anonym|anonym bleiben)
  WaitIntent:
    - (warte|Moment) [mal|kurz|bitte]
    - lass mich [kurz] (nachdenken|überlegen)
    - (ich überlege noch|ich muss nachdenken|ich brauche mehr Zeit)
    - (einen Moment|einen Augenblick|Sekunde|Pause)
  DontKnowIntent:
    - (ich weiß nicht|ich weiß es nicht|weiß nicht|weiß ich nicht)
    - "[ich habe] keine Ahnung"
    - (ich bin mir nicht sicher|habe ich vergessen|ich habe es vergessen|kein Plan)
  GiveUpIntent:
    - (ich gebe auf|ich geb auf|wir geben auf|aufgeben|ich möchte aufgeben|ich kapituliere)
  CarryOnIntent:
    - "[Spiel|das Spiel|mein Spiel] fortsetzen"
    - (weiterspielen|weitermachen|mach weiter|zurück zum Spiel|ich bin wieder da)
    - (ob wir weiterspielen können|setze mein Spiel fort)
  NewGameIntent:
    - "[ein|starte ein|spiele ein] neues Spiel"
    - (neues Spiel starten|neue Runde|nach einem neuen Spiel|starte ein Spiel)
    - (klassisch|klassisches Spiel)
  LetsPlayIntent:
    - (lass uns spielen|spielen|Start|anfangen|ich möchte spielen)
  PlayAgainIntent:
    - noch (mal|einmal) (spielen|versuchen)
    - (noch ein Spiel|noch eine Runde|Revanche|neuer Versuch)
  OneMoreIntent:
    - (noch einen|das Gleiche noch mal|mach das noch mal)
  AgainIntent:
    - noch (mal|einmal)
  LevelIntent:
    - (nächstes Level|nächste Stufe|nach dem nächsten Level)
    - "[spiele|starte] das nächste Level"
    - "[spiele|starte|nach] Level {number}"
  NextPuzzleIntent:
    - (nächstes|neues|ein|noch ein|gib mir ein|nach einem) Rätsel
    - (Rätsel|Rätselmodus|das nächste Rätsel)
  EasierIntent:
    - "[mach es|etwas|bitte] (leichter|einfacher)"
    - (ein leichteres|nach einem leichteren) Rätsel
  HarderIntent:
    - "[mach es|etwas|bitte] (schwerer|schwieriger)"
    - (ein schwereres|nach einem schwereren) Rätsel
  DailyIntent:
    - "[das|spiele das|starte das|nach dem] (Tagesrätsel|Rätsel des Tages|Rätsel von heute)"
    - "[die|spiele die] (tägliche Herausforderung|Tagesaufgabe|heutige Aufgabe)"
  TeachIntent:
    - bring (es mir|mir das Spiel|mir das) bei
    - "[starte die|nach der] Einführung"
    - (Tutorial|zeig mir wie man spielt)
  RulesIntent:
    - "[die|wie sind die|was sind die|erklär mir die|sag mir die|nach den] (Regeln|Spielregeln)"
    - (Anleitung|wie spielt man das|wie funktioniert das Spiel|wie geht das Spiel|wie gewinne ich)
    - (worum geht es|was ist das Ziel des Spiels|wie man spielt|wie das Spiel funktioniert)
  ModesIntent:
    - was (kann ich|können wir) [noch] spielen
    - welche (Spiele|Modi|Spielmodi) gibt es
    - (Spielmodi|Menü|Hauptmenü|etwas anderes|was ich spielen kann)
  HighScoreIntent:
    - "[die|zeig mir die|sag mir die|nach der] (Bestenliste|Rangliste)"
    - "[der|was ist der|sag mir den|nach dem] (Rekord|Highscore)"
    - (Rekorde|Highscores|wer hält den Rekord|wer ist der Beste|wer den Rekord hält)
  DailyScoresIntent:
    - "[die|zeig mir die|nach der] (Tagesbestenliste|Tageswertung|Bestenliste von heute)"
    - wer (führt|gewinnt) (heute|beim Tagesrätsel)
    - (wer ist heute der Beste|die Ergebnisse von heute)
  WhoLeadsIntent:
    - (wer führt|wer liegt vorn|wer hat gewonnen)
  OtherGameIntent:
    - (mein anderes Spiel fortsetzen|zurück zu meinem anderen Spiel)
  ResumeMatchIntent:
    - (Wettkampf fortsetzen|zurück zum Wettkampf)
  StatsIntent:
    - "[meine|zeig mir meine|sag mir meine|nach meiner] (Statistik|Bestleistung|Serie)"
    - "[was ist] mein (Rekord|Fortschritt|bestes Ergebnis)"
    - (meine Statistiken|wie gut bin ich|in welchem Level bin ich)
    - (wie viele Spiele habe ich gewonnen|wie oft habe ich gewonnen|wie oft ich gewonnen habe)
  WhereAmIIntent:
    - wo (bin ich|sind wir|stehe ich|stehen wir) [gerade|jetzt]
    - "[was ist|wie ist] meine Position"
    - (wo ich bin|wo wir sind|nach meiner Position|auf welchem Feld bin ich)
  LostIntent:
    - ich habe mich (verirrt|verlaufen)
  HintIntent:
    - "[ein|einen|gib mir einen|ich brauche einen|hast du einen|nach einem] (Tipp|Hinweis) [bitte]"
    - ich stecke fest
  UndoIntent:
    - "[Zug|letzten Zug|mach das|mach den Zug] rückgängig"
    - "[Zug|Schritt|einen Zug|einen Schritt|geh|nimm den Zug] zurück"
    - (Zug zurücknehmen|rückgängig machen)
  MoveCountIntent:
    - wie viele Züge [noch|sind es noch|sind übrig|bleiben noch|bisher|habe ich noch|habe ich gemacht]
    - (wie viele noch|wie lange noch|wie viele Züge noch übrig sind)
  BriefModeIntent:
    - Kurzmodus [an|einschalten|bitte]
    - (fass dich kurz|fass dich kürzer|rede weniger|weniger reden|du redest zu viel)
    - (kürzere Antworten|weniger Details)
  FullModeIntent:
    - "[bitte|wieder] (ausführlich|ausführlicher)"
    - (ausführlicher Modus|normaler Modus|Kurzmodus aus|längere Antworten|mehr Details)
  # The word that agrees to a deletion is in a slot, so that hearing can check what was said.
  # NotThatIntent has its negations. Its values are in consent.toml.
  DeleteIntent:
    - "{act}"
  DeleteDataIntent:
    - lösche (meine Daten|alle meine Daten|meinen Fortschritt|mein Profil)
    - "[meine] Daten löschen"
    - vergiss mich

  WordsIntent:
    - "{words}"

# The values of the raw slot, by kind: phrases of one to eight words, none of them a sample.
words:
  agreement:
    - (das stimmt|stimmt|das ist richtig|korrekt|passt)
    - (los geht's|na klar|natürlich|auf jeden Fall|warum nicht|sehr gerne|ja gerne)
    - (ich bin bereit|einverstanden|klingt gut|von mir aus|na gut)
  doubt and denial:
    - das ist (absolut|ganz|sicher|leider) (falsch|verkehrt|nicht richtig)
    - (ja|klar|sicher|natürlich|okay) (aber nicht jetzt|aber warte|eher nicht)
    - (vielleicht|kann sein|kommt darauf an|schwer zu sagen|ich bezweifle das)
    - (warum sollte ich|wer will denn|soll ich wirklich) löschen
  single words:
    - (menno|skip|undo|exit|koordinaten|stats|tim|jan|kai|eva|udo|ute|rex|ausmachen|feierabend|revanchieren)
    - (boah|oje|ups|huch|juhu|verflixt|super|toll|prima|cool|nanu|servus|moin|ciao|ade|ende)
    - (position|standort|übersicht|lösungsweg|bilanz|befehle|optionen|restzüge|rat|vorschlag|deckung)
    - (mitte|zweimal|momentchen|gleich|später|niemals|negativ|ratlos|verlaufen)
    - (genug|fertig|los|bitte|gut|wieso|warum|wohin|welche|wie|wurscht|beliebig|auflösen|erklären)
    - (kapitulation|schluss jetzt|neu|retour|lost|kürzer|knapper|langsam|stumm)
  short and loose:
    - (nur|safe|schnell|genau|ab|los|mach|noch mal|wieder|lieber) (eins nach links|runter da|hundert|die sechs)
    - (nach rechts|hoch|unten) (schnell|los|halt|glaub ich|würde ich sagen|mal zwei|natürlich)
    - (Tutorial|die Daily|Level neun|was Neues|ein anderes Spiel|das nächste) (starten|anfangen|anmachen|her)
    - ich will (hüpfen|weitermachen|die Challenge von heute|oben bei zehn|sechs|was Leichtes|nicht mehr)
    - (zeig|sag|check|mach|starte) (meine Stats|mal die Map|die Daily|Level acht an|mal was an)
    - (restliche Züge|Dreier Feld sechs Züge|wie viel mal wie viel war das|ich weiß es drei)
    - (ab in Zeile fünf|rüber auf Spalte vier|wo sind die Gegner|welche Befehle gibt's|wo ich hin muss)
    - (kurz warten|ganz kurz|hä welche|hä was|was war|was sollen wir|geh aus meinem Zimmer|voll easy)
  in passing:
    - (jetzt|dann|aber|heute|danke|also) (wart einmal|muss ich überlegen|kenn ich mich aus|bitte die nächste Aufgabe|die Aufgabe für heute)
    - das (hab ich|habe ich|haben wir|kann ich) (akustisch nicht verstanden|mir nicht merken können|leider vergessen|nicht mitbekommen)
    - (das lassen wir|lass das|mach das|such das) (bitte aus|weg|mal sein|doch selber)
    - (wie|was) (meinen|haben Sie gesagt|wollten Sie wissen|war das gleich|steht es um meine Ergebnisse|raten Sie mir)
    - (noch einmal|noch mal) (vorlesen bitte|die Frage|ganz langsam|das Ganze|die Buchstaben|für mich)
    - (gehen wir|ich gehe|geh|weiter) (zur nächsten Stufe|zum Menü|ins Bett|zum Tagesrätsel|mal kurz raus)
    - (auf dem|auf der|in der|die|das|beim) (Vierer|dritten Feld|obersten|zweite|Sechser|mittleren)
    - (auf Wiederhören|ganz recht|ganz genau|ganz sicher nicht|Opa|Oma|auf geht's|auf keinsten)
    - (das heutige|nach dem heutigen|dann bitte das tägliche|ein anderes) (Rätsel bitte|Spielchen|Puzzle)
    - (wer sind|wer war|wer ist|wer hat) (denn die besten Spieler|bisher am besten|da an der Tür|die Nase vorn)
    - (wo stehen|wo sind|wo lauern|wo bleiben) (die zwei Flammen jetzt|denn die beiden|meine Schlüssel)
    - (zählt|gilt|kommt) (das Startfeld auch dazu|das auch|jedes Feld mit)
    - bin ich (in Sichtweite von den Flammen|schon nah dran|hier richtig|denn blöd)
    - (sagen wir|ich nehme|nehmen wir|ich will|vielleicht) (rechts und fünf|unten die vier|links bei der zwei)
    - (einen|ein Feld|eines) (nach links|runter|hoch) (und vier abwärts|dann drei nach rechts|und einen nach rechts)
    - (eins rauf|zwei runter|drei rechts) (dann vier rechts|und zwei links|zwei hoch) (dann drei runter|und eins hoch)
    - (würden Sie|könnten Sie|kannst du mir|magst du) (das bitte erläutern|kurz helfen|mal was verraten|den Stand sagen)
    - (ich hätte gern|ich bräuchte|wir möchten|mir fehlt) (eine Einweisung|etwas Zeit|eine frische Partie|den Überblick)
    - (ich hab|wir haben|du hast|er hat) (keine Lust mehr|doch gar nichts gemacht|echt Glück gehabt|mich rausgebracht|Hunger)
    - (das ist|das war|ist das|es ist) (aber gemein|zu viel für mich|doch egal|schon spät|nicht mein Tag|so in Ordnung)
    - (mach|stell|schalt|dreh) (doch das Gebimmel ab|mal den Herd aus|bitte das Licht an|dich ab|das Ding aus)
    - (nicht|bitte nicht|nur nicht|jetzt bloß nicht) (verraten|so hetzen|schon wieder|eintragen|mit dir)
    - (kann man|darf man|gibt's|geht) (das auch anders|hier was gewinnen|das ungeschehen machen|noch mehr)
  in the north and the south:
    - (denn mal|na denn|jo|nix wie|mal eben|ja mei) (rauf|nach unten|links lang|von oben|Zeile zwei ne)
    - (was liegt|was steht|was gibt's|was kommt) (heute an|als Nächstes|denn da so)
    - (wer liegt denn|wer ist denn|wer steht ganz) (vorne|an der Spitze)
    - (Neuner Raster vierzig Züge|Vierer Brett zwölf Runden|ich tipp mal auf acht|mein Tipp ist sieben)
    - (was soll ich gesagt haben|was sagst du|was meinst du|was machst du da|haste ne Idee wo lang)
    - (wo sind wir denn langgelaufen|wo treiben sich die Flammen rum|was macht das Feuer|hau die Mauer kaputt)
    - (kannste|willste|machste) (dir sparen|so nehmen|mal n Neues|das lassen)
  agreeing with more:
    - (nach oben|runter|acht Züge|links|die sieben) (gern|gerne|merci|passt|genau|klar)
    - (passt|genau|klar|gern|sicher|richtig|ja) (dann hinunter|links also|die vier|zwanzig Punkte)
    - nein (merci|eher nicht|passt|bloß das nicht|lassen wir's|gar nicht|jetzt reicht's)
    - bis (später dann|morgen Alexa|zuoberst hinauf|zum Wasser runter|zur Mauer|in die letzte Reihe)
    - (sieben und dazu zwanzig Schritte|fünf Felder breit und zehn Züge|einen Doppelschritt nach rechts)
    - (können wir|kann ich|darf ich) (nochmals vorne beginnen|die Größe ändern|ein Feld überspringen|kurz weg)
    - (auf welcher Zahl sind wir im Moment|was ist eigentlich erlaubt in dem Spiel|nochmals derselbe Zug)
    - (die heutige Rangliste|die Bestenliste für heute|das Ranking vom Tag) [bitte]
    - ob (ich mein letztes Spiel fertig spielen kann|wir noch mal dürfen|die Flammen nah sind)
    - (wie weit sind die Flammen weg|wo hat es Mauern und Wasser|bau eine Brücke übers Wasser)
  like a sample, but not it:
    - (ich möchte keineswegs|ich korrigiere|ich vermeide|wir meiden|würde|käme ich|besser nicht) (links|nach unten)
    - (rechts|runter|oben) (wäre blöd|ist keine Option|kommt nicht infrage|war gemeint|sollte das sein|statt links)
    - (wann ist|ist bald|noch nicht|warum ist schon|zum) Schluss
    - (verbleibende|offene|bisherige|meine|alle|deine) Züge
    - (wie oft bin ich noch dran|wie viele Kästchen sind das|welches Format spielen wir|wie viele waren das)
    - (in welche Richtung bist du|welche Größe hast du notiert|was hast du gerade erzählt|hast du richtig verstanden)
    - (weniger|mehr|nicht so) (schwierig bitte|Tempo|Züge|leicht)
    - (setz|nimm|stell|dreh) (meine Daten|alles|das Level) zurück
    - (entferne|lösch|vergiss) (meinen Spielstand|den Eintrag|den letzten Zug)
    - (Kurzmodus|die Töne|das Spiel) (abschalten|beenden bitte|wieder anmachen)
    - (nach meinem alten Spiel|das alte Spiel|nein verwerfen|besser nicht|ach vergiss es|bloß nicht zu groß)
    - (erklär mir die Karte|wo soll ich ankommen|wo endet das|wie schaut's in Zeile vier aus)
    - (wo bin ich sicher|stehe ich im Sichtfeld|wo sehen sie mich nicht|ich bleib wo ich bin)
    - (ich mache keinen Zug|wiederhole den Zug|noch mal dasselbe Level|zeig mir wo wir lang sind)
    - ich weiß nicht (was ich machen soll|wohin|wo wir sind|wie das geht|sag du es mir)
    - (lass uns den Marathon machen|lass uns was anderes machen|darauf verzichte ich|na geh)
    - (wie setzt sich die Punktzahl zusammen|wie viele Schritte bin ich gelaufen)
  a request in other words:
    - (zur linken|zur rechten Hand|zur Seite nach links|falsche Richtung links|in die andere Richtung)
    - (ich höre jetzt auf|hören wir lieber auf|ich mach mal Pause|ich gebe noch nicht auf|pass doch auf)
    - (wie geht das bring's mir bei|bring mir bitte ein Wasser|bring uns das bei|zeig mal wie das geht)
    - (gibt's heute ein Rätsel|das Rätsel für heute|ein leichtes Rätsel vielleicht|was für ein Rätsel)
    - (welche Rekorde gibt es|welche Richtungen gibt es|welche Größen gibt es|welche Level gibt es)
    - (wie sind wir gelaufen|wie sind meine Werte|wie sind die anderen|wie war mein Ergebnis)
    - wie viele (Siege habe ich|Versuche hab ich|Felder sind es bis zum Ziel|Leute spielen das|Schritte waren das)
    - (heutige Bestenliste|meine eigene Bestenliste|Rekord von heute|mein bisheriger Highscore)
    - (nein weiter spielen|nein zurück zum Spiel|nein ich meinte doch nichts|nein ich wollte das nicht)
    - (runter|links|nach oben) (ins Wasser|Richtung Ziel|hinter den Stein|weg vom Feuer|an der Mauer entlang)
    - wo (sind die Feuer gerade|ist die Figur jetzt|bin ich denn falsch abgebogen|sind wir gewesen|ist hier Schutz)
    - was ist (in meiner Umgebung|heute dran|mit dem Ziel|denn da los|am schlausten|die Frage|mein Stand)
    - (wohin kann ich mich verkriechen|was soll ich am besten machen|was soll ich bloß nehmen)
    - (einen Zug warten|diesen Zug auslassen|ich setze aus|such mal was aus|das sieht gut aus|lös bitte auf)
    - (Größe vier Länge zwölf|vier breit zwölf lang|jott er te|es te ka|mein Name ist Max|ich heiße Jan)
    - (erklär|beschreib|zeig) mir (mal das Ganze|bitte meinen Fehler|die Umgebung|noch mal den Ablauf)
    - (neues|nächstes|letztes|altes) (Spiel später|Mal vielleicht|Feld|Level wiederholen)
    - (spiel|spiele|starte|öffne) (bitte weiter|was Leichtes|das von gestern|mein altes|ohne Ton)
    - (die Regeln|das Ziel|die Flammen|den Tipp|die Punkte|die Initialen) (kenn ich schon|brauch ich nicht|sind mir egal)
    - (sprich|rede|sag) (nicht so leise|nicht so lang|wieder mehr|das deutlicher|mal die Lösung)
    - (zurück|weiter|noch mal) (auf Anfang|zu meinem Spiel|zum nächsten|ins Menü|wie vorhin)
    - (danke|hallo|schade|Entschuldigung|Moment) (das reicht mir|ich nehme links|noch eine Runde|nein|wo bin ich)
    - (ich bin|wir sind|hier ist) (fertig|durcheinander|neu hier|dabei|für rechts|auf der fünften|es dunkel)
    - (stimmt|richtig|falsch|passt) (so nicht|fast|genau so|verstanden danke|schon irgendwie)
    - (kann ich|können wir|darf ich) (aufhören|einen Tipp haben|das zurücknehmen|die Regeln hören|anonym bleiben)
    - (soll ich|was wenn ich|und wenn wir) (aufgebe|hier bleibe|es nicht weiß|raten)
    - (ich möchte|ich will|lass uns) (jetzt Schluss machen|die Bestenliste hören|zum Marathon|kurz überlegen|zurück)
  hesitation:
    - (ähm|hm|tja|puh|also|naja|öhm|mal sehen|ach so|egal|Quatsch|doch|halt|weiter|joa)
    - (äh|ähm|hm|also|na ja) (links|runter|nach rechts|dann hoch|sieben|mal überlegen|ja|nein)
    - (okay ähm dann geh ich mal runter|na dann eben nach links|also ich würde sagen rechts)
    - (ich glaub ich geh mal nach unten|dann halt rauf|ab nach links mit dir|schnell rüber nach rechts)
    - (eins weiter runter würde ich sagen|machen wir mal rechts|probieren wir es mit links)
    - (ich entscheide mich für unten|Reihe sechs klingt gut|der nächste Schritt geht nach unten)
  politeness:
    - (kannst du|könntest du bitte|würden Sie)
      (nach links gehen|eins runter ziehen|mich nach rechts bewegen|zwölf nehmen)
    - (links|runter|fünf|zwanzig) (danke dir|wenn es recht ist|bitte schön|wäre nett|wenn's geht)
    - (ja|nein) (bitte meine Liebe|vielen Dank|danke dir|Alexa|klar doch)
    - ich hätte gern (acht|ein kleines|die linke Seite|zehn Züge)
  second thoughts:
    - (links|hoch|rechts|runter) (nein|äh nee|nein warte|ich meine|doch lieber|ach Quatsch) (runter|links)
    - (nach rechts nein nach oben|zwei runter nein drei|oben zwei nee oben drei)
    - (sieben|vierzig|zwölf) (nein|äh ich meine|nee doch|oder lieber) (acht|vierzehn)
    - (ja nee|ja doch nicht|nein warte ja|ach nee doch|a b c nein a b d)
    - (bin ich dran|du bist runter also) (dann links|geh ich nach rechts)
    - (fünf mal fünf nein warte sechs|r n nein r m t)
  corrections:
    - (links|runter|ich sagte rechts|ich wollte hoch) nicht (rechts|unten)
    - nicht (links|nach oben|fünf) (sondern rechts|sondern nach unten|ich sagte sechs)
    - (nein nein|halt|stopp|falsch|du hast dich verhört)
      (hab doch links gesagt|es war runter|ich wollte nach oben)
    - ich hab nicht (rechts gesagt sondern runter|links gemeint ich wollte hoch)
    - ich habe (nicht|gar nicht|nie) (links|rechts|runter|acht) gesagt
    - (links nicht lieber rechts|runter hab ich gesagt|rechts geht nicht also runter)
    - (ups|sorry|Moment) (mach lieber vier|kann ich auf sechs ändern|doch lieber oben)
    - (Entschuldigung|nein) ich meinte (h b c|Reihe vier|Größe sechs|die obere Seite)
  several steps:
    - (runter runter|links links links|rechts runter rechts|hoch und noch mal hoch)
    - (zwei runter|eins links|drei rechts)
      (dann eins hoch dann zwei links|danach zwei nach unten|und noch einen Schritt hoch)
    - (noch zwei|drei weiter|zweimal runter|dreimal nach rechts|noch eins nach rechts)
    - (immer weiter links bis zur Wand|erst rechts dann runter|rechts bis zum Rand)
    - (lauf|geh mal|ich laufe|bitte) (zweimal hoch|erst links und dann zwei runter|wieder nach unten)
    - (links|rechts|hoch|runter) (noch mal|um drei|und zwar zwei)
    - (angenommen|mal angenommen) ich gehe (runter was dann|links und dann hoch)
    - (einen runter drei nach rechts und einen hoch|ein Feld runter und zwei Felder nach links)
  numbers:
    - (eins zwei sieben|zwei null fünf|drei fünf|ein Dutzend|ein halbes Dutzend)
    - (die dritte|die letzte|in der Mitte|zweite Reihe dritte Spalte|die unterste Reihe|unten rechts)
    - (das macht|ich komme auf|so ungefähr|wir sind gelandet auf|das müsste die|ich würde sagen)
      (neun|zweiundsechzig)
    - (sechs wäre schön|acht passt schon|neun wenn ich mich nicht irre|unten in der Mitte)
    - (wir stehen in der|nimm die|ich nehme die) (ersten|vierte|siebte|letzte) (Reihe|Spalte)
    - (sieben|zwölf|dreißig) (reichen|sind genug|nach meiner Rechnung|insgesamt|oder|müssten es sein)
    - (ich hab|könnte es|mach mal|dann nehmen wir halt) (dreiundsechzig|acht)
    - (geht|wären) (fünf|zehn) (auch|okay)
  initials:
    - (max|tom|jrt|uwe|abc|schreib einfach ben|nenn mich leo|trag mia ein)
    - (doppel a b|j doppel r|dreimal x|b wie Berta|m wie Mutter|a wie Apfel b wie Ball)
    - (m wie Martha k wie Kaufmann s|a wie Anton und dann zweimal b)
    - (ähm|das sind|mach|trag mich ein als|nein es heißt|mein Kürzel ist) (k l m bitte|d p w danke)
    - (nimm|einfach|nein) (leo|kim|doppel g s|e dann j dann o)
  answers with reasons:
    - (ja|jo|klar) (ich hab das noch nie gespielt|das wäre nett|noch eine Runde|weg damit|erklär mal)
    - (ja|jep) (ich will ein neues Spiel|beende das Spiel|mach da weiter|genau so|trag das ein)
    - (nein|nee|nein danke) (ich kenne die Regeln|ich hab schon gespielt|behalte mein Spiel|mir reicht's)
    - (nein|nö) (nicht beenden|ich will weiterspielen|ein Buchstabe ist falsch|lieber ein neues)
    - (ich brauche keine Einführung|lass das mit dem Namen|lieber nicht|ich will keinen Tipp)
    - (ja|okay|gut|ach) (mach mal|das wusste ich nicht|meinetwegen|ich bin sicher|alles richtig)
    - (nein|nee) (lass mal|das nicht|nicht noch mal|heute nicht mehr|passt schon|das stimmt so nicht)
    - (egal|ist mir egal) (nicht speichern|lass den Namen weg|die Punkte|mach weiter)
    - (das ist|die sind) (völlig falsch|nicht ganz richtig|genau richtig)
    - (ich will nicht weiterspielen|ich will nicht aufhören|nicht neu anfangen|ich gebe nicht auf)
    - (das sind nicht meine Initialen|ich will mich nicht eintragen|keine Lust zu rechnen)
    - (eintragen|nicht nötig|ich weiß wie es geht|nein einfach spielen|ja bring es mir bei)
    - (ich bin verwirrt|ich hab den Faden verloren|ich komme nicht mehr mit|ich bin raus)
    - (brauch ich|will ich|das möchte ich|nein lieber|nee eher|ich glaube|muss|heute lieber|ach doch) nicht
    - (schreib|nimm|trag|mach) (eva|jan|mal kai|bitte udo)
    - (noch mal bitte|bitte noch mal|noch einen in die gleiche Richtung|dieselbe Richtung noch mal)
    - dass ich (nach oben gehe|nach links will|runter möchte|aufgebe)
    - (was für Spiele hast du|wer die meisten Punkte hat|was hast du noch so)
  two requests:
    - (Moment|Entschuldigung|warte|oje|okay also) (wo war ich|was war das|wohin jetzt|wie viele fehlen noch)
    - (keine Ahnung|ich weiß nicht mehr|zu schwer) (ich rate mal fünf|sag es mir|ich gebe auf)
  asides:
    - (sie sagt|er will|Oma meint|wir sind für|die Kinder wollen) (links|vier|nach unten)
    - (nach links|runter|sechs|ja) (pass auf die Katze auf|psst|seid mal leise|da ist es sicherer)
    - (rechts|nach unten) (weil da das Feuer ist|weg von der Flamme|sonst kriegen sie mich)
  remarks:
    - (mach mal die Tür zu|wer hat das Licht angelassen|das Essen ist fertig|wo ist meine Brille)
    - (nicht du ich rede mit dem Hund|ich komme gleich|mach den Fernseher leiser)
    - (du bist zu schlau für mich|mir raucht der Kopf|was für ein schöner Tag)
    - (meine Güte|das ist unfair|ich wusste es|ist das spannend|ich liebe dieses Spiel)
    - hör auf (deine Schwester zu ärgern|zu kichern|damit ihr zwei)
    - (komm mal runter|bring den Müll runter|die Schuhe stehen oben|geh hoch in dein Zimmer)
    - (hol mir mal ein Bier|willst du noch einen Kaffee|so ein Mist|das ist ja ein Ding)
  loose requests:
    - (können wir|kann ich|ich würde gern|lass uns|ich möchte)
      (ein neues anfangen|ein Level weiter|das Level wiederholen|das von heute probieren|das noch mal hören|erst mal üben|hier stehen bleiben)
    - (gib mir|sag mir|lies mir|zeig uns)
      (einen Überblick|wo alles ist|das alles noch mal|was wir gemacht haben|wie weit wir sind)
    - was (hätte ich tun sollen|muss man hier eigentlich|ist bei dir angekommen|willst du von mir)
    - was (hab ich bis jetzt|ist das für eine Reihe|gibt es sonst noch|würdest du machen)
    - wie (hätte ich laufen müssen|sage ich dir das|lange dauert das noch|konnte das passieren)
    - (wo|warum) (hab ich mich vertan|war mein Fehler|denn das|sind die jetzt|war das noch mal)
    - (gibt es|ist da) (eine Einführung|irgendwo Feuer|was in der Nähe)
    - (sind wir bald fertig|bist du noch da|ist das erlaubt|der wievielte Zug ist das)
    - (wiederhol|mach|lies) (den Schritt|das gleiche Level|das bitte noch einmal vor|den letzten Teil)
    - (das ist unmöglich|ich schaff das nicht|hat keinen Sinn) (ich geb auf|mach ein neues|hören wir auf)
    - (nicht bewegen|keine Erklärung|ein neues|irgendeine Reihe|wie du willst|Spiel beenden) (bitte|diesmal)
    - (ich muss los|ich muss jetzt weg|es reicht|das war's danke|ich mag nicht mehr)
    - (mach das Spiel aus wir essen|wir machen morgen weiter|Zeit fürs Bett|tschüss bis bald)
    - (wo mein Dino steht|wie ich bisher abgeschnitten habe|ob es ein neues Rätsel gibt)
    - (dass ich weiterspielen will|ob ich noch ein Spiel offen habe|nach den besten Ergebnissen)
    - (red nicht so viel|sprich wieder ganz normal|erzähl mir wieder alles|spar dir das Gerede)
    - (wie viele Felder hat das|wie haben die anderen abgeschnitten|meine was|wie viele was)
    - (wer hat heute gewonnen|rechts sicher oder nicht|das ist lächerlich|ich bin müde)
