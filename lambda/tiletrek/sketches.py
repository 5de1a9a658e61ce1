"""What a reply asks the screen to draw in place of the position."""

from typing import NamedTuple

from skillkit import Phrase
from tiletrek.game import Game


class RoundOver(NamedTuple):
    """A match's round as it ended, with its points given. The next has already begun."""

    game: Game
    verdict: Phrase


class Explained(NamedTuple):
    """A finished game's path, which may be from another conversation."""

    game: Game
