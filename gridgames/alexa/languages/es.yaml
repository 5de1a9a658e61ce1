# What the stand-in knows of Spanish besides a skill's model. See en.yaml.

built_in:
  AMAZON.HelpIntent: [ayuda, ayúdame, necesito ayuda, puedes ayudarme, qué puedo decir, qué puedo hacer]
  AMAZON.StopIntent: [para, parar, detente, alto, basta, cállate, apágate, adiós, hasta luego]
  AMAZON.CancelIntent: [cancela, cancelar, olvídalo, déjalo]
  AMAZON.NavigateHomeIntent: [pantalla de inicio, ve a la pantalla de inicio]
  AMAZON.RepeatIntent: [repite, repítelo, repetir, dilo otra vez, qué, cómo, mande, qué dijiste, qué has dicho]
  AMAZON.StartOverIntent: [reinicia, reiniciar, empezar de nuevo, empieza de nuevo, volver a empezar]
  AMAZON.YesIntent: [sí, claro, vale, okey, de acuerdo, por supuesto, correcto, sí por favor, claro que sí]
  AMAZON.NoIntent: ["no", no gracias, para nada, claro que no, de ninguna manera]

exits: [salir, sal]

# What Alexa asks in the skill's place, before its first reminder.
permission: ¿Das permiso a esta skill para crear recordatorios, "sí" o "no"?

wake_word: alexa
courtesies: [por favor, porfa, eh, mmm]
opens: [abre, abrir, lanza, inicia, empieza, comienza, juega, juega a, jugar a]
asks: [pide a, pídele a, pregunta a, pregúntale a, dile a, abre, lanza, inicia, empieza]
connectors: [que, por, para, sobre, "y"]
small_words: [el, la, los, las, un, una, a, al, de, del, en, con, por, para, desde]

spellings:
  '(?<=\d) ?[x×] ?(?=\d)': " por "
  '(?<=\d)[.,](?=\d{3}\b)': ""
  '(?<=\d),(?=\d)': "."
  '\bveintidos\b': "veintidós"
  '\bveintitres\b': "veintitrés"
  '\bveintiseis\b': "veintiséis"
  '\bveinti[uú]n\b': "veintiuno"
  '\bok\b': "okey"
minus: menos
number_words: es
