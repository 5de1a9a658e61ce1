"""TileTrek's screens: each a pure function of plain values."""

from skillkit.apl.pages import Pages
from tiletrek.screens import art
from tiletrek.screens.playing import play
from tiletrek.screens.results import result

__all__ = ["play", "result", "scores", "title"]

_PAGES = Pages(art.theme, art.emblem, art.trophy)
title, scores = _PAGES.title, _PAGES.scores
