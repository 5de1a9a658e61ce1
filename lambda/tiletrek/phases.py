"""The map of TileTrek's conversation. Greetings, initials and "play again" are skillkit's."""

from skillkit import Actions, Aside, Ask, Listen, Needs, Number, Phase, Scene, Turn, phases_with
from tiletrek.commands import TrekAsk
from tiletrek.game import Game

TrekTurn = Turn[Game]

# Set up: the grid, then the number of moves.
SIZE = Phase[TrekTurn]("size", Listen.SIZE, Scene.SET_UP)
LENGTH = Phase[TrekTurn]("length", Listen.LENGTH, Scene.SET_UP)

# Take turns. A recap has a cost, so she asks first.
MOVING = Phase[TrekTurn]("moving", Listen.MOVE, needs=Needs.GAME)
RECAP = Aside[TrekTurn, TrekAsk]("recap", Listen.CONSENT, TrekAsk)

# Name the tile to win, then the score to post it. Thirteen sounds like thirty, so she checks.
TILE = Phase[TrekTurn]("tile", Listen.TILE, needs=Needs.GAME)
SCORE = Phase[TrekTurn]("score", Listen.SCORE, needs=Needs.GAME)
SOUND_ALIKE = Aside[TrekTurn, Number]("sound_alike", Listen.READ_BACK, Number)
SKIP_SCORE = Aside[TrekTurn, Ask]("skip_score", Listen.CONSENT, Ask, Scene.TITLE)

# A marathon goes back from the tile to moving, until its lives are spent or the player ends it.
END_MARATHON = Aside[TrekTurn, Ask]("end_marathon", Listen.CONSENT, Ask, Scene.TITLE)

# Each round of the daily challenge asks for the sum, whether or not the tile was right.
SUM = SCORE.variant("sum")

# In a match, each question names a player.
MATCH_MOVING = MOVING.variant("match_moving")
MATCH_TILE = TILE.variant("match_tile")

# Commands that work in every phase.
ANYWHERE = Actions[TrekTurn]()

PHASES = phases_with(globals())
