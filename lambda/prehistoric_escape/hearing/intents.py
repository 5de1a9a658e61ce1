"""The intents that Prehistoric Escape has besides the shared ones."""

from pathlib import Path

from prehistoric_escape.commands import (
    ChooseStart,
    Describe,
    DescribeBoard,
    EscapeAsk,
    HighScores,
    Nearest,
    Rule,
)
from prehistoric_escape.engine.board import Crossing, Terrain
from prehistoric_escape.hearing import questions
from prehistoric_escape.hearing.answers import read_answer
from skillkit import Again, Command, Listen, Listening
from skillkit.hearing import (
    ANSWER,
    CHANGES,
    HARMLESS,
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
    only,
    play_or_say_again,
    read_place,
    without,
)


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
    return questions.about_a_step(sentence, listening) or EscapeAsk.LOOK


READER = Reader(
    Path(__file__).parents[1],
    intents={
        **INTENTS,
        "AgainIntent": Intent(CHANGES, _again),
        "AllTheWayIntent": Intent(CHANGES, ANSWER, [(Mark.ALL, "direction")]),
        "BearingsRuleIntent": Intent(HARMLESS, Rule.BEARINGS),
        "BestRouteIntent": Intent(HARMLESS, EscapeAsk.BEST_ROUTE),
        "CanIGoIntent": Intent(HARMLESS, questions.can_go, [("direction",)]),
        "CrossingIntent": Intent(
            CHANGES, lambda sentence, _: ChooseStart(crossing=_crossing(sentence)), [("crossing",)]
        ),
        "DescribeBoardIntent": Intent(HARMLESS, questions.about_the_board),
        "DescribeIntent": Intent(HARMLESS, _describe, PLACE),
        "ExpeditionMapIntent": Intent(HARMLESS, EscapeAsk.EXPEDITION_MAP),
        "FatalRuleIntent": Intent(HARMLESS, Rule.FATAL),
        "FlameRuleIntent": Intent(HARMLESS, Rule.FLAMES),
        "FlamesIntent": Intent(HARMLESS, EscapeAsk.FLAMES),
        "GoBackIntent": Intent(CHANGES, EscapeAsk.GO_BACK),
        "GoalIntent": Intent(HARMLESS, EscapeAsk.GOAL),
        "GoalRuleIntent": Intent(HARMLESS, Rule.GOAL),
        "HideIntent": Intent(HARMLESS, EscapeAsk.HIDE),
        "HighScoreIntent": Intent(
            HARMLESS, lambda sentence, _: HighScores(_crossing(sentence)), [("crossing",)]
        ),
        "LookIntent": Intent(HARMLESS, _look, [("direction",)]),
        "MedalRuleIntent": Intent(HARMLESS, Rule.MEDALS),
        "NearestPitIntent": Intent(HARMLESS, Nearest(Terrain.PIT)),
        "NearestStoneIntent": Intent(HARMLESS, Nearest(Terrain.STONE)),
        "NearestWaterIntent": Intent(HARMLESS, Nearest(Terrain.WATER)),
        "ParRuleIntent": Intent(HARMLESS, Rule.PAR),
        "PassIntent": Intent(HARMLESS, EscapeAsk.PASS),
        "PitRuleIntent": Intent(HARMLESS, Rule.PITS),
        "PitsIntent": Intent(HARMLESS, DescribeBoard(terrain=Terrain.PIT)),
        "RankingRuleIntent": Intent(HARMLESS, Rule.RANKING),
        "RulesIntent": Intent(HARMLESS, questions.about_a_rule),
        "SeenIntent": Intent(HARMLESS, EscapeAsk.SEEN),
        "SendMapIntent": Intent(HARMLESS, EscapeAsk.SEND_MAP),
        "SideIntent": Intent(CHANGES, ANSWER, [("direction", Mark.BORDER), ("number",)]),
        "SightRuleIntent": Intent(HARMLESS, Rule.SIGHT),
        "StarRuleIntent": Intent(HARMLESS, Rule.STARS),
        "StartIntent": Intent(
            CHANGES, ANSWER, [(Mark.START,), ("direction",), *PLACE, ("crossing",)]
        ),
        "StoneRuleIntent": Intent(HARMLESS, Rule.STONE),
        "StonesIntent": Intent(HARMLESS, DescribeBoard(terrain=Terrain.STONE)),
        "TieRuleIntent": Intent(HARMLESS, Rule.TIES),
        "WallIntent": Intent(HARMLESS, questions.about_a_wall, [("direction",)]),
        "WaterIntent": Intent(HARMLESS, DescribeBoard(terrain=Terrain.WATER)),
        "WaterRuleIntent": Intent(HARMLESS, Rule.WATER),
        "WhatHappenedIntent": Intent(HARMLESS, questions.what_happened),
        "WhatIfIntent": Intent(HARMLESS, questions.about_a_step, [("direction",)]),
        "WhyLostIntent": Intent(HARMLESS, EscapeAsk.WHY_LOST),
        "YouChooseIntent": Intent(CHANGES, EscapeAsk.YOU_CHOOSE),
    },
    slots={**SLOTS, "crossing": tuple(f"@{each}" for each in Crossing)},
    answer=read_answer,
)
