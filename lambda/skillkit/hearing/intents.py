"""The intents that both games have: each with its risk, its command and its slots."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from skillkit.hearing.consent import CHECKS
from skillkit.hearing.names import read_line_up, read_name
from skillkit.hearing.parsing.codes import digits_in
from skillkit.hearing.parsing.discourse import without_discourse
from skillkit.hearing.parsing.letters import read_letters
from skillkit.hearing.parsing.marks import Mark
from skillkit.hearing.parsing.sentence import Sentence
from skillkit.hearing.times import read_time
from skillkit.model.commands import (
    CHANGES,
    DESTROYS,
    HARMLESS,
    Again,
    Ask,
    Cannot,
    ClubAsk,
    Command,
    Extreme,
    ForPlayer,
    JoinClub,
    Letters,
    Level,
    Listen,
    Listening,
    Plain,
    PlayTogether,
    Remove,
    RemoveMember,
    Risk,
    ThisIs,
    WhatIf,
)
from skillkit.model.reminders import Remind, ReminderAsk

# Works a command out from a whole sentence, or from an intent's slots alone.
Meaning = Callable[[Sentence, Listening], Command | None]
# Slots by name, with the marks that the samples put beside them. A part with an empty slot is
# left out.
Frame = Sequence[tuple[str | Mark, ...]]


RAW = "WordsIntent"
# In place of a command: the slots' words are read as an answer to the pending question.
ANSWER = None


class Intent(NamedTuple):
    risk: Risk
    # The command, or how to work it out.
    meaning: Command | Meaning
    frame: Frame = ()

    def command(self, sentence: Sentence, listening: Listening) -> Command | None:
        return self.meaning(sentence, listening) if callable(self.meaning) else self.meaning


def declared_in(*kinds: type[Plain]) -> dict[str, Intent]:
    """An intent for each of these commands that has a risk."""
    return {
        f"{command.name.title().replace('_', '')}Intent": Intent(command.risk, command)
        for kind in kinds
        for command in kind
        if command.risk
    }


def _level(sentence: Sentence, _: Listening) -> Level:
    numbers = sentence.numbers()
    return Level(numbers[-1] if numbers and not sentence.span("@next") else None)


def _number(sentence: Sentence) -> int | None:
    return next(iter(sentence.numbers()), None)


def _play_together(sentence: Sentence, _: Listening) -> PlayTogether:
    """Raw words may hold a number that counts no players, as "one each" does."""
    is_counted = sentence.span("@players") or len(sentence.tokens) == 1
    return PlayTogether(_number(sentence) if is_counted else None)


def _line_up(sentence: Sentence, _: Listening) -> PlayTogether | None:
    return read_line_up(sentence, Listen.NAME)


def _remove_member(sentence: Sentence, _: Listening) -> RemoveMember:
    letters = read_letters(sentence)
    return RemoveMember(letters.text if isinstance(letters, Letters) else "")


def what_if(sentence: Sentence, _: Listening) -> WhatIf | None:
    ways = [token.direction for token in without_discourse(sentence) if token.direction]
    return WhatIf(ways[0]) if ways else None


def misheard(_: Sentence, listening: Listening) -> Command:
    """It is a no where she is checking, or offering something with no move to take back."""
    is_offer = listening.aside is Listen.OFFER and listening.phase is not Listen.MOVE
    return Ask.NO if is_offer or listening.aside in CHECKS else Ask.MISHEARD


def _one_more(_: Sentence, listening: Listening) -> Command:
    return Again() if listening.phase is Listen.MOVE else Ask.PLAY_AGAIN


def _agree(_: Sentence, listening: Listening) -> Ask:
    return Ask.LOOSE_YES if listening.aside in CHECKS else Ask.YES


def _for_player(request: Ask) -> Intent:
    def meaning(sentence: Sentence, listening: Listening) -> Command | None:
        who = read_name(sentence, listening.phase)
        return ForPlayer(who.name, request) if isinstance(who, ThisIs) else None

    return Intent(CHANGES, meaning, [(Mark.INTRODUCING, "name")])


def play_or_say_again(_: Sentence, listening: Listening) -> Command:
    return Ask.PLAY_AGAIN if listening.phase is Listen.CHOICE else Ask.REPEAT


STEP: Frame = [("direction",), ("number",), ("count",)]
_NEXT_STEP: Frame = [("nextDirection",), ("nextNumber",)]
_ROUTE: Frame = [*STEP, (Mark.THEN,), *_NEXT_STEP, (Mark.THEN, "lastDirection"), ("lastNumber",)]
_INSTEAD: Frame = [(Mark.NOT, "nextDirection")]
PLACE: Frame = [
    *(("ordinal",), ("axis",), ("number",), ("nextOrdinal",), ("nextAxis",)),
    *((Mark.ROW, "row"), (Mark.COLUMN, "column")),
]
_LINE_UP: Frame = [
    ("name",),
    *((Mark.AND, f"{each}Name") for each in ("second", "third", "fourth")),
]
_LETTERS: Frame = [("first",), ("second",), ("third",), ("fourth",)]

INTENTS = {
    **declared_in(Ask, Cannot, ClubAsk, Extreme, ReminderAsk),
    "AMAZON.CancelIntent": Intent(CHANGES, Ask.CANCEL),
    "AMAZON.FallbackIntent": Intent(HARMLESS, Ask.UNCLEAR),
    "AMAZON.HelpIntent": Intent(HARMLESS, Ask.HELP),
    "AMAZON.NavigateHomeIntent": Intent(CHANGES, Ask.GO_HOME),
    "AMAZON.NoIntent": Intent(CHANGES, Ask.NO),
    "AMAZON.RepeatIntent": Intent(HARMLESS, Ask.REPEAT),
    "AMAZON.StartOverIntent": Intent(CHANGES, Ask.START_OVER),
    "AMAZON.StopIntent": Intent(CHANGES, Ask.STOP),
    "AMAZON.YesIntent": Intent(CHANGES, Ask.YES),
    # Any yes but Alexa's own. It agrees to an offer, and never to a check.
    "AgreeIntent": Intent(CHANGES, _agree),
    "DailyForIntent": _for_player(Ask.DAILY),
    "NewGameForIntent": _for_player(Ask.NEW_GAME),
    "StatsForIntent": _for_player(Ask.STATS),
    "MoreStepsIntent": Intent(CHANGES, ANSWER, [("number", Mark.AGAIN)]),
    "NamesIntent": Intent(CHANGES, ANSWER, _LINE_UP),
    "NameIntent": Intent(CHANGES, ANSWER, [(Mark.IT_IS, "name")]),
    "SecondThoughtIntent": Intent(CHANGES, ANSWER, [*STEP, (Mark.SORRY,), *_NEXT_STEP]),
    "AgainIntent": Intent(CHANGES, play_or_say_again),
    "CanIGoIntent": Intent(HARMLESS, what_if, [("direction",)]),
    "CorrectionIntent": Intent(CHANGES, ANSWER, [(Mark.MEANT,), *STEP, *_INSTEAD]),
    "DeleteIntent": Intent(DESTROYS, ANSWER, [("act",)]),
    "GoToIntent": Intent(CHANGES, ANSWER, [(Mark.TO,), ("direction",), *PLACE]),
    "InitialsIntent": Intent(CHANGES, ANSWER, [(Mark.INITIALS,), *_LETTERS]),
    "JoinClubIntent": Intent(CHANGES, lambda said, _: JoinClub(digits_in(said)), [("code",)]),
    "LettersIntent": Intent(CHANGES, ANSWER, _LETTERS),
    "LevelIntent": Intent(CHANGES, _level, [("number",), ("ordinal",)]),
    "LineUpIntent": Intent(CHANGES, _line_up, _LINE_UP),
    "MisheardIntent": Intent(HARMLESS, misheard),
    "MoveIntent": Intent(CHANGES, ANSWER, STEP),
    "NumberIntent": Intent(CHANGES, ANSWER, [("number",), ("ordinal",), ("count",)]),
    "OneMoreIntent": Intent(CHANGES, _one_more),
    "PlaceIntent": Intent(CHANGES, ANSWER, [*PLACE, ("direction", "nextDirection", Mark.CORNER)]),
    "PlayerNumberIntent": Intent(
        CHANGES, lambda sentence, _: ThisIs(number=_number(sentence)), [("number",)]
    ),
    "PlayersIntent": Intent(CHANGES, _play_together, [("number",)]),
    "ReminderIntent": Intent(
        CHANGES, lambda said, _: read_time(said.raw, said.lexicon) or Remind(), [("time",)]
    ),
    "RemoveIntent": Intent(DESTROYS, ANSWER, [(Mark.REMOVING, "name")]),
    "RemoveMemberIntent": Intent(CHANGES, _remove_member, _LETTERS),
    "RemoveNumberIntent": Intent(
        DESTROYS, lambda sentence, _: Remove(number=_number(sentence)), [("number",)]
    ),
    "RouteIntent": Intent(CHANGES, ANSWER, _ROUTE),
    # Apart from MoveIntent, so that "go right" is never taken for a yes.
    "StepIntent": Intent(CHANGES, ANSWER, [(Mark.GO,), *STEP, *_INSTEAD]),
    "ThisIsIntent": Intent(CHANGES, ANSWER, [(Mark.INTRODUCING, "name")]),
    "WhatIfIntent": Intent(HARMLESS, what_if, [("direction",)]),
    RAW: Intent(CHANGES, ANSWER, [("words",)]),
    "YesterdayScoresIntent": Intent(HARMLESS, Ask.YESTERDAYS_SCORES),
}

# What a sentence may ask on behalf of a player whom it names.
FOR_A_PLAYER = {Ask.DAILY, Ask.YESTERDAY, Ask.NEW_GAME, Ask.LETS_PLAY, Ask.PLAY_AGAIN, Ask.TEACH}
FOR_A_PLAYER |= {Ask.NEXT, Ask.NEXT_PUZZLE, Ask.EASIER, Ask.HARDER, Ask.CARRY_ON, Ask.STATS}

NUMBERS, _WAYS = ("@number", "@ordinal"), ("@direction", "@side")
# By slot: the classes or groups of the words that it lists.
SLOTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("number", "nextNumber", "lastNumber", "row", "column"), NUMBERS),
    **dict.fromkeys(("direction", "nextDirection", "lastDirection"), _WAYS),
    **dict.fromkeys(("ordinal", "nextOrdinal", "count"), NUMBERS),
    **dict.fromkeys(("axis", "nextAxis"), ("@row", "@column")),
}
