"""A trek in play, with the grid between four direction buttons, and its path once it is over."""

from collections.abc import Mapping, Sequence
from functools import cache

from skillkit import Direction, Move, Screen
from skillkit.screens import TURNS, Json, Panel, Room, apl, frame, touch, words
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
        _play(),
        panel,
        _COLUMN,
        # A remote starts on a move that could be made: hers again, which cannot be a reversal.
        focus=last_direction or Direction.RIGHT,
        touched=touched.direction.value if isinstance(touched, Move) else "",
        scales=[_MOVES_LEFT.scale(moves_left_label), _LAST.scale(last_label), corners],
        grid=unnumbered(on) if tile is None else grid.numbered(on, [tile]),
        hasArrow=bool(last_direction) and tile is None and not on.missing,
        moves=moves_left,
        movesLabel=apl.shown(moves_left_label),
        turn=-1 if last_direction is None else TURNS[last_direction],
        last=apl.shown(last_label),
        lives=[*lives],
        keys=[
            {
                "way": way.value,
                "label": apl.literal(direction_labels[way]),
                "turn": TURNS[way],
                "at": [*place],
            }
            for way, place in _KEYS.items()
        ],
    )


@cache
def _play() -> Json:
    heart = apl.picture(
        "heart", colour=f"${{data?'{art.PINK}':'transparent'}}", **apl.square(apl.units(7, 6))
    )
    count = _row(
        apl.text("${d.moves}", apl.units(13), "heading", color="@accent"),
        apl.text(
            "${d.movesLabel}",
            apl.units(_MOVES_LEFT.size, times="d.scales[0]"),
            color="@soft",
            spacing=apl.units(2),
            shrink=1,
        ),
        apl.each("d.lives", heart, direction="row", spacing=apl.units(4)),
    )
    last = _row(
        _arrow(art.GOLD, when="${d.turn>=0}", **apl.square(apl.units(7))),
        apl.text(
            "${d.last}",
            apl.units(_LAST.size, times="d.scales[1]"),
            "heading",
            color=art.GOLD,
            spacing=apl.units(2),
            shrink=1,
        ),
    )
    extra = apl.box(count, last | {"when": "${d.last}"})
    return frame.document(
        art.THEME,
        # On a round screen the pad takes the foot too.
        *words.components(_COLUMN, extra),
        apl.each("d.lives", heart, only="@round", **apl.at("4%", "${@squat?78:41}%", "6%", "19%")),
        frame.stage(_pad(), _COLUMN) | {"height": "${@squat?82:@round?74:@tall?51:100}%"},
        graphics={"grid": grid.drawing(), "arrow": art.arrow(), "heart": art.heart()},
    )


def _row(*items: Json) -> Json:
    justify = "${@tall?'center':'start'}"
    return apl.box(*items, direction="row", alignItems="center", justifyContent=justify)


def _arrow(colour: str, turn: str = "${d.turn}", **more: str) -> Json:
    return apl.picture("arrow", turn=turn, colour=colour, **more)


def _pad() -> Json:
    # It spans the grid whatever the tile. Anything tile-sized would be taken for the marker.
    hers = _arrow(art.GOLD + "CC", when="${d.hasArrow}", **apl.at("20%", "20%", "60%", "60%"))
    size = apl.units(_CORNER.size, times="d.scales[2]")
    corners = (
        apl.text(
            words, size, "bold", when="${@round}", color=colour, **apl.at(left, 0, "28%", "14%")
        )
        for words, colour, left in [
            ("${d.moves} ${d.movesLabel}", art.MINT, "0%"),
            ("${d.last}", art.GOLD, "72%"),
        ]
    )
    side = "@u*(@round&&!@squat?73:92)"
    parts = (
        grid.component(f"{side}*0.685"),
        hers,
        *corners,
        apl.each("d.keys", _key(), **apl.OVERLAY),
    )
    return apl.box(*parts, **apl.square(f"${{{side}}}"), **apl.CENTRED)


def _key() -> Json:
    face = apl.box(
        _arrow(art.NIGHT, "${data.turn}", **apl.square(apl.units(9, 8))), **apl.FULL, **apl.CENTRED
    )
    return touch.pressable(
        apl.plate(face, style="main", borderRadius=apl.units(6.5)),
        # After a touch on one key, a second tap cannot land on another.
        touch.sending([Move.__name__, "${data.way}"], at_once="d.touched&&d.touched!=data.way"),
        label="${data.label}",
        **touch.steering("${data.way}"),
        **apl.at(*(f"${{data.at[{n}]}}%" for n in range(4))),
    )


def result(panel: Panel, *, on: Grid, path: Sequence[int], path_label: str) -> Screen:
    """`path` is every tile stood on, the first included. `path_label` is for screen readers."""
    return frame.fill(_result(), panel, grid=grid.numbered(on, path), label=apl.literal(path_label))


@cache
def _result() -> Json:
    return frame.document(
        art.THEME,
        *frame.beside(grid.component("@side", accessibilityLabel="${d.label}")),
        graphics={"grid": grid.drawing()},
        numbers={"side": "${@u*(@round?58:90)}"},
    )
