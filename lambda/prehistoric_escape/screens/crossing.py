"""The board before, during and after a crossing."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Literal, NamedTuple

from prehistoric_escape.engine.board import Side, Start
from prehistoric_escape.engine.picture import COLUMNS, ROWS
from prehistoric_escape.screens import animation, art, lengths, paths, starts, steps
from prehistoric_escape.screens.lengths import HEIGHT, MARGIN, PLACED, WIDTH, area, around, spaces
from prehistoric_escape.screens.pictures import CREAM, PICTURES
from prehistoric_escape.screens.position import Ink, Position, Sprite
from prehistoric_escape.sketches import Prize
from skillkit import Ask, Direction, Document, Screen
from skillkit.screens import Json, Panel, Room, apl, frame, touch

_TERRAIN = {"#": ("stone", 0), "~": ("water", 100), "O": ("pit", 200)}
_PIECES = "dinosaur", "red_flame", "blue_flame", "goal"
# On a round screen, where it is tightest.
_MARK = Room(62, 3.2)
_MOST_AWARDS, _AWARD_HEIGHT = 7, 12
# A round screen has its award in the board's right margin.
_BESIDE = area(WIDTH - MARGIN, 0, MARGIN, HEIGHT)
LABELS = (
    *("board", "stone", "water", "pit", *_PIECES),
    *(f"{kind}_{side}" for kind in ("start", "side") for side in Side),
    *(f"move_{direction}" for direction in Direction),
)


class _Parts(NamedTuple):
    """A response has no room for them all, so a document holds only those that its turn uses."""

    target: Literal["start", "move", "none"]
    slides: bool
    award: bool
    mark: bool
    # A round screen has more buttons than the two at its foot.
    flank: bool


def draw(
    panel: Panel,
    position: Position,
    *,
    open_starts: Collection[Start] = (),
    award: Prize | None = None,
    mark: str = "",
    labels: Mapping[str, str],
) -> Screen:
    """`open_starts` can be touched. `labels` has the keys in `LABELS`, and "award" for one."""
    labels = {key: apl.literal(words) for key, words in labels.items()}
    ground = "".join(position.board.rows)
    terrain = [name for sign, (name, _) in _TERRAIN.items() if sign in ground]
    things = [_thing_data(each, labels) for each in (*position.things, *starts.leads(open_starts))]
    targets = steps.targets(position.to_move, labels) if position.to_move else []
    named = ["board", *terrain, *{f"start_{start.side}": 0 for start in open_starts}]
    won = award and [int(n < award.won) for n in range(min(award.most, _MOST_AWARDS))]
    extras: Json = {
        "steps": targets,
        "stepped": position.has_stepped,
        "edges": open_starts and starts.edges(open_starts),
        "chips": starts.chips(open_starts, labels),
        "award": award and {"art": award.picture, "won": won, "label": labels["award"]},
        "mark": apl.shown(mark),
        "markFit": mark and _MARK.scale(mark),
        # The steps wait for the pieces, but not for a hint's arrow or for what might have been.
        "late": any("label" in each and each.keys() & {"x", "y"} for each in things),
    }
    parts = _Parts(
        "start" if open_starts else "move" if targets else "none",
        slides=bool(position.milliseconds),
        award=bool(award),
        mark=bool(mark),
        flank=bool(panel.buttons[2:]),
    )
    drawn = *things, *(each for each in targets if each["signed"])
    used = {*terrain, *(each["art"] for each in drawn), *([award.picture] if award else ())}
    bare = _document(parts)
    graphics = bare["graphics"] | {name: PICTURES[name] for name in sorted(used)}
    is_offer = any(each.command is Ask.YES for each in panel.buttons)
    return frame.fill(
        Document(bare, graphics=graphics),
        panel,
        lengths.COLUMN._replace(extra=_AWARD_HEIGHT if award else 0),
        focus=touch.FIRST_BUTTON if is_offer else steps.onward(position.to_move, targets),
        lead=panel.facts[0] if targets else "",
        labels={key: labels[key] for key in named},
        terrain=[_TERRAIN[sign][1] + n for n, sign in enumerate(ground) if sign != "."],
        seen=paths.patches(position.seen),
        things=things,
        **animation.timing(position.milliseconds),
        **{key: value for key, value in extras.items() if value},
    )


def _thing_data(thing: Sprite | Ink, labels: Mapping[str, str]) -> Json:
    if isinstance(thing, Ink):
        place = [MARGIN, MARGIN, COLUMNS, ROWS]
        drawn = {"art": "ink", "at": place, "course": thing.course, "colour": thing.colour}
        extras: Json = {"late": thing.is_late, "narrow": thing.is_narrow_only}
    else:
        drawn = {"art": thing.art, "at": around(thing.track[-1], thing.size)}
        name = thing.art.removesuffix("_left")
        label = name in _PIECES and not thing.is_ghost and labels[name]
        extras = {"late": thing.is_late, "ghost": thing.is_ghost, "label": label}
        extras |= animation.slide(thing.track)
    return drawn | {key: value for key, value in extras.items() if value}


@cache
def _document(parts: _Parts) -> Json:
    styles: Json = {"start": {"start": starts.STYLE}, "move": {"step": steps.STYLE}, "none": {}}
    award = {"type": "Award"} if parts.award else None
    return frame.document(
        art.THEME,
        *frame.beside(_board(parts), lengths.COLUMN, extra=award, has_flank=parts.flank),
        graphics={"ground": PICTURES["ground"]},
        layouts={"Award": {"item": _award()}} if parts.award else {},
        styles=styles[parts.target],
        numbers=lengths.NUMBERS,
    )


def _award() -> Json:
    """Stars, a medal, a streak's footprints or, in play, lives. Those not held are dim."""
    size = f"${{@round?@s*0.74:@u*(d.award.won.length>3?8:{_AWARD_HEIGHT})}}"
    icon = apl.picture("${d.award.art}", **apl.square(size), opacity="${data?1:0.25}")
    return apl.box(
        icon,
        data="${d.award.won}",
        direction="${@round?'column':'row'}",
        justifyContent="${@round||@tall?'center':'start'}",
        alignItems="end",
        accessibilityLabel="${d.award.label}",
        onMount=[animation.appearing("d.ms&&!d.steps", "award")],
    )


