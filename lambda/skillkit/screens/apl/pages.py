"""The screens that every game has, in that game's theme."""

from collections.abc import Callable
from functools import cache

from skillkit.model.screen import Screen
from skillkit.screens.apl import buttons, frame, keypad, scores
from skillkit.screens.apl.fitting import Room
from skillkit.screens.apl.frame import Theme
from skillkit.screens.apl.parts import (
    CENTRED,
    CENTRED_TEXT,
    at,
    box,
    each,
    padded,
    picture,
    plate,
    square,
    text,
    units,
)
from skillkit.screens.apl.text import shown
from skillkit.screens.apl.vector import Json
from skillkit.screens.apl.words import Column
from skillkit.screens.page import Check, Choices, Keypad, Page, Panel, Reading, Scores, Title

MOST_CHOICES = 10
# More choices than this are in two columns.
_FEW_CHOICES = 4
_TITLE, _CHECK = Column(split=49, heading=12), Column(split=62)
# On a round screen, where they are tightest.
_NAME, _NOTE = Room(74, 9), Room(66, 4.2, is_bold=False)
_CARD, _QUESTION = Room(74, 4.9, is_bold=False), Room(76, 6)


class Pages:
    """A document is built once, when a screen first needs it."""

    def __init__(
        self, theme: Callable[[], Theme], emblem: Callable[[], Json], badge: Callable[[], Json]
    ) -> None:
        self._title = cache(lambda: _title(theme(), emblem()))
        self._reading = cache(lambda: _reading(theme()))
        self._choices = cache(lambda: _choices(theme()))
        self._check = cache(lambda: _check(theme(), emblem()))
        self._keypad = cache(lambda: keypad.document(theme()))
        self._scores = cache(lambda: scores.document(theme(), badge()))

    def draw(self, page: Page) -> Screen:
        match page:
            case Title(panel):
                return _fill_title(self._title(), panel)
            case Reading(panel, words):
                scale = _CARD.scale_within(54, words)
                return frame.fill(self._reading(), panel, text=shown(words), scale=scale)
            case Choices():
                return _fill_choices(self._choices(), page)
            case Check():
                return _fill_check(self._check(), page)
            case Keypad():
                return keypad.fill(self._keypad(), page)
            case Scores():
                return scores.fill(self._scores(), page)


def _fill_title(apl: Json, panel: Panel) -> Screen:
    """A round screen has the name and the notes on its stage."""
    under = " ".join(panel.notes or panel.facts)
    scales = [_NAME.scale(panel.heading), _NOTE.scale_within(21 if panel.notes else 11, under)]
    return frame.fill(apl, panel, _TITLE, gist=[panel.player], scales=scales)


def _title(theme: Theme, emblem: Json) -> Json:
    side = "${@u*(!@round?84:d.notes?26:36)}"
    name = text("${d.heading}", units(_NAME.size, times="d.scales[0]"), "heading", when="${@round}")
    notes = text(
        "${d.notes||d.facts}",
        units(_NOTE.size, times="d.scales[1]"),
        when="${@round}",
        color="${d.notes?@accent:@soft}",
        width=units(_NOTE.width),
    )
    sign = box(picture("emblem", **square(side)), name, notes, **CENTRED)
    return frame.document(
        theme, *frame.beside(sign, _TITLE, has_flank=False), graphics={"emblem": emblem}
    )


def _reading(theme: Theme) -> Json:
    size = units(5.9, _CARD.size, times="d.scale")
    card = plate(
        text("${d.text}", size, textAlign="left", **padded(units(4, 2))),
        width="${@u*(@round?79:@tall?92:102)}",
        backgroundColor="@card",
        borderRadius=units(theme.corner / 2),
    )
    return frame.document(theme, *frame.beside(card, has_flank=False))


def _fill_choices(apl: Json, page: Choices) -> Screen:
    frame.at_most(MOST_CHOICES, "choices", page.choices)
    share = 1 if len(page.choices) <= _FEW_CHOICES else 0.5
    choices = [
        buttons.data(choice, f"c{number}", 92 * share, 76 * share)
        for number, choice in enumerate(page.choices)
    ]
    return frame.fill(apl, page.panel, focus="c0", choices=choices)


def _choices(theme: Theme) -> Json:
    height = "${@u*(@round?(length>8?11.8:14.5):length>8?17:19)}"
    width = f"${{length>{_FEW_CHOICES}?{buttons.HALF}:100}}%"
    grid = each(
        "d.choices",
        {"type": "Button", "width": width, "height": height},
        width=units(92, 76),
        direction="row",
        wrap="wrap",
        justifyContent="center",
    )
    return frame.document(theme, *frame.beside(grid, has_flank=False))


def _fill_check(apl: Json, page: Check) -> Screen:
    panel, pair = page.panel, [("yes", page.yes), ("no", page.no)]
    choices = [buttons.data(button, name, 60, 42) for name, button in pair]
    return frame.fill(
        apl,
        panel._replace(buttons=()),
        focus="yes" if page.yes.is_main else "no",
        choices=choices[::-1] if page.is_swapped else choices,
        scales=[
            _QUESTION.scale_within(22, panel.question),
            _NOTE.scale_within(16, " ".join(panel.notes)),
        ],
    )


def _check(theme: Theme, emblem: Json) -> Json:
    """The first choice lies where no other screen has a target."""
    size = units(7.2, _QUESTION.size, times="d.scales[0]")
    question = box(
        picture("emblem", **square(units(36, 19))),
        text(
            "${d.notes}",
            units(4.8, _NOTE.size, times="d.scales[1]"),
            when="${d.notes}",
            color="@accent",
            **CENTRED_TEXT,
        ),
        text("${d.question}", size, "heading", spacing=units(2), **CENTRED_TEXT),
        width=units(92, _QUESTION.width),
        **CENTRED,
    )
    left, width = "${@round?29:@tall?15:66}%", "${@round?42:@tall?70:30}%"
    top = "${@round?(index?81.5:6):@tall?(index?73:62):index?52:30}%"
    choice = {"type": "Button", **at(left, top, width, units(18, 13))}
    return frame.document(
        theme,
        frame.stage(question, _CHECK),
        each("d.choices", choice, **at(0, 0, "100%", "100%")),
        graphics={"emblem": emblem},
    )
