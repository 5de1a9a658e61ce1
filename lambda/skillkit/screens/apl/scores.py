"""One or more score tables, with the player's rows lit."""

from skillkit.model.screen import Screen
from skillkit.screens.apl import frame
from skillkit.screens.apl.fitting import Room
from skillkit.screens.apl.frame import Theme
from skillkit.screens.apl.parts import (
    CENTRED_TEXT,
    FULL,
    box,
    each,
    picture,
    plate,
    square,
    text,
    units,
)
from skillkit.screens.apl.text import shown
from skillkit.screens.apl.vector import Json
from skillkit.screens.page import Scores

MOST_ROWS = 10
# More rows than this leave no room for the badge.
_FEW_ROWS = 3
# On a round screen, where they are tightest.
_PLACE, _NAME = Room(22, 4.3), Room(61, 4.3)


def fill(apl: Json, page: Scores) -> Screen:
    frame.at_most(MOST_ROWS, "rows", page.rows)
    scales = [
        *(
            _PLACE.scale(words)
            for row in page.rows
            if row.score
            for words in (row.place, row.score)
        ),
        *(_NAME.scale(row.place) for row in page.rows),
    ]
    return frame.fill(
        apl,
        page.panel,
        # A round screen has room for the table's name or the notes, and the name matters more.
        gist=[page.panel.heading],
        empty=shown(page.empty),
        scale=min(scales, default=1),
        rows=[
            {
                "place": shown(place),
                "initials": shown(initials),
                "score": shown(score),
                "mine": mine,
            }
            for place, initials, score, mine in page.rows
        ],
    )


def document(theme: Theme, badge: Json) -> Json:
    def cell(field: str, width: str, align: str, colour: str) -> Json:
        return text(
            f"${{data.{field}}}",
            units(5.6, 4.3, times="d.scale"),
            "bold",
            width=width,
            height="100%",
            textAlign=align,
            color=f"${{data.mine?@dark:{colour}}}",
        )

    row = plate(
        box(
            cell("place", "${data.score?37:100}%", "left", "@soft"),
            cell("initials", "26%", "center", "@ink") | {"when": "${data.score}"},
            cell("score", "37%", "right", "@accent") | {"when": "${data.score}"},
            direction="row",
            **FULL,
            paddingLeft=units(3.5, 2),
            paddingRight=units(3.5, 2),
        ),
        width="100%",
        height="${@u*(length>6?(@round?5.4:8.1):(@round?9:11))}",
        spacing=units(0.9, 0.4),
        borderRadius=units(theme.corner / 2),
        backgroundColor="${data.mine?@accent:data.score?@card:'transparent'}",
    )
    side = "${@u*(d.rows.length?(@round?22:36):@round?30:44)}"
    table = box(
        picture("badge", **square(side), when=f"${{d.rows.length<={_FEW_ROWS}}}"),
        text("${d.empty}", units(6, 5), **CENTRED_TEXT, when="${!d.rows.length}", spacing=units(3)),
        each("d.rows", row, width="100%", spacing=units(2)),
        width=units(88, 66),
        alignItems="center",
    )
    return frame.document(theme, *frame.beside(table), graphics={"badge": badge})
