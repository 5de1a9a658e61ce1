# What players say about the daily reminder, and talk of reminders that is not for the game.

slots:
  time: AMAZON.TIME

intents:
  ReminderIntent:
    - "[to|please] remind (me|us) [every day|each day|daily] at {time}"
    - "[to] remind (me|us) at {time} (every day|each day|daily)"
    - "[to] remind (me|us) (every|in the) {time}"
    - "[to] remind me (to play|about the daily challenge|to do the daily) [every day] at {time}"
    - "[to] remind me to play every {time}"
    - "[to] (set|create|add) a [daily] reminder (for|at) {time}"
    - "[a|daily] reminder (for|at) {time}"
    - "[to] (change|move) (my|the) reminder to {time}"
    - (every day|daily) at {time}
    - "[to|can you] (set|set up|create|add) a [daily] reminder"
    - "[to] set a reminder (for the daily challenge|for the daily|for today's challenge|to play)"
    - "[to|can you] remind (me|us) (every day|each day|daily)"
    - "[to|can you] remind (me|us) to play [every day|tomorrow|the daily challenge]"
    - remind me (about|to do) the daily [challenge] [every day]
    - (I want|I'd like|can I have|give me|for) a [daily] reminder
    - "[a] daily reminder"
    - "[to] (change|move) (my|the) reminder [time]"
    - turn (on reminders|on the reminder|reminders on)
    - (nudge|notify|ping|alert) me every day
  StopReminderIntent:
    - "[to|please] (stop|cancel|delete|remove|turn off|switch off) [my|the] [daily] reminder"
    - "[to] stop reminding (me|us) [every day|to play]"
    - (don't|do not) remind me (any more|anymore|again|every day)
    - no more reminders
    - turn (reminders off|off reminders|my reminder off|the reminder off)
    - I don't (want|need) (the|that|a daily) reminder [any more]
    - get rid of (my|the) reminder
  MyReminderIntent:
    - (when|what time) is (my|the) [daily] reminder
    - "[about|check|what's] my [daily] reminder"
    - do (I|we) have a [daily] reminder [set]
    - is (my|the) reminder (set|on)
    - (when|what time) (do|will) you remind me
  RoutineIntent:
    - how (do I|can I|to) (make|create|set up) a routine
    - (how do I|can I) (put|add) (this|the daily|the daily challenge) (in|to) a routine
    - "[help with|about|tell me about] routines"
    - can (the daily challenge|the game|it) start (by itself|automatically) [every day]
  NotThatIntent:
    - (don't|do not) (stop|cancel|delete|turn off) (my|the) reminder
    - (don't|do not) set a reminder
    - keep my reminder
    - leave the reminder on
  SomeDaysIntent:
    - "[remind me] only (on weekdays|at weekends|on school days|on mondays)"
    - (don't|do not) remind me (tomorrow|today|at weekends|on sundays)
    - skip (tomorrow's|today's|the next) reminder
    - remind me just (once|for tomorrow)
    - pause the reminder for a (day|week)

words:
  ReminderIntent:
    - actually change it to ten past seven at night
    - make the reminder half past eight instead
    - will you remind me of the challenge every evening
    - remind me to play this at eight tonight
    - could you give me a nudge each evening so I play
    - I keep forgetting the daily so remind me
    - please remind me about this game at half past six
    - I'd like reminding every morning at seven thirty
    - remind us to do the challenge after dinner
    - send me a notification for the daily at noon
    - can you make my reminder a quarter to eight instead
    - I need a reminder so I keep my streak
    - don't let me forget the daily challenge
    - put a reminder on for six p.m. every day
    - remind me tomorrow to play at nine
    - I want the reminder at a different time
    - let me know every day when it's time to play
    - schedule a reminder for the puzzle
    - half past six in the evening
    - quarter past seven in the morning
    - seven thirty p.m.
    - eight o'clock at night
    - ten to nine a.m.
  StopReminderIntent:
    - that reminder is annoying so switch it off
    - please quit reminding me about the challenge
    - I've had enough of the daily reminders
    - take the reminder off please
    - disable the game's reminder
    - we don't need reminding any longer
    - cancel the reminder for the daily challenge
    - stop the notifications for this game
  MyReminderIntent:
    - what time did I say for the reminder
    - did you set that reminder
    - what time did I set the reminder for
    - have I still got a reminder for the daily
    - tell me when the reminder goes off
    - is there a reminder on for this game
  RoutineIntent:
    - I want this in my morning routine
    - does this game work with routines
    - could the challenge open on its own each morning
    - add the daily to my Alexa routine
  ChatIntent:
    - remind me to call mum at six
    - remind me to put the bins out tonight
    - set a reminder for the dentist on friday
    - remind your dad to buy milk
    - did you remind him about football
    - that reminds me I need petrol
    - remind me at five to get the washing in
    - cancel the reminder about the vet
    - I got a reminder about the gas bill
    - remind me every day to water the plants
    - set an alarm for seven every day
    - dinner is at half past six
    - we're leaving at quarter to eight
    - the kids need a bedtime routine
    - I shouldn't have to keep reminding you
    - remind me to (pick up|ring|text|collect) (the kids|grandma|the parcel) at four
    - remind me to (feed the dog|take the cake out|move the car) at seven
    - stop reminding her about it
    - quit reminding them
