"""A panel's words, and the sizes at which they fit.

They are in a column beside the stage on a wide screen, and under it on a tall one. A round screen
has a cap of three lines above the stage: the question, and over that the gist of the rest.
"""

from collections.abc import Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from skillkit.screens.drawing import apl, buttons
from skillkit.screens.drawing.fitting import SCALES, Room
from skillkit.screens.drawing.vector import Json
from skillkit.screens.panel import Panel

_DOT = " · "
_FACTS, _NOTES, _QUESTION, _SPACING = 4.4, 4.6, 5.2, 2
# Each line's height is rounded up when it is drawn.
_SLACK = 2
# The column at its smallest, in units.
_WIDE_HEIGHT, _TALL_WIDTH, _TALL_HEIGHT = 85, 88, 77
# The circle narrows towards the top, so each line of the cap is shorter than the one below.
_SHORT_QUESTION, _LONG_QUESTION = Room(70, 3.8), Room(63, 3.8, lines=2)
_GIST = Room(52, 3.7, is_bold=False)
# Rather than shrink further, words take another line or are left out.
_LEGIBLE = [scale for scale in SCALES if scale >= 0.75]


class Column(NamedTuple):
    # The percentage of a wide screen that is left to the stage.
    split: int = 54
    heading: float = 8
    # The height of what a screen adds under the heading.
    extra: float = 0

    @property
    def width(self) -> float:
        """On a wide screen, which is at least 200 units across."""
        return 2 * (97 - self.split)


def components(column: Column, extra: Json | None) -> list[Json]:
    """A round screen leaves out `extra` and the player's name."""
    left = f"${{@round?14:@tall?6:{column.split + 1}}}%"
    width = f"${{@round?72:@tall?{_TALL_WIDTH}:{97 - column.split}}}%"
    height = f"${{@squat?17.5:@round?21:@tall?42:{_WIDE_HEIGHT}}}%"
    place = apl.at(left, "${@round?0:@tall?56:12}%", width, height)
    player = apl.text("${d.player}", apl.units(4), color="@soft", textAlign="left")
    return [
        apl.box(_in_full(column, extra), _cap(), buttons.rows(), **place),
        player
        | {
            "when": "${d.player&&!@round}",
            **apl.at(left, apl.units(5), apl.units(52), apl.units(6)),
        },
    ]


def _in_full(column: Column, extra: Json | None) -> Json:
    def line(name: str, size: float, **more: str) -> Json:
        words = f"${{d.{name}}}"
        return apl.text(words, apl.units(size, times="fit"), when=words, **more)

    gap = apl.units(_SPACING)
    return apl.box(
        apl.text("${d.heading}", apl.units(column.heading, times="d.headFit"), "heading"),
        *([extra] if extra else []),
        line("facts", _FACTS, color="@soft"),
        line("notes", _NOTES, color="@accent", spacing=gap),
        line("question", _QUESTION, spacing=gap),
        bind=[{"name": "fit", "value": "${d.fit[@tall?1:0]}"}],
        when="${!@round}",
        grow=1,
        justifyContent="center",
    )


def _cap() -> Json:
    gist = apl.text(
        "${d.gist}",
        apl.units(_GIST.size, times="d.gistFit"),
        when="${d.gist}",
        width=apl.units(_GIST.width),
        color="${d.isNote?@accent:@soft}",
    )
    size = apl.units(_LONG_QUESTION.size, times="d.ask[0]")
    question = apl.text("${d.lead}${d.question}", size, "heading", width="${@u*d.ask[1]}")
    return apl.box(
        gist, question, when="${@round}", height="100%", alignItems="center", justifyContent="end"
    )


def data(panel: Panel, column: Column, gist: Sequence[str] | None, lead: str) -> Json:
    return {
        "heading": apl.shown(panel.heading),
        "facts": apl.shown(_DOT.join(panel.facts)),
        "question": apl.shown(panel.question),
        "player": apl.shown(panel.player),
        "buttons": buttons.of_panel(panel.buttons, min(column.width, _TALL_WIDTH)),
        **_fitted_to_column(panel, column),
        **_fitted_to_cap(panel, gist, lead),
    }


def _fitted_to_column(panel: Panel, column: Column) -> Json:
    """Where even small words would not fit, the least of the notes are left out."""
    heading = Room(min(column.width, _TALL_WIDTH), column.heading)
    head_fit = heading.scale(panel.heading)
    if head_fit < 0.7:
        head_fit = min(0.7, heading._replace(lines=2).scale(panel.heading))
    taken = heading.height(panel.heading, head_fit) + column.extra + 2 * _SPACING + _SLACK
    taken += buttons.ROW_HEIGHT * ceil(len(panel.buttons) / 2)

    def scale(notes: str, width: float, height: float) -> float:
        texts = (_DOT.join(panel.facts), _FACTS), (notes, _NOTES), (panel.question, _QUESTION)
        rooms = [(Room(width, size, is_bold=False), words) for words, size in texts]
        for each in SCALES:
            if taken + sum(room.height(words, each) for room, words in rooms) <= height:
                break
        return each

    ranked = _ranked(panel)
    for count in range(len(ranked), -1, -1):
        notes = _in_order(panel, ranked[:count])
        fit = [scale(notes, column.width, _WIDE_HEIGHT), scale(notes, _TALL_WIDTH, _TALL_HEIGHT)]
        if min(fit) in _LEGIBLE:
            break
    return {"headFit": head_fit, "notes": apl.shown(notes), "fit": fit}


def _fitted_to_cap(panel: Panel, gist: Sequence[str] | None, lead: str) -> Json:
    """Unless it is given, the gist is the notes, or else how the game stands."""
    lead = lead + _DOT if lead and panel.notes else ""
    is_short = _SHORT_QUESTION.holds([lead + panel.question], 0.9)
    question = _SHORT_QUESTION if is_short else _LONG_QUESTION
    room = _GIST._replace(lines=3 - question.lines)
    notes = None if gist is not None else _notes_within(room, panel)
    standing = [panel.heading, *panel.facts[bool(lead) :]] if gist is None else gist
    words, scale = notes or _facts_within(room, [*filter(None, standing)])
    return {
        "lead": apl.shown(lead),
        "ask": [question.scale(lead + panel.question), question.width],
        "gist": words,
        "gistFit": scale,
        "isNote": bool(notes),
    }


def _ranked(panel: Panel) -> list[str]:
    return [note for note in dict.fromkeys([*panel.vital, *panel.notes]) if note in panel.notes]


def _in_order(panel: Panel, kept: Sequence[str]) -> str:
    return " ".join(sorted(kept, key=panel.notes.index))


def _notes_within(room: Room, panel: Panel) -> tuple[str, float] | None:
    kept: list[str] = []
    for note in _ranked(panel):
        if room.holds(_in_order(panel, [*kept, note]).split(), _LEGIBLE[-1]):
            kept.append(note)
    words = _in_order(panel, kept)
    return (apl.shown(words), room.scale(words)) if kept else None


def _facts_within(room: Room, facts: Sequence[str]) -> tuple[str, float]:
    """As many of the first as fit, with none broken across lines."""
    for count, scale in product(range(len(facts), 0, -1), _LEGIBLE):
        if room.holds(facts[:count], scale, _DOT):
            return "<br>".join(map(apl.shown, room.wrap(facts[:count], scale, _DOT))), scale
    first = "".join(facts[:1])
    return apl.shown(first), room.scale(first)
