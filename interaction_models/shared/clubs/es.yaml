# Clubs across homes.

slots:
  code: AMAZON.NUMBER

intents:
  StartClubIntent:
    - puedo jugar contra (mis parientes|gente de otras casas)
    - puedo jugar contra mi hermana que vive en (México|Madrid|otro país)
    - quiero competir cada día con mi familia
    - (crear|crea|fundar|empezar|empieza|haz) un club [nuevo]
    - (quiero|puedo|me gustaría) (crear|hacer) un club
    - cómo creo un club
    - (reta|desafía) a (mi hermana|mi hermano|mi amigo|mi amiga)
    - quiero (retar|desafiar) a (mi hermana|un amigo)
    - reta a mi hermana que vive en otra casa
    - jugar contra amigos de otras casas
    - invita a un amigo
    - comparar puntos con mis amigos
  JoinClubIntent:
    - mi (prima|amigo|hermano) me ha dado un código
    - quiero unirme al club de mi (prima|hermana|amigo)
    - (unirme|entrar|unirse) (a un|al) club
    - (unirme|úneme|entrar) al club [con el código] {code}
    - (quiero|puedo) (unirme|entrar) a un club
    - tengo un código [de club]
    - el código del club es {code}
    - mi hermana me mandó un código
  ClubCodeIntent:
    - cómo se une mi hermana
    - repite el código
    - "[el] código (del|de mi) club"
    - cuál es el código (del|de mi) club
    - (dime|repite|muestra) el código del club
    - olvidé el código del club
    - cuál es mi código
  NewClubCodeIntent:
    - código nuevo
    - (dame|quiero|necesito|crea) un (código nuevo|nuevo código)
    - (cambia|cambiar|renueva) el código del club
  ClubScoresIntent:
    - cómo va (mi|el|nuestro) club
    - "[los] puntos del club"
    - (dime|muestra) la (tabla|clasificación) del club
    - quién va ganando en (mi|el) club
    - cómo voy en el club
    - mi club
    - ha jugado hoy alguien del club
  LeaveClubIntent:
    - (dejar|deja|abandonar) (mi|el) club
    - (salir|salirme|sácame) (del|de mi) club
    - quiero (dejar el|salir del|abandonar el) club
    - ya no quiero estar en el club
  RemoveMemberIntent:
    - echa a alguien del club
    - (quitar|quita|expulsar|expulsa) [a] un miembro [del club]
    - (quita|expulsa) a {first} {second} {third} (del|de mi) club
    - quiero (quitar|expulsar) a alguien del club
  ShareIntent:
    - (comparte|compartir) mi (resultado|puntuación)
    - quiero compartir mi resultado
    - (manda|envía) mi resultado a (mi papá|mi hermana|mi teléfono)
  ClubLastWeekIntent:
    - quién ganó en el club la semana pasada
    - cómo fue el club la semana pasada
    - los puntos del club de la semana pasada
  ClubMembersIntent:
    - "[los] miembros del club"
    - quién dirige el club
    - cómo se ganan puntos en el club
    - qué es un club
    - quién está en mi club
    - cómo funcionan los clubes

words:
  ChatIntent:
    - (voy al|está en el) club de (tenis|lectura|golf)
    - cuál es el código (postal|de la puerta|del wifi)
    - comparte las galletas con tu hermano
