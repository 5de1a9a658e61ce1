# Clubs across homes.

slots:
  code: AMAZON.NUMBER

intents:
  StartClubIntent:
    - (crear|crea|fundar|empezar|empieza|haz) un club [nuevo]
    - (quiero|puedo|me gustaría) (crear|hacer) un club
    - cómo creo un club
    - (reta|desafía) a (mi hermana|mi hermano|mi amigo|mi amiga)
    - quiero (retar|desafiar) a (mi hermana|un amigo)
    - reta a mi hermana que vive en otra casa
    - jugar contra amigos de otras casas
    - invita a un amigo
    - comparar puntos con mis amigos
    - cómo funcionan los clubes
  JoinClubIntent:
    - (unirme|entrar|unirse) (a un|al) club
    - (unirme|úneme|entrar) al club [con el código] {code}
    - (quiero|puedo) (unirme|entrar) a un club
    - tengo un código [de club]
    - el código del club es {code}
    - mi hermana me mandó un código
  ClubCodeIntent:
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
    - quién está en mi club
    - ha jugado hoy alguien del club
  LeaveClubIntent:
    - (dejar|deja|abandonar) (mi|el) club
    - (salir|salirme|sácame) (del|de mi) club
    - quiero (dejar el|salir del|abandonar el) club
    - ya no quiero estar en el club
  RemoveMemberIntent:
    - (quitar|quita|expulsar|expulsa) [a] un miembro [del club]
    - (quita|expulsa) a {first} {second} {third} (del|de mi) club
    - quiero (quitar|expulsar) a alguien del club
  ShareIntent:
    - (comparte|compartir) mi (resultado|puntuación)
    - quiero compartir mi resultado
    - (manda|envía) mi resultado a (mi papá|mi hermana|mi teléfono)

words:
  ChatIntent:
    - (voy al|está en el) club de (tenis|lectura|golf)
    - cuál es el código (postal|de la puerta|del wifi)
    - comparte las galletas con tu hermano
