# Clubs across homes.

slots:
  code: AMAZON.NUMBER

intents:
  StartClubIntent:
    - posso giocare contro (i miei parenti|persone di altre case)
    - posso giocare contro mia sorella che vive (a Roma|in Germania)
    - voglio sfidare la mia famiglia ogni giorno
    - (crea|creare|fonda|fondare|avvia) un [nuovo] club
    - (voglio|posso|vorrei) (creare|fondare) un club
    - come creo un club
    - sfida (mia sorella|mio fratello|un amico|un'amica)
    - voglio sfidare un amico lontano
    - sfida mia sorella che sta a Torino
    - giocare contro amici di altre case
    - invita un amico
    - confrontare i punti con i miei amici
  JoinClubIntent:
    - voglio entrare nel club di mia (sorella|cugina)
    - (entra|entrare) (in un|nel) club
    - (entra|entrare) nel club [con il codice] {code}
    - (unisciti|unirmi|iscrivimi) (a un|al) club
    - (unisciti|iscrivimi) al club {code}
    - (voglio|posso|vorrei) entrare in un club
    - ho un codice [per un club]
    - il codice del club è {code}
    - mia sorella mi ha mandato un codice
  ClubCodeIntent:
    - come fa mia sorella a entrare
    - ripeti il codice
    - "[il] codice del [mio] club"
    - qual è il codice del [mio] club
    - (dimmi|ripeti|mostra) il codice del club
    - ho dimenticato il codice del club
    - qual è il mio codice
  NewClubCodeIntent:
    - nuovo codice
    - (dammi|voglio|mi serve|crea) un nuovo codice
    - (cambia|cambiare|rinnova) il codice del club
  ClubScoresIntent:
    - come va il [mio|nostro] club
    - "[i] punti del club"
    - "[dimmi|mostra] la classifica del club"
    - chi è in testa nel [mio] club
    - come sto andando nel club
    - il mio club
    - ha giocato qualcuno del club oggi
  LeaveClubIntent:
    - (lascia|lasciare|abbandona) il [mio] club
    - (esci|uscire|toglimi) dal club
    - voglio (lasciare il|uscire dal) club
    - non voglio più stare nel club
  RemoveMemberIntent:
    - butta fuori qualcuno dal club
    - (togli|togliere|rimuovi|espelli) un membro [dal club]
    - (togli|rimuovi) {first} {second} {third} dal [mio] club
    - voglio togliere qualcuno dal club
  ShareIntent:
    - (condividi|condividere) il mio (risultato|punteggio) [con gli amici]
    - voglio condividere il mio risultato
    - (manda|invia) il mio risultato (a papà|a mia sorella|al telefono)
  ClubLastWeekIntent:
    - chi ha vinto nel club la settimana scorsa
    - la classifica del club della settimana scorsa
    - com'è andato il club la settimana scorsa
  ClubMembersIntent:
    - "[i] membri del club"
    - chi guida il club
    - come si fanno punti nel club
    - che cos'è un club
    - chi c'è nel mio club
    - come funzionano i club

words:
  ChatIntent:
    - (vado al|è al) club (del libro|del tennis|di golf)
    - qual è il codice (postale|della porta|del wifi)
    - condividi i biscotti con tuo fratello
