"""The plain screens that every game has: its title, a long answer, choices and a check."""

from collections.abc import Sequence
from functools import cache

from skillkit.model.screen import Screen
from skillkit.screens.drawing import apl, buttons, frame
from skillkit.screens.drawing.fitting import Room
from skillkit.screens.drawing.frame import Theme
from skillkit.screens.drawing.vector import Json
from skillkit.screens.drawing.words import Column
from skillkit.screens.panel import Button, Panel

MOST_CHOICES = 10
# More choices than this are in two columns.
_FEW_CHOICES = 4
_TITLE, _CHECK = Column(split=49, heading=12), Column(split=62)
# On a round screen, where they are tightest.
_NAME, _NOTE = Room(74, 9), Room(66, 4.2, is_bold=False)
_CARD, _QUESTION = Room(74, 4.9, is_bold=False), Room(76, 6)


def title(theme: Theme, panel: Panel) -> Screen:
    """A round screen has the name and the notes on its stage."""
    under = " ".join(panel.notes or panel.facts)
    scales = [_NAME.scale(panel.heading), _NOTE.scale_within(21 if panel.notes else 11, under)]
    return frame.fill(_title(theme), panel, _TITLE, gist=[panel.player], scales=scales)


@cache
def _title(theme: Theme) -> Json:
    side = "${@u*(!@round?84:d.notes?26:36)}"
    name = apl.text(
        "${d.heading}", apl.units(_NAME.size, times="d.scales[0]"), "heading", when="${@round}"
    )
    notes = apl.text(
        "${d.notes||d.facts}",
        apl.units(_NOTE.size, times="d.scales[1]"),
        when="${@round}",
        color="${d.notes?@accent:@soft}",
        width=apl.units(_NOTE.width),
    )
    sign = apl.box(apl.picture("emblem", **apl.square(side)), name, notes, **apl.CENTRED)
    return frame.document(
        theme, *frame.beside(sign, _TITLE, has_flank=False), graphics={"emblem": theme.emblem}
    )


def reading(theme: Theme, panel: Panel, words: str, headline: str = "") -> Screen:
    """Words too long for a note, such as the rules."""
    scale = _CARD.scale_within(42 if headline else 54, words)
    return frame.fill(
        _reading(theme), panel, text=apl.shown(words), headline=apl.shown(headline), scale=scale
    )


@cache
def _reading(theme: Theme) -> Json:
    size = apl.units(5.9, _CARD.size, times="d.scale")
    card = apl.plate(
        apl.box(
            apl.text(
                "${d.headline}", apl.units(12, 9), "bold", color="@accent", when="${d.headline}"
            ),
            apl.text("${d.text}", size, textAlign="left"),
            **apl.padded(apl.units(4, 2)),
        ),
        width="${@u*(@round?79:@tall?92:98)}",
        backgroundColor="@card",
        borderRadius=apl.units(theme.corner / 2),
    )
    return frame.document(theme, *frame.beside(card, has_flank=False))


def choices(theme: Theme, panel: Panel, offered: Sequence[Button]) -> Screen:
    frame.at_most(MOST_CHOICES, "choices", offered)
    share = 1 if len(offered) <= _FEW_CHOICES else 0.5
    data = [buttons.data(one, f"c{n}", 92 * share, 76 * share) for n, one in enumerate(offered)]
    return frame.fill(_choices(theme), panel, focus="c0", choices=data)


@cache
def _choices(theme: Theme) -> Json:
    height = "${@u*(@round?(length>8?11.8:14.5):length>8?17:19)}"
    width = f"${{length>{_FEW_CHOICES}?{buttons.HALF}:100}}%"
    grid = apl.each(
        "d.choices",
        {"type": "Button", "width": width, "height": height},
        width=apl.units(92, 76),
        direction="row",
        wrap="wrap",
        justifyContent="center",
    )
    return frame.document(theme, *frame.beside(grid, has_flank=False))


def check(theme: Theme, panel: Panel, yes: Button, no: Button, is_second: bool = False) -> Screen:
    """A question whose yes cannot be taken back. A second in a row swaps its two buttons."""
    pair = [buttons.data(yes, "yes", 60, 42), buttons.data(no, "no", 60, 42)]
    notes = " ".join(panel.notes)
    return frame.fill(
        _check(theme),
        panel._replace(buttons=()),
        focus="yes" if yes.is_main else "no",
        choices=pair[::-1] if is_second else pair,
        scales=[_QUESTION.scale_within(22, panel.question), _NOTE.scale_within(16, notes)],
    )


@cache
def _check(theme: Theme) -> Json:
    """The first choice lies where no other screen has a target."""
    size = apl.units(7.2, _QUESTION.size, times="d.scales[0]")
    question = apl.box(
        apl.picture("emblem", **apl.square(apl.units(36, 19))),
        apl.text(
            "${d.notes}",
            apl.units(4.8, _NOTE.size, times="d.scales[1]"),
            when="${d.notes}",
            color="@accent",
            **apl.CENTRED_TEXT,
        ),
        apl.text("${d.question}", size, "heading", spacing=apl.units(2), **apl.CENTRED_TEXT),
        width=apl.units(92, _QUESTION.width),
        **apl.CENTRED,
    )
    left, width = "${@round?29:@tall?15:66}%", "${@round?42:@tall?70:30}%"
    top = "${@round?(index?81.5:6):@tall?(index?73:62):index?52:30}%"
    choice = {"type": "Button", **apl.at(left, top, width, apl.units(18, 13))}
    return frame.document(
        theme,
        frame.stage(question, _CHECK),
        apl.each("d.choices", choice, **apl.at(0, 0, "100%", "100%")),
        graphics={"emblem": theme.emblem},
    )
