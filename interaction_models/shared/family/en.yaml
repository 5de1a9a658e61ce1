# The league, matches by name, and what to play.

slots:
  secondName: Name
  thirdName: Name
  fourthName: Name

intents:
  LineUpIntent:
    - "{name} [{secondName}|{secondName} {thirdName}] and {fourthName} (want to play|are playing)"
    - a match (for|between) {name} [{secondName}] and {fourthName}
    - "{name} (against|versus) {secondName}"
  NamesIntent:
    - "{name} [{secondName}|{secondName} {thirdName}] and {fourthName}"
  LeagueIntent:
    - (how|where) do we all stand
    - is there a family leaderboard
    - can we start a family league
    - (who's|who is) (winning|leading|ahead|top|in the lead|in front) this week
    - "[the|our|family] league [table]"
    - this week
    - (what's|read|tell me|show me|show) the [family] league [table]
    - how's the (league|week) (going|looking)
    - (who's|who is) (top of|winning|leading) the league
    - (what are|read|tell me) (this week's|the weekly) (scores|points|standings)
    - how many points (do I have|have I got|do we have) this week
    - (weekly|week's) (scores|table|standings|leaderboard|ranking)
    - where am I in the league
    - how (am I|are we) doing this week
    - who has the most points [this week]
    - am I winning this week
    - what's the score for the week
    - standings for the week please
    - for the league table
  LastWeekIntent:
    - who (won|was top|came first|was the winner) last week
    - last week
    - "[what were|read|tell me|show me] last week's (scores|results|table|points|league)"
    - how did (I|we) do last week
    - (who was|who's) last week's (winner|champion)
    - did I win last week
    - how many points did I get last week
    - who won the league
    - how did last week end
  MatchWinsIntent:
    - who (has won|has|won) the most matches
    - matches won
    - how many matches (have I|has everyone|have we each) won
    - "[what's|tell me|read] (our|the) (match record|record of wins|head to head)"
    - who wins (the most|more often)
    - who has the most wins
    - how many wins (do we each have|does everyone have)
    - who's the match champion
    - our match history
  SuggestIntent:
    - what should (I|we) play [next|now|today]
    - (suggest|recommend) (something|a game) [to play|for me]
    - what do you (suggest|recommend) I play
    - what's good to play
    - what would you play next
    - which game should (I|we) try
    - any suggestions for what to play
    - I don't know what to play
  ChangeInitialsIntent:
    - change [my] initials
    - (I want to|can I|I'd like to|let me) (change|set|fix) my initials
    - (set|update|edit|reset) my initials
    - I want (different|new) initials
    - give me new initials
    - how do I change my initials
  PlayersIntent:
    - we (want|would like) to play as a family
    - let's play as a family
    - (a family game|family match|start a match|let's have a match)
    - we all want to play
    - can we all play together
  SkipIntent:
    - (skip|no) names
    - (we're|we are) [just] guests
    - go by numbers
  DailyScoresIntent:
    - (where do I come|how do I rank|where do I stand|what's my rank) in the world
    - how did the rest of the world do
    - how am I doing against (everyone|the world)
    - what's my world ranking
  HouseholdScoresIntent:
    - did I beat (mummy|mum|daddy|dad|my brother|my sister) [today]
  WhoIsPlayingIntent:
    - (who is|who's) player {number}
  LeagueRulesIntent:
    - how do (the|league|the weekly) points work
    - (explain|tell me about) the league
    - when does the week (start|end)
    - how many points is the daily worth
    - how does the league work

words:
  ChatIntent:
    - that's not fair (she|he|Ellie) had an easier one
    - it's not fair he always wins
  DailyIntent:
    - can I do the challenge (like mummy|like my sister|too|now)
    - (carry on with|finish|go back to) my challenge
  HouseholdScoresIntent:
    - how's (grandad|grandma|my sister|dad) doing
