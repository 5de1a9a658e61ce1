"""After the game: the path drawn over the numbered grid."""

from collections.abc import Sequence
from functools import cache

from skillkit.apl import frame
from skillkit.apl.text import literal
from skillkit.apl.vector import Json
from skillkit.screen import Button, Screen
from tiletrek.screens import art, grid

_SPLIT = 52


def result(
    *,
    heading: str,
    size: int,
    path: Sequence[int],
    path_label: str,
    lines: Sequence[str],
    prompt: str,
    buttons: Sequence[Button] = (),
) -> Screen:
    """`path` is every tile stood on, the first included. `path_label` is for screen readers."""
    frame.at_most(3, "lines", lines)
    frame.at_most(4, "buttons", buttons)
    return frame.fill(
        _document(),
        heading=heading,
        prompt=prompt,
        lines=lines,
        buttons=buttons,
        grid=grid.numbered(size, path),
        label=literal(path_label),
    )


@cache
def _document() -> Json:
    return frame.document(
        art.theme(),
        frame.stage(grid.component("@side", accessibilityLabel="${d.label}"), split=_SPLIT),
        frame.panel(frame.heading(), frame.lines(), frame.prompt(), frame.buttons(), split=_SPLIT),
        *frame.caps(),
        graphics={"grid": grid.drawing()},
        numbers={"side": "${@u*(@round?66:90)}"},
    )
