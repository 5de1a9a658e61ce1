"""The intents that Prehistoric Escape has besides the shared ones."""

from pathlib import Path

from prehistoric_escape.commands import (
    CanGo,
    ChooseStart,
    Describe,
    DescribeBoard,
    EscapeAsk,
    HighScores,
    Nearest,
    Rule,
    Wall,
)
from prehistoric_escape.engine.board import Crossing, Terrain
from prehistoric_escape.hearing.answers import read_answer
from skillkit import CHANGES, HARMLESS, Again, Ask, Command, Listen, Listening
from skillkit.hearing import (
    ANSWER,
    INTENTS,
    LINES,
    PLACE,
    SLOTS,
    VALUES,
    Intent,
    Mark,
    Reader,
    Sentence,
    Statement,
    declared_in,
    only,
    play_or_say_again,
    read_place,
    what_if,
    without,
)


def _topic(rule: Rule) -> str:
    """As the released intents name it: "Pit" for the rule about pits."""
    return rule.name.title() if rule is Rule.BEARINGS else rule.name.title().removesuffix("s")


def _crossing(sentence: Sentence) -> Crossing | None:
    return next((each for each in Crossing if sentence.span(f"@{each}")), None)


def _describe(sentence: Sentence, _: Listening) -> Describe | None:
    tokens = only(sentence.tokens, VALUES | LINES)
    if sentence.numbers():
        # In "what's down column ten" the direction adds nothing.
        tokens = without(tokens, [Mark.DIRECTION])
    place = read_place(Statement([tokens]))
    return Describe(place.row, place.column) if place else None


def _again(sentence: Sentence, listening: Listening) -> Command:
    is_moving = listening == Listening(Listen.MOVE)
    return Again() if is_moving else play_or_say_again(sentence, listening)


def _look(sentence: Sentence, listening: Listening) -> Command:
    return what_if(sentence, listening) or EscapeAsk.LOOK


def _can_go(sentence: Sentence, listening: Listening) -> CanGo | None:
    step = what_if(sentence, listening)
    return CanGo(step.direction) if step else None


def _wall(sentence: Sentence, listening: Listening) -> Wall:
    step = what_if(sentence, listening)
    return Wall(step.direction if step else None)


def _what_happened(_: Sentence, listening: Listening) -> Command:
    return Ask.WHERE_AM_I if listening.phase is Listen.MOVE else EscapeAsk.WHY_LOST


READER = Reader(
    Path(__file__).parents[1],
    intents={
        **INTENTS,
        **declared_in(EscapeAsk),
        **{f"{_topic(rule)}RuleIntent": Intent(HARMLESS, rule) for rule in Rule},
        "AgainIntent": Intent(CHANGES, _again),
        "AllTheWayIntent": Intent(CHANGES, ANSWER, [(Mark.ALL, "direction")]),
        "CanIGoIntent": Intent(HARMLESS, _can_go, [("direction",)]),
        "CrossingIntent": Intent(
            CHANGES, lambda sentence, _: ChooseStart(crossing=_crossing(sentence)), [("crossing",)]
        ),
        "DescribeBoardIntent": Intent(HARMLESS, DescribeBoard()),
        "DescribeIntent": Intent(HARMLESS, _describe, PLACE),
        "HighScoreIntent": Intent(
            HARMLESS, lambda sentence, _: HighScores(_crossing(sentence)), [("crossing",)]
        ),
        "LookIntent": Intent(HARMLESS, _look, [("direction",)]),
        "NearestPitIntent": Intent(HARMLESS, Nearest(Terrain.PIT)),
        "NearestStoneIntent": Intent(HARMLESS, Nearest(Terrain.STONE)),
        "NearestWaterIntent": Intent(HARMLESS, Nearest(Terrain.WATER)),
        "PitsIntent": Intent(HARMLESS, DescribeBoard(terrain=Terrain.PIT)),
        "SideIntent": Intent(CHANGES, ANSWER, [("direction", Mark.BORDER), ("number",)]),
        "StartIntent": Intent(
            CHANGES, ANSWER, [(Mark.START,), ("direction",), *PLACE, ("crossing",)]
        ),
        "StonesIntent": Intent(HARMLESS, DescribeBoard(terrain=Terrain.STONE)),
        "WallIntent": Intent(HARMLESS, _wall, [("direction",)]),
        "WaterIntent": Intent(HARMLESS, DescribeBoard(terrain=Terrain.WATER)),
        "WhatHappenedIntent": Intent(HARMLESS, _what_happened),
    },
    slots={**SLOTS, "crossing": tuple(f"@{each}" for each in Crossing)},
    likely={
        Listen.CHOICE: ("WhyLostIntent", "BestRouteIntent"),
        Listen.START: ("YouChooseIntent",),
    },
    answer=read_answer,
)
