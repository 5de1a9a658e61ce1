"""What a reply asks the screen to draw in place of the position."""

from typing import NamedTuple

from tiletrek.game import Game


class RoundOver(NamedTuple):
    """A round's trek as it ended, with its points given. The next has already begun."""

    game: Game


class Explained(NamedTuple):
    """A finished game's path, which may be from another conversation."""

    game: Game
