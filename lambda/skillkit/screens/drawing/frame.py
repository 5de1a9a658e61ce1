"""The frame of every screen: a backdrop, a stage for the picture, the words, and the buttons."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from skillkit.model.screen import APL_VERSION, Document, Screen
from skillkit.screens.drawing import apl, buttons, touch, words
from skillkit.screens.drawing.fitting import LINE_HEIGHT
from skillkit.screens.drawing.vector import Json, graphic, line
from skillkit.screens.drawing.words import Column
from skillkit.screens.panel import MOST_BUTTONS, Panel


class Theme(Struct, frozen=True, eq=False):
    """A game's look. Each shared page is built once for it."""

    sky: tuple[str, str]  # from the bottom up
    colours: Mapping[str, str]  # ink, soft, accent, dark and card
    heading_font: str
    corner: float  # of a button, in units
    backdrop: Json  # 200 by 100
    emblem: Json
    badge: Json  # over a short score table


_USUAL = Column()
_SQUAT = "viewport.height>viewport.width&&viewport.height<=viewport.width*1.3"
_MEASURES: list[Json] = [
    {
        "booleans": {
            "round": f"${{viewport.shape=='round'||{_SQUAT}}}",
            "squat": f"${{{_SQUAT}}}",
            "tall": "${viewport.height>viewport.width*1.3}",
        },
        "numbers": {"u": "${Math.min(viewport.height/100,viewport.width/200)}"},
        "strings": {"align": "left"},
    },
    {
        "when": "${@round||@tall}",
        "numbers": {
            "u": "${Math.min(viewport.width,viewport.height/(@tall?1.85:@squat?1.2:1))/100}"
        },
        "strings": {"align": "center"},
    },
]


def document(
    theme: Theme,
    *items: Json,
    graphics: Mapping[str, Json] | None = None,
    styles: Mapping[str, Json] | None = None,
    numbers: Mapping[str, str] | None = None,
    **more: Any,
) -> Json:
    """A whole document, with the menu's button. Its data is `d`."""
    backdrop = apl.picture(
        "backdrop",
        position="absolute",
        bottom=0,
        width="100%",
        height="${@tall?30:@round?55:100}%",
        scale="fill",
    )
    bars = graphic(20, 20, line("M6 6.5h8M6 10h8M6 13.5h8", theme.colours["soft"], 1.4))
    numbers = {"gap": apl.units(0.7, 0.5), **(numbers or {})}
    root = apl.box(backdrop, *items, _menu(), **apl.FULL, bind=touch.BINDINGS)
    parts = {
        "type": "APL",
        "version": "{}.{}".format(*APL_VERSION),
        "background": {"type": "linear", "colorRange": [*theme.sky], "angle": 0},
        "resources": [*_MEASURES, {"colors": {**theme.colours}, "numbers": numbers}],
        "styles": _styles(theme) | {**(styles or {})},
        "graphics": {"backdrop": theme.backdrop, "bars": bars, **(graphics or {})},
        **more,
        "layouts": {"Button": {"item": buttons.layout(theme.corner)}, **more.get("layouts", {})},
        "onMount": [touch.TAKE_FOCUS, *more.get("onMount", [])],
        "mainTemplate": {"parameters": ["d"], "item": root},
    }
    return Document(parts)


def _styles(theme: Theme) -> Json:
    def face(fill: str, edge: str, ink: str) -> Json:
        return {"backgroundColor": fill, "borderColor": edge, "color": ink}

    active = {"when": touch.ACTIVE, **face("white", "white", "@dark")}
    bold = {"color": "@dark", "fontWeight": "700", "lineHeight": 1.05, **apl.CENTRED_TEXT}
    heading = {"fontFamily": theme.heading_font, "fontWeight": "700"}
    plain = face("@card", theme.colours["soft"] + "66", "@ink") | {"borderWidth": 2}
    return {
        "body": {"values": {"color": "@ink", "textAlign": "@align", "lineHeight": LINE_HEIGHT}},
        "heading": {"extend": "body", "values": heading},
        "bold": {"values": bold},
        "main": {"extend": "bold", "values": [face("@accent", "@accent", "@dark"), active]},
        "button": {"extend": "bold", "values": [plain, active]},
        "ring": {"values": [{"when": touch.ACTIVE, "borderColor": "white", "borderWidth": 4}]},
    }


def _menu() -> Json:
    return touch.touchable(
        apl.plate(apl.picture("bars", **apl.FULL), style="ring", borderRadius=apl.units(6)),
        sends="${d.menu.send}",
        label="${d.menu.label||d.menu.text}",
        id=touch.MENU,
        position="absolute",
        right=apl.units(2, 0),
        top="${@u*(@round&&!@squat?45:1.5)}",
        **apl.square(apl.units(12, 10)),
    )


def stage(item: Json, column: Column = _USUAL) -> Json:
    """The picture's place: left of the words, above them, or in the middle of a round screen."""
    left, top = "${@round||@tall?0:2}%", "${@squat?17.5:@round?21.5:@tall?5:0}%"
    width = f"${{@round||@tall?100:{column.split - 2}}}%"
    height = "${@squat?69:@round?60:@tall?51:100}%"
    return apl.box(item, **apl.at(left, top, width, height), **apl.CENTRED)


def beside(
    item: Json, column: Column = _USUAL, *, extra: Json | None = None, has_flank: bool = True
) -> list[Json]:
    """`item` on the stage, and all of a panel. A wide `item` leaves a round screen no flank."""
    flank = [buttons.flank()] if has_flank else []
    return [stage(item, column), *words.components(column, extra), buttons.foot(), *flank]


def fill(
    built: Json,
    panel: Panel,
    column: Column = _USUAL,
    *,
    gist: Sequence[str] | None = None,
    lead: str = "",
    focus: str = "",
    **data: Any,
) -> Screen:
    """A document with this turn's data. The caller has made the words in `data` literal.

    `gist` is what a round screen shows above the question, if not the usual, and `lead` a first
    fact that no note may hide there. A remote starts on the target named `focus`.
    """
    at_most(MOST_BUTTONS, "buttons", panel.buttons)
    first = touch.FIRST_BUTTON if panel.buttons else touch.MENU
    values = {
        **words.data(panel, column, gist, lead),
        "menu": touch.button_data(panel.menu, touch.MENU),
        "focus": focus or first,
    }
    return Screen(built, {"d": values | data})


def at_most(limit: int, what: str, items: Sequence[object]) -> None:
    if len(items) > limit:
        raise ValueError(f"This screen has room for {limit} {what}, not {len(items)}")
