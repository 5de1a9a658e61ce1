# What players say about the daily reminder, and talk of reminders that is not for the game.

slots:
  time: AMAZON.TIME

intents:
  ReminderIntent:
    - (recuérdamelo|recuérdame|recuérdanos|avísame|que me avise|que me lo recuerde) [todos los días|cada día] a (la|las) {time}
    - (recuérdamelo|recuérdame|avísame) a las {time} (todos los días|cada día)
    - recuérdame (jugar|el reto del día) [todos los días] a las {time}
    - (recuérdamelo|avísame) (cada|por la) {time}
    - "[pon un|crea un|un] recordatorio [diario] (a|para) las {time}"
    - (cambia|mueve) (mi|el) recordatorio a las {time}
    - (todos los días|cada día|a diario) a las {time}
    - (pon|ponme|crea|programa|quiero|que ponga) un recordatorio [diario] [para el reto del día|para jugar]
    - (recuérdamelo|recuérdanoslo) [todos los días|cada día]
    - (recuérdame|avísame) (todos los días|cada día)
    - recuérdame (jugar|jugar el reto|el reto del día) [todos los días|cada día]
    - "[un] recordatorio diario"
    - (cambia|activa|cambiar|activar) (mi|el) recordatorio
  StopReminderIntent:
    - (quita|quitar|cancela|borra|elimina|desactiva|detén|que quite) (mi|el) recordatorio [diario]
    - (deja de recordármelo|deja de avisarme)
    - "[ya] no me (lo recuerdes|avises) más"
    - (sin recordatorio|no más recordatorios)
    - ya no quiero el recordatorio
  MyReminderIntent:
    - (cuándo|a qué hora) (es|suena) (mi|el) recordatorio
    - "[consulta|revisa] mi recordatorio"
    - (tengo|tenemos) [un|algún] recordatorio
    - a qué hora me avisas
    - está (puesto|activo) el recordatorio
  RoutineIntent:
    - cómo (creo|hago|crear) una rutina
    - cómo pongo el reto en una rutina
    - "[ayuda con las|explícame las] rutinas"
    - puede empezar el reto (solo|automáticamente)
  NotThatIntent:
    - no (quites|borres|canceles) (mi|el) recordatorio
    - no pongas un recordatorio
    - deja el recordatorio como está
  SomeDaysIntent:
    - "[recuérdamelo] solo (entre semana|los fines de semana|los lunes)"
    - no me lo recuerdes (mañana|hoy|los domingos)
    - salta el recordatorio de mañana
    - recuérdamelo solo una vez

words:
  ReminderIntent:
    - mejor recuérdamelo a las siete y media
    - quiero que me recuerdes (el reto|jugar) (cada tarde|por la mañana|todos los días)
    - dame un toque cada tarde para que juegue
    - siempre se me olvida el reto así que avísame
    - por favor recuérdame este juego a las siete y media
    - me gustaría un aviso cada mañana a las ocho
    - mándame una notificación del reto a mediodía
    - mejor pasa el recordatorio a las ocho menos cuarto
    - necesito un recordatorio para no perder la racha
    - puedes recordarme el desafío diario
    - quiero el recordatorio a otra hora
    - a las siete y media de la tarde
    - a las ocho y cuarto de la mañana
    - a las nueve de la noche
  StopReminderIntent:
    - ese recordatorio me molesta apágalo
    - no hace falta que me lo recuerdes más
    - ya me cansé de los recordatorios diarios
    - saca el recordatorio del reto del día
    - fuera el recordatorio
    - desactiva las notificaciones de este juego
  MyReminderIntent:
    - pusiste el recordatorio
    - para qué hora quedó el recordatorio
    - sigo teniendo recordatorio para el reto
    - dime cuándo salta el aviso diario
  RoutineIntent:
    - quiero este juego en mi rutina
    - esto funciona con rutinas
    - añade el reto del día a mi rutina
  ChatIntent:
    - recuérdame llamar a mamá a las seis
    - recuérdame sacar la basura esta noche
    - pon un recordatorio para el dentista el viernes
    - recuérdale a papá lo de la leche
    - eso me recuerda a mi abuelo
    - recuérdame todos los días regar las plantas
    - pon la alarma todos los días a las siete
    - cenamos a las nueve y media
    - los niños necesitan una rutina
    - recuérdame (recoger a los niños|sacar el pastel|mover el coche) a las cuatro
    - deja de recordárselo
