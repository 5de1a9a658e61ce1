# What players say to both skills in French. en.yaml explains the notation.
#
# A direction may be a verb or carry its preposition: "monte", "à gauche". After "demande à NAME"
# comes "de" and an infinitive, or a noun.

locales: [fr-FR, fr-CA]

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

# Alexa also delivers names that are not listed.
types:
  Name:
    short: emma|léa|léo|hugo|sam|jade|noah|inès|tom|lou
    long: camille|gabriel|raphaël|chloé|mohamed|nathalie|olivier|florence|thomas|sophie
    family: maman|mamie|papi|grand-maman|grand-papa

intents:
  # Samples here add to the phrases that Amazon gives each built-in intent.
  AMAZON.HelpIntent:
    - qu'est-ce que je (dois|peux) (dire|faire)
    - (je dois|il faut) (dire|faire) quoi
    - (que dois-je faire|que puis-je dire|je fais quoi maintenant|quelles sont mes options)
    - comment (répondre|je dois répondre|je fais pour choisir)
    - c'est quoi des initiales
  AMAZON.StopIntent:
    - (j'ai fini|ça suffit|c'est tout) pour aujourd'hui
    - (quitte le jeu|je veux quitter|je veux arrêter|ferme le jeu|d'arrêter)
    - (sauvegarde et quitte|sauvegarde la partie|j'arrête|on arrête|j'arrête de jouer)
  AMAZON.CancelIntent: []
  AMAZON.NavigateHomeIntent: []
  AMAZON.FallbackIntent: []
  AMAZON.RepeatIntent:
    - (qu'est-ce que tu as|qu'est-ce que t'as|qu'est-ce que vous avez) (dit|joué)
    - (tu as|t'as|vous avez) (dit|joué) quoi
    - (tu peux|vous pouvez|pouvez-vous) répéter
    - (quel était ton dernier coup|tu es allée où|c'est à qui de jouer|quelle était la question)
    - (je n'ai|j'ai) (pas|pas bien|rien|mal) entendu
    - (redis|redis-moi ça|répète la question)
  AMAZON.StartOverIntent:
    - (recommence|recommencer|on recommence) (la partie|le niveau|depuis le début|à zéro)
  # A yes arrives without its words, so it has no samples to widen it. Ours are raw values.
  AMAZON.YesIntent: []
  AMAZON.NoIntent:
    - (c'est faux|ce n'est pas ça|c'est pas ça)
    - pas (maintenant|aujourd'hui|pour le moment|vraiment|cette fois)
    - (peut-être plus tard|une autre fois|négatif|absolument pas|surtout pas|je ne crois pas)

  # Alexa cannot know the phase, so each kind of bare word has exactly one intent.
  MoveIntent:
    - "[vers le|vers la|au] {direction}"
    - "{direction} [de] {number} [cases|case|pas|fois]"
    - "{number} [cases|case|pas|fois] [vers le|vers la] {direction}"
  StepIntent:
    - "{direction} (s'il te plaît|s'il vous plaît|je pense|cette fois|merci)"
    - (va|allez|aller|d'aller|je vais|on va|allons|je veux aller|je vais aller) [vers le|vers la|par] {direction}
    - (je|on|de|je veux|j'aimerais|je pars|on part|de jouer|vas-y|fonce|tourne|avance|déplace-toi|je choisis|je prends) {direction}
    - (d'accord|alors|maintenant|plutôt) {direction}
    - (va|je vais|avance|je|on) {direction} de {number} [cases|case|pas]
    - (avance de|va de|fais|fonce) {number} (cases|case|pas) [vers le|vers la] {direction}
  GoToIntent:
    - (en direction du|en direction de la) {direction}
  RouteIntent:
    - "[va] {direction} [[de] {number}] (puis|et|et ensuite) {nextDirection} [[de] {nextNumber}]"
    - "{number} [cases] {direction} (puis|et|et ensuite) {nextNumber} {nextDirection}"
  NumberIntent:
    - "{number} [s'il te plaît|s'il vous plaît]"
    - (numéro|le|la|vas-y|c'est|c'est le|c'est la|peut-être|je pense que c'est|je dirais|disons) {number}
    - (la réponse est|ma réponse est|je dis|ça fait|ça doit être|va pour|je crois que c'est) {number}
    - "{number} (je pense|je crois|peut-être)"
  LeastIntent:
    - (le plus petit|la plus petite|le minimum|minimum|le plus court) [possible]
  MostIntent:
    - (le plus grand|la plus grande|le maximum|maximum|le plus long) [possible]
  PlaceIntent:
    - "[la] {axis} {number}"
    - (ligne|rangée) {row} colonne {column}
    - "[le|dans le] coin {direction} {nextDirection}"
  LettersIntent:
    - "{first}"
    - "{first} {second}"
    - "[c'est|mets|ce sont] {first} {second} {third}"
    - "{first} {second} {third} {fourth}"
    - (la lettre|lettre) {first}
  InitialsIntent:
    - (mes initiales sont|mes initiales c'est|initiales) {first} [{second} {third}]

  # These have samples of their own, so that none of them is nearest to a move.
  WhatIfIntent:
    - (et si|que se passe-t-il si|qu'est-ce qui se passe si|il se passe quoi si) (je vais|je) {direction}
    - (et si j'allais|et si on va|qu'est-ce qu'il y a|il y a quoi|est-ce que je dois aller) {direction}
    - (est-ce que c'est|c'est) (bloqué|dangereux) {direction}
  CanIGoIntent:
    - (je peux|est-ce que je peux|on peut|puis-je) [aller] {direction}
    - (j'ai le droit d'aller|est-ce possible d'aller|est-ce que c'est prudent d'aller) {direction}
    - (c'est|est-ce que c'est) (sûr|libre|sans danger) {direction}
  CorrectionIntent:
    - (non|j'ai dit|non j'ai dit|je voulais dire|non je voulais dire|je voulais aller) {direction} [{number}]
    - (non|j'ai dit|non j'ai dit|je voulais dire|non je voulais dire) {number}
    - (non c'était|j'avais dit|tu as mal compris j'ai dit) {direction}
  MisheardIntent:
    - (je n'ai pas dit|j'ai pas dit|je n'ai jamais dit|j'ai jamais dit) ({direction}|{number}|ça)
    - (ce n'est|c'est) pas ce que (j'ai dit|je voulais|j'ai demandé)
    - (tu as|t'as|tu m'as|vous avez) mal (compris|entendu)
  NotThatIntent:
    - (ne pas|pas|surtout pas|ne rien|ne jamais) supprimer
    - "[ne] supprime (pas|rien|pas mes données|surtout pas)"
    - je [ne] veux (pas|rien) supprimer
    - (pas|surtout pas|évite d'aller|évite de|il ne faut pas aller|ne va pas|va pas|n'allez pas|je ne veux pas aller|je veux pas aller) {direction}
    - (je ne vais pas|je vais pas|on ne va pas|tout sauf|jamais|je ne veux pas|je ne vais plus) {direction}
    - "[ne|je ne] (monte|descends) pas"
  WhatWasHeardIntent:
    - qu'est-ce que (tu as|t'as|vous avez) (entendu|compris)
    - (tu as|t'as) (entendu|compris|capté) quoi
    - (qu'as-tu entendu|qu'avez-vous entendu|qu'est-ce que j'ai dit|dis-moi ce que tu as entendu|tu m'as entendu)

  # What the games cannot do gets a true answer.
  ActIntent:
    - "[je peux|je veux] (attaquer|voler|me téléporter|rugir|creuser)"
    - (lance un sort|raconte-moi une blague|change de couleur)
  ItemsIntent:
    - "[ouvre mon|montre mon|qu'est-ce qu'il y a dans mon] (inventaire|sac à dos)"
    - (utilise|acheter) (un objet|une potion|un bouclier|une épée|un bonus)
    - (ramasse la clé|est-ce que j'ai des armes)
  DiagonalIntent:
    - "[va|je peux aller] (en diagonale|en biais|au nord-est|au sud-ouest)"
    - en diagonale {direction} [et] {nextDirection}
  SoundIntent:
    - "[parle|tu peux parler] (plus fort|moins fort)"
    - (monte|baisse) le (son|volume)
    - volume {direction}
    - mets de la musique
  SlowerIntent:
    - "[parle|parlez|tu peux parler|de parler] (plus lentement|moins vite)"
    - (ralentis|tu parles trop vite|parle pas si vite)
  FasterIntent:
    - "[parle|parlez|tu peux parler|de parler] (plus vite|plus rapidement)"
    - (accélère|tu parles trop lentement)
  UsualSpeedIntent:
    - (vitesse normale|parle normalement|reviens à la vitesse normale)
  SoundsOffIntent:
    - (coupe|désactive|enlève|de couper|sans) les (sons|bruitages|effets sonores)
  SoundsOnIntent:
    - (remets|active|de remettre) les (sons|bruitages|effets sonores)
  ChatIntent:
    - (merci|merci beaucoup|bonjour|oh là là|bien joué|mince|dommage)
    - c'est (amusant|difficile|rigolo)

  # Several players.
  ThisIsIntent:
    - (je m'appelle|moi c'est|je suis|c'est au tour de) {name}
  PlayerNumberIntent:
    - "[je suis le|passe au] joueur {number}"
  RemoveIntent:
    - (supprime|retire) {name}
  RemoveNumberIntent:
    - (supprime|retire) le joueur {number}
  SwitchPlayerIntent:
    - (change|changer|de changer|on change) de joueur
  WhoIsPlayingIntent:
    - (qui joue|qui est-ce qui joue|qui suis-je)
  MyVoiceIntent:
    - (retiens|apprends|de retenir) ma voix
  HouseholdScoresIntent:
    - (nos|les) (scores|pointages) de la famille
    - nos (scores|pointages|résultats)
  DeleteAllIntent:
    - (supprime|efface|de supprimer) les données de tout le monde
  PlayersIntent:
    - "[pour|une partie à|de jouer à] {number} joueurs"
    - "[mode|il y a un mode] multijoueur"
    - (on joue ensemble|on peut jouer à plusieurs|je peux jouer contre mon frère)
  YesterdayScoresIntent:
    - (qui a gagné hier|les scores d'hier|nos résultats d'hier|le classement d'hier)
  YesterdayIntent:
    - "[le|lance le|de lancer le] défi d'hier"

  SkipIntent:
    - (passe|passer) [ça|les initiales|le score|le tutoriel|la leçon]
    - (pas d'initiales|sans initiales|anonyme|je préfère l'anonymat)
  WaitIntent:
    - (attends|attendez) [un peu|une seconde|une minute|un instant]
    - (laisse-moi|laissez-moi|je dois) réfléchir
    - (je réfléchis|un instant|un moment|une seconde|une minute|pause|j'ai besoin de temps)
  DontKnowIntent:
    - (je ne sais|je sais) (pas|plus)
    - (aucune idée|je n'en sais rien|j'en sais rien|j'ai oublié|je ne me souviens plus|j'ai perdu le compte)
    - (je n'ai pas|j'ai pas) (compté|la moindre idée)
  GiveUpIntent:
    - (j'abandonne|abandonner|abandonne|on abandonne|je déclare forfait|je capitule)
    - je donne ma langue au chat
  CarryOnIntent:
    - (reprends|reprendre|de reprendre|continue|continuer|de continuer) [la partie|ma partie]
    - (on reprend|on continue|je suis de retour|reprends là où j'en étais)
  NewGameIntent:
    - "[une|lance une|commence une|de lancer une|de commencer une|je veux une] nouvelle partie"
    - (lance|commence|de lancer|de commencer) une partie
    - (nouveau jeu|partie classique|classique)
  LetsPlayIntent:
    - (on joue|jouer|jouons|commence|commencer|on commence|je veux jouer)
  PlayAgainIntent:
    - (rejouer|rejoue|on rejoue|je veux rejouer|de rejouer|réessayer|je réessaie)
    - (une autre partie|encore une partie|revanche)
  # A step in play, and a game between games.
  OneMoreIntent:
    - (encore une fois|une fois de plus|pareil|la même chose)
  AgainIntent:
    - encore
  LevelIntent:
    - "[le|lance le|passe au|de lancer le] (niveau suivant|prochain niveau)"
    - "[le|lance le|va au|de lancer le] niveau {number}"
  NextPuzzleIntent:
    - "[le|lance le] casse-tête suivant"
    - "[donne-moi|de lancer] (un|un autre|un nouveau) (casse-tête|puzzle)"
    - (casse-tête|une énigme|énigme suivante)
  EasierIntent:
    - "[quelque chose de|un peu|un casse-tête] plus facile"
  HarderIntent:
    - "[quelque chose de|un peu|un casse-tête] plus (difficile|dur)"
  DailyIntent:
    - "[le|lance le|de lancer le|je veux faire le|de jouer au] défi (du jour|quotidien|d'aujourd'hui)"
    - "[le] challenge du jour"
    - "[quel est] le casse-tête du jour"
    - (la partie|la grille) du jour
    - (il y a|tu as|s'il y a|est-ce qu'il y a) un défi [pour] aujourd'hui
  TeachIntent:
    - (apprends-moi|apprenez-moi|de m'apprendre) [à jouer|le jeu]
    - "[le|lance le] tutoriel"
    - (la leçon|montre-moi comment jouer)
  RulesIntent:
    - "[les|quelles sont les|c'est quoi les|explique les|explique-moi les|rappelle-moi les|d'expliquer les] règles [du jeu]"
    - quelle est la règle du jeu
    - comment (on joue|jouer|ça marche|ça se joue|ça fonctionne)
    - (quel est|c'est quoi) le principe
  ModesIntent:
    - à quoi (je peux|on peut|est-ce qu'on peut|puis-je) jouer
    - quels sont les (modes|modes de jeu|jeux)
    - (menu|menu principal|modes de jeu|autre chose)
  HighScoreIntent:
    - "[les|quels sont les|donne-moi les|montre les] (meilleurs scores|meilleurs pointages|records)"
    - (le|quel est le|c'est quoi le) (record|meilleur score|meilleur pointage|classement)
    - qui (a|détient) le (record|meilleur score)
  DailyScoresIntent:
    - "[les|quels sont les|donne-moi les] [meilleurs] (scores|pointages|résultats) (du jour|de la journée|du défi du jour|d'aujourd'hui)"
    - "[le] classement (du jour|du défi du jour)"
    - qui (gagne|est en tête) aujourd'hui
  WhoLeadsIntent:
    - qui (gagne|mène|a gagné|est en tête)
  OtherGameIntent:
    - (reprends|de reprendre) mon autre partie
  ResumeMatchIntent:
    - (reprends|de reprendre) le match
  StatsIntent:
    - "[donne-moi|montre-moi|quelles sont] mes (statistiques|stats)"
    - "[quel est|c'est quoi] mon (record|bilan|meilleur score|meilleur pointage)"
    - (statistiques|ma série|ma progression|mes résultats|comment je m'en sors|je suis à quel niveau)
    - combien de parties j'ai gagnées
  WhereAmIIntent:
    - (où suis-je|je suis où|où je suis|où est-ce que je suis|on est où|où est-ce qu'on est|où sommes-nous)
    - "[quelle est|c'est quoi|donne-moi] ma position"
    - mes coordonnées
  LostIntent:
    - (je suis perdu|je suis perdue|on est perdus)
  HintIntent:
    - "[un|donne-moi un|je veux un|je peux avoir un|j'ai besoin d'un] (indice|conseil) [s'il te plaît]"
    - (un coup de pouce|tu as une suggestion)
  UndoIntent:
    - (annule|annuler) (mon coup|mon dernier coup|le dernier coup|ce coup|mon dernier déplacement)
    - (efface|reprends) mon dernier (coup|mouvement)
    - (reviens|revenir|retour|je veux revenir) en arrière
    - (retour arrière|retour|recule|oups)
  MoveCountIntent:
    - combien de coups [il reste|reste-t-il|il me reste|restants|j'ai joués|j'ai fait]
    - (il reste|il me reste|encore|on en est à) combien de coups
    - (coups restants|il en reste combien|nombre de coups)
  BriefModeIntent:
    - "[active le|passe en|de passer en] mode (bref|court|rapide)"
    - (sois brève|parle moins|tu parles trop|fais plus court|moins de détails|abrège)
  FullModeIntent:
    - "[active le|passe en|de passer en] mode (complet|normal|détaillé)"
    - (désactive|enlève|quitte) le mode (bref|court)
    - (plus de détails|donne-moi plus d'explications)
    - remets (les explications complètes|la version longue|les détails)
  # The word that agrees to a deletion is in a slot, so that hearing can check what was said.
  # NotThatIntent has its negations. Its values are in consent.toml.
  DeleteIntent:
    - "{act}"
  DeleteDataIntent:
    - (supprime|efface|supprimer|de supprimer|d'effacer) (mes données|toutes mes données|ma progression|mon profil)
    - oublie-moi

  # Whatever is like none of the above, for hearing to read.
  WordsIntent:
    - "{words}"

# The values of the raw slot, by kind. They show Alexa what to send there: phrases of one to eight
# words that no intent's slots could hold. None may be a sample.
words:
  agreement:
    - c'est (ça|bien ça|exact|correct|parti)
    - (allons-y|vas-y|on y va|pourquoi pas|volontiers|avec plaisir|je veux bien|ça marche)
    - (et comment|exactement|tout à fait|carrément|évidemment|je confirme)
  doubt and denial:
    - c'est (complètement|tout à fait|absolument) (faux|inexact)
    - (oui|d'accord|bien sûr|ok) (mais pas maintenant|mais attends|que jamais)
    - (peut-être|c'est possible|ça dépend|difficile à dire|j'en doute)
    - (pourquoi|qui a dit|faut-il vraiment) supprimer
  hesitation:
    - (euh|hum|ben|bof|bon|voyons voir|eh bien|coudonc|tiens|bah|pff|voilà|nickel|banco)
    - (euh|hum|ben|bon|oh) (à gauche|en bas|va à droite|je monte je crois|sept|voyons|oui|non)
    - (bon ben on descend alors|euh je vais filer à gauche|allez hop vers le haut)
    - (bon alors je pense que je vais descendre|je dirais bien à droite|on tente la gauche)
    - (un petit coup à droite|direction le nord|cap au sud|je crois que je préfère monter)
    - (prenons la gauche|sur la droite|par le bas|du côté gauche alors|on part vers l'ouest)
  politeness:
    - (tu peux|pourrais-tu|pourriez-vous|merci de) (aller à gauche|descendre pour moi|mettre douze)
    - (à gauche|en bas|cinq|vingt) (ma belle|si possible|je vous prie|merci bien|si tu veux bien)
    - (oui|non) (merci beaucoup|madame|c'est gentil|ma grande|vraiment)
    - je voudrais (aller vers la droite|bien descendre|huit si possible)
  second thoughts:
    - (à gauche|en haut|droite|descends) (non|pardon|non attends|enfin|ou plutôt) (en bas|à gauche)
    - (va à droite non monte|descends de deux non trois|deux à gauche pardon trois)
    - (sept|quarante|douze) (non|pardon je veux dire|non plutôt|ah non) (huit|quatorze)
    - (oui enfin non|non en fait oui|non attends oui|a b c non a b d)
    - (c'est à moi|tu es descendue donc) (bon à gauche|je vais à droite)
  corrections:
    - (à gauche|en bas|j'ai dit à droite|je voulais monter) pas (à droite|en bas)
    - pas (à gauche|en haut|cinq) (va à droite|en bas|j'ai dit six)
    - (non non|mais non|hé|c'est faux|tu t'es trompée) (je t'ai dit à gauche|c'était en bas|je voulais monter)
    - (j'ai pas dit droite j'ai dit bas|non pas par là à gauche|monte pas descends)
    - (oups|pardon|attends) (mets plutôt quatre|je peux changer pour six|je préfère le haut)
    - (pardon|non) j'ai dit (h b c|le haut|ligne quatre|taille six)
  several steps:
    - (bas bas|gauche gauche gauche|droite bas droite|monte et monte encore)
    - (descends de deux|une à gauche|trois à droite) (puis monte puis à gauche|et après deux en bas)
    - (encore deux|trois de plus dans le même sens|monte d'un cran)
    - (continue à gauche jusqu'au mur|d'abord à droite ensuite en bas)
    - (je file|on se déplace|tu peux aller|emmène-moi) (deux fois en haut|à droite puis en bas|encore en bas)
    - (à gauche|à droite|monte|descends) (encore|encore une fois|d'une case|de trois cases merci)
    - (imaginons que|si jamais) je (descends ça donne quoi|monte puis à gauche)
    - (un en bas trois droite deux en haut|deux à gauche puis descends puis deux droite)
  numbers:
    - (un deux sept|deux zéro cinq|double quatre|trois cinq|une dizaine|une vingtaine de coups)
    - (la troisième|la dernière|celle du milieu|deuxième ligne troisième colonne|la ligne du bas|au centre)
    - (ça donne|je trouve|à peu près|on a fini sur|j'arrive à|j'ai compté|mettons) (neuf|soixante-deux)
    - (six ce serait parfait|huit ça ira|une douzaine|neuf si je ne me trompe pas)
    - (on est sur|c'est|je prends|mets-moi sur) la (première|quatrième|dernière) (case|ligne|colonne)
    - (sept|douze|trente) (ça suffit|c'est bien|à mon avis|au total|en tout|pour moi|il me semble)
    - (est-ce que c'est|ce serait pas|on va dire|je tente|on prend|fais-en) (soixante-trois|huit)
  initials:
    - (sam|bob|jrt|léa|abc|c'est tom|mets juste max|appelle-moi luc|inscris zoé)
    - (deux a b|j double r|triple x|b comme bernard|m de maman|a comme arbre b comme ballon)
    - (euh|alors|écris|ce sera|note|non c'est) (k l m merci|d p w s'il te plaît)
    - (utilise|c'est|essaie|non) (léo b|kim|e puis j puis o|a d comme daniel c)
  answers with reasons:
    - (oui|ouais|d'accord) (je n'ai jamais joué|ce serait gentil|on en refait une|efface-la|explique-moi)
    - (oui|ouais) (je veux une nouvelle partie|termine la partie|on recommence|on reprend|c'est bien ça)
    - (non|nan|non merci) (je connais les règles|j'ai déjà joué|garde ma partie|ça suffit pour aujourd'hui)
    - (non|ah non) (n'efface rien|je veux continuer|il y a une erreur|on en commence une nouvelle)
    - (je ne veux pas de leçon|pas la peine de mettre mon nom|je préfère pas|pas besoin d'indice)
    - (oui|ok|ben oui|allez) (vas-y|pourquoi pas|j'en suis sûr|c'est tout bon|c'est parti|enregistre)
    - (non|nan) (laisse tomber|pas celle-là|pas encore|pas de leçon|pas aujourd'hui|ça ira|c'est pas ça)
    - laisse tomber (les initiales|le score|mon nom|cette partie)
    - (je ne veux pas reprendre|je ne veux pas arrêter|ne recommence pas|n'arrête pas|on remet ça)
    - (ce ne sont pas mes initiales|c'est bon|pas besoin|je sais jouer|non on joue direct|j'ai perdu le fil)
  two requests:
    - (attends|pardon|oh là là|bon alors) (j'en étais où|tu disais|je vais où maintenant|il en reste combien)
    - (je suis perdu|je sais plus|aucune idée|trop dur) (alors je dis cinq|dis-le-moi|j'abandonne)
  asides:
    - (elle dit|il veut|mamie pense|on a décidé|les enfants veulent) (à gauche|quatre|descendre)
    - (va à gauche|en bas|six|oui) (attention au chat|chut|taisez-vous les enfants|c'est bientôt l'heure)
  remarks:
    - (mets la table|qui a laissé la porte ouverte|le souper est prêt|tu as vu mes lunettes)
    - (pas toi je parle au chien|j'arrive dans deux minutes|baisse la télé|passe-moi le sel)
    - (tu es trop forte|j'ai mal à la tête|il fait beau aujourd'hui|ha tu m'as presque eu)
    - (mon dieu|c'est pas juste|je le savais|quel suspense|j'adore ce jeu|j'ai eu chaud)
    - arrête (d'embêter ta sœur|de crier|de rire|tes bêtises)
    - (descends du canapé|monte dans ta chambre|c'est dans le tiroir de gauche|papa est en haut)
  loose answers:
    - (moi je veux|moi je dis|perso je prends|nous on choisit|moi ce sera) (monter|la gauche|six|le milieu)
    - (remplace par|corrige en|change pour|rectification|je rectifie) (bas|la droite|neuf)
    - (vas-y|allez|go|ok|d'accord) (fonce tout en haut|mets quarante|droite deux fois|on dit quinze alors)
    - (la case du dessus|celle d'en dessous|la case voisine de droite|un étage plus bas|toujours plus haut)
    - (pas gauche haut|droite pas bas|cinq et pas six|plutôt monter que descendre|ni gauche ni droite)
    - (file|cours|sprinte|glisse|décale-toi|grimpe) (trois cases à gauche|jusqu'en bas|tout à droite vite)
    - (veuillez|ayez la gentillesse de|auriez-vous l'amabilité de|je vous prie de)
      (descendre d'une case|me placer à gauche|noter vingt|répéter cela|patienter un instant)
    - (je pense que|il me semble que|je crois bien que|je parie que|sauf erreur)
      (nous voilà case huit|le total fait trente|je vais monter|ce sera la droite)
    - (après réflexion|tout compte fait|finalement|en fait) (je descends|ce sera sept|non|oui pourquoi pas)
    - (j'ai additionné et|si je compte bien|d'après mes calculs) (ça fait trente|on arrive à douze)
  loose wishes:
    - (je voudrais|j'ai envie de|il faudrait|on pourrait|ce serait bien de)
      (tout reprendre à zéro|faire une pause|passer à la suite|entendre le classement|corriger ça)
    - (fais-moi|file-moi|balance|sors-moi|trouve-moi) (une astuce|le top dix|un truc nouveau|un petit point)
    - (je le refais pour battre mon record|je retente ma chance|allez une petite dernière|même chose qu'avant)
    - (reviens un coup avant|remets-moi où j'étais|ça ne compte pas|fais comme si de rien)
    - (passe le tour|je ne bouge pas d'ici|laisse-moi sur place|on attend un tour|je saute mon tour)
    - (attends je choisis|deux secondes je compte|minute papillon|je cherche encore|ne me presse pas)
    - (départ au hasard|fais à ta guise|ça m'est égal|je te fais confiance|où tu voudras)
    - (on s'en fiche des initiales|je préfère ne rien mettre|ne m'inscris pas|garde ça anonyme)
    - (arrête de tout répéter|épargne-moi les détails|reparle comme avant|redonne toutes les explications)
    - (enlève tout ce que tu sais de moi|remets mon compte à zéro|je veux disparaître du jeu)
    - (fais voler le dinosaure|je peux sauter deux cases|mets un chrono|dessine-moi la grille|parle anglais)
    - (faut faire quoi pour gagner|ça consiste en quoi|à quoi ça sert|quel est l'intérêt|je mets quoi)
    - (c'est du combien sur combien|on en a encore pour longtemps|c'est bientôt la fin|on a fait quoi)
    - (t'as cru que j'ai dit quoi|t'as compris n'importe quoi|tu es sourde|tu fais erreur|mauvais sens)
    - (je suis repéré|je suis coincée|je suis complètement largué|je suis loin du but|je suis à découvert)
    - (décris la map|ça ressemble à quoi ici|elle sortait d'où cette flamme|comment elle m'a eu)
    - (je ne retrouve plus mon chemin|tout se mélange dans ma tête|impossible de m'en souvenir)
    - (on s'arrête là|restons-en là|je vous laisse|éteins-toi|j'en ai assez|sauvegarde on revient après)
    - (je rends les armes|tu as gagné je renonce|c'est fichu pour moi|tant pis dis la solution)
  formal:
    - (je prendrai|je choisirai|nous prendrons|j'opte pour|partons sur) (la ligne deux|le côté droit|une dizaine|le bas)
    - (placez-moi|mettez-moi|je me place|je souhaite partir) (en bas colonne huit|à gauche au numéro deux)
    - (six pour commencer|allons jusqu'à vingt|en bas au numéro deux|douze me conviendrait|contentons-nous de cinq)
    - (oui|non|ma foi oui|eh bien non) (c'est entendu|poursuivons|n'en faites rien|sans façon|faisons cela)
    - (passons cette question|reprenons tout depuis le commencement|commençons une tout autre partie)
    - (vous avez compris de travers|vous m'avez mal entendue|ma langue a fourché|comment dites-vous)
    - (décrivez-moi les environs|relisez-les-moi|indiquez-moi la marche à suivre|accordez-moi un instant)
    - (puis-je|pourrais-je|serait-il possible de|me permettez-vous de) (revenir sur mon coup|réentendre cela|souffler un peu)
    - (qu'entendez-vous par là|qu'attendez-vous de moi|où ai-je fait erreur|que me conseillez-vous)
    - (je reste où je suis|on ne gagne pas à tous les coups|je l'ignore)
  family:
    - (je sais pas|je sais pas moi|aucune idée|je ne sais plus|au pif) (sept|trois peut-être|à gauche)
    - (t'as pas|tu aurais pas|on ferait pas|y aurait pas) (un petit truc pour nous|celui du jour|plus simple)
    - (on va|allez on va|bon on va) (se passer du score|sauter ça|s'arrêter là|dire le milieu|pas y passer la nuit)
    - (dis-nous|rappelle-nous|donne-nous|redis-nous) (d'abord où sont les obstacles|un exemple|notre case|tout ça)
    - (m t d s'il vous plaît|c et puis double t|ça commence par n|la première c'est b|d'abord m ensuite p|ça finit par un s)
    - (retour à gauche|on coupe en biais vers le coin|ça change quoi|on efface tout et on recommence)
    - (de nous remettre la partie d'hier|de retrouver notre partie|de nous faire jouer|ce qu'on peut faire)
    - (et le feu il arrive par où|et la sortie elle est loin|et nous on est où là)
    - (allez on coupe|on sort du jeu|on finit là-dessus) (c'est l'heure du bain|à demain|on va manger)
    - (c'est vous qui avez joué sans moi|laisse jouer ton frère|c'est toi qui dis mon lapin)
  more loosely:
    - (je risque quelque chose|ça craint|y a du danger|c'est jouable) (en descendant|à droite|par le haut)
    - (huit c'est mon dernier mot|ça doit être la sixième case|en bas en quatrième position|envoie la suite)
    - (je retire ce que j'ai dit|t'as entendu l'inverse|qu'est-ce qui m'entoure|elles se rapprochent)
    - (bien volontiers|oh oui|oui oui|avec joie) (on continue|encore|le suivant|on y retourne)
    - (une de cinq et puis vingt déplacements|on va monter à trente|comment faire pour leur échapper)
  to the room:
    - (moi j'adore les tyrannosaures|je suis trop fort|trop facile|qui a joué sur ma partie|c'est trop bien)
    - (chéri|les enfants|maman|lucas|mamie) (viens voir|le téléphone sonne|à table|laisse-moi jouer|ferme la fenêtre)
    - (quelqu'un a sonné|le four est allumé|on mange quoi ce soir|il pleut dehors|où sont mes clés)
    - (elle a une drôle de voix|ce jeu me rend fou|mon café refroidit|ça me rappelle mon enfance)
    - (va te brosser les dents|range tes jouets|rends-lui sa peluche|sors les poubelles|finis ton assiette)
    - (quelle chance|pauvre petite bête|nom d'un chien|ça alors|sacrées flammes|je m'améliore|pas mal du tout)
    - (le chat a renversé son bol|ta sœur dort encore|demain il y a école|j'ai oublié le pain)
    - (tu triches|elle est maligne celle-là|on fait une bonne équipe|c'est pas ton tour|bravo mon grand)
  regional:
    - (heille|ben là|ayoye|fait que) (on s'en va par en bas|c'est-tu mon tour|voyons donc|ma tête)
    - (je peux-tu|on peut-tu|tu peux-tu|ça te tente-tu de) (sauter une case|me redire ça|changer de grandeur)
    - (c'est-tu|y a-tu|je suis-tu) (correct|quelque chose là|encore loin|à la vue)
    - (septante-deux il me semble|nonante au total|tantôt peut-être|ça me goûte|pantoute|c'est en plein ça)
  loose questions:
    - (c'est quoi|c'était quoi|ça veut dire quoi) (déjà|les commandes|cette histoire|ce que tu demandes)
    - (il est où|elle est où|c'est par où|où se trouve|où se cache) (déjà|mon dinosaure|ce truc|le danger)
    - (ça marche comment|ça se passe comment|on fait comment pour) (les initiales|répondre|bouger|ici)
    - (je ne comprends|je comprends|je ne vois|je ne sais) (pas ce que tu veux|plus rien|pas quoi répondre)
    - (peux-tu me|pourriez-vous me|tu pourrais me)
      (redire tout ça|dire où j'en suis|donner un petit tuyau|laisser du temps)
    - (j'aimerais|je voudrais bien|je souhaiterais) (savoir ce qu'il reste|connaître la suite|voir autre chose)
    - (montre-moi donc|explique-moi|dis-moi donc) (comment ça marche|un peu tout ça|ce qu'il faut faire)
    - (on est passés par où|je passe mon tour|grimpe sur le mur|remets tout comme avant|efface ça)
    - (regarde maman|tu as vu papa|viens voir) (j'ai gagné|je suis au classement|comme c'est beau)
  loose requests:
    - (on peut|je pourrais|y a moyen de|j'aimerais|je vais|et si on allait)
      (en faire une nouvelle|changer de niveau|refaire ce niveau|essayer celui du jour|réécouter ça|rester ici)
    - (donne-moi|dis-moi|rappelle-moi|lis-moi|montre-nous)
      (la disposition|où tout se trouve|tout ça encore|ce qu'on a fait|où on en est)
    - qu'est-ce (que j'aurais dû faire|qu'on attend de moi|que tu as noté|qu'il y a d'autre)
    - comment (il fallait faire|je te le dis|c'est arrivé|je pouvais savoir)
    - (où|pourquoi) (je me suis trompé|j'ai raté|elles sont passées|ça déjà)
    - est-ce (qu'il y a un tutoriel|qu'elles sont proches|que c'est bientôt fini|que c'est permis)
    - (répète|rejoue|refais|relis) (ce coup|le même niveau|ça encore une fois|la fin|pareil)
    - (c'est impossible|je n'y arrive pas|c'est fichu|oublie celle-là) (j'abandonne|on en relance une|on arrête)
    - (ne bouge pas|je garde ma position|une nouvelle|n'importe laquelle|comme tu veux|ferme le jeu)
      (s'il te plaît|cette fois)
    - (je dois y aller|faut que je file|j'ai fini|on a terminé|ça suffit|c'est tout merci)
    - (à plus tard|à demain|bonne nuit|c'est l'heure de dormir|on continuera demain)
    - (tu ferais quoi à ma place|par où fallait-il passer|le feu est près de moi)
    - (mes quoi|combien de quoi|entre combien et combien|c'est le combientième coup)
    - (qui a gagné le défi du jour|à droite ça passe ou pas|c'est ridicule|j'ai faim)
