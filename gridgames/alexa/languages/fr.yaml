# What the stand-in knows of French besides a skill's model. Amazon does not publish its own
# phrases for the built-in intents, so these are everyday ones that they are documented to cover.

built_in:
  AMAZON.HelpIntent: [aide, aide-moi, aidez-moi, à l'aide, j'ai besoin d'aide, peux-tu m'aider]
  AMAZON.StopIntent: [stop, arrête, arrêter, arrêtez, au revoir, arrête le jeu]
  AMAZON.CancelIntent: [annule, annuler, annulez, laisse tomber]
  AMAZON.NavigateHomeIntent: [accueil, retourne à l'accueil, va à l'écran d'accueil]
  AMAZON.RepeatIntent: [répète, répéter, répétez, peux-tu répéter, quoi, pardon, comment]
  AMAZON.StartOverIntent: [recommence, recommencer, recommencez, redémarre]
  AMAZON.YesIntent: [oui, ouais, ok, d'accord, bien sûr, oui merci, oui s'il te plaît, absolument]
  AMAZON.NoIntent: [non, nan, non merci, pas du tout, pas question]

# Alexa closes the session herself on these, and the skill gets no chance to speak.
exits: [quitte, quitter]

# What Alexa asks in the skill's place, before its first reminder.
permission: Autorises-tu cette skill à créer des rappels, "oui" ou "non" ?

wake_word: alexa
# After a skill's name, these ask for nothing.
courtesies: [s'il te plaît, s'il vous plaît, euh, hum]
opens: [ouvre, lance, démarre, commence, joue à, reprends, ouvrir, lancer]
asks: [demande à, dis à, ouvre, lance, démarre, joue à]
# May stand between a skill's name and the request.
connectors: [de, pour, et]
# Articles and prepositions, which Amazon refuses in a name of two words.
small_words: [le, la, les, un, une, des, du, à, au, aux, en, dans, sur, avec, par]

# How typing becomes speech: each pattern and its replacement, in order.
spellings:
  '(?<=\d) ?[x×] ?(?=\d)': " sur "
  '(?<=\d),(?=\d)': "."
  'œ': "oe"
  '\bzero\b': "zéro"
minus: moins
# Which of text2num's languages turns number words into digits.
number_words: fr
