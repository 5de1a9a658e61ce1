"""After the game: the path drawn over the numbered grid."""

from collections.abc import Sequence
from functools import cache

from skillkit import Screen
from skillkit.screens import Json, Panel, frame, literal
from tiletrek.engine import Grid
from tiletrek.screens import art, grid


def result(panel: Panel, *, on: Grid, path: Sequence[int], path_label: str) -> Screen:
    """`path` is every tile stood on, the first included. `path_label` is for screen readers."""
    return frame.fill(_document(), panel, grid=grid.numbered(on, path), label=literal(path_label))


@cache
def _document() -> Json:
    return frame.document(
        art.theme(),
        *frame.beside(grid.component("@side", accessibilityLabel="${d.label}")),
        graphics={"grid": grid.drawing()},
        numbers={"side": "${@u*(@round?58:90)}"},
    )
