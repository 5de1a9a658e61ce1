"""The targets beside the dinosaur."""

from collections.abc import Mapping

from prehistoric_escape.engine import Escape, Outcome, Refused
from prehistoric_escape.screens.marks import CREAM, RED
from prehistoric_escape.screens.measures import area, around
from prehistoric_escape.screens.pieces import OUTLINE
from prehistoric_escape.screens.slides import appearing
from skillkit.apl.parts import OVERLAY, box, each, picture
from skillkit.apl.touch import ACTIVE, pressable, sending, steering
from skillkit.apl.vector import TURNS, Json, graphic, group, line, shape
from skillkit.commands import Move
from skillkit.direction import Direction

# In spaces: what a safe step's target gains on a narrow board. That makes it 39 dp on a round
# screen, enough for a near miss, and leaves it well short of the middle of any other space.
_SLACK = 0.3
# A second tap on a step finds the dinosaur there. But it could find the next step's slack, and a
# second press of a key finds the next step itself.
_AT_ONCE = "d.stepped&&!@narrow&&!event.source.focused"
_RING = "M16 6h68q10 0 10 10v68q0 10-10 10H16Q6 94 6 84V16Q6 6 16 6z"
STYLE = {"values": [{"lit": "transparent"}, {"when": ACTIVE, "lit": "#FFFFFFAA"}]}


def targets(escape: Escape, labels: Mapping[str, str]) -> list[Json]:
    found = []
    for way in Direction:
        try:
            is_fatal = escape.step(way).outcome is Outcome.CAUGHT
        except Refused:
            continue
        found.append(
            {
                "way": way.value,
                "label": labels[f"move_{way}"],
                "art": "fatal" if is_fatal else "safe",
                "turn": TURNS[way],
                "at": around(escape.dinosaur.step(way), 1)[:2],
                # The share of any slack that lies left of the space, and above it.
                "lean": [(1 - each) / 2 for each in reversed(way.offset)],
            }
        )
    return found


def onward(escape: Escape | None, found: list[Json]) -> str:
    """Where a remote starts: on the last direction again, unless only another is safe."""
    if not (escape and found):
        return ""
    last = escape.route[-1] if escape.route else escape.start.side.inward
    return str(min(found, key=lambda each: (each["art"] == "fatal", each["way"] != last))["way"])


def layer(slides: bool) -> Json:
    """A target is its space. Any slack lies away from the dinosaur, and a fatal step has none."""
    left, top = (f"slack*data.lean[{n}]" for n in range(2))
    ring = picture(
        "${data.art}",
        style="step",
        turn="${data.turn}",
        inheritParentState=True,
        **area(left, top, 1, 1),
    )
    step = pressable(
        box(ring),
        sending([Move.__name__, "${data.way}"], at_once=_AT_ONCE),
        label="${data.label}",
        bind=[{"name": "slack", "value": f"${{@narrow&&data.art=='safe'?{_SLACK}:0}}"}],
        **area(f"(data.at[0]-{left})", f"(data.at[1]-{top})", "(1+slack)", "(1+slack)"),
    )
    steps = each("d.steps", step | steering("${data.way}"), **OVERLAY)
    return steps | {"onMount": [appearing("d.late", "steps")]} if slides else steps


def safe() -> Json:
    """Drawn for a step up."""
    ring, head = line(_RING, CREAM, 4, fill="${lit}"), shape("M30 92l20-20 20 20z", CREAM)
    turned = group(ring, head, rotation="${turn}", pivotX=50, pivotY=50)
    return graphic(100, 100, turned, takes=("turn", "lit"))


def fatal() -> Json:
    edge = line(_RING, OUTLINE, 12, fill="${lit}"), line(_RING, RED, 7, strokeDashArray=[14, 14])
    return graphic(100, 100, *edge, takes=("lit",))
