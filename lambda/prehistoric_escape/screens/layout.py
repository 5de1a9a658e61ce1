"""The board's document. It holds only the parts and the pictures that a turn uses."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Literal, NamedTuple

from prehistoric_escape.screens import art, awards, edges, marks, pieces, steps
from prehistoric_escape.screens.measures import HEIGHT, MARGIN, PLACED, WIDTH, area, spaces
from prehistoric_escape.screens.slides import appearing, sliding
from skillkit import Document
from skillkit.screens import (
    FULL,
    OVERLAY,
    TURNS,
    Column,
    Json,
    box,
    each,
    frame,
    graphic,
    group,
    line,
    picture,
    plate,
    shape,
    text,
    units,
)

Touch = Literal["start", "move", "none"]

COLUMN = Column(split=64)
NUMBERS = {"s": "${@u*(@squat?8.55:@round?6.25:@tall?8.4:10)}", "narrow": "${@s<44?1:0}"}


def _dashes(course: str, colour: str, width: int, rhythm: list[float]) -> Json:
    """A very wide dashed line makes stripes or chequers in a few bytes."""
    pen = {"stroke": colour, "strokeWidth": width, "strokeDashArray": rhythm}
    return {"type": "path", "pathData": course, **pen}


def _ground() -> Json:
    chequers = "".join(f"M{row % 2 * 10} {row * 10 + 5}H100" for row in range(8))
    return graphic(
        100,
        80,
        shape("M0 0h100v80H0z", "#1E6047"),
        shape("${seen}", "#A85F27"),
        group(_dashes("M0-10l100 100", "#FFD45E30", 130, [0.5, 1.857]), clipPath="${seen}"),
        _dashes(chequers, "#00000024", 10, [10, 10]),
        takes=("seen",),
    )


def _ink() -> Json:
    strokes = line("${course}", pieces.OUTLINE, 1.8), line("${course}", "${colour}", 1)
    return graphic(100, 80, *strokes, takes=("course", "colour"))


_WHOLE = {"ground": _ground, "ink": _ink, "safe": steps.safe}
_SQUARE: dict[str, Callable[[], list[Json]]] = {
    "stone": pieces.stone,
    "water": pieces.water,
    "pit": pieces.pit,
    "goal": pieces.goal,
    "burst": pieces.burst,
    "red_flame": pieces.red_flame,
    "blue_flame": pieces.blue_flame,
    "dinosaur": pieces.dinosaur,
    "dinosaur_left": lambda: [group(*pieces.dinosaur(), translateX=100, scaleX=-1)],
    "fatal": steps.fatal,
    "cross": marks.cross,
    "halo": marks.halo,
    "white_flag": marks.white_flag,
    "star": marks.star,
    "medal": marks.medal,
    "footprint": marks.footprint,
    **{f"arrow_{way}": partial(marks.arrow, turn) for way, turn in TURNS.items()},
}


@cache
def graphic_of(name: str) -> Json:
    return _WHOLE[name]() if name in _WHOLE else graphic(100, 100, *_SQUARE[name]())


class Parts(NamedTuple):
    touch: Touch
    slides: bool
    award: bool
    mark: bool
    # A round screen has more buttons than the two at its foot.
    flank: bool


@lru_cache(maxsize=128)
def document(parts: Parts, pictures: frozenset[str]) -> Json:
    bare = _document(parts)
    graphics = bare["graphics"] | {name: graphic_of(name) for name in sorted(pictures)}
    return Document(bare, graphics=graphics)


@cache
def _document(parts: Parts) -> Json:
    styles: Json = {"start": {"start": edges.STYLE}, "move": {"step": steps.STYLE}, "none": {}}
    award = {"type": "Award"} if parts.award else None
    return frame.document(
        art.theme(),
        *frame.beside(_board(parts), COLUMN, extra=award, has_flank=parts.flank),
        graphics={"ground": graphic_of("ground")},
        layouts={"Award": {"item": awards.row()}} if parts.award else {},
        styles=styles[parts.touch],
        numbers=NUMBERS,
    )


def _mark() -> Json:
    """A tab under the board."""
    sides = {"paddingLeft": spaces(0.4), "paddingRight": spaces(0.4)}
    words = text(
        "${d.mark}", units(3.8, 3.2, times="d.markFit"), "bold", height=spaces(0.66), **sides
    )
    tab = plate(words, backgroundColor=marks.CREAM, borderRadius=spaces(0.2))
    return box(tab, **area(0, HEIGHT - 0.74, WIDTH, 0.7), alignItems="center")


def _board(parts: Parts) -> Json:
    ground = picture("ground", **FULL, seen="${d.seen}", accessibilityLabel="${d.labels.board}")
    # A space's number, row by row from 0, with the kind of ground in its hundreds.
    kind = "data<100?'stone':data<200?'water':'pit'"
    terrain = picture(
        f"${{{kind}}}",
        **area("(data%10)", "Math.floor(data%100/10)", 1, 1),
        accessibilityLabel=f"${{d.labels[{kind}]}}",
    )
    return box(
        box(ground, each("d.terrain", terrain, **OVERLAY), **area(MARGIN, MARGIN, 10, 8)),
        *[edges.numbers()] * (parts.touch != "start"),
        *[{"type": "Award", "when": "${@round}", **area(0, 0, WIDTH, 1.05)}] * parts.award,
        box(_thing(parts.slides), data="${d.things}", **OVERLAY),
        *[_mark()] * parts.mark,
        *[edges.layer(), edges.chip_layer()] * (parts.touch == "start"),
        *[steps.layer(parts.slides)] * (parts.touch == "move"),
        width=spaces(WIDTH),
        height=spaces(HEIGHT),
    )


def _thing(slides: bool) -> Json:
    thing = picture(
        "${data.art}",
        **PLACED,
        when="${@narrow||!data.narrow}",
        course="${data.course}",
        colour="${data.colour}",
        opacity="${data.ghost?0.7:1}",
        accessibilityLabel="${data.label}",
    )
    if not slides:
        return thing
    return box(
        thing | {"onMount": [sliding("y")]},
        bind=[{"name": "n", "value": "${index}"}],
        onMount=[sliding("x"), appearing("data.late", "late${n}")],
        **OVERLAY,
    )
