# What the stand-in knows of English besides a skill's model. Amazon does not publish its own
# phrases for the built-in intents, so these are everyday ones that they are documented to cover.

built_in:
  AMAZON.HelpIntent: [help, help me, can you help me, I need help, what can I say, what can I do]
  AMAZON.StopIntent: [stop, "off", shut up, goodbye, bye, stop it, stop the game]
  AMAZON.CancelIntent: [cancel, cancel that, never mind, forget it]
  AMAZON.NavigateHomeIntent: [go home, home, go to the home screen]
  AMAZON.RepeatIntent:
    [repeat, repeat that, say that again, say again, what, pardon, what did you say]
  AMAZON.StartOverIntent: [start over, restart, start again, begin again]
  AMAZON.YesIntent: ["yes", yeah, yep, yup, sure, ok, okay, correct, all right, alright, absolutely]
  AMAZON.NoIntent: ["no", nope, nah, no thanks, no thank you, no way, wrong]

# Alexa closes the session herself on these, and the skill gets no chance to speak.
exits: [exit, quit]

# What Alexa asks in the skill's place, before its first reminder.
permission: Do you give this skill permission to set reminders, "yes" or "no"?

wake_word: alexa
# After a skill's name, these ask for nothing.
courtesies: [please, um, uh, hmm]
opens: [open, launch, start, play, begin, resume]
asks: [ask, tell, open, launch, start, play]
# May stand between a skill's name and the request.
connectors: [to, for, about, and]
# Articles and prepositions, which Amazon refuses in a name of two words.
small_words: [a, an, the, of, in, on, at, by, with, from, up]

# How typing becomes speech: each pattern and its replacement, in order.
spellings:
  '(?<=\d) ?[x×] ?(?=\d)': " by "
  '(?<=\d),(?=\d{3}\b)': ""
  '\ba (?=hundred|thousand)': "one "
  '\bwhats\b': "what's"
  '\bdont\b': "don't"
  '\blets\b': "let's"
  '\btodays\b': "today's"
  '\btiletrek\b': "tile trek"
minus: minus
# Which of text2num's languages turns number words into digits.
number_words: en
