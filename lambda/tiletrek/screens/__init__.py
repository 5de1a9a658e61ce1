"""TileTrek's screens: each a pure function of plain values."""

from tiletrek.screens.menus import scores, title
from tiletrek.screens.playing import play
from tiletrek.screens.results import result

__all__ = ["play", "result", "scores", "title"]
