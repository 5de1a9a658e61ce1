# What players say to Prehistoric Escape, besides ../shared/en.yaml.

invocation: prehistoric escape

slots:
  axis: Axis
  crossing: Crossing
  row: AMAZON.NUMBER
  column: AMAZON.NUMBER

# By id: the value, then its synonyms. Amazon's schema wants at least one.
types:
  Direction:
    top: top|upper
    bottom: bottom|lower
  Axis:
    row: row|roe|line
    column: column|col
  Crossing:
    long: long|hard
    short: short|easy

intents:
  # "Left three" is a run or a start, depending on the phase.
  MoveIntent:
    - "[go|move|run|let's go|to go] {direction} {number} [steps|spaces|times|step|space]"
    - "[go|move|run] {number} [steps|spaces|step|space] [to the] {direction}"
    - run {direction}
  StartIntent:
    - "[to|let's|I'll] (start|begin) [on the|at the|from the|on|at|from] {direction} [[{axis}] {number}]"
    - "[to] start (on|at|from) the {direction} side [[{axis}] {number}]"
    - "[the|on the|at the|from the] {direction} {axis} {number}"
    - "[the|on the] {direction} (side|edge) [[{axis}] {number}]"
    - (the|on the|at the|from the) {direction}
    - "[start on|start at] {axis} {number} (on|at|from) the {direction}"
    - (start|begin) (on|at|in) {axis} {number}
    - "[the|a|play the|for the|to play the] {crossing} crossing"
    - "{crossing}"
  PlaceIntent:
    - "{axis} {number}"
    - "[start on|start at] row {row} column {column}"
  YouChooseIntent:
    - you (choose|pick|decide) [for me]
    - (choose|pick) (for me|a start)
    - (surprise me|anywhere|random|suggest a start)
  NewGameIntent:
    - "[choose|pick|try] (a different|different|another|a new) start"
    - "[play] [the] classic board"
  LevelIntent:
    - "[play the|start the|continue the|for the|to play the|the] expedition"
    - expedition level {number}
    - next board
  LookIntent:
    - "[to] look [around]"
    - (what's|what is) (around|near|next to|beside) me
    - what (can|do) I see
    - (which way is safe|where can I go|what's safe|what is safe)
    - (which way can I go|is it safe)
    - (what's|what is) (above|below) me
    - (look|is it safe to go|what's to my|what's on my) {direction}
    - is {direction} safe
  PassIntent:
    - (stay|stay here|stay put|stand still|hide)
  RulesIntent:
    - what (does par mean|does fatal mean|does water do|is a pit)
    - how do the flames move
  WhereAmIIntent:
    - what (row|column) am I on
    - (what happened|why did I lose)
  CarryOnIntent:
    - (more|the rest|tell me the rest)
  FlamesIntent:
    - where (are the flames|are the fires|are they|is the fire)
    - (where is|where's) the [red|blue] flame
    - where's (the fire|red|blue)
    - (flames|the flames|can they see me|can the flames see me)
  GoalIntent:
    - (where is|where's|how far is|how far to|which way is) (the|my) (goal|exit|finish)
    - (goal|the goal|how far to go|where am I going)
  MoveCountIntent:
    - (what's|what is) (par|the par|my score)
  DescribeIntent:
    - (describe|read|check|what's in|what is in|what's on|what is on|tell me about) {axis} {number}
    - (describe|check|what's at|what is at|what's on|what is on) row {row} column {column}
  DescribeBoardIntent:
    - "[to] (describe|read|read me|tell me about|show me) the (board|map)"
    - what does the board look like
    - where (are the stones|are the rocks|are the pits|is the water|are the obstacles)
  HintIntent:
    - "[a|give me a|I need a|can I have a|for a] (hint|clue) [please]"
    - (which way should I go|what's the best move|I'm stuck)
  UndoIntent:
    - undo [that|it|my move|my last move|the last move]
    - take (it|that|my move) back
    - (back|go back|step back|oops)
  BestRouteIntent:
    - "[show me the|tell me the|what's the|what is the|what was the|the] best (route|path|way)"
    - "[show me the|what's the] solution"
  HighScoreIntent:
    - "[what are the|tell me the|show me the|for the|the] {crossing} [crossing] (high scores|high score|leaderboard)"
    - "[what are the|what's the] (high scores|high score) (for|on) the {crossing} crossing"
  StatsIntent:
    - "[show me|what are] my (medals|stars)"
    - how many (medals|stars) [do I have]
    - which medals are left
