"""The map of the expedition: a trail that winds through each chapter, two rows to a chapter."""

from collections.abc import Callable, Sequence
from functools import cache

from prehistoric_escape.courses import CHAPTER_LENGTH, EXPEDITION_LENGTH, chapter_of
from prehistoric_escape.progress import MOST_STARS
from prehistoric_escape.screens import art
from prehistoric_escape.screens.lengths import COLUMN, HEIGHT, NUMBERS, WIDTH, area, spaces
from prehistoric_escape.screens.pictures import GOLD, OUTLINE, PICTURES, STAR
from skillkit import Level, Screen
from skillkit.screens import Json, Panel, apl, fade, frame, graphic, group, line, shape, touch

_ACROSS, _CHAPTERS_SHOWN = CHAPTER_LENGTH // 2, 3
# In spaces: a level's target, and the band over a chapter that holds its name.
_WIDE, _HIGH, _NAME = 1.8, 1.28, 0.6
_CHAPTER, _LEFT = 2 * _HIGH + _NAME, (WIDTH - _ACROSS * _WIDE) / 2
# The plain, the forest and the marsh: a sky, and a skyline drawn from the foot's left end.
_LANDS = (
    (("#9A4A22", "#54201C"), "v-4l16-9 12 8 16-4 14 5 20-21h8l22 19v6z"),
    (("#2B7A55", "#17452F"), "v-5" + "l4.5-13 4.5 13 4.5-8 4.5 8" * 6 + "v5z"),
    (("#1E7290", "#123F55"), "v-6" + "q4.5-4 9 0t9 0" * 6 + "v6z"),
)


def draw(
    panel: Panel, *, name_of: Callable[[int], str], reached: Sequence[tuple[int, str]]
) -> Screen:
    """Each level reached has its stars and a label. The dinosaur stands on one with no star yet."""
    frame.at_most(EXPEDITION_LENGTH, "levels", reached)
    # If there are more chapters than fit, the first ones give way as the player goes on.
    passed = max(0, chapter_of(len(reached)) - _CHAPTERS_SHOWN)
    shown = slice(passed * CHAPTER_LENGTH, (passed + _CHAPTERS_SHOWN) * CHAPTER_LENGTH)
    levels = range(1, EXPEDITION_LENGTH + 1)[shown]
    stops = [[stars, apl.literal(label)] for stars, label in reached[shown]]
    return frame.fill(
        _document(levels),
        panel,
        COLUMN,
        chapters=[apl.shown(name_of(chapter)) for chapter in _chapters(levels)],
        levels=[*stops, *[0] * (len(levels) - len(stops))],
    )


def _chapters(levels: range) -> range:
    return range(chapter_of(levels[0]), chapter_of(levels[-1]) + 1)


@cache
def _document(levels: range) -> Json:
    pebble = {"backgroundColor": "@accent", "borderColor": "@dark"}
    return frame.document(
        art.THEME,
        *frame.beside(_map(levels.start), COLUMN, has_flank=False),
        graphics={"land": _land(levels), "stars": _stars(), "dinosaur": PICTURES["dinosaur"]},
        styles={"level": {"values": [pebble, {"when": touch.ACTIVE, "backgroundColor": "white"}]}},
        numbers=NUMBERS,
    )


def _map(first: int) -> Json:
    name = apl.text(
        "${data}",
        spaces(0.46),
        "heading",
        **area(0, f"(index*{_CHAPTER:g}+0.04)", WIDTH, _NAME),
        textAlign="center",
    )
    number = apl.text("${n}", spaces(0.5), "bold", **apl.FULL, color="${data?@dark:@soft}")
    pebble = area(0.4, 0.03, 1, 0.8) | {"borderRadius": spaces(0.4), "borderWidth": 2}
    face = apl.box(
        apl.plate(number, **pebble, style="level", inheritParentState=True),
        apl.picture("stars", **area(0.33, 0.8, 1.14, 0.4), won="${data[0]}", when="${data[0]}"),
        apl.picture("dinosaur", **area(0, 0.42, 0.86, 0.86), when="${!data[0]}"),
    )
    # Every other row runs backwards.
    column = f"(row%2?{_ACROSS - 1}-index%{_ACROSS}:index%{_ACROSS})"
    top = f"(row*{_HIGH}+Math.floor(row/2+1)*{_NAME})"
    level = apl.box(
        touch.touchable(
            face, sends=[Level.__name__, "${''+n}"], label="${data[1]}", when="${data}", **apl.FULL
        ),
        apl.plate(number, **pebble, when="${!data}", backgroundColor="@dark"),
        bind=[
            {"name": "n", "value": f"${{index+{first}}}"},
            {"name": "row", "value": f"${{Math.floor(index/{_ACROSS})}}"},
        ],
        **area(f"({_LEFT:.1f}+{column}*{_WIDE})", top, _WIDE, _HIGH),
    )
    return apl.box(
        apl.picture("land", **apl.FULL),
        apl.box(name, data="${d.chapters}", **apl.OVERLAY),
        apl.box(level, data="${d.levels}", **apl.OVERLAY),
        width=spaces(WIDTH),
        height=spaces(HEIGHT),
    )


def _land(levels: range) -> Json:
    """A space is 10 across."""
    left, wide, high = round(10 * _LEFT), round(10 * _ACROSS * _WIDE), 10 * _CHAPTER
    lands = []
    for number, chapter in enumerate(_chapters(levels)):
        sky, skyline = _LANDS[(chapter - 1) % len(_LANDS)]
        foot = f"M{left} {(number + 1) * high - 0.4:g}"
        lands.append(line(f"{foot}h{wide}v{0.8 - high:g}h-{wide}z", OUTLINE, 0.8, fill=fade(*sky)))
        lands.append(shape(foot + skyline, "#00000030"))
    step, turn, descent = 10 * _WIDE, 10 * _HIGH, 10 * (_HIGH + _NAME)
    # The way on from each level of a chapter. The trail ends at the last level.
    there, back = [f"h{step:g}"] * (_ACROSS - 1), [f"h-{step:g}"] * (_ACROSS - 1)
    ways = [*there, f"c9 0 9 {turn:g} 0 {turn:g}", *back, f"c-8 0-8 {descent:g} 0 {descent:g}"]
    trail = f"M{left + 5 * _WIDE:g} {10 * _NAME + 4.5:g}"
    trail += "".join((ways * _CHAPTERS_SHOWN)[: len(levels) - 1])
    dashes = line(trail, "#FFF6E388", 0.7, strokeDashArray=[1, 1.8])
    return graphic(round(10 * WIDTH), round(10 * HEIGHT), *lands, dashes)


def _stars() -> Json:
    stars = (
        group(
            shape(STAR, f"${{won>{n}?'{GOLD}':'#1B0F1499'}}", stroke=OUTLINE),
            translateX=92 * n,
        )
        for n in range(MOST_STARS)
    )
    return graphic(284, 100, *stars, takes=("won",))
