"""The shared screens and TileTrek's own, with as much on each as it is meant to hold."""

from prehistoric_escape.screens import art as escape_art
from skillkit.model.commands import Ask, Letters, Number
from skillkit.model.direction import Direction, from_letters
from skillkit.screens import keypad, pages, scores
from skillkit.screens.panel import Button
from tests.support import escape_screens
from tiletrek.engine import Grid
from tiletrek.screens import trek
from tiletrek.screens.art import THEME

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


def keys(kind, signs, columns, most, **more):
    pad = keypad.Keys(kind, [*map(str, signs)], columns, most=most, **more)
    return keypad.draw(THEME, PANEL, pad, "Erase", "Enter")


_ROWS = [scores.Row(f"Spieler {n}", "WMW", f"{n * 431}", n == 7) for n in range(1, 11)]
_HOLED = Grid(4, missing=(7,))
SAMPLES = {
    "title": pages.title(THEME, PANEL),
    "scores": scores.draw(THEME, PANEL, _ROWS, ""),
    "few-scores": scores.draw(THEME, PANEL, [scores.Row("Lange Überquerung"), *_ROWS[:2]], ""),
    "no-scores": scores.draw(THEME, PANEL, [], "Hier steht noch niemand auf der Liste"),
    "reading": pages.reading(THEME, PANEL, " ".join(PANEL.notes * 6)),
    "choices": pages.choices(
        THEME, PANEL, [Button("Gestrige Herausforderung", Ask.YESTERDAY)] * 10
    ),
    "check": pages.check(THEME, PANEL, *BUTTONS[:2]),
    "name": keys(Letters, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 7, 12, typed="MAXIMILIANUS"),
    "tiles": keys(Number, range(1, 26), 5, 1, is_bare=True),
    "escape-title": pages.title(escape_art.THEME, PANEL._replace(heading="Flucht aus der Urzeit")),
    "trek-play": play(lives=(True, True, False)),
    "trek-practice": play(PANEL._replace(notes=()), on=Grid(5), tile=25),
    "trek-result": result(tiles(_TEN, "RRDDRRULDDDRRRUULLDDDDLLURRRRRDDRDLLULLLUUUULDRRRU")),
    "trek-holes": result(tiles(_HOLED, "RDDRRD"), _HOLED),
    "escape-full": escape_screens.fullest(PANEL),
    **escape_screens.SCREENS,
}
