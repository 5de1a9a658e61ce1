"""The targets beside the dinosaur."""

from collections.abc import Mapping

from prehistoric_escape.engine.escape import Escape, Outcome, Refused
from prehistoric_escape.screens.animation import appearing
from prehistoric_escape.screens.lengths import HEIGHT, WIDTH, area, around, spaces
from prehistoric_escape.screens.pictures import CREAM
from skillkit import Direction, Move
from skillkit.screens import TURNS, Json, apl, touch

# In spaces: what a safe step's target gains on a narrow board. That makes it 39 dp on a round
# screen, enough for a near miss, and leaves it well short of the middle of any other space.
_SLACK = 0.3
# A second tap on a step finds the dinosaur there, unless the first was a near miss. So on a narrow
# board a touch counts at once only if it is deeper into a safe step than the last one's slack.
_DEPTH = "+".join(
    f"(event.component.{axis}-@s*(1+slack)/2)*(1-2*data.lean[{n}])" for n, axis in enumerate("xy")
)
_AIMING = touch.assign("aimed", f"${{!@narrow||slack&&{_DEPTH}>@s*(slack-1)/2}}")
# A paler red is lost on orange ground.
_DANGER = "#E00000"
STYLE = {"values": [{"when": touch.ACTIVE, "backgroundColor": "#FFFFFFAA"}]}


def targets(escape: Escape, labels: Mapping[str, str]) -> list[Json]:
    """All four ways, so that a remote's arrow always goes where it points."""
    found = []
    for way in Direction:
        try:
            art = "fatal" if escape.step(way).outcome is Outcome.CAUGHT else "safe"
        except Refused:
            art = "barred"
        space = escape.dinosaur.step(way)
        found.append(
            {
                "way": way.value,
                "label": labels[f"move_{way}"],
                "art": art,
                # A cross would hide the flame that stands there.
                "signed": art != "barred" and space not in escape.flames,
                "turn": TURNS[way],
                # A way off the board is kept within the margin.
                "at": [*map(min, around(space, 1), (WIDTH - 1, HEIGHT - 1))],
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
    return str(min(found, key=lambda each: (each["art"] != "safe", each["way"] != last))["way"])


def layer(slides: bool) -> Json:
    """A target is its space. Any slack lies away from the dinosaur, and a fatal step has none."""
    left, top = (f"slack*data.lean[{n}]" for n in range(2))
    ring = apl.plate(
        apl.picture("${data.art}", when="${data.signed}", turn="${data.turn}", **apl.FULL),
        style="step",
        borderColor=f"${{data.art=='safe'?'{CREAM}':'{_DANGER}'}}",
        borderWidth=spaces("(data.art=='safe'?0.05:data.art=='fatal'?0.1:0)"),
        borderRadius=spaces(0.15),
        inheritParentState=True,
        **area(left, top, 1, 1),
    )
    # A touch on a barred way does nothing. After Select there, she says what bars it.
    is_meant = f"(data.art!='barred'||{touch.BY_KEY})"
    slack = {"name": "slack", "value": f"${{@narrow&&data.art=='safe'?{_SLACK}:0}}"}
    step = touch.pressable(
        apl.box(ring),
        touch.sending([Move.__name__, "${data.way}"], is_meant, at_once="d.stepped&&aimed"),
        label="${data.label}",
        bind=[slack, {"name": "aimed", "value": "${!@narrow}"}],
        onDown=[_AIMING],
        **area(f"(data.at[0]-{left})", f"(data.at[1]-{top})", "(1+slack)", "(1+slack)"),
    )
    steps = apl.each("d.steps", step | touch.steering("${data.way}"), **apl.OVERLAY)
    return steps | {"onMount": [appearing("d.late", "steps")]} if slides else steps
