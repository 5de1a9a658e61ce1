"""The two screens that every game has, a title and a score table, in that game's theme."""

from collections.abc import Callable, Sequence
from functools import cache

from skillkit.apl import frame
from skillkit.apl.frame import Theme
from skillkit.apl.parts import (
    CENTRED_TEXT,
    FULL,
    at,
    box,
    each,
    picture,
    plate,
    square,
    text,
    units,
)
from skillkit.apl.text import shown, shrink
from skillkit.apl.vector import Json
from skillkit.screen import Button, ScoreRow, Screen

_SPLIT = 49


class Pages:
    """A game's title and score table. Its art is drawn once, when a screen first needs it."""

    def __init__(
        self, theme: Callable[[], Theme], emblem: Callable[[], Json], badge: Callable[[], Json]
    ) -> None:
        self._title = cache(lambda: _title_document(theme(), emblem()))
        self._scores = cache(lambda: _scores_document(theme(), badge()))

    def title(
        self, *, name: str, tagline: str, prompt: str, buttons: Sequence[Button] = ()
    ) -> Screen:
        """Serves set-up and menus too."""
        frame.at_most(4, "buttons", buttons)
        return frame.fill(
            self._title(),
            heading=name,
            prompt=prompt,
            buttons=buttons,
            tagline=shown(tagline),
            scale=shrink(name, 12),
        )

    def scores(
        self,
        *,
        heading: str,
        rows: Sequence[ScoreRow],
        empty_label: str,
        prompt: str,
        buttons: Sequence[Button] = (),
    ) -> Screen:
        frame.at_most(10, "rows", rows)
        frame.at_most(4, "buttons", buttons)
        return frame.fill(
            self._scores(),
            heading=heading,
            prompt=prompt,
            buttons=buttons,
            empty=shown(empty_label),
            scale=min(
                (shrink(words, 8) for row in rows for words in (row.place, row.score)), default=1
            ),
            rows=[
                {
                    "place": shown(row.place),
                    "initials": shown(row.initials),
                    "score": shown(row.score),
                    "mine": row.is_player,
                }
                for row in rows
            ],
        )


def _title_document(theme: Theme, emblem: Json) -> Json:
    name = text("${d.heading}", units(14, 10, times="d.scale"), "heading", maxLines=2)
    tagline = text("${d.tagline}", units(5, 4), color="@soft", maxLines=2, when="${d.tagline}")
    words = (name, tagline, frame.prompt(), frame.buttons())
    # Without a second row of buttons, a round screen has room for a larger emblem.
    small = picture("emblem", **square("${d.buttons.length>2?25:38}vh"), alignSelf="center")
    return frame.document(
        theme,
        frame.stage(picture("emblem", **square(units(86)), when="${!@round}"), split=_SPLIT),
        frame.panel(*words, split=_SPLIT),
        box(small, *words, when="${@round}", **at("13%", "2%", "74%", "86%")),
        graphics={"emblem": emblem},
    )


def _scores_document(theme: Theme, badge: Json) -> Json:
    def cell(field: str, width: str, align: str, colour: str) -> Json:
        return text(
            f"${{data.{field}}}",
            units(5.6, 4.6, times="d.scale"),
            "bold",
            width=width,
            height="100%",
            textAlign=align,
            color=f"${{data.mine?@dark:{colour}}}",
            maxLines=1,
        )

    row = plate(
        box(
            cell("place", "33%", "left", "@soft"),
            cell("initials", "27%", "center", "@ink"),
            cell("score", "40%", "right", "@accent"),
            direction="row",
            **FULL,
            paddingLeft=units(3.5, 2),
            paddingRight=units(3.5, 2),
        ),
        width="100%",
        height="${@u*(d.rows.length>6?(@round?6:8.1):(@round?9:11))}",
        spacing=units(0.9, 0.4),
        borderRadius=units(theme.corner / 2),
        backgroundColor="${data.mine?@accent:@card}",
    )
    empty = box(
        picture("badge", **square(units(44, 30)), alignSelf="center"),
        text("${d.empty}", units(6, 5), **CENTRED_TEXT, maxLines=3, spacing=units(3)),
        when="${!d.rows.length}",
    )
    table = box(empty, each("d.rows", row, width="100%"), width=units(82, 64))
    crest = picture("badge", **square(units(22)), when="${d.rows.length&&!@tall}")
    words = (crest, frame.heading() | {"spacing": units(2)}, frame.prompt(), frame.buttons())
    return frame.document(
        theme,
        frame.stage(table, split=_SPLIT + 2),
        frame.panel(*words, split=_SPLIT + 2),
        *frame.caps(),
        graphics={"badge": badge},
    )
