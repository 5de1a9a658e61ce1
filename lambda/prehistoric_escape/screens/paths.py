"""Path data for what is painted on the ground. A space is 10 across."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from prehistoric_escape.engine.board import Space
from prehistoric_escape.engine.picture import COLUMNS, ROWS

# An empty clip path would clip nothing.
NOTHING = "M0 0"
# By the change of row and column: a line to the next space, with an arrowhead and without.
_STRIDES = {
    (0, 1): ("h6l-2-1v2l2-1h4", "h10"),
    (0, -1): ("h-6l2-1v2l-2-1h-4", "h-10"),
    (1, 0): ("v6l-1-2h2l-1 2v4", "v10"),
    (-1, 0): ("v-6l-1 2h2l-1-2v-4", "v-10"),
}
_ARROWS = {
    (0, 1): "m2.5 0h4l-2-1v2l2-1",
    (0, -1): "m-2.5 0h-4l2-1v2l-2-1",
    (1, 0): "m0 2.5v4l-1-2h2l-1 2",
    (-1, 0): "m0-2.5v-4l-1 2h2l-1-2",
}
_MOST_ARROWS = 40


def _runs(spaces: Collection[Space]) -> Iterator[tuple[int, int, int]]:
    """The left, top and length of each run of these spaces along a row."""
    for row in range(1, ROWS + 1):
        length = 0
        for column in range(1, COLUMNS + 2):
            if (row, column) in spaces:
                length += 10
            elif length:
                yield column * 10 - 10 - length, row * 10 - 10, length
                length = 0


def patches(spaces: Collection[Space]) -> str:
    return "".join(f"M{x} {y}h{n}v10h-{n}z" for x, y, n in _runs(spaces)) or NOTHING


def rings(spaces: Collection[Space]) -> str:
    return "".join(f"M{x + 1} {y + 1}h{n - 2}v8h-{n - 2}z" for x, y, n in _runs(spaces)) or NOTHING


def route(spaces: Sequence[Space], *, ringed: bool = False) -> str:
    """Each link is drawn once, and a long route has no arrowheads, so that any game stays small."""
    links: dict[tuple[Space, Space], tuple[str, str]] = {}
    for here, there in pairwise(spaces):
        if here != there and (there, here) not in links:
            links[here, there] = _STRIDES[there.row - here.row, there.column - here.column]
    strokes = [f"{_centre(spaces[0])}m-2 0a2 2 0 1 0 0-.1"] if ringed else []
    pen = None
    for (here, there), (arrow, plain) in links.items():
        strokes.append("" if here == pen else _centre(here))
        strokes.append(arrow if len(links) <= _MOST_ARROWS else plain)
        pen = there
    return "".join(strokes) or NOTHING


def arrows(spaces: Sequence[Space]) -> str:
    """A short arrow over each border that is crossed."""
    steps = (pair for pair in pairwise(spaces) if pair[0] != pair[1])
    return "".join(_centre(a) + _ARROWS[b.row - a.row, b.column - a.column] for a, b in steps)


def _centre(space: Space) -> str:
    return f"M{space.column * 10 - 5} {space.row * 10 - 5}"
