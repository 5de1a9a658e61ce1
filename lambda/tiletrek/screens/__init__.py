"""TileTrek's screens: each a pure function of plain values."""

from skillkit.screens import Pages
from tiletrek.screens import art
from tiletrek.screens.playing import play
from tiletrek.screens.results import result

__all__ = ["PAGES", "play", "result"]

PAGES = Pages(art.theme, art.emblem, art.trophy)
