# What players say to TileTrek, besides ../shared/en.yaml.

invocation: tile trek

slots:
  size: AMAZON.NUMBER
  width: AMAZON.NUMBER
  moves: AMAZON.NUMBER

intents:
  AMAZON.HelpIntent:
    - (which way|where) can I go
  MoveIntent:
    - "[go|move] {direction} {number} [tile|tiles|space|spaces]"
    - "{number} to the {direction}"
    - move the marker {direction}
  NumberIntent:
    - "[is it|it's|I think it's|we're on|we are on|are we on] tile [number] {number}"
    - (we're on|we are on|are we on|square) {number}
    - (my score is|the score is|the sum is|the total is|I scored|score) {number}
    - "{number} points"
  SetUpIntent:
    - "[a|for a|play|play a|let's play|let's play a|to play|to play a|start a|new game] {size} by {width} [grid|game] [(with|and|for) {moves} moves]"
    - "{size} by {width} grid {moves} moves"
    - "{size} by {width} (with|and|for) {moves} [turns]"
    - "[grid] size {size} [(with|and) {moves} moves]"
    - a grid of {size} [(with|and) {moves} moves]
    - "{size} (with|and) {moves} [moves]"
    - "[let's do|make it|with|play] {moves} (moves|turns)"
    - "{moves} moves on [a] {size} by {width} [grid]"
  PracticeIntent:
    - "[let's|to|I want to] (practice|practise)"
    - "[start a|play a|for a|a] practice (game|mode|round)"
    - "[to] practice [on] [a] {size} by {width} [grid] [(with|and) {moves} moves]"
  LevelIntent:
    - "[play the|climb the|the] ladder"
  HighScoreIntent:
    - "[what's the|what is the|tell me the|for the|the] (high score|record) (for|on) [a|the] {size} by {width} [grid]"
    - "[what's the|what is the] (high score|record) for [size] {size}"
    - "[what's the|what is the] {size} by {width} (high score|record)"
    - who (has|holds) the (high score|record) (for|on) {size} by {width}
  WhereAmIIntent:
    - (what|which) tile (am I|are we) on
    - (what's|what is) (my|the) (score|sum|total)
    - (hint|give me a hint|I'm stuck)
  GridSizeIntent:
    - (how big|what size) is the grid
  UndoIntent:
    - (undo|undo that|take it back|go back)
  RecapIntent:
    - "[give me a|I need a|for a] recap [the moves]"
    - (list|repeat|tell me) [all] the moves [so far]
    - (what were the moves|what are the moves so far|remind me)
  ExplainIntent:
    - explain [it|that|the path|the answer|the score]
    - (walk|talk) me through it
    - (show me|what was|tell me) the path
    - how (come|did we get there)