def _mark() -> Json:
    """A tab under the board."""
    sides = {"paddingLeft": spaces(0.4), "paddingRight": spaces(0.4)}
    words = apl.text(
        "${d.mark}", apl.units(3.8, 3.2, times="d.markFit"), "bold", height=spaces(0.66), **sides
    )
    tab = apl.plate(words, backgroundColor=CREAM, borderRadius=spaces(0.2))
    return apl.box(tab, **area(0, HEIGHT - 0.74, WIDTH, 0.7), alignItems="center")


def _board(parts: _Parts) -> Json:
    ground = apl.picture(
        "ground", **apl.FULL, seen="${d.seen}", accessibilityLabel="${d.labels.board}"
    )
    # A space's number, row by row from 0, with the kind of ground in its hundreds.
    kind = "data<100?'stone':data<200?'water':'pit'"
    terrain = apl.picture(
        f"${{{kind}}}",
        **area("(data%10)", "Math.floor(data%100/10)", 1, 1),
        accessibilityLabel=f"${{d.labels[{kind}]}}",
    )
    return apl.box(
        apl.box(
            ground, apl.each("d.terrain", terrain, **apl.OVERLAY), **area(MARGIN, MARGIN, 10, 8)
        ),
        *[starts.numbers()] * (parts.target != "start"),
        *[{"type": "Award", "when": "${@round}", **_BESIDE}] * parts.award,
        apl.box(_thing(parts.slides), data="${d.things}", **apl.OVERLAY),
        *[_mark()] * parts.mark,
        *[starts.layer(), starts.chip_layer()] * (parts.target == "start"),
        *[steps.layer(parts.slides)] * (parts.target == "move"),
        width=spaces(WIDTH),
        height=spaces(HEIGHT),
    )


def _thing(slides: bool) -> Json:
    thing = apl.picture(
        "${data.art}",
        **PLACED,
        when="${@narrow||!data.narrow}",
        course="${data.course}",
        colour="${data.colour}",
        opacity="${data.ghost?0.7:1}",
        accessibilityLabel="${data.label}",
    )
    if not slides:
        return thing
    return apl.box(
        thing | {"onMount": [animation.sliding("y")]},
        bind=[{"name": "n", "value": "${index}"}],
        onMount=[animation.sliding("x"), animation.appearing("data.late", "late${n}")],
        **apl.OVERLAY,
    )
