# Clubs across homes.

slots:
  code: AMAZON.NUMBER

intents:
  StartClubIntent:
    - (start|create|make|set up|found|open) a [new] club
    - (I want to|can I|I'd like to|let's|how do I) (start|make|create|set up) a club
    - to start a club
    - "[I want to|can I] challenge (my sister|my brother|my friend|my cousin|my mum|my dad|a friend|someone|grandma)"
    - challenge (my sister|my friend|someone) (in another house|who lives far away|on another echo|in another city)
    - (play|compete) (with|against) (friends|family|someone) in (other homes|another house|another town)
    - invite (a friend|my friend|my sister|someone)
    - compare scores with my friends
    - how do clubs work
    - make a group for my friends
  JoinClubIntent:
    - "[to] join [a|the|my friend's|my sister's] club"
    - "[to] join [the] club [with code|code|number] {code}"
    - (I want to|can I|I'd like to|how do I) join a club
    - I (have|got) a [club] code
    - (enter|use) a club code
    - (my friend|my sister) (sent|gave) me a code
    - the club code is {code}
    - join with code {code}
    - put me in club {code}
  ClubCodeIntent:
    - "[what's|what is|tell me|say|repeat|give me|send me|show me] (my|the|our) (club|club's) code [again]"
    - club code
    - what's the code for (my|our|the) club
    - I (forgot|lost|need) the club code
    - what's my code
    - how (do|can) (people|my friends) join my club
    - for my club code
  NewClubCodeIntent:
    - "[make|get|give me|I want|I need] a new [club] code"
    - new [club] code
    - (change|reset|replace|renew) (my|the|our) club code
    - (the|my|our) club code has (expired|leaked)
  ClubScoresIntent:
    - (how is|how's) (my|our|the) club (doing|going) [today|this week]
    - "[my|our|the] club (scores|table|standings|points|leaderboard)"
    - (who's|who is) (winning|leading|top) in (my|the|our) club
    - where am I in (my|the) club
    - (my|our) club
    - (who's|who is) in my club
    - (read|tell me|show me) the club (scores|table)
    - how (are my friends|did my friends do|did the club do) (doing|today)
    - has anyone in my club played today
  LeaveClubIntent:
    - (leave|quit) (my|the|this) club
    - (I want to|I'd like to|can I|how do I) (leave|quit) (my|the) club
    - (take|get) me out of (my|the) club
    - remove me from the club
    - I don't want to be in (the|this) club any more
  RemoveMemberIntent:
    - (remove|kick out) a [club] member
    - (remove|kick) (someone|somebody|a member) (from|out of) (my|the|our) club
    - (remove|kick) {first} {second} {third} (from|out of) (my|the|our) club
    - (I want to|how do I|can I) remove a member
  ShareIntent:
    - share (my|today's) (result|score|points)
    - (can I|how do I|I want to) share my (result|score)
    - (send|text|forward) my (result|score) to (my dad|my friend|my sister|my phone|the family)
    - post my score on facebook
    - put my result on a card
    - tell my friends my score

words:
  ChatIntent:
    - (I'm going to|he's at|she's late for) (the golf club|book club|football club|chess club)
    - what's the (wifi|door|zip|post) code
    - who won the club match on saturday
    - I might join (the gym|the tennis club|you later)
    - share (your toys|the biscuits) with your brother
