"""The board before, during and after a crossing: a turn's data for the document in layout.py."""

from collections.abc import Collection, Mapping

from prehistoric_escape.engine.board import Side, Start
from prehistoric_escape.engine.picture import COLUMNS, ROWS
from prehistoric_escape.screens import awards, edges, layout, paths, slides, steps
from prehistoric_escape.screens.awards import Award
from prehistoric_escape.screens.measures import MARGIN, around
from prehistoric_escape.screens.tableau import Ink, Sprite, Tableau
from skillkit import Ask, Direction, Screen
from skillkit.screens import FIRST_BUTTON, Json, Panel, Room, frame, literal, shown

_TERRAIN = {"#": ("stone", 0), "~": ("water", 100), "O": ("pit", 200)}
_PIECES = "dinosaur", "red_flame", "blue_flame", "goal"
# On a round screen, where it is tightest.
_MARK = Room(62, 3.2)
LABELS = (
    *("board", "stone", "water", "pit", *_PIECES),
    *(f"{kind}_{side}" for kind in ("start", "side") for side in Side),
    *(f"move_{direction}" for direction in Direction),
)


def board(
    panel: Panel,
    tableau: Tableau,
    *,
    starts: Collection[Start] = (),
    award: Award | None = None,
    mark: str = "",
    labels: Mapping[str, str],
) -> Screen:
    """`starts` are those that can be touched. `labels` has the keys in `LABELS`."""
    labels = {key: literal(words) for key, words in labels.items()}
    ground = "".join(tableau.board.rows)
    terrain = [name for sign, (name, _) in _TERRAIN.items() if sign in ground]
    things = [_thing(each, labels) for each in (*tableau.things, *edges.leads(starts))]
    targets = steps.targets(tableau.to_move, labels) if tableau.to_move else []
    named = ["board", *terrain, *{f"start_{start.side}": 0 for start in starts}]
    extras: Json = {
        "steps": targets,
        "stepped": tableau.has_stepped,
        "edges": starts and edges.edges(starts),
        "chips": edges.chips(starts, labels),
        "award": award and awards.data(award),
        "mark": shown(mark),
        "markFit": mark and _MARK.scale(mark),
        # The steps wait for the pieces, but not for a hint's arrow or for what might have been.
        "late": any("label" in each and each.keys() & {"x", "y"} for each in things),
    }
    parts = layout.Parts(
        "start" if starts else "move" if targets else "none",
        slides=bool(tableau.milliseconds),
        award=bool(award),
        mark=bool(mark),
        flank=bool(panel.buttons[2:]),
    )
    drawn = *things, *(each for each in targets if each["signed"])
    pictures = frozenset([*terrain, *(each["art"] for each in drawn)])
    is_offer = any(each.command is Ask.YES for each in panel.buttons)
    return frame.fill(
        layout.document(parts, pictures | {award.art} if award else pictures),
        panel,
        layout.COLUMN._replace(extra=awards.HEIGHT if award else 0),
        focus=FIRST_BUTTON if is_offer else steps.onward(tableau.to_move, targets),
        lead=panel.facts[0] if targets else "",
        labels={key: labels[key] for key in named},
        terrain=[_TERRAIN[sign][1] + n for n, sign in enumerate(ground) if sign != "."],
        seen=paths.patches(tableau.seen),
        things=things,
        **slides.timing(tableau.milliseconds),
        **{key: value for key, value in extras.items() if value},
    )


def _thing(thing: Sprite | Ink, labels: Mapping[str, str]) -> Json:
    if isinstance(thing, Ink):
        place = [MARGIN, MARGIN, COLUMNS, ROWS]
        drawn = {"art": "ink", "at": place, "course": thing.course, "colour": thing.colour}
        extras: Json = {"late": thing.is_late, "narrow": thing.is_narrow_only}
    else:
        drawn = {"art": thing.art, "at": around(thing.track[-1], thing.size)}
        name = thing.art.removesuffix("_left")
        label = name in _PIECES and not thing.is_ghost and labels[name]
        extras = {"late": thing.is_late, "ghost": thing.is_ghost, "label": label}
        extras |= slides.slide(thing.track)
    return drawn | {key: value for key, value in extras.items() if value}
