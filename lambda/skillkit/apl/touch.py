"""Touch targets: how a second tap is ignored, and how a remote gets about."""

from collections.abc import Collection
from typing import Any

from skillkit.apl.parts import FULL
from skillkit.apl.text import literal, shown
from skillkit.apl.vector import Json
from skillkit.commands import to_arguments
from skillkit.direction import Direction
from skillkit.page import Button

ACTIVE = "${state.focused||state.pressed}"
MENU, FIRST_BUTTON = "menu", "b0"

# In milliseconds. The second of two taps often lands on the screen that the first brought up.
SETTLING = 500
# After a press. It runs out, so a screen whose answer never comes is not left dead.
AWAITING = 2000

# On the root: when touches count again, and the last arrow that a pad took.
BINDINGS = [{"name": "until", "value": SETTLING}, {"name": "steered", "value": ""}]
TAKE_FOCUS = {"type": "SetFocus", "when": "${viewport.mode=='tv'}", "componentId": "${d.focus}"}


def assign(name: str, value: str) -> Json:
    """Changes the nearest binding of that name."""
    return {"type": "SetValue", "property": name, "value": value}


def guarded(*commands: Json, when: str = "", at_once: str = "") -> list[Json]:
    """Where `at_once` holds, the last screen's tap cannot land here, so nothing need settle."""
    is_awake = "elapsedTime>until"
    if at_once:
        is_awake = f"({is_awake}||until=={SETTLING}&&{at_once})"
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
        "item": {**item, **FULL, "inheritParentState": True},
    }


def touchable(item: Json, *, sends: str | list[str], label: str, **more: Any) -> Json:
    return pressable(item, sending(sends), label=label, **more)


def steering(way: str) -> Json:
    """For each target of a direction pad: an arrow picks its own, and pressed again leaves."""
    key = "event.keyboard.code"
    target = f"${{steered=={key}?d.exit:d.arrows[{key}]}}"
    commands = [{"type": "SetFocus", "componentId": target}, assign("steered", f"${{{key}}}")]
    return {"id": way, "handleKeyDown": [{"when": f"${{d.arrows[{key}]}}", "commands": commands}]}


def arrows(ways: Collection[Direction]) -> dict[str, str]:
    """An arrow with no target goes to the menu, so that Select makes no move that was not meant."""
    return {f"Arrow{way.capitalize()}": way.value if way in ways else MENU for way in Direction}


def button_data(button: Button, name: str) -> Json:
    words = {"text": shown(button.label), "send": [*map(literal, to_arguments(button.command))]}
    spoken = {"label": literal(button.label)} if words["text"] != button.label else {}
    return {"id": name, **words, **spoken, **({"main": True} if button.is_main else {})}
