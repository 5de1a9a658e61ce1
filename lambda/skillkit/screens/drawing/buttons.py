"""The button, and where a panel's buttons go.

They fill rows of two under the words. A round screen has the first two at its foot, and the rest
on its left flank if the stage leaves room. A squat screen has the flank's at its foot too.
"""

from collections.abc import Sequence

from skillkit.screens.drawing import apl, touch
from skillkit.screens.drawing.fitting import Room
from skillkit.screens.drawing.vector import Json
from skillkit.screens.panel import Button

ROW_HEIGHT = 14
# Two halves could round up to more than the whole, and the second would wrap.
HALF = 49.8
# A label's size, and what a button's edges take from its width: on other screens, and on round.
_SIZES, _EDGES = (4.6, 3.8), (5.5, 4)
_FOOT, _FLANK, _AT_FOOT = 49.6, 14, 2
# A later button whose label would be too small to read on the flank is left to the menu.
_IS_LEGIBLE = "(data.fit[1]||1)>=0.7"


def layout(corner: float) -> Json:
    style, side = "${data.main?'main':'button'}", apl.units(1.2, 0.9)
    size = apl.units(*_SIZES, times="(data.fit[@round?1:0]||1)")
    inset = {"paddingLeft": side, "paddingRight": side, "inheritParentState": True}
    label = apl.text("${data.text}", size, style, **apl.FULL, **inset)
    return touch.touchable(
        apl.plate(label, style=style, borderRadius=apl.units(corner)),
        sends="${data.send}",
        label="${data.label||data.text}",
        id="${data.id}",
        # Amazon's linter wants a size here, though each place gives its own.
        **apl.square(apl.units(ROW_HEIGHT)),
        **apl.padded("@gap"),
    )


def data(button: Button, name: str, width: float, on_round: float) -> Json:
    """For a button of that width. Its label may take two lines, but no word is broken."""
    fit = [
        Room(across - edges, size, lines=2).scale(button.label)
        for across, edges, size in zip((width, on_round), _EDGES, _SIZES, strict=True)
    ]
    return touch.button_data(button, name) | ({"fit": fit} if min(fit) < 1 else {})


def of_panel(buttons: Sequence[Button], width: float) -> list[Json]:
    """`width` is that of a row."""
    found = []
    for number, button in enumerate(buttons):
        has_row = number == 0 and len(buttons) % 2
        on_round = _FLANK if number >= _AT_FOOT else _FOOT * (0.5 if buttons[1:] else 0.8)
        found.append(data(button, f"b{number}", width if has_row else width / 2, on_round))
    return found


def rows() -> Json:
    # An odd one out is the first, and has a row to itself.
    width = f"${{index||length%2==0?{HALF}:{2 * HALF}}}%"
    button = {"type": "Button", "width": width, "height": apl.units(ROW_HEIGHT)}
    return apl.each("d.buttons", button, only="!@round", direction="row", wrap="wrap")


def foot() -> Json:
    size = {"width": apl.units(_FOOT, times="(length>1?0.5:0.8)"), "height": "100%"}
    button = {"type": "Button", "when": f"${{index<{_AT_FOOT}||@squat&&{_IS_LEGIBLE}}}", **size}
    place = apl.at(0, "${@squat?87:81.5}%", "100%", "12%")
    return apl.each(
        "d.buttons", button, only="@round", direction="row", justifyContent="center", **place
    )


def flank() -> Json:
    is_shown = f"${{data.id>='b{_AT_FOOT}'&&{_IS_LEGIBLE}}}"
    button = {"type": "Button", "when": is_shown, "width": "100%", "height": "50%"}
    place = apl.at("1%", "38%", f"{_FLANK}%", "24%")
    return apl.each("d.buttons", button, only="@round&&!@squat", justifyContent="center", **place)
