# What the stand-in knows of Italian besides a skill's model. See en.yaml.

built_in:
  AMAZON.HelpIntent: [aiuto, aiutami, puoi aiutarmi, ho bisogno di aiuto, cosa posso dire, cosa posso fare]
  AMAZON.StopIntent: [stop, basta, ferma, fermati, spegni, smettila, taci, arrivederci]
  AMAZON.CancelIntent: [annulla, cancella, lascia stare, lascia perdere]
  AMAZON.NavigateHomeIntent: [schermata iniziale, vai alla schermata iniziale, torna alla home]
  AMAZON.RepeatIntent: [ripeti, ripetilo, puoi ripetere, dillo di nuovo, cosa, come, cosa hai detto]
  AMAZON.StartOverIntent: [ricomincia, riavvia, ricomincia da capo, ricominciamo]
  AMAZON.YesIntent: [sì, certo, certamente, ok, va bene, d'accordo, esatto, sì grazie, sì per favore]
  AMAZON.NoIntent: ["no", no grazie, per niente, assolutamente no, certo che no]

exits: [esci, chiudi]

# What Alexa asks in the skill's place, before its first reminder.
permission: Autorizzi questa skill a creare promemoria, "sì" o "no"?

wake_word: alexa
courtesies: [per favore, per piacere, ehm, mmm]
opens: [apri, avvia, lancia, inizia, comincia, gioca a, giochiamo a]
asks: [chiedi a, domanda a, di' a, apri, avvia, lancia]
connectors: [di, per, e]
small_words: [il, lo, la, i, gli, le, un, uno, una, a, da, del, della, in, con, su, tra, fra]

spellings:
  '(?<=\d) ?[x×] ?(?=\d)': " per "
  '(?<=\d)\.(?=\d{3}\b)': ""
  '(?<=\d),(?=\d)': "."
  '\bokay\b': "ok"
  "\\bqual'[eè]\\b": "qual è"
minus: meno
number_words: it
