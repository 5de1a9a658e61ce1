"""The title, which serves set-up and menus too, and the score table."""

from collections.abc import Sequence
from functools import cache

from skillkit.apl import pages
from skillkit.apl.vector import Json
from skillkit.screen import Button, ScoreRow, Screen
from tiletrek.screens import art


def title(*, name: str, tagline: str, prompt: str, buttons: Sequence[Button] = ()) -> Screen:
    return pages.title(_title_document(), name, tagline, prompt, buttons)


def scores(
    *,
    heading: str,
    rows: Sequence[ScoreRow],
    empty_label: str,
    prompt: str,
    buttons: Sequence[Button] = (),
) -> Screen:
    return pages.scores(_scores_document(), heading, rows, empty_label, prompt, buttons)


@cache
def _title_document() -> Json:
    return pages.title_document(art.theme(), art.emblem())


@cache
def _scores_document() -> Json:
    return pages.scores_document(art.theme(), art.trophy())
