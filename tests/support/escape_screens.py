"""Prehistoric Escape's own screens, with as much on each as it is meant to hold."""

from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.courses import classic_board
from prehistoric_escape.engine.board import Side, Space, Start
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.screens import crossing, expedition, position
from prehistoric_escape.sketches import (
    BestRoute,
    Foretold,
    Hinted,
    LostAt,
    Moved,
    PointedOut,
    Prize,
)
from skillkit.model.commands import Ask
from skillkit.model.direction import Direction, from_letters
from skillkit.model.screen import Browse
from skillkit.screens.panel import Button, Panel

BUTTONS = (
    Button("Play again", Ask.PLAY_AGAIN, is_main=True),
    Button("Undo", Ask.UNDO),
    Button("Best route", EscapeAsk.BEST_ROUTE),
    Button("Why I lost", EscapeAsk.WHY_LOST),
)
PANEL = Panel(
    "Long crossing",
    "Another go from the same start?",
    Button("Menu", Browse("menu")),
    facts=["12 moves", "Par 14", "Difficulty 12 of 16"],
    notes=["You can't go right: that's a bottomless pit."],
    buttons=BUTTONS[:2],
    player="Alexandria",
)
LABELS = {key: key.replace("_", " ").capitalize() for key in (*crossing.LABELS, "award")}
CLASSIC = classic_board()


def played(start, letters=""):
    return Escape.replay(CLASSIC, Start.parse(start), from_letters(letters))


def board(shown, buttons=PANEL.buttons, **more):
    return crossing.draw(PANEL._replace(buttons=buttons), shown, **{"labels": LABELS} | more)


def fullest(panel):
    award, mark = Prize("star", 2, 3, "2 stars"), "Mit Hilfe: höchstens ein Stern"
    return crossing.draw(panel, position.of(ESCAPED), award=award, mark=mark, labels=LABELS)


def choosing(side=None):
    starts = [start for start in CLASSIC.starts if side in (None, start.side)]
    return board(position.before_the_start(CLASSIC), open_starts=starts)


def map_of(stars):
    return expedition.draw(
        PANEL._replace(heading="Expedition", facts=[f"{sum(stars)} of 108 stars"]),
        name_of="Chapter {} of the story".format,
        reached=[(won, f"Level {n}, {won} stars") for n, won in enumerate(stars, 1)],
    )


MIDWAY = played("left 3", "DDDRRR")
CORNERED = played("top 2", "DD")
STRAYED = played("top 2", "DUDU")
CAUGHT = played("top 2", "DDDR")
ESCAPED = played("left 3", "DDDRRRDRRURRURUUR")
_WALL = Space(1, 7), Space(2, 7), Space(7, 9), Space(7, 10)

SCREENS = {
    "escape-start": choosing(),
    "escape-start-top": choosing(Side.TOP),
    "escape-start-right": choosing(Side.RIGHT),
    "escape-move": board(position.of(MIDWAY, Moved(played("left 3")))),
    "escape-corner": board(position.of(played("right 8"), is_new=True), buttons=()),
    "escape-hint": board(
        position.of(MIDWAY, Hinted(Direction.DOWN)), mark="Another try: just for fun"
    ),
    "escape-foretold": board(position.of(CORNERED, Foretold(CORNERED.step(Direction.DOWN)))),
    "escape-foretold-fatal": board(position.of(played("top 2", "DDD"), Foretold(CAUGHT))),
    "escape-pointed-out": board(position.of(MIDWAY, PointedOut(_WALL))),
    "escape-trapped": board(position.of(STRAYED, is_trapped=True)),
    "escape-lost-at": board(position.of(CAUGHT, LostAt(played("top 2", "DUD"), Direction.UP))),
    "escape-best-route": board(position.of(CAUGHT, BestRoute(ESCAPED))),
    "escape-given-up": board(
        position.of(MIDWAY, is_given_up=True), award=Prize("footprint", 9, 9, "9-day streak")
    ),
    "escape-escaped": board(
        position.of(ESCAPED), buttons=BUTTONS, award=Prize("star", 2, 3, "2 stars")
    ),
    "escape-medal": board(position.of(ESCAPED), award=Prize("medal", 1, 1, "Medal 3 of 32")),
    "escape-caught": board(position.of(CAUGHT, Moved(CORNERED)), buttons=BUTTONS),
    "escape-map": map_of([3, 3, 2, 1] * 4 + [0]),
    "escape-map-whole": map_of([3, 2, 1] * 12),
}
