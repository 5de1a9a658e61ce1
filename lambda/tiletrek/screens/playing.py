"""The game in play: the grid between four direction buttons, the moves left and Alexa's move."""

from collections.abc import Mapping
from functools import cache

from skillkit import Direction, Move, Screen
from skillkit.screens import (
    CENTRED,
    FULL,
    OVERLAY,
    TURNS,
    Json,
    Panel,
    Room,
    at,
    box,
    each,
    frame,
    literal,
    picture,
    plate,
    shown,
    square,
    text,
    touch,
    units,
    words,
)
from tiletrek.engine import Grid
from tiletrek.screens import art, grid

_COLUMN = words.Column(extra=25)
# What the count and the hearts leave of a line, and what her arrow leaves of the next.
_MOVES_LEFT, _LAST = Room(40, 5.2, lines=2, is_bold=False), Room(76, 6)
# On a round screen they are beside the pad's top key, where no note can take their place.
_CORNER = Room(20, 3.8, lines=3)
# Left, top, width and height, in percent of the pad.
_KEYS = {
    Direction.UP: (30, 0, 40, 14),
    Direction.DOWN: (30, 86, 40, 14),
    Direction.LEFT: (0, 30, 14, 40),
    Direction.RIGHT: (86, 30, 14, 40),
}


def play(
    panel: Panel,
    *,
    on: Grid,
    moves_left: int,
    moves_left_label: str,
    last_direction: Direction | None,
    last_label: str,
    direction_labels: Mapping[Direction, str],
    tile: int | None = None,
    is_at_start: bool = False,
    lives: tuple[bool, ...] = (),
    touched: object = None,
) -> Screen:
    """Without `tile` the grid is bare. All four buttons show: a missing one would be a hint."""
    standing = f"{moves_left} {moves_left_label}", last_label
    corners = min(min(_CORNER.scale(each), _CORNER.scale_within(10, each)) for each in standing)
    unnumbered = grid.at_the_start if is_at_start else grid.bare
    return frame.fill(
        _document(),
        panel,
        _COLUMN,
        # A remote starts on a move that could be made: hers again, which cannot be a reversal.
        focus=last_direction or Direction.RIGHT,
        touched=touched.direction.value if isinstance(touched, Move) else "",
        scales=[_MOVES_LEFT.scale(moves_left_label), _LAST.scale(last_label), corners],
        grid=unnumbered(on) if tile is None else grid.numbered(on, [tile]),
        hasArrow=bool(last_direction) and tile is None and not on.missing,
        moves=moves_left,
        movesLabel=shown(moves_left_label),
        turn=-1 if last_direction is None else TURNS[last_direction],
        last=shown(last_label),
        lives=[*lives],
        keys=[
            {
                "way": way.value,
                "label": literal(direction_labels[way]),
                "turn": TURNS[way],
                "at": [*at],
            }
            for way, at in _KEYS.items()
        ],
    )


@cache
def _document() -> Json:
    heart = picture("heart", colour=f"${{data?'{art.PINK}':'transparent'}}", **square(units(7, 6)))
    count = _row(
        text("${d.moves}", units(13), "heading", color="@accent"),
        text(
            "${d.movesLabel}",
            units(_MOVES_LEFT.size, times="d.scales[0]"),
            color="@soft",
            spacing=units(2),
            shrink=1,
        ),
        each("d.lives", heart, direction="row", spacing=units(4)),
    )
    last = _row(
        _arrow(art.GOLD, when="${d.turn>=0}", **square(units(7))),
        text(
            "${d.last}",
            units(_LAST.size, times="d.scales[1]"),
            "heading",
            color=art.GOLD,
            spacing=units(2),
            shrink=1,
        ),
    )
    extra = box(count, last | {"when": "${d.last}"})
    return frame.document(
        art.theme(),
        # On a round screen the pad takes the foot too.
        *words.components(_COLUMN, extra),
        each("d.lives", heart, only="@round", **at("4%", "${@squat?78:41}%", "6%", "19%")),
        frame.stage(_pad(), _COLUMN) | {"height": "${@squat?82:@round?74:@tall?51:100}%"},
        graphics={
            "grid": grid.drawing(),
            "arrow": art.arrow(),
            "heart": art.heart(),
        },
    )


def _row(*items: Json) -> Json:
    justify = "${@tall?'center':'start'}"
    return box(*items, direction="row", alignItems="center", justifyContent=justify)


def _arrow(colour: str, turn: str = "${d.turn}", **more: str) -> Json:
    return picture("arrow", turn=turn, colour=colour, **more)


def _pad() -> Json:
    # It spans the grid whatever the tile. Anything tile-sized would be taken for the marker.
    hers = _arrow(art.GOLD + "CC", when="${d.hasArrow}", **at("20%", "20%", "60%", "60%"))
    size = units(_CORNER.size, times="d.scales[2]")
    corners = (
        text(words, size, "bold", when="${@round}", color=colour, **at(left, 0, "28%", "14%"))
        for words, colour, left in [
            ("${d.moves} ${d.movesLabel}", art.MINT, "0%"),
            ("${d.last}", art.GOLD, "72%"),
        ]
    )
    side = "@u*(@round&&!@squat?73:92)"
    parts = grid.component(f"{side}*0.685"), hers, *corners, each("d.keys", _key(), **OVERLAY)
    return box(*parts, **square(f"${{{side}}}"), **CENTRED)


def _key() -> Json:
    face = box(_arrow(art.NIGHT, "${data.turn}", **square(units(9, 8))), **FULL, **CENTRED)
    return touch.pressable(
        plate(face, style="main", borderRadius=units(6.5)),
        # After a touch on one key, a second tap cannot land on another.
        touch.sending([Move.__name__, "${data.way}"], at_once="d.touched&&d.touched!=data.way"),
        label="${data.label}",
        **touch.steering("${data.way}"),
        **at(*(f"${{data.at[{n}]}}%" for n in range(4))),
    )
