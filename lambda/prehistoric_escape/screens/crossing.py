"""The board before, during and after a crossing: this turn's data for the document in layout.py."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import Literal

from prehistoric_escape.screens import layout
from skillkit.apl import frame
from skillkit.apl.text import literal
from skillkit.apl.vector import TURNS, Json
from skillkit.direction import Direction
from skillkit.screen import Button, Screen

Space = tuple[int, int]  # row and column, from 1
Touch = Literal["start", "move", "none"]

_ROWS, _COLUMNS = range(1, 9), range(1, 11)
_EDGES = {
    "left": [(row, 1) for row in _ROWS],
    "right": [(row, 10) for row in _ROWS],
    "top": [(1, column) for column in _COLUMNS],
    "bottom": [(8, column) for column in _COLUMNS],
}
_TERRAIN = {"#": 0, "~": 100, "O": 200}
_ALWAYS = ("board", "dinosaur", "red_flame", "blue_flame", "goal", "stone", "water", "pit")
_FOR_TOUCH = {
    "start": tuple(f"start_{side}" for side in _EDGES),
    "move": tuple(f"move_{direction}" for direction in Direction),
    "none": (),
}
LABELS = (*_ALWAYS, *_FOR_TOUCH["start"], *_FOR_TOUCH["move"])
# By the change of row and column: a line to the next space, with an arrowhead and without.
_STRIDES = {
    (0, 1): ("h6l-1-1v2l1-1h4", "h10"),
    (0, -1): ("h-6l1-1v2l-1-1h-4", "h-10"),
    (1, 0): ("v6l-1-1h2l-1 1v4", "v10"),
    (-1, 0): ("v-6l-1 1h2l-1-1v-4", "v-10"),
}
_MOST_ARROWS = 40


def board(
    *,
    heading: str,
    rows: Sequence[str],
    dinosaur: Space | None,
    goal: Space | None,
    flames: Sequence[Space],
    seen: Collection[Space],
    route: Sequence[Space] = (),
    caught: bool = False,
    lines: Sequence[str] = (),
    prompt: str,
    buttons: Sequence[Button] = (),
    labels: Mapping[str, str],
    touch: Touch,
) -> Screen:
    """`flames` is red, then blue. `labels` is for screen readers, and has the keys in `LABELS`."""
    frame.at_most(3, "lines", lines)
    frame.at_most(2, "buttons", buttons)
    if [len(row) for row in rows] != [10] * 8 or set("".join(rows)) - {".", *_TERRAIN}:
        raise ValueError(f"A board is 8 rows of 10 of . # ~ and O, not {list(rows)}")
    for space in (dinosaur, goal, *flames, *route):
        if space and not (space[0] in _ROWS and space[1] in _COLUMNS):
            raise ValueError(f"{space} is off the board: rows and columns count from 1")
    return frame.fill(
        layout.document(),
        heading=heading,
        prompt=prompt,
        lines=lines,
        buttons=buttons,
        labels={key: literal(labels[key]) for key in (*_ALWAYS, *_FOR_TOUCH[touch])},
        terrain=[_TERRAIN[mark] + n for n, mark in enumerate("".join(rows)) if mark != "."],
        seen=_seen(seen),
        route=_route(route),
        pieces=_pieces(dinosaur, goal, flames, caught),
        starts={
            side: [int(touch == "start" and _can_enter(rows, space)) for space in spaces]
            for side, spaces in _EDGES.items()
        },
        steps=_steps(rows, dinosaur) if touch == "move" and dinosaur else [],
        touch=touch,
    )


def _can_enter(rows: Sequence[str], space: Space) -> bool:
    row, column = space
    return row in _ROWS and column in _COLUMNS and rows[row - 1][column - 1] in ".~"


def _seen(seen: Collection[Space]) -> str:
    """One rectangle for each run of seen spaces in a row."""
    runs = []
    for row in _ROWS:
        length = 0
        for column in range(1, 12):
            if (row, column) in seen:
                length += 10
            elif length:
                runs.append(f"M{column * 10 - 10} {row * 10}v-10h-{length}v10z")
                length = 0
    return "".join(runs) or "M0 0"


def _route(route: Sequence[Space]) -> str:
    """Each link is drawn once, and a long route has no arrowheads, so that any game stays small."""
    if not route:
        return "M0 0"
    links: dict[tuple[Space, Space], tuple[str, str]] = {}
    for here, there in pairwise(route):
        if here != there and (there, here) not in links:
            stride = _STRIDES.get((there[0] - here[0], there[1] - here[1]))
            if stride is None:
                raise ValueError(f"A route cannot step from {here} to {there}")
            links[here, there] = stride
    strokes = [f"{_centre(route[0])}m-2 0a2 2 0 1 0 0-.1"]
    pen = None
    for (here, there), (arrow, plain) in links.items():
        strokes.append("" if here == pen else _centre(here))
        strokes.append(arrow if len(links) <= _MOST_ARROWS else plain)
        pen = there
    return "".join(strokes)


def _centre(space: Space) -> str:
    return f"M{space[1] * 10 - 5} {space[0] * 10 - 5}"


def _corner(space: Space, size: float, shift: tuple[float, float] = (0, 0)) -> Json:
    """Where a square of `size` spaces starts, if it is centred `shift` from a space."""
    offset = layout.MARGIN - 0.5 - size / 2
    y, x = space[0] + shift[0] + offset, space[1] + shift[1] + offset
    return {"x": round(x, 2), "y": round(y, 2)}


def _pieces(
    dinosaur: Space | None, goal: Space | None, flames: Sequence[Space], caught: bool
) -> list[Json]:
    """From the back to the front. A piece that shares its space leans out from behind."""

    def piece(art: str, space: Space, size: float, *, behind: bool = False) -> Json:
        return {
            "art": art,
            "size": size,
            **_corner(space, size, (-0.4, -0.35) if behind else (0, 0)),
        }

    red, blue = flames
    placed = [piece("burst", dinosaur, 1.9)] if caught and dinosaur else []
    if goal:
        placed.append(piece("goal", goal, 0.9, behind=goal in (dinosaur, red, blue)))
    placed.append(piece("red_flame", red, 1, behind=red == dinosaur))
    placed.append(piece("blue_flame", blue, 1, behind=blue == dinosaur))
    if dinosaur:
        facing = -1 if goal and goal[1] == 1 and (dinosaur[1] > 1 or dinosaur == goal) else 1
        placed.append(piece("dinosaur", dinosaur, 0.95 if caught else 1.1) | {"facing": facing})
    return placed


def _steps(rows: Sequence[str], dinosaur: Space) -> list[Json]:
    """A target on each space that can be entered. Its extra size lies away from the dinosaur."""
    reach = 0.5 + layout.STEP / 2
    return [
        {"way": way.value, "turn": TURNS[way]}
        | _corner(dinosaur, layout.STEP, (down * reach, across * reach))
        for way in Direction
        for down, across in [way.offset]
        if _can_enter(rows, (dinosaur[0] + down, dinosaur[1] + across))
    ]
