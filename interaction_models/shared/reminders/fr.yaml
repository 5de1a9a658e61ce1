# What players say about the daily reminder, and talk of reminders that is not for the game.

slots:
  time: AMAZON.TIME

intents:
  ReminderIntent:
    - (rappelle-moi|rappelle-le-moi|rappelle-nous|préviens-moi|de me le rappeler) [tous les jours|chaque jour] à {time}
    - (rappelle-moi|préviens-moi) à {time} (tous les jours|chaque jour)
    - rappelle-moi (de jouer|le défi du jour) [tous les jours] à {time}
    - (rappelle-le-moi|préviens-moi) chaque {time}
    - "[un|mets un|programme un|crée un] rappel [quotidien] (à|pour) {time}"
    - (change|déplace|mets) (mon|le) rappel à {time}
    - (tous les jours|chaque jour) à {time}
    - (programme|mets|mets-moi|crée|créer|je veux|de créer) un rappel [quotidien] [pour le défi du jour|pour jouer]
    - (rappelle-moi|rappelle-le-moi|préviens-moi) (tous les jours|chaque jour)
    - rappelle-moi (de jouer|de faire le défi|de faire le défi du jour) [tous les jours|chaque jour]
    - "[un] rappel quotidien"
    - (change|modifie|active|changer) (mon|le) rappel
  StopReminderIntent:
    - (arrête|arrêter|annule|supprime|désactive|enlève|d'arrêter) (mon|le) rappel [quotidien]
    - ne me (le rappelle|préviens) plus
    - arrête de me (le rappeler|prévenir)
    - (plus de rappel|plus de rappels)
    - je ne veux plus (de|du) rappel
  MyReminderIntent:
    - (quand|à quelle heure) (est|sonne) (mon|le) rappel
    - "[vérifie|c'est quand] mon rappel"
    - est-ce que j'ai un rappel
    - à quelle heure tu me préviens
    - le rappel est (activé|programmé)
  RoutineIntent:
    - comment (créer|faire|je crée) une routine
    - comment mettre le défi dans une routine
    - "[aide sur les|explique les] routines"
    - le défi peut se lancer (tout seul|automatiquement)
  NotThatIntent:
    - (n'arrête|ne supprime|n'annule) pas (mon|le) rappel
    - ne mets pas de rappel
    - garde mon rappel
  SomeDaysIntent:
    - "[rappelle-moi] seulement (en semaine|le week-end|le lundi)"
    - ne me le rappelle pas (demain|aujourd'hui|le dimanche)
    - saute le rappel de demain
    - rappelle-moi juste une fois

words:
  ReminderIntent:
    - (tu peux|peux-tu|pourrais-tu) me rappeler (le défi|de jouer) (chaque soir|tous les matins|tous les jours)
    - fais-moi signe chaque soir pour que je joue
    - j'oublie toujours le défi alors fais-moi un rappel
    - s'il te plaît rappelle-moi ce jeu à sept heures et demie
    - j'aimerais être prévenu chaque matin à huit heures
    - envoie-moi une notification pour le défi à midi
    - décale plutôt le rappel à huit heures moins le quart
    - il me faut un rappel pour garder ma série
    - fais-moi penser au défi tous les jours
    - je veux le rappel à une autre heure
    - à sept heures et demie du soir
    - huit heures et quart du matin
    - dix-neuf heures trente
  StopReminderIntent:
    - ce rappel m'énerve coupe-le
    - plus besoin de me le rappeler
    - j'en ai assez des rappels quotidiens
    - retire le rappel du défi du jour
    - stoppe les notifications de ce jeu
  MyReminderIntent:
    - tu as bien mis le rappel
    - le rappel est réglé sur quelle heure
    - j'ai toujours un rappel pour le défi
    - dis-moi quand le rappel va sonner
  RoutineIntent:
    - je veux ce jeu dans ma routine
    - ça marche avec les routines
    - ajoute le défi du jour à ma routine
  ChatIntent:
    - rappelle-moi d'appeler maman à six heures
    - rappelle-moi de sortir les poubelles ce soir
    - mets un rappel pour le dentiste vendredi
    - rappelle à papa d'acheter du lait
    - rappelle-moi tous les jours d'arroser les plantes
    - mets le réveil tous les jours à sept heures
    - on mange à sept heures et demie
    - les enfants ont besoin d'une routine
    - j'ai reçu un rappel pour la facture
    - rappelle-moi (de chercher les enfants|de sortir le gâteau) à quatre heures
    - arrête de le lui rappeler
