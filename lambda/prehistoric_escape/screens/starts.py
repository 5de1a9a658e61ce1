"""The numbers round the board, and the targets that choose a start.

On a `@narrow` board an edge space is too small for a finger. There a side is touched first, and
then one of its numbers, which are set out large in two lanes.
"""

from collections.abc import Collection, Mapping

from prehistoric_escape.commands import ChooseStart
from prehistoric_escape.engine.board import Crossing, Side, Start
from prehistoric_escape.screens.lengths import MARGIN, PLACED, Point, area, around, spaces
from prehistoric_escape.screens.pictures import CREAM
from prehistoric_escape.screens.position import Ink
from skillkit.screens import Json, apl, touch

STYLE = {"values": [{"borderRadius": 8}, {"when": touch.ACTIVE, "backgroundColor": "#FFFFFF88"}]}
# In spaces: a large number's target, and how far in its lane is, for even and odd numbers.
_CHIP, _LANES = 1.6, (2.9, 1.3)
_DEPTH = 1 + MARGIN
# The later of two edges takes a touch on the corner that they share.
_SIDES = Side.TOP, Side.BOTTOM, Side.LEFT, Side.RIGHT


def edges(starts: Collection[Start]) -> list[Json]:
    lit = {start.side for start in starts}
    return [
        {
            "side": side.value,
            "flat": int(side.crossing is Crossing.SHORT),
            "far": int(side in (Side.BOTTOM, Side.RIGHT)),
            "open": [int((side, n + 1) in starts) for n in range(side.length)],
        }
        for side in _SIDES
        if side in lit or side in (Side.TOP, Side.LEFT)
    ]


def _inward(side: Side, number: float, depth: float) -> Point:
    (row, column), (down, across) = Start(side, 1).space, side.inward.offset
    along = number - 1
    return row + down * depth + along * abs(across), column + across * depth + along * abs(down)


def chips(starts: Collection[Start], labels: Mapping[str, str]) -> list[Json]:
    """A narrow board's targets: the sides that are open, or the numbers of the only one."""
    sides = [side for side in _SIDES if any(start.side is side for start in starts)]
    if len(sides) > 1:
        return [_whole_side(side, labels) for side in sides]
    return [
        {
            "text": str(number),
            "label": f"{labels[f'start_{side}']} {number}",
            "send": [ChooseStart.__name__, side.value, str(number)],
            "at": around(_inward(side, number, _LANES[number % 2]), _CHIP),
        }
        for side, number in starts
    ]


def _whole_side(side: Side, labels: Mapping[str, str]) -> Json:
    centre = _inward(side, (1 + side.length) / 2, -MARGIN / 2)
    size = (side.length, _DEPTH) if side.crossing is Crossing.SHORT else (_DEPTH, side.length)
    return {
        "label": labels[f"side_{side}"],
        "send": [ChooseStart.__name__, side.value],
        "at": around(centre, *size),
    }


def leads(starts: Collection[Start]) -> list[Ink]:
    """A line from each large number to its space."""
    if len({start.side for start in starts}) != 1:
        return []
    course = "".join(
        f"M{start.space.column * 10 - 5} {start.space.row * 10 - 5}l{across * far} {down * far}"
        for start in starts
        for (down, across), far in [(start.side.inward.offset, 10 if start.number % 2 else 30)]
    )
    return [Ink(course, CREAM, is_narrow_only=True)]


def chip_layer() -> Json:
    number = apl.text("${data.text}", spaces(0.66), "bold", **apl.FULL)
    disc = apl.plate(number, when="${data.text}", **area(0.25, 0.25, 1.1, 1.1), borderRadius=99)
    face = apl.plate(apl.box(disc | {"backgroundColor": "@accent"}, **apl.FULL), style="start")
    chip = touch.touchable(face, sends="${data.send}", label="${data.label}", **PLACED)
    return apl.each("d.chips", chip, **apl.OVERLAY) | {"when": "${@narrow}"}


def numbers() -> Json:
    """For a board with no start to choose."""
    place = area(
        f"(index<10?index+{MARGIN}:0)",
        f"(index<10?0:index-{10 - MARGIN})",
        f"(index<10?1:{MARGIN})",
        f"(index<10?{MARGIN}:1)",
    )
    number = apl.text("${data}", spaces(0.48), "bold", color="@soft", **place)
    return apl.box(number, data=[*range(1, 11), *range(1, 9)], **apl.OVERLAY)


def layer() -> Json:
    """Each open start is a target that spans its number and its space."""
    # Where a touch takes the whole side, it is one bar: numbers would promise their starts.
    sign = "${bar&&n>1&&n<(e.flat?10:8)?'·':n}"
    along, length = "(bar?0:0.13)", "(bar?1:0.74)"
    number = apl.plate(
        apl.text(sign, spaces(0.48), "bold", **apl.FULL, color="${data?@dark:@soft}"),
        **area(
            f"(e.flat?{along}:e.far*1.05)",
            f"(e.flat?e.far*1.05:{along})",
            f"(e.flat?{length}:0.74)",
            f"(e.flat?0.74:{length})",
        ),
        backgroundColor="${data?@accent:'transparent'}",
        borderRadius=spaces("(bar?0:0.2)"),
    )
    start = touch.touchable(
        apl.plate(style="start"),
        sends=[ChooseStart.__name__, "${e.side}", "${''+n}"],
        # A narrow board's large number has the label.
        label="${@narrow?'':d.labels['start_'+e.side]+' '+n}",
        when="${data&&(!@narrow||d.chips[0].text)}",
        **apl.FULL,
    )
    edge = apl.box(
        apl.box(
            number,
            start,
            bind=[
                {"name": "n", "value": "${index+1}"},
                {"name": "bar", "value": "${data&&@narrow&&!d.chips[0].text}"},
            ],
            width=spaces(f"(e.flat?1:{_DEPTH})"),
            height=spaces(f"(e.flat?{_DEPTH}:1)"),
        ),
        bind=[{"name": "e", "value": "${data}"}],
        data="${data.open}",
        direction="${e.flat?'row':'column'}",
        position="absolute",
        left=spaces(f"(e.flat?{MARGIN}:e.far*{9 + MARGIN})"),
        top=spaces(f"(e.flat?e.far*{7 + MARGIN}:{MARGIN})"),
    )
    return apl.box(edge, data="${d.edges}", **apl.OVERLAY)
