"""Keys that gather an answer in the document itself, and send it whole.

A key takes every press, however quick: 22 is two taps on one place, and a slip can be erased.
"""

from skillkit.model.screen import Screen
from skillkit.screens.apl import frame, touch
from skillkit.screens.apl.frame import Theme
from skillkit.screens.apl.parts import (
    CENTRED,
    FULL,
    box,
    each,
    padded,
    picture,
    plate,
    square,
    text,
    units,
)
from skillkit.screens.apl.text import literal, shown
from skillkit.screens.apl.vector import Json, graphic, line
from skillkit.screens.page import Keypad

_STATE = [
    {"name": "typed", "value": "${d.typed}"},
    {"name": "count", "value": "${d.count}"},
]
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


def fill(apl: Json, pad: Keypad) -> Screen:
    # Three across suits digits, but four rows of them are too low for a finger on a round screen.
    columns = [pad.columns, 5 if len(pad.keys) == 10 else pad.columns]
    return frame.fill(
        apl,
        pad.panel,
        focus="k0",
        kind=pad.kind.__name__,
        keys=[*map(shown, pad.keys)],
        columns=columns,
        rows=[-(-len(pad.keys) // across) for across in columns],
        least=pad.lengths[0],
        most=pad.lengths[-1],
        typed=shown(pad.typed),
        count=len(pad.typed),
        bare=pad.is_bare,
        erase=literal(pad.erase),
        enter=literal(pad.enter),
    )


def document(theme: Theme) -> Json:
    corner = units(theme.corner / 2)
    display = plate(
        text("${typed}", units(10, 7, times="(d.most>4?0.42:1)"), "bold", color="@accent", **FULL),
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
    gap = "@gap"
    top = box(
        display,
        erase,
        enter,
        direction="row",
        justifyContent="spaceBetween",
        width="100%",
        height=units(17, 12),
        paddingLeft=gap,
        paddingRight=gap,
        paddingBottom=gap,
    )
    keys = each("d.keys", _key(corner), direction="row", wrap="wrap", justifyContent="center")
    return frame.document(
        theme,
        *frame.beside(box(top, keys, width=units(93, 78), bind=_STATE), has_flank=False),
        graphics={
            "erase": graphic(20, 20, line("M7 5h10v10H7l-4-5zM10 8l4 4m0-4l-4 4", "#A9A3B8", 1.4)),
            "enter": graphic(20, 20, line("M4 10.5l4 4 8-9", theme.colours["dark"], 2.6)),
        },
    )


def _icon(name: str, style: str, corner: str) -> Json:
    sign = box(picture(name, **square(units(11, 9))), **FULL, **CENTRED)
    return plate(sign, style=style, borderRadius=corner)


def _key(corner: str) -> Json:
    label = text("${d.bare?'':data}", units(7, 5.6), "button", **FULL, inheritParentState=True)
    chosen = plate(
        None,
        **FULL,
        backgroundColor="@accent",
        borderRadius=corner,
        when="${d.bare}",
        opacity="${typed==data?1:0}",
    )
    return touch.pressable(
        plate(
            box(label | {"when": "${!d.bare}"}, chosen, **FULL, inheritParentState=True),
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
        **padded("@gap"),
    )
