"""Every kind of turn, in every language, against a bare ask-sdk turn."""

from collections.abc import Iterator
from itertools import cycle, product
from random import Random
from statistics import median
from typing import NamedTuple

from gridgames.alexa.envelopes import Setting
from gridgames.models import locales
from skillkit.speech.locales import language_of
from skillkit.storage.database import Item
from tools.bench import crowd
from tools.bench.function import Broken, Function
from tools.bench.games import DAILY, OPENINGS, SCREEN, SPEAKER, TYPICAL, Recording, Rehearsal
from tools.bench.report import Figure, short, times
from tools.bench.year import Home, veteran

# By kind of turn: what is said, in order, once the day's games are won. Each is an English sample.
ASKED = {
    "tables": ("what are the high scores", "today's scores", "family scores"),
    "league": ("who's winning this week",),
    "club": ("start a club", "how is my club doing"),
    "deletion": ("delete my data", "delete"),
}
_RAW_WORDS, _PASSES = 30, 5


class Case(NamedTuple):
    is_eight: bool
    has_screen: bool
    locale: str


class Turn(NamedTuple):
    kind: str
    case: Case
    bare_turns: float


def measure(function: Function, eight: Home, quick: bool) -> Iterator[Figure]:
    skill = function.skill
    spoken = [*{language_of(each): each for each in reversed(locales())}.values()]
    cases = [*map(Case._make, product((False, True), (False, True), spoken[-2 if quick else 0 :]))]
    tables, recorded = crowd.items_after(skill, 100), []
    for case, opening in zip(cases, cycle(OPENINGS[skill])):
        setting = (SCREEN if case.has_screen else SPEAKER)._replace(locale=case.locale)
        items = tables | (eight.items if case.is_eight else {})
        setting = veteran(setting) if case.is_eight else setting
        turns = every_kind(skill, setting, items, opening, 3 if quick else _RAW_WORDS)
        recorded += [(kind, case, recording) for kind, recording in turns]
    took, bare = _timed(function, [each for *_, each in recorded], 1 if quick else _PASSES)
    yield Figure("A bare turn", f"{short(bare * 1000)} ms")
    yield from figures([Turn(k, c, t) for (k, c, _), t in zip(recorded, took, strict=True)])


def every_kind(
    skill: str, setting: Setting, items: dict[str, Item], opening: str, raw_words: int
) -> Iterator[tuple[str, Recording]]:
    rehearsal = Rehearsal(skill, items)
    player = rehearsal.player(setting)

    def made(kind: str) -> tuple[str, Recording]:
        if rehearsal.outcome == "missed":
            raise Broken(f"A turn was not understood: {rehearsal.latest.event['request']}")
        return kind, rehearsal.latest

    for each in (TYPICAL[skill], DAILY):
        yield from map(made, player.wins(each))
    for kind in player.wins(opening):
        yield made(kind)
        if kind == "start":
            begun = dict(rehearsal.database.items), player.session
    won = dict(rehearsal.database.items), player.session

    for sentence in player.wordings(raw_words):
        rehearsal.database.items, player.session = dict(begun[0]), begun[1]
        player.blurts(sentence)
        yield "raw words", rehearsal.latest
    for kind, sentences in ASKED.items():
        rehearsal.database.items, player.session = dict(won[0]), won[1]
        for sentence in sentences:
            player.means(sentence)
            yield made(kind)


def _timed(
    function: Function, recordings: list[Recording], passes: int
) -> tuple[list[float], float]:
    """Each turn's median, in bare turns, and the seconds of a bare turn.

    Each pass has a new process and a new order. So no turn finds its own work in a cache, and
    what a process loads once falls on a different turn each time.
    """
    took, bares = [list[float]() for _ in recordings], []
    for number in range(passes):
        order = Random(number).sample(range(len(recordings)), len(recordings))
        timings = function.time_turns([recordings[index] for index in order], "warm")
        bares.append(median(timing.bare for timing in timings))
        for index, timing in zip(order, timings, strict=True):
            took[index].append(timing.ours / bares[-1])
    return [*map(median, took)], median(bares)


def figures(turns: list[Turn]) -> Iterator[Figure]:
    def usual(kind: str, is_eight: bool, has_screen: bool) -> float:
        """The median, in the language where that is highest."""
        cases = {turn.case for turn in turns if turn.case[:2] == (is_eight, has_screen)}
        return max(median(t.bare_turns for t in turns if t[:2] == (kind, case)) for case in cases)

    for kind in dict.fromkeys(turn.kind for turn in turns):
        pairs = (
            " / ".join(short(usual(kind, is_eight, has_screen)) for has_screen in (False, True))
            for is_eight in (False, True)
        )
        yield Figure(kind.capitalize(), "new {}, eight {}".format(*pairs))
    yield times("A new player's move, by voice", usual("move", False, False), 4)
    worst = max((turn for turn in turns if turn.case.is_eight), key=lambda turn: turn.bare_turns)
    where = f"{worst.kind}, {worst.case.locale}"
    yield times("The slowest turn in a household of eight", worst.bare_turns, 40, where)
