"""Prehistoric Escape's screens: each a pure function of plain values."""

from prehistoric_escape.screens.crossing import LABELS, Touch, board
from prehistoric_escape.screens.menus import scores, title

__all__ = ["LABELS", "Touch", "board", "scores", "title"]
