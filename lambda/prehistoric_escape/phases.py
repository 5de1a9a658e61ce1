"""The map of Prehistoric Escape's conversation. Greetings, initials and "again" are skillkit's."""

from prehistoric_escape.commands import ChooseStart, DescribeBoard, EscapeAsk
from prehistoric_escape.game import Game
from skillkit import Actions, Aside, Ask, Listen, Needs, Phase, Scene, Turn, phases_with

EscapeTurn = Turn[Game]

# Choose a start on the classic board: whole, or whichever part is missing.
START = Phase[EscapeTurn]("start", Listen.START, Scene.SET_UP)
SIDE = Phase[EscapeTurn]("side", Listen.START, Scene.SET_UP)
ROW = Phase[EscapeTurn]("row", Listen.ROW, Scene.SET_UP)
COLUMN = Phase[EscapeTurn]("column", Listen.COLUMN, Scene.SET_UP)

# Cross the board. Help costs the ranking, so she asks first.
MOVING = Phase[EscapeTurn]("moving", Listen.MOVE, needs=Needs.GAME)
HINT = Aside[EscapeTurn, Ask]("hint", Listen.CONSENT, Ask)
UNDO = Aside[EscapeTurn, Ask]("undo", Listen.CONSENT, Ask)
BEST_ROUTE = Aside[EscapeTurn, EscapeAsk]("best_route", Listen.CONSENT, EscapeAsk)

# With no escape left: back to the last position that had one. A direction plays on instead.
GO_BACK = Aside[EscapeTurn, EscapeAsk]("go_back", Listen.OFFER, EscapeAsk, Scene.GAME)

# In a match, the question names the player whose crossing it is.
MATCH_MOVING = MOVING.variant("match_moving")

# The board is described a few shapes at a time.
MORE_BOARD = Aside[EscapeTurn, DescribeBoard]("more_board", Listen.OFFER, DescribeBoard)

# After an escape at par: a start whose medal is still to win.
OFFER_MEDAL = Aside[EscapeTurn, ChooseStart]("offer_medal", Listen.OFFER, ChooseStart, Scene.GAME)

# Commands that work in every phase.
ANYWHERE = Actions[EscapeTurn]()

PHASES = phases_with(globals())
