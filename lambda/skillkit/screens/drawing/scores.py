"""One or more score tables, with the player's rows lit."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from skillkit.model.screen import Screen
from skillkit.screens.drawing import apl, frame
from skillkit.screens.drawing.fitting import Room
from skillkit.screens.drawing.frame import Theme
from skillkit.screens.drawing.vector import Json
from skillkit.screens.panel import Panel

MOST_ROWS = 10
# More rows than this leave no room for the badge.
_FEW_ROWS = 3
# On a round screen, where they are tightest.
_PLACE, _NAME, _HEADING = Room(22, 4.3), Room(38, 4.3), Room(61, 4.3)


class Row(NamedTuple):
    """With no initials the place is a name, and with no score either it heads a table."""

    place: str
    initials: str = ""
    score: str = ""
    is_player: bool = False

    @property
    def scale(self) -> float:
        room = _PLACE if self.initials else _NAME if self.score else _HEADING
        return min(room.scale(self.place), _PLACE.scale(self.score))


def draw(theme: Theme, panel: Panel, rows: Sequence[Row], empty: str = "") -> Screen:
    frame.at_most(MOST_ROWS, "rows", rows)
    return frame.fill(
        _document(theme),
        panel,
        # A round screen has room for the table's name or the notes, and the name matters more.
        gist=[panel.heading],
        empty=apl.shown(empty),
        scale=min((row.scale for row in rows), default=1),
        rows=[
            {
                "place": apl.shown(place),
                "initials": apl.shown(initials),
                "score": apl.shown(score),
                "mine": mine,
            }
            for place, initials, score, mine in rows
        ],
    )


@cache
def _document(theme: Theme) -> Json:
    def cell(field: str, width: str, align: str, colour: str) -> Json:
        return apl.text(
            f"${{data.{field}}}",
            apl.units(5.6, 4.3, times="d.scale"),
            "bold",
            width=width,
            height="100%",
            textAlign=align,
            color=f"${{data.mine?@dark:{colour}}}",
        )

    row = apl.plate(
        apl.box(
            cell("place", "${data.initials?37:data.score?63:100}%", "left", "@soft"),
            cell("initials", "26%", "center", "@ink") | {"when": "${data.initials}"},
            cell("score", "37%", "right", "@accent") | {"when": "${data.score}"},
            direction="row",
            **apl.FULL,
            paddingLeft=apl.units(3.5, 2),
            paddingRight=apl.units(3.5, 2),
        ),
        width="100%",
        height="${@u*(length>6?(@round?5.4:8.1):(@round?9:11))}",
        spacing=apl.units(0.9, 0.4),
        borderRadius=apl.units(theme.corner / 2),
        backgroundColor="${data.mine?@accent:data.score?@card:'transparent'}",
    )
    side = "${@u*(d.rows.length?(@round?22:36):@round?30:44)}"
    table = apl.box(
        apl.picture("badge", **apl.square(side), when=f"${{d.rows.length<={_FEW_ROWS}}}"),
        apl.text(
            "${d.empty}",
            apl.units(6, 5),
            **apl.CENTRED_TEXT,
            when="${!d.rows.length}",
            spacing=apl.units(3),
        ),
        apl.each("d.rows", row, width="100%", spacing=apl.units(2)),
        width=apl.units(88, 66),
        alignItems="center",
    )
    return frame.document(theme, *frame.beside(table), graphics={"badge": theme.badge})
