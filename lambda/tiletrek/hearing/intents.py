"""The intents that TileTrek has besides the shared ones."""

from pathlib import Path

from msgspec.structs import replace

from skillkit import CHANGES, HARMLESS, Command, Listen, Listening
from skillkit.hearing import (
    ANSWER,
    INTENTS,
    NUMBERS,
    SLOTS,
    Frame,
    Intent,
    Mark,
    Reader,
    Sentence,
    declared_in,
    only,
    what_if,
    without,
)
from tiletrek.commands import HighScore, Rule, SetUp, TrekAsk
from tiletrek.hearing.answers import read_answer
from tiletrek.hearing.settings import read_settings


def _practice(sentence: Sentence, _: Listening) -> SetUp:
    # "Practice first" names no size.
    return replace(read_settings([without(sentence.tokens, [Mark.ORDINAL])]), practice=True)


def _high_score(sentence: Sentence, _: Listening) -> HighScore:
    # Nor does "the top ten".
    named = only(sentence.tokens, (Mark.NUMBER, Mark.BY))
    settings = read_settings([[each for each in named if not sentence.is_in(each, "@top_few")]])
    return HighScore(settings.size, settings.width)


def _about_a_step(sentence: Sentence, listening: Listening) -> Command | None:
    """ "What's below five" is not about the marker's next step."""
    names_a_tile = any(number > 1 for number in sentence.numbers()) and not sentence.span("@go")
    return TrekAsk.TRICK if names_a_tile else what_if(sentence, listening)


# "Then" keeps a width of twenty and five moves from making twenty five.
_SETTINGS: Frame = [(Mark.SIZE, "size"), (Mark.BY, "width"), (Mark.THEN, "moves", Mark.MOVES)]

READER = Reader(
    Path(__file__).parents[1],
    intents={
        **INTENTS,
        **declared_in(TrekAsk),
        **{f"{rule.name.title()}RuleIntent": Intent(HARMLESS, rule) for rule in Rule},
        "CorrectionIntent": Intent(
            CHANGES, ANSWER, [*INTENTS["CorrectionIntent"].frame, *_SETTINGS]
        ),
        "HighScoreIntent": Intent(HARMLESS, _high_score, _SETTINGS),
        "PracticeIntent": Intent(CHANGES, _practice, _SETTINGS),
        "SetUpIntent": Intent(CHANGES, ANSWER, _SETTINGS),
        "WhatIfIntent": Intent(HARMLESS, _about_a_step, [("direction",)]),
    },
    slots={**SLOTS, **dict.fromkeys(("size", "width", "moves"), NUMBERS)},
    likely={
        Listen.CHOICE: ("ExplainIntent",),
        Listen.SCORE: ("SkipIntent", "DontKnowIntent", "WaitIntent"),
        Listen.TILE: ("DontKnowIntent", "WaitIntent", "RecapIntent"),
    },
    answer=read_answer,
)
