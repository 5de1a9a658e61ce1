"""What a reply asks the screen to draw in place of the position."""

from typing import NamedTuple

from tiletrek.game import Game


class Explained(NamedTuple):
    """A finished trek's path. Its game may be from another conversation, or have gone on."""

    game: Game
