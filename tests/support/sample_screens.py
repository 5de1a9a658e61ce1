"""The shared screens and TileTrek's own, with as much on each as it is meant to hold."""

from prehistoric_escape import screens as escape
from skillkit.model.commands import Ask, Letters, Number
from skillkit.model.direction import Direction, from_letters
from skillkit.screens.page import Button, Check, Choices, Keypad, Reading, ScoreRow, Scores, Title
from tests.support import escape_screens
from tiletrek import screens as trek
from tiletrek.engine import Grid

BUTTONS = (
    Button("Noch einmal spielen", Ask.PLAY_AGAIN, is_main=True),
    Button("Tagesaufgabe", Ask.DAILY),
    Button("Bester Weg", Ask.HINT),
    Button("Bestenliste", Ask.STATS),
)
PANEL = escape_screens.PANEL._replace(
    heading="Schwierigkeit 16 · 10 × 10",  # noqa: RUF001
    question="Möchtest du noch einmal spielen oder lieber zuerst die Bestenliste hören?",
    notes=[
        "Dort geht es nicht weiter: da ist der Rand.",
        "Das war dein letztes Leben, und du hast insgesamt 128 Punkte gesammelt.",
    ],
    buttons=BUTTONS,
)
WAYS = {direction: direction.capitalize() for direction in Direction}
_TEN = Grid(10)


def directive(screen):
    return {"type": "Alexa.Presentation.APL.RenderDocument", "token": "sample", **screen._asdict()}


def tiles(grid, letters):
    path = [grid.start]
    for direction in from_letters(letters):
        path.append(grid.neighbour(path[-1], direction))
    return path


def play(panel=PANEL, **changes):
    values = {
        "on": _TEN,
        "moves_left": 48,
        "moves_left_label": "verbleibende Züge",
        "last_direction": Direction.RIGHT,
        "last_label": "Alexa ist nach rechts gegangen",
        "direction_labels": WAYS,
    }
    return trek.play(panel._replace(buttons=()), **values | changes)


def result(path, on=_TEN, panel=PANEL, path_label="The path"):
    return trek.result(panel, on=on, path=path, path_label=path_label)


def keypad(kind, keys, columns, most):
    return Keypad(PANEL, kind, [*map(str, keys)], columns, range(1, most + 1), "Erase", "Enter")


_ROWS = [ScoreRow(f"Spieler {n}", "WMW", f"{n * 431}", n == 7) for n in range(1, 11)]
_HOLED = Grid(4, missing=(7,))
_PAGES = {
    "title": Title(PANEL),
    "scores": Scores(PANEL, _ROWS, ""),
    "few-scores": Scores(PANEL, [ScoreRow("Lange Überquerung"), *_ROWS[:2]], ""),
    "no-scores": Scores(PANEL, [], "Hier steht noch niemand auf der Liste"),
    "reading": Reading(PANEL, " ".join(PANEL.notes * 6)),
    "choices": Choices(PANEL, [Button("Gestrige Herausforderung", Ask.YESTERDAY)] * 10),
    "check": Check(PANEL, *BUTTONS[:2]),
    "name": keypad(Letters, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 7, 12)._replace(typed="MAXIMILIANUS"),
    "tiles": keypad(Number, range(1, 26), 5, 1)._replace(is_bare=True),
}

SAMPLES = {
    **{name: trek.PAGES.draw(page) for name, page in _PAGES.items()},
    "escape-title": escape.PAGES.draw(Title(PANEL._replace(heading="Flucht aus der Urzeit"))),
    "trek-play": play(lives=(True, True, False)),
    "trek-practice": play(PANEL._replace(notes=()), on=Grid(5), tile=25),
    "trek-result": result(tiles(_TEN, "RRDDRRULDDDRRRUULLDDDDLLURRRRRDDRDLLULLLUUUULDRRRU")),
    "trek-holes": result(tiles(_HOLED, "RDDRRD"), _HOLED),
    "escape-full": escape_screens.fullest(PANEL),
    **escape_screens.SCREENS,
}
