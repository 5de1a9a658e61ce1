"""Narrows a broad request in raw words to the question that was asked.

Each narrower question has an intent of its own too, which needs none of this.
"""

from prehistoric_escape.commands import CanGo, DescribeBoard, EscapeAsk, Nearest, Rule, Wall
from prehistoric_escape.engine.board import Terrain
from skillkit import Ask, Command, Listen, Listening
from skillkit.hearing import Sentence, what_if


def can_go(sentence: Sentence, listening: Listening) -> CanGo | None:
    step = what_if(sentence, listening)
    return CanGo(step.direction) if step else None


def about_a_step(sentence: Sentence, listening: Listening) -> Command | None:
    """To "is down blocked", a yes for a safe step would mislead."""
    is_open = sentence.span("@open_question") or (
        sentence.span("@mishap") and not sentence.span("@without")
    )
    wants_yes_or_no = sentence.span("@may_i") and not is_open
    return (can_go if wants_yes_or_no else what_if)(sentence, listening)


def about_a_rule(sentence: Sentence, _: Listening) -> Command:
    return next((rule for rule in Rule if sentence.span(f"@rule_{rule.value}")), Ask.RULES)


def about_the_board(sentence: Sentence, _: Listening) -> Command:
    match [terrain for terrain in Terrain if sentence.span(f"@{terrain}")]:
        case [terrain]:
            return Nearest(terrain) if sentence.span("@nearest") else DescribeBoard(terrain=terrain)
    return DescribeBoard()


def about_a_wall(sentence: Sentence, listening: Listening) -> Wall:
    step = what_if(sentence, listening)
    return Wall(step.direction if step else None)


def what_happened(_: Sentence, listening: Listening) -> Command:
    return Ask.WHERE_AM_I if listening.phase is Listen.MOVE else EscapeAsk.WHY_LOST
