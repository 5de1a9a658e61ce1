# Clubs across homes.

slots:
  code: AMAZON.NUMBER

intents:
  StartClubIntent:
    - I want to compete with my (family|relatives|friends|cousins) [every day]
    - can I play (with|against) people in other (houses|homes|countries)
    - can I play against (my sister|my brother|my friend|my mum) in (Germany|London|America|another country)
    - can we start a family league with (my sister|the cousins|other homes)
    - (start|create|make|set up|found|open) a [new] club
    - (I want to|can I|I'd like to|let's|how do I) (start|make|create|set up) a club
    - to start a club
    - "[I want to|can I] challenge (my sister|my brother|my friend|my cousin|my mum|my dad|a friend|someone|grandma)"
    - challenge (my sister|my friend|someone) (in another house|who lives far away|on another echo|in another city)
    - (play|compete) (with|against) (friends|family|someone) in (other homes|another house|another town)
    - invite (a friend|my friend|my sister|someone)
    - compare scores with my friends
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
    - how (does|can) (my sister|my friend|someone|my brother) join
    - what do they do with the code
    - say the code again [slowly]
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
    - throw (someone|him|her|a member) out of (the|my) club
    - throw {first} {second} {third} out of (the|my) club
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
  ClubLastWeekIntent:
    - who won (the|my|our) club last week
    - (how did|how was) (the|my|our) club [do] last week
    - last week's club (scores|winner|table)
    - who was top of the club last week
  ClubMembersIntent:
    - "[list|name|tell me|who are] the club members"
    - who (leads|runs|started) (the|my|our) club
    - how do club points work
    - what is a club
    - who else is in the club
    - (who's|who is) in my club
    - how do clubs work

words:
  ChatIntent:
    - (I'm going to|he's at|she's late for) (the golf club|book club|football club|chess club)
    - what's the (wifi|door|zip|post) code
    - who won the club match on saturday
    - I might join (the gym|the tennis club|you later)
    - share (your toys|the biscuits) with your brother
