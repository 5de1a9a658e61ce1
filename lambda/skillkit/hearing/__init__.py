"""Turns what Alexa heard into a command. This is all of it that a game may import."""

from skillkit.hearing.intents import (
    ANSWER,
    INTENTS,
    NUMBERS,
    PLACE,
    SLOTS,
    Frame,
    Intent,
    declared_in,
    play_or_say_again,
    what_if,
)
from skillkit.hearing.parsing.amounts import read_amount
from skillkit.hearing.parsing.marks import (
    COUNTS,
    IDLE,
    LINES,
    VALUES,
    WAYS,
    Mark,
    Token,
    Tokens,
    has,
    mark_at,
    only,
    without,
)
from skillkit.hearing.parsing.places import labelled, read_place, without_counting_from
from skillkit.hearing.parsing.sentence import Sentence
from skillkit.hearing.parsing.statement import Statement
from skillkit.hearing.parsing.steps import read_steps
from skillkit.hearing.reader import Reader
