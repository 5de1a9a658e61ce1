# What players say to both skills. `make models` joins this to each skill's own file.
#
# A sample may hold (either|or), [optional words] and {slots}. The Direction, Axis and Letter types
# take their values from lambda/skillkit/languages/en/words.toml, which hearing reads too.

locales: [en-US, en-GB, en-CA, en-AU, en-IN]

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
    short: emma|sam|noah|ava|liam|mia|jack|zoe|raj|ben
    long: olivia|william|priya|muhammad|sophie|isabella|arjun|daniel|hannah|lachlan
    family: mum|mom|dad|grandma|grandpa

intents:
  # Samples here add to the phrases that Amazon gives each built-in intent.
  AMAZON.HelpIntent:
    - what (do|should) I (say|do) [now]
    - what are my options
    - (I don't understand|I don't get it)
    - what am I (supposed|meant) to (say|do) [here]
    - how do I answer
    - how (should|do) I (give|say) (the answer|my answer|my initials)
    - (what are initials|what do you mean by initials)
  AMAZON.StopIntent:
    - I'm (done|finished) for (now|today)
    - save and (quit|exit|stop)
    - (stop|quit) playing
    - (that's enough for today|save the game)
  AMAZON.CancelIntent: []
  AMAZON.NavigateHomeIntent: []
  AMAZON.FallbackIntent: []
  AMAZON.RepeatIntent:
    - what was your [last] move
    - (which way|where) did you go
    - (sorry|come again|whose turn is it|what did you do)
    - (what did you ask|what was the question|I didn't catch that|can you repeat that)
  AMAZON.StartOverIntent:
    - (restart|reset) (the|this) (game|level|board)
    - (go back to the beginning|start from the beginning|start from scratch)
  # A yes arrives without its words, so it has no samples to widen it. Ours are raw values.
  AMAZON.YesIntent: []
  AMAZON.NoIntent:
    - that's (wrong|not right)
    - (not now|not today|maybe later|not really)
    - (not at the moment|I don't think so|that's incorrect|that is not correct)
    - (negative|absolutely not)

  # Alexa cannot know the phase, so each kind of bare word has exactly one intent.
  MoveIntent:
    - "{direction}"
    - "{direction} {number} [steps|spaces|squares|tiles|times|step|space|tile]"
    - "{number} [steps|spaces|squares|step|space] [to the] {direction}"
  StepIntent:
    - "{direction} (please|I think|I guess|this time|thanks)"
    - "[let's|I'll|I will|I want to|I'd like to|I think I'll|I'm going to|we'll] (go|move) {direction} [please]"
    - (step|head|walk|run|slide|take me|move me|move it|move us|to go|to move) {direction}
    - (okay|actually|maybe|just|now) [go] {direction}
    - (my move is|I choose|I pick|I go|I move|how about|let's try|take a step) {direction}
    - (go|move|run|let's go|to go) {direction} {number} [steps|spaces|times|step|space]
    - (go|move|run|take) {number} [steps|spaces|step|space] {direction}
    - (I want to|I'd like to|let's|I'll) go {number} (steps|spaces|tiles|squares) {direction}
  GoToIntent:
    - "[go|move|let's go|head] to the {direction}"
  RouteIntent:
    - "[go] {direction} [{number}] (then|and|and then) {nextDirection} [{nextNumber}]"
    - "[go] {number} {direction} (then|and|and then) {nextNumber} {nextDirection}"
  NumberIntent:
    - "{number} [please]"
    - (number|is it|it's|it is|maybe|I think it's|I think it is|I guess|I'll say|let's say) {number}
    - (the answer is|my guess is|how about|let's do|I reckon|I'll go with|it must be) {number}
    - "{number} (I think|maybe)"
  LeastIntent:
    - "[the] (smallest|fewest|shortest|minimum|lowest) [one|possible]"
  MostIntent:
    - "[the] (biggest|largest|longest|maximum|highest) [one|possible]"
  PlaceIntent:
    - "{axis} {number}"
    - row {row} column {column}
    - "[the] {direction} {nextDirection} corner"
  LettersIntent:
    - "{first}"
    - "{first} {second}"
    - "[they are|use|it's|put] {first} {second} {third}"
    - "{first} {second} {third} {fourth}"
    - (the letter|letter) {first}
  InitialsIntent:
    - (my initials are|initials) {first} [{second} {third}]

  # These have samples of their own, so that none of them is nearest to a move.
  WhatIfIntent:
    - (what if I|what happens if I|what would happen if I|should I) (go|move) {direction}
    - (what if I went|what if we go|what about|what's to my|what's on my|is there anything) {direction}
    - is {direction} blocked
  CanIGoIntent:
    - (can I|could I|can we) (go|move) {direction}
    - (am I allowed to go|is it okay to go|is it possible to go|is it safe to go) {direction}
    - is {direction} (safe|clear|okay|allowed|possible)
  CorrectionIntent:
    - (no|I said|no I said|I meant|no I meant|sorry I meant|I wanted|no I wanted) {direction} [{number}]
    - (no|I said|no I said|I meant|no I meant|sorry I meant) {number}
    - (change that to|that should have been|you misheard I said) {direction}
  MisheardIntent:
    - I (didn't say|did not say|never said|didn't mean) ({direction}|{number}|that)
    - that's not what I (said|meant|asked for)
    - you (misheard|misheard me|heard me wrong|heard wrong|got that wrong|misunderstood me)
  NotThatIntent:
    - "[no|please] (don't|do not|never) delete [it|that|anything|my data]"
    - I (don't want to|don't want you to|didn't say|would rather not) delete [it|anything]
    - (not|don't go|do not go|don't move|I don't want to go|anything but|let's not go|definitely not) {direction}
    - (I'm not going|I won't go|we're not going|I don't think I'll go|never go) {direction}
    - I (mustn't|shouldn't|can't|daren't) go {direction}
    - (don't|do not|please don't) go {direction} (side|any more)
  WhatWasHeardIntent:
    - what (did you hear|did you just hear|do you think I said|did you think I said|did I say)
    - what did I just say
    - (tell me what you heard|did you hear me)

  # What the games cannot do gets a true answer.
  ActIntent:
    - "[can I|I want to] (jump|fight|attack|teleport|roar)"
    - (jump over it|jump over a tile|cast a spell|throw a rock|tell me a joke)
  ItemsIntent:
    - "[open my|check my|show my|what's in my] (inventory|backpack)"
    - (use|buy|get) (an item|a potion|a shield|a sword|a power up)
    - (pick up the key|do I have any weapons|what am I carrying)
  DiagonalIntent:
    - "[can I] (go|move) (diagonally|diagonal|north east|south west)"
    - go diagonally {direction} and {nextDirection}
  SoundIntent:
    - "[can you] (speak|talk) (louder|more quietly)"
    - (turn the volume|volume) {direction}
    - (speak up|louder|quieter|play some music)
  SlowerIntent:
    - "[can you|to] (speak|talk) (slower|more slowly)"
    - (slower|slow down|you're talking too fast|not so fast)
  FasterIntent:
    - "[can you|to] (speak|talk) (faster|more quickly)"
    - (faster|speed up|you're talking too slowly)
  UsualSpeedIntent:
    - "[back to|speak at] (normal|your usual) speed"
  SoundsOffIntent:
    - "[turn|turn the|switch the] (sounds|sound effects) off"
    - (no|no more|turn off the|stop the) (sounds|sound effects)
  SoundsOnIntent:
    - "[turn|turn the|switch the] (sounds|sound effects) [back] on"
    - (turn on|bring back) the (sounds|sound effects)
  ChatIntent:
    - (thanks|thank you|cheers|hello|phew|oh dear|well done|nice one|that was close)
    - this is (fun|hard|tricky)

  # Several players.
  ThisIsIntent:
    - (this is|my name is|I'm|switch to) {name}
  PlayerNumberIntent:
    - "[this is|switch to] player {number}"
  RemoveIntent:
    - remove {name}
  RemoveNumberIntent:
    - remove player {number}
  SwitchPlayerIntent:
    - "[to] (switch|change) (player|players)"
  WhoIsPlayingIntent:
    - (who's playing|who is playing|who am I)
  MyVoiceIntent:
    - "[to] (remember|learn) my voice"
  HouseholdScoresIntent:
    - (how did we do today|family scores|household scores)
  DeleteAllIntent:
    - "[to] (delete|erase) (everyone's|everybody's) data"
  PlayersIntent:
    - "[for] {number} (players|of us)"
    - "[is there a|can we play] multiplayer [mode]"
    - (play together|can my friend play too|add another player|can I play against my brother)
  YesterdayScoresIntent:
    - (how did we do yesterday|how did I do yesterday|who won yesterday|yesterday's scores)
  YesterdayIntent:
    - "[play|for|to play] yesterday's (challenge|puzzle)"

  SkipIntent:
    - skip [it|that|this|the initials|the score|the tutorial|the lesson]
    - (pass|no initials|anonymous|stay anonymous|don't post it)
  WaitIntent:
    - (wait|hold on|hang on) [a moment|a minute|a second|please]
    - (let me think|I'm thinking|thinking|I need to think)
    - (give me|just) a (moment|minute|second|sec)
    - (one moment|one second|pause|I need more time|more time)
  DontKnowIntent:
    - "[I] (don't|do not) know"
    - "[I have] no idea"
    - "[I'm] not sure"
    - I (forgot|forget|lost count)
    - (I haven't a clue|no clue|I can't remember)
  GiveUpIntent:
    - "[I] (give up|surrender|resign)"
    - I (forfeit|concede|give in)
  CarryOnIntent:
    - "[to] (resume|continue) [the game|my game|playing]"
    - (carry on|keep going|keep playing|back to the game|I'm back)
    - "[to] (pick up where I left off|get back to my game)"
  NewGameIntent:
    - "[start|play|for|to start|to play] [a] new game"
    - (start|play|to start|to play) a game
    - (just play|classic|classic game|play the classic game)
  LetsPlayIntent:
    - (let's play|play|start|let's start|begin)
  PlayAgainIntent:
    - "[let's|to] (play|try) again"
    - (another game|another go|one more game|rematch|retry)
  # A step in play, and a game between games.
  OneMoreIntent:
    - (one more|once more|one more time|same again|do that again)
  AgainIntent:
    - again
  LevelIntent:
    - "[play|start|for|to play] [the] next level"
    - "[play|start|go to|for|to play] level {number}"
  NextPuzzleIntent:
    - "[play|give me|for] (the next|another|a|a new) puzzle"
    - (next puzzle|puzzles|puzzle mode)
  EasierIntent:
    - "[make it|something|a bit|for something] easier"
    - "[give me|for] an easier (one|puzzle)"
  HarderIntent:
    - "[make it|something|a bit|for something] harder"
    - "[give me|for] a harder (one|puzzle)"
  DailyIntent:
    - "[play|start|for|to play|let's play] (the daily|daily|today's) (challenge|puzzle|game)"
    - (daily|the daily|play the daily)
    - "[do|try|play] (the daily one|today's one)"
  TeachIntent:
    - "[to] teach me [how to play|the game|first]"
    - "[start the|play the|for the] (tutorial|lesson)"
    - show me how to play
  RulesIntent:
    - "[what are the|tell me the|explain the|read the|for the|the] (rules|instructions)"
    - how (do I play|do you play|to play|do I win|does it work|does the game work)
    - (what is this game about|what's the aim of the game|how you play|how the game works)
  ModesIntent:
    - what [else] can (I|we) play
    - what (games|modes|game modes) are there
    - (modes|game modes|menu|main menu|list the modes|something else)
  HighScoreIntent:
    - "[what's the|what is the|what are the|tell me the|show me the|show the|for the|the] (high score|high scores|top scores|leaderboard|record|records)"
    - who (has|holds) the (high score|record)
    - who (has|has got) the (top|best|highest) score
  DailyScoresIntent:
    - "[what are|tell me|show me|for] (today's|the daily|daily) (scores|high scores|best|leaderboard)"
    - "[what are the] high scores for (today|the daily challenge|today's challenge)"
    - (who is|who's) (winning|leading) (today|today's challenge|the daily challenge)
    - who is top of (today's challenge|the daily challenge)
    - (the daily|today's) rankings
  WhoLeadsIntent:
    - (who is|who's) (winning|leading)
    - (who won|what's the match score)
  OtherGameIntent:
    - "[to] (resume|go back to) my other game"
  ResumeMatchIntent:
    - "[to] (resume|go back to) the match"
  StatsIntent:
    - "[what are|tell me|show me|for] my (stats|statistics|personal bests|best scores)"
    - "[what's|what is] my (streak|progress|best|best score|personal best|high score)"
    - (stats|how am I doing|what level am I on)
    - how (many games have I won|many games I've won|I'm doing|have I done so far)
    - (show|tell me) my (record|progress)
  WhereAmIIntent:
    - where (am I|are we) [now]
    - "[what's|what is] (my|our) position"
    - (where I am|what's my location|which square am I on|where have I got to)
  LostIntent:
    - (I'm|I am|we're) lost
  HintIntent:
    - "[a|give me a|I need a|can I have a|for a] (hint|clue) [please]"
    - (I'm stuck|any tips)
    - (can you give me a tip|any suggestions)
  UndoIntent:
    - undo [that|it|my move|my last move|the last move]
    - take (it|that|my move) back
    - (back|go back|step back|oops)
    - cancel (that|my last|the last) (move|step)
    - (go back a move|rewind)
  MoveCountIntent:
    - how many moves [are left|left|remain|to go|so far|have I made|have we made|do I have left]
    - (moves left|move count|how many left|how many more)
  BriefModeIntent:
    - "[use|turn on|switch to|for] (brief|short|quick) mode"
    - (be brief|talk less|say less)
    - (keep it short|shorter answers|you talk too much|less detail)
  FullModeIntent:
    - "[use|turn on|switch to|for] (full|normal) mode"
    - (turn off brief mode|talk more|say more)
    - (give me the full descriptions|longer messages|more detail)
  # The word that agrees to a deletion is in a slot, so that hearing can check what was said.
  # NotThatIntent has its negations. Its values are in consent.toml.
  DeleteIntent:
    - "{act}"
  DeleteDataIntent:
    - "[to] (delete|erase|remove|clear) [all] my (data|progress|profile)"
    - forget (me|about me)

  # Whatever is like none of the above, for hearing to read.
  WordsIntent:
    - "{words}"

# The values of the raw slot, by kind. They show Alexa what to send there: phrases of one to eight
# words that no intent's slots could hold. None may be a sample.
words:
  agreement:
    - that's (right|correct)
    - (let's go|let's do it|go ahead|why not|of course|ready|I'm ready|I'm sure)
    - (definitely|go on then|sounds good|you bet|spot on|go for it)
  doubt and denial:
    - (that's|that is|it's|you're) (quite|completely|absolutely|definitely|surely) (wrong|mistaken|not right|not it|untrue)
    - (sure|yes|okay|absolutely|of course|definitely) (not that|but not yet|but wait|maybe not|never)
    - (maybe|perhaps|possibly|it depends|hard to say|could be either|I can't decide|I doubt it|I'm in two minds)
    - (I'm not sure that's|I don't believe that's|that can't be|that isn't) (right|correct|okay|all right)
    - (why would I|who said|should I|what happens if I|wait before you|I'd hate to) delete (it|that)
  hesitation:
    - (um|uh|er|hmm|erm|ooh|ah well|um let's see)
    - (um|uh|hmm|oh|well) (left|down|go right|up I suppose|seven|let me see|yes|no)
    - (okay um go down then|erm I'll nip left then|so I guess I'd better go up)
    - (right then let's head down|alright shuffle one square left|let's see um right I reckon)
    - (lemme think lemme think|I'm thinking eight|left's my pick|row six sounds good)
    - (how about right two|make we go left)
    - (nuh uh|whatever|anyway|oi|crikey|nonsense|blimey|dunno|meh|righto|yikes|rubbish|bother)
    - (next step is down|let's say the bottom|I think it's best I go right|another step right)
  politeness:
    - (could you|would you|can you please|kindly)
      (move me left|go down for me|take us right|put twelve)
    - (left|down|five|twenty) (thank you dear|if you don't mind|cheers mate|only|if you please)
    - (yes|no) (please love|thank you very much|ta|sir|mate)
  second thoughts:
    - (left|up|right|down) (no|sorry|no wait|I mean|actually) (down|left)
    - (go right no go up|down two no three|two left sorry three left|top two no top three)
    - (seven|forty|twelve) (no|sorry I mean|no make that|or rather) (eight|fourteen)
    - (yeah nah|nah yeah|yes actually no|no wait yes|a b c no a b d)
    - (is it me|is it my turn|you went down so) (okay left|then I'll go right)
    - (eight actually nine by nine|five by five no wait six|r n no r m t)
  corrections:
    - (left|down|I said right|I wanted up) not (right|down)
    - not (left|up|five) (go right|down|I said six)
    - (no no|hey|wrong way|that's wrong|you heard it wrong)
      (I told you left|it was down|I asked for up)
    - (I didn't say right I said down|no not that way go left|oi I said up not that)
    - (oops|sorry|hang on) (make it four instead|can I change to six|I'd rather have the top)
    - I (didn't say|never said|didn't mean) (down I said up|left I wanted right|that go back)
    - (sorry|no) I said (h b c|the top|row four|size six)
  several steps:
    - (down down|left left left|right down right|up and up again|left and then down and then right)
    - (down two|one left|three right)
      (then up one then left two|after that two down|followed by a step up)
    - (two more|three more the same way|down twice|a couple of steps left|one more to the right)
    - (keep going left until the wall|first right then down|right to the very edge)
    - (I'll head|let's move|can you go|take me)
      (up twice|left a couple|right and then down one|down again)
    - (left|right|up|down) (again|once more|two more please|by three)
    - (suppose|say|and if) I (go down then what|went left and then up)
    - (one down three right and then one up|down one then right two then up one)
    - (two left one down and two more left|go all the way to column ten)
  numbers:
    - (one two seven|two oh five|one twenty|double four|three five|one four oh)
    - (the third one|the last one|the middle one|second row third column|the bottom row|dead centre)
    - (it comes to|I make it|probably about|we ended up on|I'm fairly sure it's|gotta be)
      (nine|sixty two)
    - (six would be lovely|eight will do nicely|a dozen|half a dozen|nine if I'm not mistaken)
    - (we are on|it's|I'll take|put me in|take me to) the (first|fourth|seventh|last)
      (tile|row|column)
    - (seven|twelve|thirty) (is enough|is plenty|by my reckoning|total|in all|for me|I believe|goes)
    - (I am getting|I got|make it an|the full|is it maybe|could it be|we have) (sixty three|eight)
    - (is|would) (five|ten) (okay|alright|be allowed)
    - (nine should do|the second one|a dozen moves would suit|next one is left)
    - six for a dozen moves
  initials:
    - (sam|bob|jrt|amy|abc|it's tom|just put max|call me ben|my name is joe)
    - (double a b|j double r|triple x|b as in bravo|m for mother|a for apple b for ball)
    - (um|it's|make it|that would be|put me down as|no it should be) (k l m please|d p w thanks)
    - (use|it's|try|no) (leo|kim|double g s|e then j then o|a d as in dog c)
  answers with reasons:
    - (yes|yeah|sure)
      (I've never played before|that would be lovely|let's have another|get rid of it)
    - (yes|yep) (I want a new game|end the game|start over|carry on from there|that's the one)
    - (no|nah|no thanks) (I know the rules|I've played before|keep my game|that's enough for today)
    - (no|nope) (don't end it|I want to keep playing|you got a letter wrong|let's start a fresh one)
    - (I don't want a lesson|don't bother with my name|I'd rather not|I don't need a hint)
    - (yes|aye|sure|okay|oh) (go on|I didn't know that|why not indeed|I'm sure thanks|all correct)
    - (no|nah) (drop it|not that one|not again|no lesson|not today thanks|I'm good|it is not right)
    - never mind (don't save it|leave my name off|good try|the score|let's keep going)
    - (it is|that's|they're) (not correct at all|all wrong|perfectly correct)
    - (I don't want to resume|I don't want to stop|don't start over|yep run it back)
    - (that ain't what I said|I didn't mean to open this exit|don't want to do the score)
    - those aren't my initials
    - (post it|no need|go on|I know how to play|no just play|yes teach me|I'm confused|I lost track)
    - (go again|show me how|show me the path|turn it down|five and twenty|no j r t|no it's a b d)
  two requests:
    - (hang on|sorry|wait|oh dear|okay so) (where was I|what was that|which way now|how many to go)
    - (I'm lost|I can't remember|no idea|too hard) (so I'll guess five|just tell me|I give up)
  asides:
    - (she says|he wants|grandma thinks|we've agreed on|the kids want) (left|four|to go down)
    - (go left|down|six|yes) (mind the cat|now shush|be quiet everyone|it's nearly bedtime)
  remarks:
    - (put the kettle on|who left the door open|dinner's nearly ready|has anyone seen my glasses)
    - (not you I was talking to the dog|I'll be there in a minute|turn the telly down)
    - (you're too clever for me|my brain hurts|what a lovely day|ha you nearly had me)
    - (good grief|that's not fair|I knew it|goodness this is exciting|I love this game)
    - stop (kicking your sister|giggling|that at once|it you two|tickling me)
    - (high five buddy|get in I won|who's been playing this|did you hear that dad)
    - I have no milk left
  loose requests:
    - (can we|could I|any way to|I'd like to|maybe I'll|how about we|I want to)
      (have a fresh one|move on a level|redo this level|try that daily one|hear that back|do a practice run|stay where I am)
    - (give me|tell me|remind me|read me|show us)
      (the layout|where everything is|all that again|what we've done|how far along we are|the lot)
    - what (should I have done|do I have to do here|did you take that as|is it you want)
    - what (have I got so far|row and column is this|about the other one|else is there to try)
    - how (should I have done it|do I tell you|much longer is there|far have I come)
    - how (was I meant to know|did that happen|about a different one)
    - (where|why) (did I slip up|did I go wrong|is that|have they got to|was it again)
    - (is|are)
      (there a tutorial|something burning|they close to me|we nearly done|that allowed|you still there)
    - (repeat|replay|redo|do|read)
      (that step|the same level|that back again|that one more time|the last bit|the same move)
    - (this is impossible|I can't do this|it's no good|forget that one)
      (I give up|start a new one|let's stop)
    - (don't move|hold position|no lesson|a new one|any row|whichever you think|exit the game|just a quick go)
      (please|this time)
    - (I have to go|I've got to dash|I'm done|we're finished|that's enough|that's all thanks)
    - (bye for now|see you later|time for bed)
    - (what would you do|what way should I have gone|is the fire near me)
    - (close the game my tea's ready|turn it off we're going out|where my dinosaur is)
    - (what's my count at|what is it you heard me say|let's get a game going)
    - (go northeast|teleport to the corner|check my surroundings|what are my totals)
    - (explain how the grid works|how did everybody do on it|my what|how many what|where I'm headed)
    - which move is this one
    - (do the puzzle for today|give me my coordinates|which way do you suggest)
    - (a fresh game not the expedition|explain it with a lesson|how many tiles across is it)
    - (whereabouts I am on the board|how many squares till I'm out|how must I say them)
    - the best scores ever
    - (who won today's challenge|right side safe or not|this is ridiculous|I'm starving)
