"""Touch targets: how a second tap is ignored, and how a remote gets about."""

from typing import Any

from skillkit.model.commands import to_arguments
from skillkit.screens.drawing import apl
from skillkit.screens.drawing.vector import Json
from skillkit.screens.panel import Button

ACTIVE = "${state.focused||state.pressed}"
BY_KEY = "event.source.focused"
MENU, FIRST_BUTTON = "menu", "b0"

# In milliseconds. The second of two taps often lands on the screen that the first brought up.
SETTLING = 500
# After a press. It runs out, so a screen whose answer never comes is not left dead.
AWAITING = 2000

# On the root: when touches count again, and whether a pad's last arrow was Right.
BINDINGS = [{"name": "until", "value": SETTLING}, {"name": "isLeaving", "value": False}]
TAKE_FOCUS = {"type": "SetFocus", "when": "${viewport.mode=='tv'}", "componentId": "${d.focus}"}


def assign(name: str, value: str) -> Json:
    """Changes the nearest binding of that name."""
    return {"type": "SetValue", "property": name, "value": value}


def guarded(*commands: Json, when: str = "", at_once: str = "") -> list[Json]:
    """Where `at_once` holds, the last screen's tap cannot land here, though a key's press could."""
    is_awake = "elapsedTime>until"
    if at_once:
        is_awake = f"({is_awake}||until=={SETTLING}&&{at_once}&&!{BY_KEY})"
    is_taken = f"${{{is_awake}{'&&' if when else ''}{when}}}"
    return [{"type": "Sequential", "when": is_taken, "commands": [*commands]}]


def sending(arguments: str | list[str], when: str = "", at_once: str = "") -> list[Json]:
    wait = assign("until", f"${{elapsedTime+{AWAITING}}}")
    return guarded(wait, {"type": "SendEvent", "arguments": arguments}, when=when, at_once=at_once)


def pressable(item: Json, on_press: list[Json], *, label: str, **more: Any) -> Json:
    """`item` takes on the pressed and focused states, so that its style can show them."""
    return {
        "type": "TouchWrapper",
        **more,
        "accessibilityLabel": label,
        "onPress": on_press,
        "item": {**item, **apl.FULL, "inheritParentState": True},
    }


def touchable(item: Json, *, sends: str | list[str], label: str, **more: Any) -> Json:
    return pressable(item, sending(sends), label=label, **more)


def steering(way: str) -> Json:
    """For each of a pad's four targets: an arrow picks its own, and Right again leaves the pad."""
    key = "event.keyboard.code"
    beside, own = f"d.buttons.length?'{FIRST_BUTTON}':'{MENU}'", f"String.slice({key},5)"
    target = f"${{isLeaving&&{key}=='ArrowRight'?({beside}):String.toLowerCase({own})}}"
    leaving = assign("isLeaving", f"${{!isLeaving&&{key}=='ArrowRight'}}")
    commands = [{"type": "SetFocus", "componentId": target}, leaving]
    is_arrow = f"${{String.slice({key},0,5)=='Arrow'}}"
    return {"id": way, "handleKeyDown": [{"when": is_arrow, "commands": commands}]}


def button_data(button: Button, name: str) -> Json:
    words = {
        "text": apl.shown(button.label),
        "send": [*map(apl.literal, to_arguments(button.command))],
    }
    spoken = {"label": apl.literal(button.label)} if words["text"] != button.label else {}
    return {"id": name, **words, **spoken, **({"main": True} if button.is_main else {})}
