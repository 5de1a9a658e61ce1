# What players say to both skills in Spanish. See en.yaml. A sample that begins with "que" and a
# subjunctive follows "pide a NAME".

locales: [es-ES, es-MX, es-US]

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
    short: ana|sam|leo|eva|hugo|luis|sara|juan|lola|pablo
    long: lucía|sofía|mateo|santiago|valentina|alejandro|guadalupe|daniel|martina|ximena
    family: mamá|papá|abuela|abuelo

intents:
  AMAZON.HelpIntent:
    - qué (hago|digo|tengo que hacer|tengo que decir) [ahora]
    - (cuáles son mis opciones|no entiendo|no lo entiendo)
    - cómo (respondo|contesto|digo mis iniciales)
    - qué son las iniciales
  AMAZON.StopIntent:
    - (es suficiente|ya está|ya terminé|he terminado) por hoy
    - (guarda y sal|guardar y salir|guarda la partida)
    - (deja|dejar) de jugar
  AMAZON.CancelIntent: []
  AMAZON.NavigateHomeIntent: []
  AMAZON.FallbackIntent: []
  AMAZON.RepeatIntent:
    - cuál (fue|ha sido) tu [último] movimiento
    - (hacia|a) dónde (fuiste|has ido)
    - (perdón|a quién le toca|cuál era la pregunta|no te oí|no te he oído|puedes repetir)
  AMAZON.StartOverIntent:
    - (reinicia|reiniciar) (la partida|el nivel|el juego)
    - (vuelve al principio|empezar desde el principio|empezar de cero|empezar otra vez)
  # A yes arrives without its words, so it has no samples to widen it. Ours are raw values.
  AMAZON.YesIntent: []
  AMAZON.NoIntent:
    - (ahora no|ahorita no|hoy no|creo que no|por ahora no)
    - (negativo|qué va|ni hablar|en absoluto|no es correcto|incorrecto)

  MoveIntent:
    - "[a la|hacia|hacia la|para] {direction}"
    - "{direction} {number} [pasos|casillas|veces|espacios|paso|casilla]"
    - "{number} [pasos|casillas|paso|casilla] [a la|hacia] {direction}"
  StepIntent:
    - "[a la] {direction} (por favor|esta vez|gracias)"
    - (ve|voy|vamos|muévete|me muevo|quiero ir|mueve|tira|que vaya) [a la|hacia|para] {direction}
    - (vale|ahora|elijo|mi movimiento es) {direction}
    - (ve|muévete|avanza|corre) {number} [pasos|casillas] (a la|hacia) {direction}
  GoToIntent:
    - (ve|vamos|llévame) al {direction}
  RouteIntent:
    - "{direction} [{number}] (y|luego|y luego) [a la] {nextDirection} [{nextNumber}]"
    - "{number} [pasos a la] {direction} (y|luego|y luego) {nextNumber} [pasos hacia] {nextDirection}"
  NumberIntent:
    - "{number} [por favor]"
    - (el|la|número|el número|es|es el|es la|son|creo que|creo que es|creo que es el|diría que) {number}
    - (la respuesta es|tal vez|digamos|me quedo con el|tiene que ser) {number}
    - "{number} creo"
  LeastIntent:
    - "[el|lo] (más pequeño|más chico|mínimo) [posible]"
  MostIntent:
    - "[el|lo] (más grande|máximo) [posible]"
  PlaceIntent:
    - "[la] {axis} {number}"
    - fila {row} columna {column}
    - "[la] esquina {direction} {nextDirection}"
  LettersIntent:
    - "{first}"
    - "{first} {second}"
    - "[son|usa|pon] {first} {second} {third}"
    - "{first} {second} {third} {fourth}"
    - (la letra|letra) {first}
  InitialsIntent:
    - (mis iniciales son|iniciales) {first} [{second} {third}]

  WhatIfIntent:
    - (y si|qué pasa si|qué pasaría si) [voy|voy a la|voy hacia|me muevo a la] {direction}
    - (qué hay|qué hay a la|qué hay a mi|hay algo a la|debería ir a la) {direction}
  CanIGoIntent:
    - (puedo|se puede|es seguro) [ir|ir a la|ir hacia] {direction}
    - (está libre|está libre la) {direction}
  CorrectionIntent:
    - (no|dije|he dicho|no dije|no he dicho|quise decir|quería decir|te dije) [a la] {direction}
    - (no|dije|he dicho|quise decir) {direction} {number}
    - (no|dije|he dicho|no dije|quise decir|quería decir) {number}
  MisheardIntent:
    - (yo no dije|yo no he dicho|nunca dije) ({direction}|{number}|eso)
    - (no dije eso|no he dicho eso|eso no es lo que dije)
    - "[me] (entendiste|has entendido|oíste|has oído|escuchaste) mal"
  NotThatIntent:
    - no (borres|borre|quiero borrar|hay que borrar|vayas a borrar) [nada|mis datos|eso]
    - (no|nunca|mejor no|sin) borrar [nada]
    - (no vayas|no quiero ir|no voy|no te muevas|no vamos) [a la|hacia] {direction}
    - "[a la|hacia] {direction} no"
  WhatWasHeardIntent:
    - qué (oíste|has oído|escuchaste|entendiste|has entendido|dije|he dicho|crees que dije)
    - (dime qué oíste|me oíste|me has oído)

  ActIntent:
    - "[puedo|quiero] (volar|pelear|atacar|teletransportarme|rugir)"
    - (saltar una casilla|salta por encima|lanza un hechizo|lanza una piedra|cuéntame un chiste)
  ItemsIntent:
    - "[abre mi|abre el|qué hay en mi] inventario"
    - (usa|usar|comprar) (un objeto|una poción|un escudo|una espada)
    - (tengo armas|qué llevo en la mochila)
  DiagonalIntent:
    - "[puedo ir|ve|muévete] (en diagonal|al noreste|al suroeste)"
    - en diagonal {direction} a la {nextDirection}
  SoundIntent:
    - (habla|puedes hablar) más (alto|fuerte|bajito)
    - volumen {direction}
    - (sube el volumen|baja el volumen|pon música)
  SlowerIntent:
    - "[habla|puedes hablar|que hable] más (despacio|lento)"
    - (hablas muy rápido|no tan rápido)
  FasterIntent:
    - "[habla|puedes hablar|que hable] más (rápido|deprisa)"
    - hablas muy lento
  UsualSpeedIntent:
    - "[habla a|vuelve a la] velocidad normal"
  SoundsOffIntent:
    - (quita|apaga|desactiva|quitar) los (sonidos|efectos de sonido)
    - sin (sonidos|efectos)
  SoundsOnIntent:
    - (pon|activa|enciende|activar) los (sonidos|efectos de sonido)
    - con (sonidos|efectos)
  ChatIntent:
    - (gracias|muchas gracias|hola|uf|madre mía|buena jugada|por poco)
    - qué (divertido|difícil|nervios)

  ThisIsIntent:
    - (soy|me llamo|mi nombre es|le toca a) {name}
  PlayerNumberIntent:
    - "[soy el|cambia al] jugador {number}"
  RemoveIntent:
    - (elimina|borra) a {name}
  RemoveNumberIntent:
    - (elimina|borra) al jugador {number}
  SwitchPlayerIntent:
    - (cambiar|cambia|que cambie) de jugador
  WhoIsPlayingIntent:
    - quién (juega|está jugando|soy)
  MyVoiceIntent:
    - (recuerda|aprende|que recuerde) mi voz
  HouseholdScoresIntent:
    - (cómo nos fue hoy|cómo nos ha ido hoy)
    - (resultados|puntuaciones|puntajes) de la familia
  DeleteAllIntent:
    - (borra|borrar|elimina|que borre) los datos de todos
  PlayersIntent:
    - "[para|somos] {number} jugadores"
    - "[hay|modo] multijugador"
    - (jugar juntos|puede jugar mi amigo también|puedo jugar contra mi hermano)
  YesterdayScoresIntent:
    - (cómo nos fue ayer|cómo me fue ayer|quién ganó ayer|resultados de ayer)
  YesterdayIntent:
    - "[el|jugar el|juega el] (reto|desafío) de ayer"

  SkipIntent:
    - (omitir|omite|sáltate) [eso|las iniciales|la suma|el tutorial|la lección]
    - (paso|sáltalo|sin iniciales|anónimo|prefiero el anonimato)
  WaitIntent:
    - (espera|espérame) [un momento|un segundo|por favor]
    - (déjame pensar|estoy pensando|tengo que pensar)
    - "[dame] un (momento|minuto|segundo)"
    - (pausa|necesito más tiempo|más tiempo)
  DontKnowIntent:
    - no [lo] sé
    - (ni idea|no tengo idea|no tengo ni idea)
    - no estoy (seguro|segura)
    - (no me acuerdo|no lo recuerdo)
  GiveUpIntent:
    - (me rindo|nos rendimos|rendirse|abandono|tiro la toalla)
    - me doy por (vencido|vencida)
  CarryOnIntent:
    - (continuar|continúa|seguir|reanudar|que continúe) [la partida|mi partida]
    - (sigue|sigamos|seguimos|seguir jugando|volver al juego|ya volví)
    - (continuar|seguir) donde (lo dejé|me quedé)
  NewGameIntent:
    - "[una|empezar una|empieza una|que empiece una] (partida nueva|nueva partida)"
    - (juego nuevo|nuevo juego|empezar una partida|que empiece una partida)
    - (solo jugar|clásico|partida clásica|modo clásico)
  LetsPlayIntent:
    - (jugar|vamos a jugar|juguemos|empezar|empecemos)
  PlayAgainIntent:
    - (jugar|juguemos|intentarlo) (otra vez|de nuevo)
    - (otra partida|otro intento|una partida más|revancha|volver a jugar|reintentar)
  OneMoreIntent:
    - (una más|una vez más|lo mismo otra vez|hazlo otra vez)
  AgainIntent:
    - (otra vez|de nuevo)
  LevelIntent:
    - "[el|jugar el|que ponga el] siguiente nivel"
    - "[el|jugar el|juega el|ve al|que ponga el] nivel {number}"
  NextPuzzleIntent:
    - "[dame|quiero] (otro|un) (acertijo|puzle|rompecabezas)"
    - (siguiente acertijo|acertijos)
  EasierIntent:
    - (algo|hazlo|un acertijo|dame algo|un poco) más fácil
    - más fácil
  HarderIntent:
    - (algo|hazlo|un acertijo|dame algo|un poco) más difícil
    - más difícil
  DailyIntent:
    - "[el|jugar el|juega el|quiero el|que ponga el] (reto|desafío) (del día|diario|de hoy)"
    - (el diario|el de hoy|la partida del día)
  TeachIntent:
    - (enséñame|que me enseñe) [a jugar|cómo se juega]
    - "[el|empieza el] tutorial"
    - (lección|la lección)
  RulesIntent:
    - "[las|cuáles son las|dime las|explícame las|que me diga las] (reglas|instrucciones)"
    - cómo (se juega|gano|funciona|funciona el juego)
    - (de qué trata el juego|en qué consiste el juego)
  ModesIntent:
    - "[a] qué [más] (puedo|podemos) jugar"
    - qué (juegos|modos|modos de juego) hay
    - (modos|modos de juego|menú|menú principal|otra cosa)
  HighScoreIntent:
    - "[cuáles son los|dime los|los|que me diga los] (récords|mejores puntajes)"
    - "[cuáles son las|dime las|las] mejores puntuaciones"
    - (cuál es el récord|el récord|récord|clasificación|la clasificación|ranking|tabla de posiciones)
    - quién tiene (el récord|la mejor puntuación)
  DailyScoresIntent:
    - "[dime los|los] (récords|resultados|puntajes) (de hoy|del reto del día|del reto diario)"
    - "[la] clasificación (de hoy|del reto del día|del reto diario)"
    - quién va ganando (hoy|el reto de hoy|el reto del día)
  WhoLeadsIntent:
    - quién (gana|va ganando|ganó|ha ganado)
    - cómo va el torneo
  OtherGameIntent:
    - (continuar|volver a) mi otra partida
  ResumeMatchIntent:
    - (continuar el|volver al) torneo
  StatsIntent:
    - "[cuáles son|dime|muéstrame|que me diga] mis (estadísticas|récords|mejores marcas)"
    - "[cuál es] mi (racha|progreso|récord|mejor puntuación|mejor puntaje)"
    - (estadísticas|cómo voy|en qué nivel estoy|cuántas partidas he ganado)
  WhereAmIIntent:
    - dónde (estoy|estamos) [ahora]
    - "[cuál es] (mi|nuestra) (posición|ubicación)"
  LostIntent:
    - (me perdí|me he perdido|estoy perdido|estoy perdida|estamos perdidos)
  HintIntent:
    - "[una|dame una|necesito una|me das una] pista [por favor]"
    - (dame un consejo|alguna sugerencia|estoy atascado|estoy atorada)
  UndoIntent:
    - (deshacer|deshaz) [eso|mi movimiento|el último movimiento]
    - (atrás|vuelve atrás|retrocede|marcha atrás|un paso atrás)
    - (cancela|anula) (ese|el último) (movimiento|paso)
  MoveCountIntent:
    - (cuántos movimientos|cuántas jugadas|cuántos turnos|cuántas movidas) [quedan|faltan|me quedan|me faltan|llevo|llevamos]
    - (movimientos restantes|cuántos quedan|cuántos faltan|cuántas quedan|cuántas faltan)
  BriefModeIntent:
    - "[activa el|pon el|cambia al] modo (breve|corto|rápido)"
    - (sé breve|habla menos|respuestas más cortas|hablas demasiado|menos detalles|ve al grano)
  FullModeIntent:
    - "[activa el|pon el|cambia al] modo (completo|normal|detallado)"
    - (desactiva el modo breve|habla más|más detalles|descripciones completas)
  # The word that agrees to a deletion is in a slot, so that hearing can check what was said.
  # NotThatIntent has its negations. Its values are in consent.toml.
  DeleteIntent:
    - "{act}"
  DeleteDataIntent:
    - (borra|borrar|elimina|eliminar|que borre) (mis datos|todos mis datos|mi progreso|mi perfil)
    - olvídate de mí

  WordsIntent:
    - "{words}"

