"""The grid, with a path over it or without. In path data a tile is 10 across."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from skillkit.apl.parts import FULL, OVERLAY, at, box, each, picture, plate, text
from skillkit.apl.vector import Json, graphic, group, line, shape
from tiletrek.screens.art import GOLD, MINT, NIGHT, PINK, TILE

_LAYERS = ("tiles", "links", "heads", "once", "again", "first", "last")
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
        line("${first}", "white", 7.6),
        line("${first}", NIGHT, 6.8),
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
        return at(left, top, f"${{tile*{extent}}}", f"${{tile*{extent}}}")

    number = text(
        "${index+1}",
        "${tile*(index>98?0.34:0.4)}",
        "bold",
        color="${data?@dark:@soft}",
        **place("index", 0, 1, 0),
    )
    visits = plate(
        text("${data.visits}", "${tile*0.25}", "bold", **FULL),
        backgroundColor="white",
        borderRadius="${tile}",
        **place("data.index", 0.69, 0.3, 0.01),
    )
    layers = {name: f"${{d.grid.{name}}}" for name in ("size", *_LAYERS)}
    return box(
        picture("grid", **FULL, **layers),
        each("d.grid.numbers", number, **OVERLAY),
        each("d.grid.revisits", visits, **OVERLAY),
        bind=[{"name": "tile", "value": f"${{{side}/d.grid.size}}"}],
        width=f"${{{side}}}",
        height=f"${{{side}}}",
        **more,
    )


def blank(size: int) -> Json:
    """Bare tiles: no numbers and no marker."""
    if not 3 <= size <= 10:
        raise ValueError(f"A grid is 3 to 10 tiles across, not {size}")
    empty: Json = dict.fromkeys(_LAYERS, "M0 0")
    return empty | {"size": size, "tiles": _tiles(size), "numbers": [], "revisits": []}


def numbered(size: int, path: Sequence[int]) -> Json:
    """Numbered tiles, and the path with the marker on its last tile."""
    grid = blank(size)
    if not path or not all(1 <= tile <= size * size for tile in path):
        raise ValueError(f"{list(path)} is not a path on a {size} by {size} grid")
    visits = Counter(path)
    centres = {tile: ((tile - 1) % size * 10 + 5, (tile - 1) // size * 10 + 5) for tile in visits}
    links, heads = _steps([centres[tile] for tile in path])

    def discs(tiles: list[int]) -> str:
        return "".join("M{} {}h.01".format(*centres[tile]) for tile in tiles) or "M0 0"

    passed = [tile for tile in visits if tile != path[-1]]
    return grid | {
        "numbers": [int(tile in visits) for tile in range(1, size * size + 1)],
        "revisits": [{"index": tile - 1, "visits": n} for tile, n in visits.items() if n > 1],
        "links": links,
        "heads": heads,
        "once": discs([tile for tile in passed if visits[tile] == 1]),
        "again": discs([tile for tile in passed if visits[tile] > 1]),
        "first": discs([path[0]] if path[0] != path[-1] else []),
        "last": "M{} {}m-2.5-2.5h5v5h-5z".format(*centres[path[-1]]),
    }


def _steps(centres: Sequence[tuple[int, int]]) -> tuple[str, str]:
    """The links and their arrowheads. A link walked both ways has a lane for each."""
    steps = dict.fromkeys(pairwise(centres))
    links, heads = [], []
    for (x, y), (to_x, to_y) in steps:
        across, down = (to_x - x) // 10, (to_y - y) // 10
        if (across, down) not in _HEADS:
            raise ValueError("Each tile of a path must be beside the one before it")
        lane = 1.2 if ((to_x, to_y), (x, y)) in steps else 0
        left, top = x - down * lane, y + across * lane
        links.append(f"M{left:g} {top:g}l{across * 10} {down * 10}")
        heads.append(f"M{left + across * 5:g} {top + down * 5:g}{_HEADS[across, down]}")
    return "".join(links) or "M0 0", "".join(heads) or "M0 0"


@cache
def _tiles(size: int) -> str:
    row = "h7v7h-7z" + "m10 0h7v7h-7z" * (size - 1)
    return "".join(f"M1.5 {10 * top + 1.5}{row}" for top in range(size))
