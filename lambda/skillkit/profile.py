"""What is remembered about a player. No I/O.

Every change is safe to apply twice, and to a profile that another device has changed since.
"""

from dataclasses import field, replace
from datetime import date

from skillkit.game import Progress
from skillkit.grading import Knack
from skillkit.streaks import Streak, with_day
from skillkit.tables import Tally
from skillkit.value import Value

ENDINGS_REMEMBERED = 10
# By count and not by age, so that one wrong date forgets no other. This many outlast a daily
# table, which DynamoDB may delete some days after it expires.
TRIES_REMEMBERED = 16


class Try(Value):
    """A day on which the daily challenge was played."""

    day: str
    # The game that holds the ranked try, or nothing if none does.
    game_id: str = ""
    # Nought unless it was won, and ranked.
    score: int = 0

    def __post_init__(self) -> None:
        date.fromisoformat(self.day)


class Best(Value):
    table: str
    score: int
    lower_wins: bool = False


class Result(Value):
    """What a game's ending adds to the profile."""

    game_id: str
    # Tells a repeat of this ending from another, after an undo.
    ending: str
    won: bool = False
    # The game has ended before, and was counted as played then.
    is_sequel: bool = False
    best: Best | None = None
    gain: Progress | None = None
    daily: Try | None = None
    # A daily challenge that was played to its end, and where.
    adds_to_streak: bool = False
    zone: str = "UTC"
    tally: Tally | None = None
    knack: Knack | None = None

    @property
    def mark(self) -> str:
        return f"{self.game_id}:{self.ending}"


class Profile(Value):
    welcomed: bool = False
    brief: bool = False
    # Steps faster than her usual speed, or below nought slower.
    pace: int = 0
    # Until the player says, there are sounds in full mode only.
    sounds: bool | None = None
    initials: str = ""
    played: int = 0
    won: int = 0
    # By table.
    bests: dict[str, int] = field(default_factory=dict)
    progress: Progress | None = None
    knack: Knack | None = None
    streaks: tuple[Streak, ...] = ()
    longest_streak: int = 0
    # These days are also the daily tables that the player may be on.
    tries: tuple[Try, ...] = ()
    endings: tuple[str, ...] = ()

    @property
    def levels_won(self) -> int:
        return self.progress.levels_won if self.progress else 0

    @property
    def has_sounds(self) -> bool:
        return not self.brief if self.sounds is None else self.sounds

    def try_on(self, day: str) -> Try | None:
        return next((each for each in self.tries if each.day == day), None)

    def after(self, result: Result) -> "Profile":
        if result.mark in self.endings:
            return self
        gain, progress = result.gain, self.progress
        has_ended = any(mark.startswith(f"{result.game_id}:") for mark in self.endings)
        profile = replace(
            self,
            welcomed=True,
            played=self.played + (not (result.is_sequel or has_ended)),
            won=self.won + result.won,
            bests=self._bests_with(result.best) if result.best else self.bests,
            progress=progress.plus(gain) if progress and gain else progress or gain,
            knack=result.knack or self.knack,
            endings=(*self.endings, result.mark)[-ENDINGS_REMEMBERED:],
        )
        return profile._after_daily(result.daily, result) if result.daily else profile

    def _bests_with(self, best: Best) -> dict[str, int]:
        better = min if best.lower_wins else max
        return {
            **self.bests,
            best.table: better(best.score, self.bests.get(best.table, best.score)),
        }

    def _after_daily(self, daily: Try, result: Result) -> "Profile":
        tries = self.tries if self.try_on(daily.day) else (*self.tries, daily)[-TRIES_REMEMBERED:]
        unscored = replace(daily, score=0)
        tries = tuple(daily if each == unscored else each for each in tries)
        streaks = self.streaks
        if result.adds_to_streak:
            streaks = with_day(streaks, daily.day, result.zone)
        longest = max(self.longest_streak, *(streak.days for streak in streaks), 0)
        return replace(self, tries=tries, streaks=streaks, longest_streak=longest)