words:
  agreement:
    - (eso es|así es|es correcto|exacto)
    - (adelante|venga|dale|órale|sale|por qué no|cómo no|desde luego|me parece bien|hazlo)
  doubt and denial:
    - eso (está muy mal|es totalmente falso|no es así|no puede ser correcto)
    - (sí|claro|vale|por supuesto) (pero ahora no|pero espera|que nunca)
    - (quizás|puede ser|depende|es difícil decirlo|lo dudo)
    - (por qué iba a|quién dijo|qué pasa al) borrar
  single words:
    - (sip|nop|nah|nel|obvio|confirmo|simón|ajá|afirmativo|va|listo|perfecto|genial|guay|chévere|ándale)
    - (aleatorio|cualquiera|controles|opciones|comandos|auxilio|vuela|brinca|nada|ataca|canta|rugido)
    - (pérate|aguanta|momentito|paciencia|pensando|calculando|olvidé|perdido|imposible|dificilísimo)
    - (pro|rex|max|sol|luz|paz|mar|gol|rey|fer|edu|isa|ale|bea|teo|ian|noa|mía|oso|zas|mgl|rcp|dfv|lmg|jpr)
    - (ups|ay|jo|chin|chale|caramba|rayos|hala|hurra|yupi|jaja|buf|mecachis|vaya|mami|oye|niños|abuelo)
    - (rebobina|anúlalo|regrésate|bórrala|guárdalo|publícalas|descártala|retómala|seguro|siguiente)
    - (derecho|recto|igual|ídem|quieto|rendición|consejo|puntos|marcador|racha|logros|normas|tamaño)
    - (cierra|terminar|fin|apaga|suficiente|después|mañana|jamás|mal|error|bien|eso|ninguna|otro)
  short phrases:
    - (veinte|ocho|quince) (movidas|tiradas|rondas|pasitos)
    - paso (del tutorial|de la explicación|de sumar)
    - (tal cual|todo bien|ni loco|qué cosa|qué dices|cómo dices|otra más|ya está|ya no|así no|así mero)
    - (izquierda|abajo|sube|baja cuatro|dos a la derecha) (rápido|ya|corre|creo|al máximo|a tope|mejor)
    - (fácil|obvio|claro|seguro|creo|quizá|como|era|van|top) (siete|veinte)
    - (mapa|tablero|nivel|juego|modo) (completo otra vez|distinto|de antes|entrenamiento|siguiente)
    - (posición|información|número|tamaño|lista|estado) (de las llamas|del tablero|de movimientos|de la fila ocho)
    - (salir|sal|quita|cierra|termina|apaga|para|deja) (del juego|el juego|esto|ya por favor)
    - (quita|apaga|fuera|ya no quiero) el modo (breve|corto)
    - (soy|qué crack soy|eres|somos|estoy) (el mejor|un genio|muy mala|aquí)
    - quién (ha tocado mi partida|dejó esto así|es el campeón|tiene más puntos|va primero hoy|llama)
    - qué (hay por aquí|es una inicial|casilla dije|hay que poner|tengo que sumar|números valen|tal voy)
    - (los movimientos que quedan|cuánto falta|cuántas van|siguiente puzzle|cargar partida|repetir nivel)
    - (dame|quiero|ponme|necesito|hay) (un rato|una ayudita|un respiro|una nueva|una fácil|un truquito)
    - (un|una) (ratito|preguntita|cosa|de tres|hacia arriba por favor|más para abajo|duda)
  long questions:
    - cuáles son (las maneras de jugar|los comandos|los lados|las diferentes formas|mis números|las letras)
    - (de qué maneras|con cuántos|a qué cosas|de qué otra forma) se puede jugar
    - qué (modalidades|tamaños|retos|cosas|niveles) (tiene|tienes|hay por aquí)
    - en qué (cuadro|parte|lugar|sitio|renglón) (quedé|me quedé|ando|nos quedamos|estábamos)
    - cuántos (juegos|niveles|retos) (llevo ganados|he pasado|he superado|gané ayer)
    - cuántas (tiradas|veces|rondas) (me quedan|más faltan|he jugado|hiciste tú)
    - quién (tiene|sacó|lleva) (el score más alto|el puntaje más alto|más puntos que yo)
    - (quién va ganando en la tabla|los puntajes más altos|el top cinco|la tabla general|has visto mamá gané)
    - dónde (queda|estaba|quedó|anda) (el final|la ficha|el fuego ahora|mi muñeco|eso)
    - qué (tiene|me encuentro en|tenemos en|se ve en) (la línea seis|la columna cuatro|ese lado)
    - qué (hay al lado mío|hay a mis lados|tengo junto|es lo que me has oído|es lo que toca|crees que te dije)
    - (y cuál|y cómo|pero cuál|entonces cuál) (habría sido el camino correcto|era la buena|es la mejor jugada)
    - (y para qué|para qué|y por qué|por qué) (las quieres|sirve eso|no era el cinco|me dices eso)
    - tú (qué piensas abuela|cuál cogerías|para dónde irías|qué dices papá|qué harías aquí|cállate)
    - la (casilla de salida|primera|última casilla) (también se suma|cuenta o no)
    - (papi|mami|abuela|oye niño|amor) (cuál es mi apellido|cuántas hiciste ayer|ven a ver esto|mira mi récord)
  long requests:
    - (dilo|léelas|repítemelo|dímelo|pregúntamelo) (una vez más|de nuevo por favor|más claro)
    - (una vez más|otra vez|de nuevo) (no te escuché|que no oí|desde el principio|a la derecha|baja)
    - (borra|quita|devuelve|corrige|olvida|regresa) (mi última movida|esa jugada|lo que hice|ese paso)
    - (salta|pasa|pierdo|cedo) (mi turno|este turno|el nivel)
    - (continuar|seguir con|si podemos seguir con|retomar|que le siga a) (mi juego de ayer|la de ayer|lo de antes)
    - (vamos para|pasemos a|ponme|quiero|dame) (el próximo nivel|el que sigue|el acertijo que sigue|otro distinto)
    - (algo|uno|otro|una) (no tan difícil|que cueste más|más sencillito|menos complicado|que sea fácil)
    - (sigamos|continúa|seguimos|sigue|continuemos) (hacia la derecha|para abajo|por la izquierda)
    - (quiero llegar|camina|baja|vete|corre) (a la novena columna|hasta llegar a la fila seis)
    - (que me enseñe|que me lea|que me cuente|que me muestre) (mis números|la tabla|de qué va|mi avance)
    - (quiero cruzar de esquina a esquina|que trepe por el muro|control zeta|escupe agua|ese no cuenta quítalo)
    - (ya no quiero|no me apetece|me cansé de|basta de|no tengo ganas de) (jugar más|seguir con esto|sumar)
    - (tal vez|quizá|mejor|a lo mejor) (más tarde|mañana|otro día|luego)
    - (no de momento no|no por ahora no|no creo que no|ahora mismo no|no hoy no gracias|pues va a ser que no)
    - (yo no estaba contando|yo no sé|yo no quiero|yo no llevé la cuenta|que no que he dicho abajo)
    - (okey|sí|dale|venga) (vamos al dos|el siguiente|vamos con otra|quiero seguir|regresa a donde estaba)
    - (un momentito|espera|aguanta|déjeme) (que repaso la suma|que lo pienso|voy por agua|hacer memoria)
  long answers:
    - (uno de|hazlo de|ponlo de) (tres por tres y ocho turnos|siete con veinte turnos|cuatro y diez jugadas)
    - (del|por el|en el|desde el) lado (izquierdo|derecho) (en el cuatro|en el renglón cinco|número seis)
    - (hasta arriba|arriba del todo|hasta abajo|abajo del todo) (columna nueve|la uno|en la tres)
    - (fila tres derecha|columna dos arriba|fila cinco izquierda|la línea siete okey|columna seis abajo)
    - (en el|es el|creo que el) (segundo cuadro|último cuadro|de la esquina|de en medio)
    - (tengo apuntados|de una vez los|vienen siendo|según yo son|me dio|apostaría por el) (cincuenta|doce)
    - (a la derecha|arriba|cinco|abajo) (si se puede|si es posible|si no es molestia|como antes|y ya)
    - (de de dedo ele de lugo|eme de madrid a de ana|pe de perro erre de rosa|ce de casa)
    - (jota de juan|ese de sol|uve de valencia|te de toro) (ele de luis|y ge de gato|e de elefante)
    - (empieza por eme|mis letras son ele ge pe|no me sé mis iniciales|dos eses y una ge)
  everyday:
    - (sí dale explicame|bueno ya que insistes|va me parece|sí que no tengo ni idea)
    - (venga vale enséñame|claro que sí mi amor|hágale pues|ya po|no ya me lo sé)
    - (no hace falta gracias|nah ya le sé|no quiero empezar ya|no che ya jugué)
    - (no gracias vamos directo al juego|quiero aprender a jugar|cómo se juega esto enséñame)
    - (me enseñás|poné el desafío de hoy|quiero hacer el reto que toca hoy)
    - (a ver quién va primero|cuál es la puntuación más alta|cómo ando yo)
    - (qué tal lo he hecho hasta ahora|cuáles son las normas del juego)
    - (empecemos con un tablero de cuatro|el de tres que es más fácil|tres para ir calentando)
    - (cuatro casillas por lado|hagámoslo de seis|diez a lo grande|cinco estaría bien)
    - (ocho como el ajedrez|me animo con el de siete|el más chiquitito que haya)
    - (el más grande que tengas|uno de cuatro por cuatro porfa|ni grande ni pequeño seis)
    - (cuatro por cuatro y que sean ocho jugadas|qué tamaños hay)
    - (no entendí qué tengo que escoger|cuáles eran las opciones|con diez me alcanza|los mínimos)
    - (todos los que haya|veinte para que dure|unas quince jugaditas|doce y vemos)
    - (ocho que tengo poco tiempo|vamos a por treinta|no no el tablero de cuatro)
    - (me equivoqué lo quería de seis por seis|cambia el tamaño a cuatro)
    - (ahora tiro yo para la izquierda|a mano izquierda|seguimos por la derecha|me bajo otra)
    - (muevo mi ficha hacia la derecha|izquierda a ver qué haces|pa abajo mijita)
    - (para abajo se ha dicho|abajo como tú|la de la izquierda|no no no era a la izquierda)
    - (me escuchaste mal dije izquierda|yo había dicho abajo no derecha)
    - (perdón quise decir a la izquierda|lo de antes era abajo)
    - (qué pasaría si me fuera a la izquierda|puedo ir otra vez a la derecha)
    - (a la izquierda no quiero ir|para arriba no que no se puede|eso no fue lo que te dije)
    - (te confundiste yo no dije eso|tirame una ayuda|no sé qué mover ayúdame)
    - (qué me conviene hacer|ya no sé dónde quedó la ficha|se me fue el hilo)
    - (perdí la cuenta de dónde estamos|quiero deshacer lo que hice|devuelve mi última jugada)
    - (echa para atrás esa jugada|borra lo último|cuántos turnos nos restan)
    - (falta mucho para terminar|cuántas me quedan|repíteme todo lo que llevamos)
    - (qué jugadas llevamos hechas|recuérdame el recorrido desde el inicio|para dónde te moviste)
    - (no alcancé a oír tu jugada|qué movimiento hiciste tú|de cuánto es el tablero)
    - (de qué medida era la cuadrícula|ya fue me rindo|no doy más abandono)
    - (hasta aquí llegué me rindo|lo dejamos para luego|tengo que cortar|chau alexa gracias)
    - (ya no quiero seguir jugando|pará un poco|bancame un segundo|dejame pensar un toque)
    - (estoy sacando la cuenta|arranquemos todo de nuevo|no me des tantas explicaciones)
    - (habla más cortito|puedo moverme en diagonal|súbele tantito al volumen)
    - (esto me está costando|amor sacá la basura|baja al perro del sillón)
    - (sube a buscar tu chaqueta|el baño está a la derecha|me juego a que es la ocho)
    - (nos quedamos parados en el ocho|tendría que ser la cinco|para mí que el ocho)
    - (apostaría por la siete|la ficha está sobre el ocho|abajo del todo a la derecha)
    - (justo en el medio|la de en medio de la última fila|voy a decir seis al azar)
    - (ocho sin lugar a dudas|cuatro aunque no estoy segura|es la ocho no)
    - (no tengo ni la más pálida idea|me agarraste en curva|ni idea me perdí hace rato)
    - (dime tú cuál es que no sé|me dio veintisiete en total|según yo son veintisiete)
    - (treinta redondos|si sumo todo da veintisiete|pongámosle cuarenta y cinco)
    - (la cuenta me da veintisiete puntitos|veintisiete clavados|ronda los sesenta)
    - (esa parte me la salto|no quiero sumar|pasemos de la puntuación|no fui sumando)
    - (las matemáticas no son lo mío|anotame como a be ce|pon ana|serían ce de e)
    - (efe jota te por favor|no quiero salir en la lista|déjalo sin nombre)
    - (cuántas letras tienen que ser|esas mismitas|sí están perfectas|correctísimo|eso eso)
    - (no esas no son|le erraste|casi pero no|la última está mal|no la última es de a be de)
    - (dale otra más|va la última|una más y ya|claro quiero la revancha|no por hoy es suficiente)
    - (no ya me cansé|en otro momento|a ver cómo fue el recorrido|no entiendo en qué fallé)
    - (uno que no sea tan difícil|súbele un poco la dificultad|quiero algo que cueste más)
    - (sí sigamos donde quedamos|dale retomemos|no esa ya no|no prefiero arrancar de cero)
    - (mejor una nuevita|sí no importa perderla|sí estoy completamente segura|que sí pesada)
    - (no no sigo con esta|uy no la quiero terminar|no quiero perder lo que llevo)
    - (que retome lo que estábamos jugando|que arme una partida nueva)
    - (que me dé el desafío de hoy|cuántas partidas llevo ganadas|desde arriba por la tercera)
    - (abajo en la columna del cinco|quiero salir del lado derecho número dos)
    - (arrancá arriba en el dos|que aparezca a la izquierda en la seis|por el norte)
    - (desde la parte de abajo|ponme donde tú veas mejor|me da lo mismo elegí vos|a la suerte)
    - (antes cuéntame cómo es el terreno|en la tercerita|por la del cuatro|la última de todas)
    - (la primerita|no mejor por la derecha|cambié de opinión quiero arriba|un pasito más abajo)
    - (sigue para abajo dinosaurio|escapa por la izquierda|izquierda para alejarme del fuego)
    - (retrocede hacia arriba|bájale otro|derecha aunque sea peligroso|tres seguidas para abajo)
    - (bajá dos casilleros|a la derecha por cuatro|abajo hasta topar con algo)
    - (todo lo que dé a la derecha|pégate a la pared izquierda)
    - (dos para abajo y una para la derecha|baja y después dobla a la izquierda)
    - (caminá hasta la quinta columna|otro paso igual|seguí en la misma dirección|dale de nuevo)
    - (si bajo me agarran|por la izquierda estoy a salvo|corro peligro a la derecha)
    - (qué onda si subo|y a la izquierda qué|en qué parte del mapa ando|decime mi ubicación)
    - (qué tan cerca está el fuego|dónde quedaron las llamitas|las tengo cerca)
    - (para dónde queda la salida|cuánto me falta para salir|a dónde tenía que ir)
    - (qué tengo en las casillas de al lado|fijate qué hay cerca|hazme un resumen del tablero)
    - (cómo viene la fila cuatro|está despejada la columna dos|el fuego me está mirando)
    - (ya me descubrieron|hay dónde meterme|dónde me puedo tapar|cuál sería tu jugada)
    - (no sé para dónde agarrar|cuántos pasos he dado|cuántas veces me moví)
    - (este turno no me muevo|puedo quedarme parado|volvé un paso)
    - (regrésame a la casilla anterior|puedo empujar la piedra|cómete la llama)
    - (que me coman me rindo|reiniciá el tablero|corre dinosaurio corre)
    - (ay qué nervios me va a dar algo|sí esta vez lo logro|va otra vez|dejame probar de nuevo)
    - (no ya fue|qué fue lo que pasó|en qué la embarré|cuál era el camino bueno)
    - (por dónde tenía que ir|enséñame cómo se hacía|quiero salir desde otro sitio|listísimo)
    - (más que lista|que venga|sí pásame al siguiente|vamos con el que sigue)
    - (por ahora no gracias)
  hesitation:
    - (mmm|este|pues|a ver|bueno|uy|ah bueno|pues a ver|híjole|ostras|caray|ni modo|qué rollo|jolín)
    - (eh|mmm|pues|a ver|este|bueno) (izquierda|para abajo|a la derecha|siete|déjame ver|sí|no)
    - (venga|órale|dale|va|sale|ándale) (pues|tira para arriba|a la izquierda|baja|el cinco|otra)
    - (pues creo que voy a ir hacia abajo|yo diría que a la derecha|bueno pues me voy para arriba)
    - (me toca|mi turno|tú bajaste|ahora yo) (pues izquierda|yo voy a la derecha)
    - (sube|baja) (una casilla más|la ficha ahora|un pasito|tú|entonces|otra vez|un poco)
    - (sigue derecho|todo recto|sigue bajando|hacia el lado derecho|mejor para arriba|yo bajo)
  politeness:
    - (podrías|me gustaría|por favor|quisiera|si puedes)
      (moverme a la izquierda|bajar una casilla|ir hacia arriba|poner doce)
    - (izquierda|abajo|cinco|veinte) (porfa|si no te importa|muchas gracias guapa|nada más|mija)
    - (sí|no) (muchas gracias|señora|cariño|porfis|hombre|amiga)
  second thoughts:
    - (izquierda|arriba|a la derecha|baja) (no|perdón|no espera|digo|no mejor) (abajo|a la izquierda)
    - (baja dos no tres|dos a la izquierda perdón tres|arriba dos no arriba tres|sube no baja)
    - (siete|cuarenta|doce) (no|perdón|digo|no mejor|o más bien) (ocho|catorce)
    - (sí bueno no|no bueno sí|no espera sí|a be ce no a be de|cinco por cinco no espera seis)
  corrections:
    - (dije izquierda|he dicho abajo|era arriba|te dije a la derecha) (no derecha|y no abajo)
    - (a la derecha|arriba|cinco) no (hacia abajo|abajo dije|dije seis)
    - (no no|oye|que no|te equivocaste|me has entendido mal|perdona|me equivoqué)
      (te dije izquierda|era hacia abajo|yo quería subir|era el seis)
    - (no dije derecha dije abajo|no por ahí no a la izquierda|no era a la derecha sino arriba)
    - (uy|perdón|espera|no) (mejor de cuatro|cámbialo a seis|prefiero empezar arriba|dije fila cuatro)
    - (no|perdón) (son hache be ce|es jota erre te|era cuatro por cuatro|quiero diez movimientos)
    - (no subas|no bajes|no bajes sube|no vayas a la izquierda ve abajo|ni loco voy arriba)
  several steps:
    - (uno arriba|sube dos|dos abajo|derecha tres) (y tres derecha luego cuatro abajo|luego izquierda y luego abajo)
    - (arriba|derecha|abajo) (dos|tres) (izquierda dos abajo uno|y luego derecha y luego arriba)
    - (abajo abajo|izquierda izquierda izquierda|derecha abajo derecha|sube y vuelve a subir)
    - (baja dos|una a la izquierda|tres a la derecha)
      (luego otra arriba|después dos para abajo|y un paso arriba)
    - (dos más|otras tres igual|un par de pasos a la izquierda|otro más a la derecha)
    - (sigue a la izquierda hasta la pared|primero derecha y luego abajo|baja sin parar)
    - (me voy|vámonos|puedes ir|llévame|camina|dale)
      (dos veces arriba|tres cuadros para abajo|a la derecha y luego bajo|abajo otra vez)
    - (izquierda|derecha|arriba|abajo) (otra vez|de nuevo|dos más por favor)
    - (supón que|imagina que|y si yo) (bajo qué pasa|voy abajo y luego subo)
    - (una abajo tres derecha y luego una arriba|baja una luego derecha dos luego sube una)
    - (si bajo me quemo|si voy a la derecha me atrapan|a la izquierda es seguro|abajo qué hay)
  numbers:
    - (uno dos siete|dos cero cinco|doble cuatro|tres cinco|una docena|media docena|unos veinte)
    - (la tercera|la última|la del medio|segunda fila tercera columna|la fila de abajo|en el centro)
    - (me da|me salen|más o menos|acabamos en el|seguro que es|debe ser|yo digo que|calculo unos)
      (nueve|sesenta y dos)
    - (estamos en|elijo|ponme en|quiero) la (primera|cuarta|séptima|última) (casilla|fila|columna)
    - (siete|doce|treinta) (está bien|son suficientes|según mis cuentas|en total|me parece|verdad)
    - (que sean|que sea de|ponle|hagamos|vamos con|dame|pues unos|con) (quince|ocho nada más)
    - (puede ser|podrían ser|qué tal|será el) (cinco|diez)
    - (la de abajo a la derecha|nueve si no me equivoco|los menos posibles|todos los que se pueda)
  initials:
    - (doble eme uve|doble ele ge|ese doble te|a doble ce|pon mía|ponle teo|no lo escribiste mal)
    - (ana|leo|jrt|abc|pon eva|ponme sol|es max|apúntame como ana|las mías son jlm)
    - (doble a be|jota doble erre|triple equis|be de burro|eme de mamá|a de árbol be de barco)
    - (eh|serían|ponme|apunta|escribe|mejor pon) (ka ele eme por favor|de pe ese gracias)
    - (e luego jota luego o|a de avión be de bueno ce|la a la be y la ce|la primera es eme)
  answers with reasons:
    - (sí|claro|vale) (nunca he jugado|me encantaría|echamos otra|bórrala|explícame|vamos)
    - (sí|venga) (quiero una nueva|termina la partida|empieza de cero|seguimos con esa|esas son)
    - (no|no gracias) (ya sé jugar|ya he jugado antes|déjala como está|ya es suficiente por hoy)
    - no (la termines|quiero seguir jugando|hay una letra mal|mejor empezamos una nueva|así no es)
    - (no quiero explicación|no pongas mi nombre|prefiero que no|no necesito pistas|mejor no)
    - (sí|ándale|bueno|ah) (está bien|no lo sabía|estoy segura gracias|todo correcto|guárdalas)
    - no (esa no|otra vez no|hace falta|por hoy ya no|así estoy bien|está mal|me apetece)
    - da igual (no lo guardes|déjalo en blanco|la suma|sigamos)
    - (no quiero continuar|no quiero parar|no reinicies|no me rindo|esas no son mis iniciales)
    - (publícalo|ya sé cómo se juega|no vamos directo a jugar|sí enséñame|perdí la cuenta)
    - (otra|muéstrame cómo|se me olvidó|me hice bolas|me he liado|paso de eso|luego|saltar)
  two requests:
    - (espera|perdona|oye|ay|a ver) (dónde estaba|qué fue eso|por dónde voy|cuánto queda)
    - (me perdí|no me acuerdo|ni idea|muy difícil) (pero diré cinco|dímelo tú|me rindo)
  asides:
    - (mi hijo dice|la niña quiere|la abuela cree que|hemos decidido) (izquierda|cuatro|bajar)
    - (a la izquierda|abajo|seis|sí) (cuidado con el gato|niños silencio|que viene el fuego|porque sí)
  remarks:
    - (pon la mesa|quién dejó la puerta abierta|ya está la cena|alguien ha visto mis llaves)
    - (no es a ti hablaba con el perro|ahora voy mamá|baja la tele|sube a tu cuarto|bájate del sofá)
    - (eres muy lista|me duele la cabeza|qué buen día hace|casi me ganas|esto está padrísimo)
    - (no es justo|lo sabía|ay qué emoción|me encanta este juego|no manches|cómo mola|ay no)
    - deja (a tu hermana|de gritar|eso ahora mismo|de hacer ruido)
    - (choca esos cinco|toma ya gané|oíste eso papá|no queda leche|tengo hambre)
  loose requests:
    - (podemos|me dejas|me gustaría|quiero|vamos a)
      (echar otra|pasar de nivel|repetir este nivel|probar el de hoy|oírlo otra vez|quedarme aquí)
    - (dame|dime|recuérdame|léeme|muéstranos)
      (la distribución|dónde está todo|todo eso de nuevo|lo que hemos hecho|cuánto llevamos)
    - qué (debí hacer|se supone que hago aquí|fue lo que anotaste|quieres que diga|llevo hasta ahora)
    - qué (fila y columna es esta|más tienes por ahí|me recomiendas|harías tú|tan lejos queda)
    - cómo (tenía que hacerlo|te lo digo|era eso|pasó eso|así|voy de tiempo)
    - (dónde|por qué) (me equivoqué|fallé|es eso|andan|era)
    - (hay|tienes) (un tutorial|algo cerca|otra forma|algo más)
    - (falta mucho|ya casi acabamos|están cerca de mí|eso se vale|sigues ahí|me toca a mí)
    - (repite|repíteme|haz|lee) (ese paso|el mismo nivel|eso otra vez|lo último|el mismo movimiento)
    - (esto es imposible|no puedo más|ya no quiero|olvida esa) (me rindo|empieza una nueva|paremos)
    - (no te muevas|me quedo quieto|sin explicación|una nueva|cualquier fila|la que quieras|cierra el juego)
      (por favor|esta vez)
    - (me tengo que ir|ya me voy|ya terminé|lo dejamos aquí|ya estuvo|eso es todo gracias)
    - (nos vemos|hasta mañana|hora de dormir|luego seguimos|ya no quiero jugar|para ya|chao)
    - (apágalo que nos vamos|cierra que está la cena|dónde está mi dinosaurio)
    - (que me diga|que me explique|que me recuerde) (cómo se juega|dónde estoy|quién va primero|cómo voy)
    - (que ponga|que empiece|que abra|que siga con) (algo nuevo|lo de hoy|lo que dejé|el juego de antes)
    - (en qué movimiento vamos|dame mis coordenadas|hacia qué lado me conviene|échame una mano)
    - (los mejores de todos los tiempos|quién ganó el reto de hoy|esto es ridículo)
