"""The intents that both games have: each with its risk, its command and its slots."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from skillkit.hearing.discourse import without_discourse
from skillkit.hearing.marks import Mark
from skillkit.hearing.sentence import Sentence
from skillkit.model.commands import (
    Again,
    Ask,
    Cannot,
    Command,
    Extreme,
    Level,
    Listen,
    Listening,
    PlayTogether,
    Remove,
    ThisIs,
    WhatIf,
)

# Works a command out from a whole sentence, or from an intent's slots alone.
Meaning = Callable[[Sentence, Listening], Command | None]
# Slots by name, with the marks that the samples put beside them. A part with an empty slot is
# left out.
Frame = Sequence[tuple[str | Mark, ...]]


class Risk(Enum):
    """What it would cost the player if the intent was not what they meant."""

    # She only tells something, or changes a setting that she says back. A fair guess will do.
    HARMLESS = auto()
    # It answers, moves, starts, switches or leaves, so it is never guessed at.
    CHANGES = auto()
    # It cannot be taken back.
    DESTROYS = auto()


HARMLESS, CHANGES, DESTROYS = Risk
# In place of a command: the slots' words are read as an answer to the pending question.
ANSWER = None


class Intent(NamedTuple):
    risk: Risk
    # The command, or how to work it out.
    meaning: Command | Meaning
    frame: Frame = ()


def _level(sentence: Sentence, _: Listening) -> Level:
    numbers = sentence.numbers()
    return Level(numbers[-1] if numbers and not sentence.span("@next") else None)


def _number(sentence: Sentence) -> int | None:
    return next(iter(sentence.numbers()), None)


def _play_together(sentence: Sentence, _: Listening) -> PlayTogether:
    """Raw words may hold a number that counts no players, as "one each" does."""
    is_counted = sentence.span("@players") or len(sentence.tokens) == 1
    return PlayTogether(_number(sentence) if is_counted else None)


def what_if(sentence: Sentence, _: Listening) -> WhatIf | None:
    ways = [token.direction for token in without_discourse(sentence) if token.direction]
    return WhatIf(ways[0]) if ways else None


def misheard(_: Sentence, listening: Listening) -> Command:
    """Where she is checking what she heard, that is the answer."""
    return Ask.NO if listening.aside in (Listen.READ_BACK, Listen.CONSENT) else Ask.MISHEARD


def _one_more(_: Sentence, listening: Listening) -> Command:
    return Again() if listening.phase is Listen.MOVE else Ask.PLAY_AGAIN


def _unless_a_complaint(request: Ask, complaint: Ask) -> Meaning:
    """A bare "too hard" may be only a sigh, so it starts no game."""

    def meaning(sentence: Sentence, _: Listening) -> Ask:
        is_sigh = sentence.span("@complaint") and not sentence.span("@another")
        return complaint if is_sigh else request

    return meaning


def play_or_say_again(_: Sentence, listening: Listening) -> Command:
    return Ask.PLAY_AGAIN if listening.phase is Listen.CHOICE else Ask.REPEAT


STEP: Frame = [("direction",), ("number",)]
PLACE: Frame = [("axis",), ("number",), (Mark.ROW, "row"), (Mark.COLUMN, "column")]
_LETTERS: Frame = [("first",), ("second",), ("third",), ("fourth",)]

INTENTS = {
    "AMAZON.CancelIntent": Intent(CHANGES, Ask.CANCEL),
    "AMAZON.FallbackIntent": Intent(HARMLESS, Ask.UNCLEAR),
    "AMAZON.HelpIntent": Intent(HARMLESS, Ask.HELP),
    "AMAZON.NavigateHomeIntent": Intent(CHANGES, Ask.GO_HOME),
    "AMAZON.NoIntent": Intent(CHANGES, Ask.NO),
    "AMAZON.RepeatIntent": Intent(HARMLESS, Ask.REPEAT),
    "AMAZON.StartOverIntent": Intent(CHANGES, Ask.START_OVER),
    "AMAZON.StopIntent": Intent(CHANGES, Ask.STOP),
    "AMAZON.YesIntent": Intent(CHANGES, Ask.YES),
    "ActIntent": Intent(HARMLESS, Cannot.ACT),
    "AgainIntent": Intent(CHANGES, play_or_say_again),
    "BriefModeIntent": Intent(HARMLESS, Ask.BRIEF_MODE),
    "CanIGoIntent": Intent(HARMLESS, what_if, [("direction",)]),
    "CarryOnIntent": Intent(HARMLESS, Ask.CARRY_ON),
    "ChatIntent": Intent(HARMLESS, Ask.CHAT),
    "CorrectionIntent": Intent(CHANGES, ANSWER, [(Mark.MEANT,), *STEP]),
    "DailyIntent": Intent(CHANGES, Ask.DAILY),
    "DailyScoresIntent": Intent(HARMLESS, Ask.DAILY_SCORES),
    "DeleteAllIntent": Intent(DESTROYS, Ask.DELETE_ALL),
    "DeleteDataIntent": Intent(DESTROYS, Ask.DELETE_DATA),
    "DeleteIntent": Intent(DESTROYS, ANSWER, [("act",)]),
    "DiagonalIntent": Intent(HARMLESS, Cannot.DIAGONAL),
    "DontKnowIntent": Intent(HARMLESS, Ask.DONT_KNOW),
    "EasierIntent": Intent(CHANGES, _unless_a_complaint(Ask.EASIER, Ask.TOO_HARD)),
    "FasterIntent": Intent(HARMLESS, Ask.FASTER),
    "FullModeIntent": Intent(HARMLESS, Ask.FULL_MODE),
    "GiveUpIntent": Intent(DESTROYS, Ask.GIVE_UP),
    "GoToIntent": Intent(CHANGES, ANSWER, [(Mark.TO,), ("direction",), *PLACE]),
    "HarderIntent": Intent(CHANGES, _unless_a_complaint(Ask.HARDER, Ask.TOO_EASY)),
    "HintIntent": Intent(CHANGES, Ask.HINT),
    "HouseholdScoresIntent": Intent(HARMLESS, Ask.HOUSEHOLD_SCORES),
    "InitialsIntent": Intent(CHANGES, ANSWER, [(Mark.INITIALS,), *_LETTERS]),
    "ItemsIntent": Intent(HARMLESS, Cannot.ITEMS),
    "LeastIntent": Intent(CHANGES, Extreme.LEAST),
    "LetsPlayIntent": Intent(CHANGES, Ask.LETS_PLAY),
    "LettersIntent": Intent(CHANGES, ANSWER, _LETTERS),
    "LevelIntent": Intent(CHANGES, _level, [("number",)]),
    "LostIntent": Intent(HARMLESS, Ask.LOST),
    "MisheardIntent": Intent(HARMLESS, misheard),
    "ModesIntent": Intent(HARMLESS, Ask.MODES),
    "MostIntent": Intent(CHANGES, Extreme.MOST),
    "MoveCountIntent": Intent(HARMLESS, Ask.MOVE_COUNT),
    "MoveIntent": Intent(CHANGES, ANSWER, STEP),
    "MyVoiceIntent": Intent(CHANGES, Ask.MY_VOICE),
    "NewGameIntent": Intent(CHANGES, Ask.NEW_GAME),
    "NextIntent": Intent(CHANGES, Ask.NEXT),
    "NextPuzzleIntent": Intent(CHANGES, Ask.NEXT_PUZZLE),
    "NotThatIntent": Intent(HARMLESS, Ask.NOT_THAT),
    "NumberIntent": Intent(CHANGES, ANSWER, [("number",)]),
    "OneMoreIntent": Intent(CHANGES, _one_more),
    "OtherGameIntent": Intent(HARMLESS, Ask.OTHER_GAME),
    "PlaceIntent": Intent(CHANGES, ANSWER, [*PLACE, ("direction", "nextDirection", Mark.CORNER)]),
    "PlayAgainIntent": Intent(CHANGES, Ask.PLAY_AGAIN),
    "PlayerNumberIntent": Intent(
        CHANGES, lambda sentence, _: ThisIs(number=_number(sentence)), [("number",)]
    ),
    "PlayersIntent": Intent(CHANGES, _play_together, [("number",)]),
    "RemoveIntent": Intent(DESTROYS, ANSWER, [(Mark.REMOVING, "name")]),
    "RemoveNumberIntent": Intent(
        DESTROYS, lambda sentence, _: Remove(number=_number(sentence)), [("number",)]
    ),
    "ResumeMatchIntent": Intent(CHANGES, Ask.RESUME_MATCH),
    "RouteIntent": Intent(CHANGES, ANSWER, [*STEP, (Mark.THEN, "nextDirection"), ("nextNumber",)]),
    "RulesIntent": Intent(HARMLESS, Ask.RULES),
    "SkipIntent": Intent(CHANGES, Ask.SKIP),
    "SlowerIntent": Intent(HARMLESS, Ask.SLOWER),
    "SoundIntent": Intent(HARMLESS, Cannot.SOUND),
    "SoundsOffIntent": Intent(HARMLESS, Ask.SOUNDS_OFF),
    "SoundsOnIntent": Intent(HARMLESS, Ask.SOUNDS_ON),
    "StatsIntent": Intent(HARMLESS, Ask.STATS),
    # Apart from MoveIntent, so that "go right" is never taken for a yes.
    "StepIntent": Intent(CHANGES, ANSWER, [(Mark.GO,), *STEP]),
    "SwitchPlayerIntent": Intent(CHANGES, Ask.SWITCH_PLAYER),
    "TeachIntent": Intent(CHANGES, Ask.TEACH),
    "ThisIsIntent": Intent(CHANGES, ANSWER, [(Mark.INTRODUCING, "name")]),
    "UndoIntent": Intent(CHANGES, Ask.UNDO),
    "UsualSpeedIntent": Intent(HARMLESS, Ask.USUAL_SPEED),
    "WaitIntent": Intent(HARMLESS, Ask.WAIT),
    "WhatIfIntent": Intent(HARMLESS, what_if, [("direction",)]),
    "WhatWasHeardIntent": Intent(HARMLESS, Ask.WHAT_WAS_HEARD),
    "WhereAmIIntent": Intent(HARMLESS, Ask.WHERE_AM_I),
    "WhoIsPlayingIntent": Intent(HARMLESS, Ask.WHO_IS_PLAYING),
    "WhoLeadsIntent": Intent(HARMLESS, Ask.WHO_LEADS),
    "WordsIntent": Intent(CHANGES, ANSWER, [("words",)]),
    "YesterdayIntent": Intent(CHANGES, Ask.YESTERDAY),
    "YesterdayScoresIntent": Intent(HARMLESS, Ask.YESTERDAYS_SCORES),
}

NUMBERS, _WAYS = ("@number", "@ordinal"), ("@direction", "@side")
# By slot: the classes or groups of the words that it lists.
SLOTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("number", "nextNumber", "row", "column"), NUMBERS),
    **dict.fromkeys(("direction", "nextDirection"), _WAYS),
    "axis": ("@row", "@column"),
}
