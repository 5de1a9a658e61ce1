"""What a player can mean, by voice or by touch. A game adds its own."""

from dataclasses import dataclass
from enum import Enum, auto

from skillkit.direction import Direction

# A member of an enum such as Ask, or a dataclass such as Move.
Command = object


class Ask(Enum):
    """Commands that carry nothing. Each value is the intent that means it."""

    HELP = "AMAZON.HelpIntent"
    STOP = "AMAZON.StopIntent"
    CANCEL = "AMAZON.CancelIntent"
    GO_HOME = "AMAZON.NavigateHomeIntent"
    UNCLEAR = "AMAZON.FallbackIntent"
    REPEAT = "AMAZON.RepeatIntent"
    START_OVER = "AMAZON.StartOverIntent"
    YES = "AMAZON.YesIntent"
    NO = "AMAZON.NoIntent"
    BRIEF_MODE = "BriefModeIntent"
    FULL_MODE = "FullModeIntent"
    CARRY_ON = "CarryOnIntent"
    DAILY = "DailyIntent"
    DAILY_SCORES = "DailyScoresIntent"
    DELETE_DATA = "DeleteDataIntent"
    DONT_KNOW = "DontKnowIntent"
    GIVE_UP = "GiveUpIntent"
    LETS_PLAY = "LetsPlayIntent"
    MODES = "ModesIntent"
    MOVE_COUNT = "MoveCountIntent"
    NEW_GAME = "NewGameIntent"
    PLAY_AGAIN = "PlayAgainIntent"
    RULES = "RulesIntent"
    SKIP = "SkipIntent"
    STATS = "StatsIntent"
    TEACH = "TeachIntent"
    WAIT = "WaitIntent"
    WHERE_AM_I = "WhereAmIIntent"


class Doubt(Enum):
    """Heard, but with two meanings. No phase takes it, so the question is asked again."""

    YES_OR_RIGHT = auto()


@dataclass(frozen=True)
class Move:
    direction: Direction


@dataclass(frozen=True)
class Number:
    value: int


@dataclass(frozen=True)
class Letters:
    text: str


@dataclass(frozen=True)
class Level:
    """A level by number, or the player's next one."""

    number: int | None = None


def kind_of(command: Command) -> object:
    """What a phase lists to say that it takes this command."""
    return command if isinstance(command, Enum) else type(command)
