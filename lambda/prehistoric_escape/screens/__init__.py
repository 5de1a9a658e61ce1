"""Prehistoric Escape's screens: each a pure function of plain values."""

from prehistoric_escape.screens import art
from prehistoric_escape.screens.crossing import LABELS, Touch, board
from skillkit.apl.pages import Pages

__all__ = ["LABELS", "Touch", "board", "scores", "title"]

_PAGES = Pages(art.theme, art.emblem, art.egg)
title, scores = _PAGES.title, _PAGES.scores
