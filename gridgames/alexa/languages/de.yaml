# What the stand-in knows of German besides a skill's model. en.yaml explains each entry.

built_in:
  AMAZON.HelpIntent: [hilfe, hilf mir, kannst du mir helfen, ich brauche hilfe, was kann ich sagen]
  AMAZON.StopIntent: [stopp, stop, aus, aufhören, hör auf, schluss, tschüss, auf wiedersehen]
  AMAZON.CancelIntent: [abbrechen, abbruch, brich ab, vergiss es]
  AMAZON.NavigateHomeIntent: [startseite, zur startseite, geh zum startbildschirm]
  AMAZON.RepeatIntent:
    [wiederholen, wiederhole, wiederhole das, sag das noch mal, wie bitte, was, was hast du gesagt]
  AMAZON.StartOverIntent: [von vorn, von vorne, neustart, neu starten, neu anfangen]
  AMAZON.YesIntent: [ja, ja bitte, jawohl, klar, sicher, gern, gerne, ok, okay, genau, richtig]
  AMAZON.NoIntent: [nein, nee, nö, nein danke, auf keinen fall, falsch]

exits: [beenden, verlassen]

# What Alexa asks in the skill's place, before its first reminder.
permission: Erlaubst du diesem Skill, Erinnerungen zu erstellen, "ja" oder "nein"?

wake_word: alexa
courtesies: [bitte, äh, ähm, hm]
opens: [öffne, starte, spiele, spiel, lade, beginne]
asks: [frage, frag, sage, sag, öffne, starte, spiele, spiel]
connectors: [nach, ob, und, für, um]
small_words: [der, die, das, ein, eine, von, vom, zu, zum, in, im, an, am, auf, mit, bei, aus, über]

spellings:
  '(?<=\d) ?[x×] ?(?=\d)': " mal "
  '(?<=\d)\.(?=\d{3}\b)': ""
  '(?<=\d),(?=\d)': "."
  # Umlauts typed as two letters, but not in initials, "Michael", "Feuer", "zuerst" or "aktuell".
  '\baeh\b': "äh"
  '\bnoe\b': "nö"
  'ae(?=\w\w)(?!la\b)|(?<=\w)ae(?=[^l\W])': "ä"
  'oe(?=\w\w)|(?<=\w)oe(?=[^l\W])': "ö"
  '(?<![aeq])(?:ue(?=\w\w)|(?<=\w)ue(?=\w))(?!rst\b|nde\b|l\b|ll|la\b)': "ü"
  'funf': "fünf"
  'zwolf': "zwölf"
  '\bnochmal\b': "noch mal"
minus: minus
number_words: de
