"""The intents that both games have: what each means, or how its slots make a sentence."""

from collections.abc import Callable

from skillkit.commands import (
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
from skillkit.hearing.discourse import without_discourse
from skillkit.hearing.marks import Mark
from skillkit.hearing.sentence import Sentence

# Works a command out from a whole sentence, or from an intent's slots alone.
Meaning = Callable[[Sentence, Listening], Command | None]
# Slots by name, with the marks that the samples put beside them. A part with an empty slot is
# left out.
Frame = list[tuple[str | Mark, ...]]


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


MEANINGS: dict[str, Command | Meaning] = {
    "AMAZON.CancelIntent": Ask.CANCEL,
    "AMAZON.FallbackIntent": Ask.UNCLEAR,
    "AMAZON.HelpIntent": Ask.HELP,
    "AMAZON.NavigateHomeIntent": Ask.GO_HOME,
    "AMAZON.NoIntent": Ask.NO,
    "AMAZON.RepeatIntent": Ask.REPEAT,
    "AMAZON.StartOverIntent": Ask.START_OVER,
    "AMAZON.StopIntent": Ask.STOP,
    "AMAZON.YesIntent": Ask.YES,
    "ActIntent": Cannot.ACT,
    "AgainIntent": play_or_say_again,
    "BriefModeIntent": Ask.BRIEF_MODE,
    "CanIGoIntent": what_if,
    "CarryOnIntent": Ask.CARRY_ON,
    "ChatIntent": Ask.CHAT,
    "DailyIntent": Ask.DAILY,
    "DailyScoresIntent": Ask.DAILY_SCORES,
    "DeleteAllIntent": Ask.DELETE_ALL,
    "DeleteDataIntent": Ask.DELETE_DATA,
    "DiagonalIntent": Cannot.DIAGONAL,
    "DontKnowIntent": Ask.DONT_KNOW,
    "EasierIntent": _unless_a_complaint(Ask.EASIER, Ask.TOO_HARD),
    "FasterIntent": Ask.FASTER,
    "FullModeIntent": Ask.FULL_MODE,
    "GiveUpIntent": Ask.GIVE_UP,
    "HarderIntent": _unless_a_complaint(Ask.HARDER, Ask.TOO_EASY),
    "HintIntent": Ask.HINT,
    "HouseholdScoresIntent": Ask.HOUSEHOLD_SCORES,
    "ItemsIntent": Cannot.ITEMS,
    "LeastIntent": Extreme.LEAST,
    "LetsPlayIntent": Ask.LETS_PLAY,
    "LevelIntent": _level,
    "LostIntent": Ask.LOST,
    "MisheardIntent": misheard,
    "ModesIntent": Ask.MODES,
    "MostIntent": Extreme.MOST,
    "MoveCountIntent": Ask.MOVE_COUNT,
    "MyVoiceIntent": Ask.MY_VOICE,
    "NewGameIntent": Ask.NEW_GAME,
    "NextIntent": Ask.NEXT,
    "NextPuzzleIntent": Ask.NEXT_PUZZLE,
    "NotThatIntent": Ask.NOT_THAT,
    "OneMoreIntent": _one_more,
    "OtherGameIntent": Ask.OTHER_GAME,
    "PlayAgainIntent": Ask.PLAY_AGAIN,
    "PlayerNumberIntent": lambda sentence, _: ThisIs(number=_number(sentence)),
    "PlayersIntent": _play_together,
    "RemoveNumberIntent": lambda sentence, _: Remove(number=_number(sentence)),
    "ResumeMatchIntent": Ask.RESUME_MATCH,
    "RulesIntent": Ask.RULES,
    "SkipIntent": Ask.SKIP,
    "SlowerIntent": Ask.SLOWER,
    "SoundIntent": Cannot.SOUND,
    "SoundsOffIntent": Ask.SOUNDS_OFF,
    "SoundsOnIntent": Ask.SOUNDS_ON,
    "StatsIntent": Ask.STATS,
    "SwitchPlayerIntent": Ask.SWITCH_PLAYER,
    "TeachIntent": Ask.TEACH,
    "UndoIntent": Ask.UNDO,
    "UsualSpeedIntent": Ask.USUAL_SPEED,
    "WaitIntent": Ask.WAIT,
    "WhatIfIntent": what_if,
    "WhatWasHeardIntent": Ask.WHAT_WAS_HEARD,
    "WhereAmIIntent": Ask.WHERE_AM_I,
    "WhoIsPlayingIntent": Ask.WHO_IS_PLAYING,
    "WhoLeadsIntent": Ask.WHO_LEADS,
    "YesterdayIntent": Ask.YESTERDAY,
    "YesterdayScoresIntent": Ask.YESTERDAYS_SCORES,
}

STEP: Frame = [("direction",), ("number",)]
PLACE: Frame = [("axis",), ("number",), (Mark.ROW, "row"), (Mark.COLUMN, "column")]
_LETTERS: Frame = [("first",), ("second",), ("third",), ("fourth",)]

FRAMES: dict[str, Frame] = {
    "CanIGoIntent": [("direction",)],
    "CorrectionIntent": [(Mark.MEANT,), *STEP],
    "GoToIntent": [(Mark.TO,), ("direction",), *PLACE],
    "InitialsIntent": [(Mark.INITIALS,), *_LETTERS],
    "LettersIntent": _LETTERS,
    "LevelIntent": [("number",)],
    "MoveIntent": STEP,
    "NumberIntent": [("number",)],
    "PlaceIntent": [*PLACE, ("direction", "nextDirection", Mark.CORNER)],
    "PlayerNumberIntent": [("number",)],
    "PlayersIntent": [("number",)],
    "RemoveIntent": [(Mark.REMOVING, "name")],
    "RemoveNumberIntent": [("number",)],
    "RouteIntent": [*STEP, (Mark.THEN, "nextDirection"), ("nextNumber",)],
    # Apart from MoveIntent, so that "go right" is never taken for a yes.
    "StepIntent": [(Mark.GO,), *STEP],
    "ThisIsIntent": [(Mark.INTRODUCING, "name")],
    "WhatIfIntent": [("direction",)],
    "WordsIntent": [("words",)],
}
