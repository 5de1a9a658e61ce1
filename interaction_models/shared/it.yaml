# What players say to both skills in Italian. See en.yaml.
#
# A direction carries its own preposition ("a destra", "in alto"), and may be a verb ("scendi").

locales: [it-IT]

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
    short: emma|luca|sara|leo|anna|marco|gaia|ugo|mario|paolo
    long: giulia|francesco|sofia|alessandro|matteo|martina|giuseppe|lorenzo|beatrice
    family: mamma|papà|nonna|nonno

intents:
  AMAZON.HelpIntent:
    - (cosa|che cosa|che) devo (dire|fare) [adesso]
    - (quali sono le opzioni|e adesso cosa faccio|cosa dico)
    - (non capisco|non ci capisco niente)
    - come (rispondo|devo rispondere|ti dico le iniziali)
    - (cosa sono le iniziali|cosa intendi per iniziali)
  AMAZON.StopIntent:
    - (basta|ho finito) per (oggi|ora)
    - salva (ed esci|e chiudi|la partita)
    - (smettiamo di giocare|chiudi il gioco|esci dal gioco)
  AMAZON.CancelIntent: []
  AMAZON.NavigateHomeIntent: []
  AMAZON.FallbackIntent: []
  AMAZON.RepeatIntent:
    - qual (è|era) la tua [ultima] mossa
    - (dove|da che parte) sei andata
    - (scusa|come scusa|a chi tocca|che mossa hai fatto)
    - (cosa mi hai chiesto|qual era la domanda|non ho sentito|me lo ripeti)
    - (che|che cosa|cos'è che) hai detto
  AMAZON.StartOverIntent:
    - (ricomincia|riavvia) (la partita|il livello)
    - (torna all'inizio|ricomincia dall'inizio|ripartiamo da zero|da capo)
  # A yes arrives without its words, so it has no samples to widen it. Ours are raw values.
  AMAZON.YesIntent: []
  AMAZON.NoIntent:
    - (è sbagliato|non è corretto)
    - (non ora|non oggi|magari più tardi|adesso no)
    - (per ora no|direi di no)

  MoveIntent:
    - "{direction}"
    - "{direction} [di] {number} [passi|caselle|volte|passo|casella]"
    - "{number} [passi|caselle|volte|passo|casella] {direction}"
  StepIntent:
    - "{direction} (per favore|direi|credo|stavolta|grazie)"
    - (vai|vado|andiamo|muoviti|spostati|mi sposto|mi muovo) [verso] {direction} [per favore]
    - (voglio|vorrei|fammi|di) andare {direction}
    - (gira|corri|cammina|portami|muovi|sposta|spostiamoci|verso|andare) {direction}
    - (ok|allora|forse|adesso|io) [vado] {direction}
    - (la mia mossa è|scelgo|dico|facciamo|proviamo|direi) {direction}
    - (vai|vado|andiamo|corri) {direction} [di|per] {number} [passi|caselle]
    - (vai|fai|muoviti di|spostati di) {number} [passi|caselle|passo|casella] {direction}
  GoToIntent:
    - (dirigiti|punta|puntiamo) verso {direction}
  RouteIntent:
    - "[vai] {direction} [{number}] (poi|e|e poi) {nextDirection} [{nextNumber}]"
    - "[vai] {number} {direction} (poi|e|e poi) {nextNumber} {nextDirection}"
    - "{direction} di {number} (poi|e|e poi) {nextDirection} di {nextNumber}"
    - "{number} [passi] {direction} (poi|e|e poi) {nextDirection} [di] {nextNumber}"
    - "{direction} [di] {number} (poi|e|e poi) {nextNumber} {nextDirection}"
  NumberIntent:
    - "{number} [per favore]"
    - (numero|il|la|è|è il|è la|forse|credo|penso|direi|dico|diciamo) {number}
    - (la risposta è|secondo me|facciamo|credo che sia|dovrebbe essere|proviamo con|scelgo) {number}
    - "{number} (credo|forse|direi)"
  LeastIntent:
    - "([la] più piccola|[il] più piccolo|[il] minimo) [possibile]"
  MostIntent:
    - "([la|il] più grande|[il] massimo) [possibile]"
  PlaceIntent:
    - "[la] {axis} {number}"
    - riga {row} colonna {column}
    - (angolo|l'angolo|nell'angolo) {direction} {nextDirection}
  LettersIntent:
    - "{first}"
    - "{first} {second}"
    - "[sono|metti|scrivi] {first} {second} {third}"
    - "{first} {second} {third} {fourth}"
    - "[la] lettera {first}"
  InitialsIntent:
    - (le mie iniziali sono|iniziali) {first} [{second} {third}]

  WhatIfIntent:
    - (e se|cosa succede se|che succede se|se) (vado|andassi|mi sposto) {direction}
    - (e se|cosa succede se|cosa c'è|che c'è|c'è qualcosa|dovrei andare) {direction}
    - "{direction} (è bloccato|cosa c'è)"
  CanIGoIntent:
    - (posso|potrei|possiamo|si può) [andare] {direction}
    - (è permesso|è possibile|è sicuro) [andare] {direction}
    - "{direction} (è sicuro|è libero|si può|posso andare)"
  CorrectionIntent:
    - (no|ho detto|no ho detto|intendevo|no intendevo|volevo dire|volevo andare|no volevo) {direction} [{number}]
    - (no|ho detto|no ho detto|intendevo|no intendevo|volevo dire) {number}
    - (mi correggo|doveva essere|hai capito male ho detto|avevo detto) {direction}
  MisheardIntent:
    - non (ho detto|ho mai detto|intendevo|volevo dire) ({direction}|{number}|questo)
    - non è quello che (ho detto|volevo|ho chiesto)
    - "[mi] hai (capito male|sentito male|frainteso)"
  NotThatIntent:
    - non (eliminare|eliminarlo|eliminarli) [niente|nulla|i miei dati]
    - non (voglio|devi) eliminare [niente|nulla]
    - non ho detto elimina
    - (non|non andare|non voglio andare|tutto tranne|non andiamo|niente|non voglio) {direction}
    - (non vado|non ci vado|non muoverti|mai|non girare|evita) {direction}
    - non (devo|posso|dobbiamo) andare {direction}
  WhatWasHeardIntent:
    - (cosa|che cosa|che) (hai sentito|hai capito|ho detto|ho appena detto)
    - (dimmi cosa hai sentito|mi hai sentito|cosa pensi che abbia detto)

  ActIntent:
    - (posso|voglio) (combattere|attaccare|volare|ruggire)
    - (attacca|vola|teletrasportami|scavalca il muro|lancia un sasso|raccontami una barzelletta)
  ItemsIntent:
    - "[apri|controlla|mostrami] (l'inventario|lo zaino)"
    - (usa|compra|prendi) (un oggetto|una pozione|lo scudo|la spada)
    - (inventario|raccogli la chiave|ho delle armi|che oggetti ho)
  DiagonalIntent:
    - "[vai|posso andare|muoviti] (in diagonale|a nord est|a sud ovest)"
    - vai in diagonale {direction} e {nextDirection}
  SoundIntent:
    - (parla|puoi parlare) (più forte|sottovoce)
    - volume {direction}
    - (alza il volume|abbassa il volume|alza la voce|più forte|metti la musica)
  SlowerIntent:
    - "[parla|puoi parlare|di parlare] (più lentamente|più piano)"
    - (rallenta|più lenta|parli troppo veloce|non così in fretta)
  FasterIntent:
    - "[parla|puoi parlare|di parlare] (più veloce|più velocemente|più in fretta)"
    - (accelera|parli troppo lentamente)
  UsualSpeedIntent:
    - "[torna alla|parla a] velocità normale"
  SoundsOffIntent:
    - (togli|spegni|disattiva) (i suoni|gli effetti sonori)
    - (niente|basta|senza) (suoni|effetti sonori)
  SoundsOnIntent:
    - (attiva|riattiva|accendi|rimetti) (i suoni|gli effetti sonori)
  ChatIntent:
    - (grazie|grazie mille|ciao|buongiorno|meno male|mamma mia|che bello|per un pelo)
    - è (divertente|difficile)

  ThisIsIntent:
    - (sono|mi chiamo|tocca a|passa a) {name}
  PlayerNumberIntent:
    - "[sono il|passa al] giocatore {number}"
  RemoveIntent:
    - rimuovi {name}
  RemoveNumberIntent:
    - rimuovi [il] giocatore {number}
  SwitchPlayerIntent:
    - (cambia|cambiare|cambiamo) giocatore
  WhoIsPlayingIntent:
    - (chi sta giocando|chi gioca|chi sono io)
  MyVoiceIntent:
    - (ricorda|impara|ricordare) la mia voce
  HouseholdScoresIntent:
    - (come siamo andati oggi|punteggi di famiglia|classifica di casa|i nostri punteggi)
  DeleteAllIntent:
    - (cancella|elimina|cancellare) i dati di tutti
  PlayersIntent:
    - "[per] {number} giocatori"
    - (siamo|giochiamo|giocare) in {number}
    - "[modalità] multigiocatore"
    - (giochiamo insieme|può giocare anche un amico|posso giocare contro mio fratello)
  YesterdayScoresIntent:
    - (come siamo andati ieri|chi ha vinto ieri|i punteggi di ieri|la classifica di ieri)
  YesterdayIntent:
    - "[la|gioca la|facciamo la] sfida di ieri"

  SkipIntent:
    - salta [pure|questo|le iniziali|il punteggio|il tutorial|la lezione]
    - (passo|niente iniziali|senza iniziali|anonimo|resto anonimo)
  WaitIntent:
    - aspetta [un attimo|un momento|un secondo|per favore]
    - (fammi pensare|lasciami pensare|ci sto pensando|sto pensando|devo pensarci)
    - "[dammi|solo] un (attimo|momento|secondo|minuto)"
    - (pausa|mi serve più tempo)
  DontKnowIntent:
    - non [lo] so
    - (non ne ho idea|non ho idea|non saprei)
    - non sono (sicuro|sicura)
    - (l'ho dimenticato|non mi ricordo|non me lo ricordo|ho perso il conto)
  GiveUpIntent:
    - mi (arrendo|ritiro)
    - (rinuncio|abbandono|getto la spugna|ci arrendiamo)
  CarryOnIntent:
    - (riprendi|continua|riprendere|continuare|continuiamo|riprendiamo) [la partita|la mia partita|a giocare]
    - (torna alla partita|rieccomi)
    - (riprendi|riprendere) da dove (ero rimasto|eravamo rimasti)
  NewGameIntent:
    - "[una|inizia una|iniziare una|facciamo una|fare una] nuova partita"
    - (inizia|iniziare|facciamo|fare) una partita
    - (partita nuova|nuovo gioco|partita classica)
  LetsPlayIntent:
    - (giochiamo|gioca|giocare|inizia|iniziamo|cominciamo)
  PlayAgainIntent:
    - (gioca|giochiamo|giocare|proviamo) (ancora|di nuovo)
    - (un'altra partita|rigioca|riprova|riproviamo|rivincita)
  OneMoreIntent:
    - (ancora uno|ancora una volta)
  AgainIntent:
    - (ancora|di nuovo)
  LevelIntent:
    - "[il|gioca il|vai al|giocare il] (prossimo livello|livello successivo)"
    - "[il|gioca il|vai al|giocare il] livello {number}"
  NextPuzzleIntent:
    - "[dammi|facciamo] (il prossimo|un altro|un|un nuovo) (enigma|rompicapo)"
    - (prossimo enigma|prossimo rompicapo|prossimo puzzle|enigmi|modalità enigmi)
  EasierIntent:
    - "[qualcosa di|un po'|un enigma|fallo] più facile"
  HarderIntent:
    - "[qualcosa di|un po'|un enigma|fallo] più difficile"
  DailyIntent:
    - "[la|gioca la|facciamo la|fare la|giocare la] sfida (del giorno|di oggi|giornaliera|quotidiana)"
    - (l'enigma|la partita) (del giorno|di oggi)
  TeachIntent:
    - (insegnami|insegnarmi) [a giocare|il gioco|come si gioca]
    - "[avvia il|il] tutorial"
    - (lezione|fammi vedere come si gioca)
  RulesIntent:
    - "[quali sono le|dimmi le|spiegami le|leggi le|spiegarmi le|le] (regole|istruzioni)"
    - come (si gioca|si vince|funziona|funziona il gioco)
    - (in cosa consiste il gioco|qual è lo scopo del gioco)
  ModesIntent:
    - a (cosa|cos'altro) (posso|possiamo) giocare
    - (che|quali) (giochi|modalità) ci sono
    - (modalità|modalità di gioco|menu|menu principale|qualcos'altro)
  HighScoreIntent:
    - "[qual è il|dimmi il|il] (record|punteggio più alto|miglior punteggio)"
    - "[dimmi la|mostrami la|leggi la|la] classifica"
    - "[quali sono i|dimmi i|i] (migliori punteggi|punteggi più alti)"
    - (quali sono i record|i record)
    - chi (ha|detiene) il (record|punteggio più alto)
  DailyScoresIntent:
    - "[dimmi la|mostrami la|la] classifica (di oggi|del giorno|della sfida del giorno)"
    - "[dimmi i|quali sono i|i] (punteggi|migliori) di oggi"
    - chi (sta vincendo|è in testa|è primo) (oggi|nella sfida del giorno)
  WhoLeadsIntent:
    - chi (sta vincendo|è in testa|ha vinto)
    - come va il torneo
  OtherGameIntent:
    - (riprendi|riprendere) l'altra partita
    - torna all'altra partita
  ResumeMatchIntent:
    - (riprendi il|riprendere il|torna al) torneo
  StatsIntent:
    - "[quali sono|dimmi|mostrami] (le mie statistiche|i miei record|i miei risultati|i miei progressi)"
    - "[qual è] (la mia serie|il mio record|il mio miglior punteggio|il mio record personale)"
    - (statistiche|come sto andando|a che livello sono|come me la cavo)
    - quante partite ho (vinto|giocato)
  WhereAmIIntent:
    - dove (sono|siamo|mi trovo|ci troviamo) [adesso]
    - "[qual è|dimmi] la (mia|nostra) posizione"
    - (in che casella sono|dimmi dove sono)
  LostIntent:
    - (mi sono perso|mi sono persa|ci siamo persi)
  HintIntent:
    - "[un|dammi un|mi serve un|mi dai un] (suggerimento|indizio|aiutino|consiglio) [per favore]"
    - (sono bloccato|sono bloccata|dammi una mano|cosa mi consigli)
  UndoIntent:
    - (annulla|cancella|ritiro) (la mossa|l'ultima mossa|la mia mossa|l'ultimo passo)
    - (indietro|torna indietro|torniamo indietro|annulla mossa)
    - torna indietro di una mossa
  MoveCountIntent:
    - quante mosse [mancano|restano|rimangono|ho fatto|abbiamo fatto|mi restano|ci sono ancora]
    - (mosse rimaste|quante ne mancano|a che mossa siamo)
  BriefModeIntent:
    - "[attiva la|usa la|passa alla|la] modalità (breve|rapida)"
    - (sii breve|parla meno|parla di meno)
    - (falla corta|risposte più brevi|parli troppo|meno dettagli)
  FullModeIntent:
    - "[attiva la|usa la|passa alla|la] modalità (completa|normale)"
    - (disattiva la modalità breve|parla di più|descrizioni complete|più dettagli)
  # The word that agrees to a deletion is in a slot, so that hearing can check what was said.
  # NotThatIntent has its negations. Its values are in consent.toml.
  DeleteIntent:
    - "{act}"
  DeleteDataIntent:
    - (cancella|elimina|cancellare|eliminare) [tutti] i miei (dati|progressi)
    - (dimenticami|cancella il mio profilo)

  WordsIntent:
    - "{words}"

words:
  agreement:
    - "[è] (giusto|corretto)"
    - (sì facciamolo|vai pure|perché no|sì volentieri|sono pronto|sono pronta|sono sicuro|sono sicura)
    - (ci sto|sì ovvio|sì confermo|sì dai|come no|proprio così)
  doubt and denial:
    - è (del tutto|proprio|certamente) (sbagliato|falso)
    - (sì|certo|va bene|ok) (ma non ora|ma aspetta|però mai)
    - (forse|può darsi|dipende|difficile dirlo|ne dubito)
    - (perché dovrei|chi ha detto di|devo davvero) eliminare
  hesitation:
    - (ehm|mmm|beh|mah|allora|dunque|vediamo|ehm vediamo un po')
    - (ehm|mmm|beh|mah|dunque|vediamo) (sinistra|giù|vai a destra|su direi|sette|sì|no)
    - (ok allora andiamo giù dai|quindi mi sa che salgo|io direi di andare a sinistra|dai scendi)
    - (va bene spostiamoci di una casella a sinistra|a questo punto provo verso l'alto)
    - (sto pensando a otto|la riga sei va bene|che ne dici di destra|questa volta scendo io)
    - (uffa|vabbè|comunque|accidenti|cavolo|mannaggia|evviva|peccato|oddio|dai|daje|perfetto)
    - (la prossima mossa è giù|muoverei la pedina verso il basso|un altro passo a destra)
    - (tocca a me vado su|scendi di sotto|sali verso l'alto|penso che andrò a sinistra|mi butto a destra)
  politeness:
    - (puoi|potresti|per favore puoi|ti dispiace) (spostarmi a sinistra|scendere|andare a destra|mettere dodici)
    - (a sinistra|giù|cinque|venti) (grazie cara|se non ti dispiace|per cortesia|per piacere|dai)
    - (sì|no) (grazie mille|ti ringrazio|cara|guarda|alexa)
  second thoughts:
    - (sinistra|su|a destra|giù) (no|anzi|no aspetta|cioè|no scusa) (giù|a sinistra)
    - (vai a destra no vai su|giù di due anzi tre|due a sinistra scusa tre|in alto due no tre)
    - (sette|quaranta|dodici) (no|scusa volevo dire|anzi facciamo|o meglio) (otto|quattordici)
    - (sì anzi no|no anzi sì|no aspetta sì|a bi ci no a bi di)
    - (tocca a me|sei andata giù) (allora sinistra|quindi io vado a destra)
    - (otto anzi nove per nove|cinque per cinque no aspetta sei|erre enne no erre emme ti)
  corrections:
    - (sinistra|giù|ho detto destra|volevo andare su) non (a destra|giù)
    - non (a sinistra|su|cinque) (vai a destra|ma giù|ho detto sei)
    - (no no|ehi|hai sbagliato|guarda che|hai sentito male) (ti ho detto sinistra|era giù|io volevo salire)
    - (non ho detto destra ho detto giù|no non di là vai a sinistra|scusa intendevo su)
    - (ops|scusa|aspetta) (facciamo quattro invece|cambia in sei|preferisco partire dall'alto)
    - non (ho detto|intendevo|volevo) (giù ma su|sinistra volevo destra)
    - (scusa|no) ho detto (acca bi ci|riga quattro|sei per sei mosse dieci|il lato sinistro)
  several steps:
    - (giù giù|sinistra sinistra sinistra|destra giù destra|su e ancora su|a sinistra poi giù poi destra)
    - (giù di due|uno a sinistra|tre passi a destra) (poi su poi sinistra|e dopo due giù|poi scendi un passo)
    - (altri due|ancora tre passi|un paio di passi a sinistra|ancora uno a destra|scendi ancora)
    - (continua a sinistra fino al muro|prima a destra poi giù|a destra fino al bordo)
    - (faccio|andiamo|puoi andare|portami) (su due volte|a destra poi giù ancora|di nuovo giù)
    - (sinistra|a destra|su|giù) (ancora|di nuovo|altre due volte|per tre caselle)
    - (mettiamo che|supponiamo che) (io scenda|vada a sinistra e poi su)
    - (uno giù tre a destra e uno su|scendi di uno poi destra due poi sali)
  numbers:
    - (uno due sette|due zero cinque|tre cinque|una decina|una ventina di mosse)
    - (la terza|l'ultima|quella in mezzo|seconda riga terza colonna|l'ultima riga|proprio al centro)
    - (mi viene|a me risulta|più o meno|siamo finiti sul|sono quasi sicuro che sia|mi sa) (nove|sessantadue)
    - (sei va benissimo|otto dovrebbero bastare|una dozzina|nove se non sbaglio|fammene fare dieci)
    - (siamo nella|è la|prendo la|mettimi nella|vada per la) (prima|quarta|settima|ultima) (casella|riga|colonna)
    - (sette|dodici|trenta) (bastano|può andare|secondo i miei calcoli|in tutto|in totale|per me|mi pare)
    - (ho contato|sarà mica|facciamone|ne voglio|potrebbe essere|vada per|io dico il) (sessantatré|otto)
    - (cinque|dieci) (va bene|vanno bene|si può fare)
  initials:
    - (leo|ugo|mrc|ada|abc|metti max|chiamami teo|scrivi pure gio|il mio nome è eva)
    - (doppia a bi|gi doppia erre|tripla ics|bi come bologna|emme di mamma|a come ancona bi come bari)
    - (ehm|allora|facciamo|sarebbero|segnami come|no dovrebbe essere) (cappa elle emme per favore|di pi vu grazie)
    - (usa|metti|prova|no) (leo|ale|doppia gi esse|e poi gi poi o)
    - (emme di milano erre di roma ti torino|no è a bi di|no gi erre ti|no sono elle pi esse)
  answers with reasons:
    - (sì|certo|ok) (non ho mai giocato|mi piacerebbe|facciamone un'altra|buttala pure|spiegami tutto)
    - (sì|sì sì) (voglio una partita nuova|chiudila|ricominciamo|riprendiamo da lì|sono quelle|salva)
    - (no|no no|no grazie) (conosco le regole|ho già giocato|tieni la partita|per oggi basta|so già come si gioca)
    - "no (non chiuderla|voglio continuare|c'è una lettera sbagliata|facciamone una nuova|continuiamo questa)"
    - (non voglio la lezione|non mettere il mio nome|preferisco di no|non mi serve un suggerimento)
    - (sì|dai|certo|va bene|ma sì) (vai|proviamo|perché no dai|sono sicuro grazie|tutto giusto|andiamo)
    - "no (lascia stare|non quella|non mi va|niente lezione|oggi no|sono a posto|non sono giuste)"
    - (lascia stare|lascia perdere|non importa) (il nome|il punteggio|le iniziali|andiamo avanti)
    - (sono|non sono) (tutte sbagliate|proprio quelle|giuste|le mie iniziali)
    - (non voglio riprendere|non voglio smettere|non ricominciare|non mi interessa la classifica)
    - (pubblicalo|non serve|so già giocare|no giochiamo subito|sì insegnami|sono confuso|non ci capisco più niente)
    - (fammi vedere come|mostrami il percorso fatto|cinque e venti|non ho tenuto il conto)
  two requests:
    - (aspetta|scusa|un attimo|oddio|senti) (dov'ero|cos'hai detto|dove vado adesso|quanto manca)
    - (mi sono perso|non ricordo|non ne ho idea|troppo difficile) (dico cinque|dimmelo tu|mi arrendo)
  regional:
    - (bon|niente|mo|daje|jamme) (vado a sinistra|scendiamo pure|rinuncio|chiudi|famo cinque|son dodici)
    - (a mano destra|me ne vado a sinistra|piglia sopra|a destra non ci andare|sotto no|ma quale destra giù)
    - (ditemi|fatemi sentire|mi ripetete) (le mosse fatte|che avete capito|dove stiamo|la classifica)
  young:
    - (freccia su|sprint a destra|sparo tre|skippa il tutorial|aspe un sec|zero idee|lo so lo so cinque)
  asides:
    - (lei dice|mio figlio vuole|la nonna dice|abbiamo deciso|i bambini vogliono) (sinistra|quattro|andare giù)
    - (vai a sinistra|giù|sei|sì) (attento al gatto|zitti voi|che arriva il fuoco|così non mi vedono)
  remarks:
    - (metti su il caffè|chi ha lasciato la porta aperta|è pronta la cena|hai visto i miei occhiali)
    - (non dicevo a te parlavo col cane|arrivo tra un minuto|abbassa la televisione|butta la pasta)
    - (sei troppo forte per me|mi fuma il cervello|che bella giornata|sei proprio brava|ci sei)
    - (santo cielo|così non vale|lo sapevo|che ansia|mi piace questo gioco|che fatica)
    - smettila di (dare calci|ridere|urlare|saltare sul divano)
    - (batti il cinque|evvai ho vinto|hai sentito papà|scendi dal divano|vieni su a dormire|sono stanco|ho fame)
  loose requests:
    - (possiamo|potrei|vorrei|mi va di|fammi|voglio)
      (farne una nuova|passare al livello dopo|rifare questo livello|provare quella di oggi|risentire|allenarmi un po'|restare dove sono)
    - (dammi|dimmi|ricordami|leggimi|fammi sapere)
      (la disposizione|dove sta tutto|tutto di nuovo|cosa abbiamo fatto|a che punto siamo)
    - cosa (avrei dovuto fare|bisogna fare qui|ti è arrivato|vuoi sapere|c'è d'altro da provare|faresti tu)
    - come (dovevo fare|te lo dico|è successo|facevo a saperlo|si calcola il punteggio|sono messo)
    - (dove|perché) (ho sbagliato io|mi sono confuso|sono finite|siamo arrivati lì)
    - (c'è un tutorial|sono vicine a me|abbiamo quasi finito|è permesso|manca ancora molto)
    - (ripeti|rifai|rileggi|ridimmi) (quel passo|lo stesso livello|l'ultima cosa|la stessa mossa|la domanda)
    - (è impossibile|non ce la faccio|basta|lascia stare questa) (mi arrendo|iniziamone una nuova|smettiamo)
    - (non muoverti|resto fermo un turno|niente lezione|una nuova|una riga qualsiasi|come vuoi tu) (per favore|stavolta)
    - (devo andare|devo scappare|ho finito|basta così|è tutto grazie|ciao ciao|a domani|è ora di dormire)
    - (chiudi che devo cenare|spegni tutto usciamo|continuiamo domani|non voglio più giocare)
    - (vai a nordest|portami volando nell'angolo|quali sono i miei totali|in che senso|quante cosa)
    - (spiegami com'è fatta la griglia|come sono andati gli altri oggi|che numero di mossa è)
    - (dammi le coordinate|da che parte mi suggerisci di andare|i punteggi migliori di sempre)
    - (chi ha vinto la sfida di oggi|a destra è pericoloso o no|quanti passi per uscire)
  single words:
    - (volentieri|ovvio|confermo|negativo|sicuro|assolutamente|magari|benissimo|ottimo)
    - (naturalmente|macché|figurati|nossignora|sissignora|idem|uguale|riavvolgi|disfa|spegniti)
    - (stacca|addio|buonanotte|interrompi|termina|rileggi|ridillo|richiedi|prego|eh|chissà|mollo)
    - (desisto|teletrasporto|scava|nuota|balla|canta|casuale|qualsiasi|indifferente|coordinate)
    - (posizione|progressi|vittorie|primati|graduatoria|comandi|opzioni|regolamento|velocizza)
    - (adagio|stringi|nuova|bis|ritenta|avanti|prosegui|pubblica|salva|saltalo|sbagliate|giuste)
    - (buttala|tienila|attendi|calma|caspita|uau|urrà|pazienza|fantastico|aiutaci|suggerisci)
    - (immobile|dozzina|centro|ultima|dimensioni|zitti|silenzio|complimenti|salve|buonasera|capito)
    - (piano|vai|andiamo|forza|proviamo|facciamolo|la prima|la seconda|la quarta|la quinta)
    - (la sesta|la settima|la ottava|la nona|l'ottava|terza|sesta)
  ordinals:
    - (parto a destra dalla seconda riga|parto a destra alla nona colonna)
    - (parto da sotto dalla seconda riga|parto da sotto alla nona colonna)
    - (parto in alto dalla seconda riga|parto in alto alla nona colonna)
    - (parto da sinistra dalla seconda riga|parto da sinistra alla nona colonna)
    - (comincio a destra dalla seconda riga|comincio a destra alla nona colonna)
    - (comincio da sotto dalla seconda riga|comincio da sotto alla nona colonna)
    - (comincio in alto dalla seconda riga|comincio in alto alla nona colonna)
    - (comincio da sinistra dalla seconda riga|comincio da sinistra alla nona colonna)
    - (inizio a destra dalla seconda riga|inizio a destra alla nona colonna)
    - (inizio da sotto dalla seconda riga|inizio da sotto alla nona colonna)
    - (inizio in alto dalla seconda riga|inizio in alto alla nona colonna)
    - (inizio da sinistra dalla seconda riga|inizio da sinistra alla nona colonna)
    - (vai fino alla prima riga|vai fino alla quinta riga|vai fino alla sesta colonna)
    - (vai fino alla ultima colonna|scendi fino alla prima riga|scendi fino alla quinta riga)
    - (scendi fino alla sesta colonna|scendi fino alla ultima colonna|sali fino alla prima riga)
    - (sali fino alla quinta riga|sali fino alla sesta colonna|sali fino alla ultima colonna)
    - (corri fino alla prima riga|corri fino alla quinta riga|corri fino alla sesta colonna)
    - (corri fino alla ultima colonna|a destra fino alla prima riga|a destra fino alla quinta riga)
    - (a destra fino alla sesta colonna|a destra fino alla ultima colonna)
    - (cosa c'è nella seconda riga|cosa c'è nella settima colonna|cosa c'è nella prima fila)
    - (cosa c'è sulla seconda riga|cosa c'è sulla settima colonna|cosa c'è sulla prima fila)
    - (descrivi la seconda riga|descrivi la settima colonna|descrivi la prima fila)
    - (com'è la seconda riga|com'è la settima colonna|com'è la prima fila|leggimi la seconda riga)
    - (leggimi la settima colonna|leggimi la prima fila|portami alla seconda riga)
    - (portami alla settima colonna|portami alla prima fila|siamo sulla seconda casella)
    - (siamo sulla quinta casella|siamo sulla nona casella|fai la quarta|fai la sesta)
    - (che ci sta alla riga sei|che ci sta nella colonna due|dimmi un po' della riga tre)
    - (arriva alla colonna otto|mettiti in riga due)
  questions:
    - (se si può riprendere|se mi fai continuare|se c'è una sfida|se le fiamme sono lontane)
    - (se posso avere un aiuto|se ho vinto qualcosa|se mi porti a destra|se vado giù sono salvo)
    - (se salissi|se ne fanno dieci|e se scendessimo|e se provassi di là|e chi se ne ricorda)
    - (se vado su sono al sicuro|se non sbaglio è sette|quante vittorie ho|quante ne ho perse)
    - (quante volte ho vinto|quante lettere vuoi|quante ne servono|quante ne abbiamo fatte)
    - (quante ne devo dire|quante sono|quanti turni restano|quanti passi ho fatto)
    - (quanti giorni di fila ho|quanti livelli ho finito|quanti modi ci sono)
    - (a quante partite siamo|a quante vittorie sono|quanto manca alla fine|quanto dura ancora)
    - (quanto è lontano il fuoco|quanto sono vicine le fiamme|quanto per quanto era)
    - (quanto è difficile|manca molto|manca tanto|manca poco|cos'è che volevi)
    - (cos'è che mi hai chiesto|cos'è che devo dire|cos'è che hai capito|cos'è che è successo)
    - (cos'è un lato|cos'è una riga|cos'è sta roba|cos'è che fai|eh cos'era|com'è che si fa)
    - (com'è che era|com'è che funziona|dov'è che siamo|dov'è che devo arrivare|che regole ha)
    - (che giochi hai|che si può fare qui|che numero hai capito|che mi dici|che livello è)
    - (che vuol dire|che devo mettere|che bello questo|che difficile che è|che roba)
    - (a che si può giocare|a che gioco giochiamo|a che punto sono|a che punto della partita siamo)
    - (cosa c'è da giocare|cosa altro si può fare|cosa vede da lì|cosa mi hai chiesto prima)
    - (quali modalità hai|quali modalità posso provare|chi sta primo|chi è il campione)
    - (chi ha fatto più punti oggi|chi ha giocato prima|chi ha aperto|chi ha spento tutto|dove sto)
    - (dove stiamo|dove stavo|dove sta il fuoco|dove son finito|in quale casella sto)
    - (il fuoco dov'è|il fuoco da dove arriva|le fiamme dove stanno|le fiamme sono lontane)
    - (le fiamme da che lato sono|l'uscita dov'è|l'uscita quanto dista|iniziali di chi)
    - (iniziali di che|la classifica com'è|la classifica che dice)
  routes:
    - (uno sotto quattro a destra e due giù|due sopra quattro a destra e due giù)
    - (a destra se è possibile|a destra se si può|a destra se puoi|ho detto bi ci di)
    - (ho detto emme a erre|boh cinque|boh direi otto|boh sinistra|che sfida c'è oggi)
    - (che sfida hai oggi|non ho mica capito|non ho mica sentito bene|che risposta hai capito)
    - (che lettere hai capito)
  loose answers:
    - (fai te|fai un po' tu|fai come vuoi|fai partire una partita|fai una partita da capo)
    - (fai quella di oggi|fai finta di niente|fai pure|fai piano|fai il bravo|faccio senza)
    - (faccio da solo|faccio due conti|faccio una pausa|vai più piano|vai tranquilla)
    - (vai di traverso|vai con la sfida|vai vai vai|vai col prossimo|vai a dormire|vai avanti tu)
    - (vado a cucinare|vado a memoria|vado a caso|vado a letto|andiamo a cena|andiamo avanti)
    - (andiamo in obliquo|solo cinque|solo dodici mosse|solo sette grazie|solo otto|da sei grazie)
    - (da sei per piacere|da quattro grazie|da quattro per piacere|da otto grazie)
    - (da otto per piacere|giochiamo su un quattro per quattro|giochiamo su un otto per otto)
    - (una da tre|una da nove|griglia sei mosse venti|griglia sei mosse dodici)
    - (griglia otto mosse venti|griglia otto mosse dodici|tre sicuro|tre di sicuro|tre tondi)
    - (tre ovviamente|tre precisi|nove sicuro|nove di sicuro|nove tondi|nove ovviamente)
    - (nove precisi|venti sicuro|venti di sicuro|venti tondi|venti ovviamente|venti precisi)
    - (facile due|facile nove|sì sicuro|sì sicurissimo|sì certo|sì va bene|magari sì|magari grazie)
    - (magari dopo|magari domani|non ancora|non adesso grazie|non è giusto dai|non vale)
    - (non mi va più|non ci credo|non salvare|quella del giorno|quella di oggi|quella di prima)
    - (quella salvata|quella vecchia|quella nuova|la missione di oggi|classifica giornaliera)
    - (classifica mondiale|classifica generale|la top ten|partenza a caso|partenza qualsiasi)
    - (mappa intera|mappa per favore|posizione attuale|posizione fiamme|posizione del traguardo)
    - (a sinistra al massimo|a sinistra fin dove si può|a sinistra fin dove arrivi)
    - (a sinistra a manetta|a sinistra finché non sbatti|giù al massimo|giù fin dove si può)
    - (giù fin dove arrivi|giù a manetta|giù finché non sbatti|destra al massimo)
    - (destra fin dove si può|destra fin dove arrivi|destra a manetta|destra finché non sbatti)
    - (un'altra volta a sinistra|un'altra volta giù|un'altra volta per favore)
    - (dimmelo un'altra volta|leggile un'altra volta|me lo dici un'altra volta)
    - (un piccolo passo a sinistra|un piccolo passo in basso|e adesso salgo|e adesso scendiamo)
    - (doppio passo a sinistra|du passi giù|torna a dirmelo|torna a spiegare tutto)
    - (torna a parlare come prima|rimetti le spiegazioni lunghe|rimetti la modalità di prima)
    - (parla come prima|parla per intero|parla con calma|resetta tutto|resetta il gioco)
    - (salta tre caselle|salta oltre la buca|salta questa parte|butta giù la roccia)
    - (butta giù tutto|annulla tutto|annulla non salvare niente|annulla per favore)
    - (un momento che conto|un attimo che faccio i conti|un secondo che scrivo)
    - (un minuto che guardo la mappa|un piccolo aiuto|fermi che ci penso|sto fermo qui)
    - (sto ancora contando|sto bene così|sto perdendo|suggeriscimi una mossa|suggeriscimi qualcosa)
    - (m'insegni a giocare|m'insegni tu|eliminate tutti i dati miei|ho detto un'altra cosa)
    - (scrivi rex|scrivi zed|scrivi lu|scrivi pio|metti dino|metti kim|metti abc|doppia enne ti)
    - (doppia esse erre|emme e due ti|emme e doppia ti|elle di livorno u di udine ci)
    - (pi come padova erre come roma o|a di ancona e bi di bari|bravo amore hai fatto il record)
    - (bravo amore sono in classifica|bravo amore ho vinto|guarda nonno hai fatto il record)
    - (guarda nonno sono in classifica|guarda nonno ho vinto|mamma guarda hai fatto il record)
    - (mamma guarda sono in classifica|mamma guarda ho vinto|sono più bravo di te|sono il migliore)
    - (sono negato|sono morto|che fortuna|che paura|che ridere|che sfortuna|che noia|povero me)
    - (ammazza che roba|oddio il sugo|qualcuno apra la porta|domani piove|spegni la luce in cucina)
    - (hai fatto i compiti|luca lascia stare tua sorella)
