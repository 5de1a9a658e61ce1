"""The intents that TileTrek has besides the shared ones."""

from dataclasses import replace
from pathlib import Path

from skillkit import Ask, Command, Listening
from skillkit.hearing import (
    ANSWER,
    CHANGES,
    HARMLESS,
    INTENTS,
    NUMBERS,
    SLOTS,
    Frame,
    Intent,
    Mark,
    Reader,
    Sentence,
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


def _about_a_rule(sentence: Sentence, _: Listening) -> Command:
    return next((rule for rule in Rule if sentence.span(f"@rule_{rule.value}")), Ask.RULES)


# "Then" keeps a width of twenty and five moves from making twenty five.
_SETTINGS: Frame = [(Mark.SIZE, "size"), (Mark.BY, "width"), (Mark.THEN, "moves", Mark.MOVES)]

READER = Reader(
    Path(__file__).parents[1],
    intents={
        **INTENTS,
        "CorrectionIntent": Intent(
            CHANGES, ANSWER, [*INTENTS["CorrectionIntent"].frame, *_SETTINGS]
        ),
        "EdgesIntent": Intent(HARMLESS, TrekAsk.EDGES),
        "ExplainIntent": Intent(HARMLESS, TrekAsk.EXPLAIN),
        "FirstTileIntent": Intent(HARMLESS, TrekAsk.FIRST_TILE),
        "GridSizeIntent": Intent(HARMLESS, TrekAsk.GRID_SIZE),
        "HighScoreIntent": Intent(HARMLESS, _high_score, _SETTINGS),
        "LivesIntent": Intent(HARMLESS, TrekAsk.LIVES),
        "MarathonIntent": Intent(CHANGES, TrekAsk.MARATHON),
        "MarathonRulesIntent": Intent(HARMLESS, TrekAsk.MARATHON_RULES),
        "MarathonScoresIntent": Intent(HARMLESS, TrekAsk.MARATHON_SCORES),
        "MissingTilesIntent": Intent(HARMLESS, TrekAsk.MISSING_TILES),
        "NewMarathonIntent": Intent(CHANGES, TrekAsk.NEW_MARATHON),
        "PracticeIntent": Intent(CHANGES, _practice, _SETTINGS),
        "RecapIntent": Intent(HARMLESS, TrekAsk.RECAP),
        "RulesIntent": Intent(HARMLESS, _about_a_rule),
        "ScoreSoFarIntent": Intent(HARMLESS, TrekAsk.SCORE_SO_FAR),
        "SetUpIntent": Intent(CHANGES, ANSWER, _SETTINGS),
        "TrickIntent": Intent(HARMLESS, TrekAsk.TRICK),
        "TwistIntent": Intent(HARMLESS, TrekAsk.TWIST),
        "WhatIfIntent": Intent(HARMLESS, _about_a_step, [("direction",)]),
    },
    slots={**SLOTS, **dict.fromkeys(("size", "width", "moves"), NUMBERS)},
    answer=read_answer,
)
