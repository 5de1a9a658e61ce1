"""The grid, with a path over it or without. In path data a tile is 10 across."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from skillkit import Direction
from skillkit.screens import Json, apl, graphic, group, line, shape
from tiletrek.engine import SIZES, Grid
from tiletrek.screens.art import GOLD, MINT, NIGHT, PINK, TILE

_NOTHING, _MARKER = "M0 0", "m-2.5-2.5h5v5h-5z"
_LAYERS = ("tiles", "holes", "joins", "links", "heads", "once", "again", "first", "last")
# By the change of column and row: from the middle of a link, a head that points along it.
_HEADS = {
    (1, 0): "m-.8-1.1l1.8 1.1-1.8 1.1z",
    (-1, 0): "m.8-1.1l-1.8 1.1 1.8 1.1z",
    (0, 1): "m-1.1-.8l1.1 1.8 1.1-1.8z",
    (0, -1): "m-1.1.8l1.1-1.8 1.1 1.8z",
}


def drawing() -> Json:
    layers = group(
        line("${tiles}", TILE, 2, fill=TILE),
        line("${holes}", NIGHT, 2.3, fill=NIGHT),
        line("${holes}", "#FF8AC255", 0.3),
        line("${joins}", PINK, 0.9),
        line("${first}", "white", 7.6),
        line("${first}", TILE, 6.8),
        line("${links}", "white", 0.55),
        shape("${heads}", "white"),
        line("${once}", MINT, 6.2),
        line("${again}", PINK, 6.2),
        line("${last}", GOLD, 2, fill=GOLD),
        scaleX="${10/size}",
        scaleY="${10/size}",
    )
    return graphic(100, 100, layers, takes=("size", *_LAYERS))


def component(side: str, **more: Any) -> Json:
    """`side` is an expression for the grid's width in dp."""

    def place(index: str, inset: float, extent: float, rise: float) -> Json:
        left = f"${{tile*({index}%d.grid.size+{inset})}}"
        top = f"${{tile*(Math.floor({index}/d.grid.size)+{rise})}}"
        return apl.at(left, top, f"${{tile*{extent}}}", f"${{tile*{extent}}}")

    number = apl.text(
        # Hiding a hole with `when` would take one from every later index.
        "${data<0?'':index+1}",
        "${tile*(index>98?0.34:0.4)}",
        "bold",
        color="${data?@dark:@soft}",
        **place("index", 0, 1, 0),
    )
    visits = apl.plate(
        apl.text("${data.visits}", "${tile*0.25}", "bold", **apl.FULL),
        backgroundColor="white",
        borderRadius="${tile}",
        **place("data.index", 0.69, 0.3, 0.01),
    )
    layers = {name: f"${{d.grid.{name}}}" for name in ("size", *_LAYERS)}
    return apl.box(
        apl.picture("grid", **apl.FULL, **layers),
        apl.each("d.grid.numbers", number, **apl.OVERLAY),
        # On small tiles the counts would crowd the numbers, and pink says enough.
        apl.each("d.grid.revisits", visits | {"when": "${tile>36}"}, **apl.OVERLAY),
        bind=[{"name": "tile", "value": f"${{{side}/d.grid.size}}"}],
        width=f"${{{side}}}",
        height=f"${{{side}}}",
        **more,
    )


def bare(grid: Grid) -> Json:
    """What is no secret: the tiles, the holes and the joined edges."""
    if grid.size not in SIZES:
        raise ValueError(f"A grid is 3 to 10 tiles across, not {grid.size}")
    far, row = grid.size * 10 - 0.3, "h7v7h-7z" + "m10 0h7v7h-7z" * (grid.size - 1)
    joins = (
        f"M{to} .3h3M{to} {far}h3M.3 {to}v3M{far} {to}v3"
        for to in (3.5 + 10 * n for n in range(grid.size))
    )
    drawn = {
        "tiles": "".join(f"M1.5 {10 * top + 1.5}{row}" for top in range(grid.size)),
        "holes": _marks(grid, grid.missing, "m-3.5-3.5h7v7h-7zl7 7m0-7l-7 7"),
        "joins": "".join(joins) if grid.wraps else _NOTHING,
    }
    empty: Json = dict.fromkeys(_LAYERS, _NOTHING)
    return empty | drawn | {"size": grid.size, "numbers": [], "revisits": []}


def at_the_start(grid: Grid) -> Json:
    """Before the first move, the marker's place is no secret either."""
    return bare(grid) | {"last": _marks(grid, [grid.start], _MARKER)}


def numbered(grid: Grid, path: Sequence[int]) -> Json:
    """Numbered tiles, and the path with the marker on its last tile."""
    layers, visits = bare(grid), Counter(path)
    if not path or not set(path) <= set(grid.tiles) - set(grid.missing):
        raise ValueError(f"{list(path)} is not a path on a {grid.size} by {grid.size} grid")
    passed = [tile for tile in visits if tile != path[-1]]
    links, heads = _steps(grid, path)
    return layers | {
        "numbers": [-1 if tile in grid.missing else int(tile in visits) for tile in grid.tiles],
        "revisits": [{"index": tile - 1, "visits": n} for tile, n in visits.items() if n > 1],
        "links": links,
        "heads": heads,
        "once": _marks(grid, [tile for tile in passed if visits[tile] == 1]),
        "again": _marks(grid, [tile for tile in passed if visits[tile] > 1]),
        "first": _marks(grid, [path[0]] if path[0] != path[-1] else []),
        "last": _marks(grid, path[-1:], _MARKER),
    }


def _centre(grid: Grid, tile: int) -> tuple[int, int]:
    row, column = divmod(tile - 1, grid.size)
    return column * 10 + 5, row * 10 + 5


def _marks(grid: Grid, tiles: Sequence[int], mark: str = "h.01") -> str:
    return "".join("M{} {}".format(*_centre(grid, tile)) + mark for tile in tiles) or _NOTHING


def _steps(grid: Grid, path: Sequence[int]) -> tuple[str, str]:
    """The links and their arrowheads. A link walked both ways has a lane for each."""
    steps = dict.fromkeys(pairwise(path))
    links, heads = [], []
    for here, there in steps:
        way = next((way for way in Direction if grid.neighbour(here, way) == there), None)
        if way is None:
            raise ValueError("Each tile of a path must be beside the one before it")
        (down, across), lane = way.offset, 1.2 if (there, here) in steps else 0
        (x, y), (to_x, to_y) = _centre(grid, here), _centre(grid, there)
        starts = [(x, y)]
        if (to_x, to_y) != (x + across * 10, y + down * 10):
            # It leaves by one edge and comes back at the other, and the grid clips both.
            starts.append((to_x - across * 10, to_y - down * 10))
        for x, y in starts:
            left, top = x - down * lane, y + across * lane
            links.append(f"M{left:g} {top:g}l{across * 10} {down * 10}")
            heads.append(f"M{left + across * 5:g} {top + down * 5:g}{_HEADS[across, down]}")
    return "".join(links) or _NOTHING, "".join(heads) or _NOTHING
