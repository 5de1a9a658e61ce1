"""Keys that gather an answer in the document itself, and send it whole.

A key takes every press, however quick: 22 is two taps on one place, and a slip can be erased.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from skillkit.model.screen import Screen
from skillkit.screens.drawing import apl, frame, touch
from skillkit.screens.drawing.frame import Theme
from skillkit.screens.drawing.vector import Json, graphic, line
from skillkit.screens.panel import Panel

_STATE = [{"name": "typed", "value": "${d.typed}"}, {"name": "count", "value": "${d.count}"}]
_IN_THREES = "String.slice(typed,0,3)+' '+String.slice(typed,3,6)+' '+String.slice(typed,6)"
# A remote's digit is typed, and Select then sends. Among tiles, 1 and then 2 choose tile 12.
_KEY = "event.keyboard.key"
_FITS = f"(d.most>1?count<d.most:Math.abs(typed+{_KEY})<=d.keys.length)"
_DIGITS = {
    "when": f"${{d.kind=='Number'&&{_KEY}>='0'&&{_KEY}<='9'}}",
    "commands": [
        touch.assign("typed", f"${{{_FITS}?typed+{_KEY}:d.most>1?typed:{_KEY}}}"),
        touch.assign("count", "${Math.min(count+1,d.most)}"),
        {"type": "SetFocus", "componentId": "enter"},
    ],
}


class Keys(NamedTuple):
    """They send `kind` with what has been typed."""

    kind: type
    signs: Sequence[str]
    columns: int
    # How many keys an answer takes. With one at most, a key replaces the last.
    least: int = 1
    most: int = 1
    typed: str = ""
    # Nothing is written on them.
    is_bare: bool = False


def draw(theme: Theme, panel: Panel, keys: Keys, erase: str, enter: str) -> Screen:
    # Three across suits digits, but four rows of them are too low for a finger on a round screen.
    columns = [keys.columns, 5 if len(keys.signs) == 10 else keys.columns]
    return frame.fill(
        _document(theme),
        panel,
        focus="k0",
        kind=keys.kind.__name__,
        keys=[*map(apl.shown, keys.signs)],
        columns=columns,
        rows=[-(-len(keys.signs) // across) for across in columns],
        least=keys.least,
        most=keys.most,
        typed=apl.shown(keys.typed),
        count=len(keys.typed),
        bare=keys.is_bare,
        erase=apl.literal(erase),
        enter=apl.literal(enter),
    )


@cache
def _document(theme: Theme) -> Json:
    corner = apl.units(theme.corner / 2)
    display = apl.plate(
        apl.text(
            f"${{d.kind=='Number'&&d.most>4?{_IN_THREES}:typed}}",
            apl.units(10, 7, times="(d.most>9?0.42:d.most>4?0.75:1)"),
            "bold",
            color="@accent",
            **apl.FULL,
        ),
        width="48%",
        height="100%",
        backgroundColor="#00000066",
        borderRadius=corner,
    )
    erase = touch.pressable(
        _icon("erase", "button", corner),
        touch.guarded(
            touch.assign("typed", "${d.most>1?String.slice(typed,0,-1):''}"),
            touch.assign("count", "${count-1}"),
            when="count>0",
        ),
        label="${d.erase}",
        handleKeyDown=[_DIGITS],
        width="22%",
        height="100%",
    )
    enter = touch.pressable(
        _icon("enter", "main", corner),
        touch.sending(["${d.kind}", "${typed}"], when="count>=d.least"),
        label="${d.enter}",
        id="enter",
        handleKeyDown=[_DIGITS],
        opacity="${count>=d.least?1:0.45}",
        width="26%",
        height="100%",
    )
    top = apl.box(
        display,
        erase,
        enter,
        direction="row",
        justifyContent="spaceBetween",
        width="100%",
        height=apl.units(17, 12),
        paddingLeft="@gap",
        paddingRight="@gap",
        paddingBottom="@gap",
    )
    keys = apl.each("d.keys", _key(corner), direction="row", wrap="wrap", justifyContent="center")
    return frame.document(
        theme,
        *frame.beside(apl.box(top, keys, width=apl.units(93, 78), bind=_STATE), has_flank=False),
        graphics={
            "erase": graphic(20, 20, line("M7 5h10v10H7l-4-5zM10 8l4 4m0-4l-4 4", "#A9A3B8", 1.4)),
            "enter": graphic(20, 20, line("M4 10.5l4 4 8-9", theme.colours["dark"], 2.6)),
        },
    )


def _icon(name: str, style: str, corner: str) -> Json:
    sign = apl.box(apl.picture(name, **apl.square(apl.units(11, 9))), **apl.FULL, **apl.CENTRED)
    return apl.plate(sign, style=style, borderRadius=corner)


def _key(corner: str) -> Json:
    label = apl.text("${data}", apl.units(7, 5.6), "button", **apl.FULL, inheritParentState=True)
    chosen = apl.plate(
        None,
        **apl.FULL,
        backgroundColor="@accent",
        borderRadius=corner,
        when="${d.bare}",
        opacity="${typed==data?1:0}",
    )
    return touch.pressable(
        apl.plate(
            apl.box(label | {"when": "${!d.bare}"}, chosen, **apl.FULL, inheritParentState=True),
            style="button",
            borderRadius=corner,
        ),
        touch.guarded(
            touch.assign("typed", "${d.most>1?typed+data:data}"),
            touch.assign("count", "${d.most>1?count+1:1}"),
            when="(count<d.most||d.most==1)",
        ),
        label="${data}",
        id="k${index}",
        handleKeyDown=[_DIGITS],
        # Short of the whole row, or rounding could push its last key onto the next.
        width="${99/d.columns[@round?1:0]}%",
        height="${@u*Math.min(@round?20:24,(@round?47:73)/d.rows[@round?1:0])}",
        **apl.padded("@gap"),
    )
