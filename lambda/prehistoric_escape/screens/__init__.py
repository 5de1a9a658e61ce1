"""Prehistoric Escape's screens: each a pure function of plain values."""

from prehistoric_escape.screens import art
from prehistoric_escape.screens.awards import Award
from prehistoric_escape.screens.crossing import LABELS, board
from prehistoric_escape.screens.expedition import Stop, expedition
from skillkit.screens import Pages

__all__ = ["LABELS", "PAGES", "Award", "Stop", "board", "expedition"]

PAGES = Pages(art.theme, art.emblem, art.egg)
