"""A player's settings, and what they have to show for their games. No I/O."""

from typing import Generic

from msgspec import field
from msgspec.structs import replace

from skillkit.model.game import P, Progress
from skillkit.model.skill_level import SkillLevel
from skillkit.model.streaks import Streak, with_day
from skillkit.model.tables import Tally
from skillkit.model.value import Value
from skillkit.model.zones import check_day

# By count and not by age, so that one wrong date forgets no other. This many outlast a daily
# table, which DynamoDB may delete some days after it expires.
TRIES_REMEMBERED = 16
MOST_POINTS = 6


class Try(Value, frozen=True):
    """A day whose ranked try at the challenge has been spent."""

    day: str
    # On the world's table. Nought unless it was won, and ranked.
    score: int = 0
    # For the league, up to MOST_POINTS.
    points: int = 0

    def __post_init__(self) -> None:
        check_day(self.day)


class Best(Value, frozen=True):
    table: str
    score: int
    lower_wins: bool = False


class Result(Value, frozen=True):
    """What a game's ending adds to the profile, and to the counts."""

    won: bool = False
    # The game has ended before, and was counted as played then.
    is_sequel: bool = False
    best: Best | None = None
    gain: Progress | None = None
    tally: Tally | None = None


class Profile(Value, Generic[P], frozen=True):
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
    # By table, the scores with which the player took first place and has not heard them beaten.
    records: dict[str, int] = field(default_factory=dict)
    progress: P | None = None
    skill_level: SkillLevel | None = None
    streaks: tuple[Streak, ...] = ()
    longest_streak: int = 0
    # These days are also the daily tables that the player may be on.
    tries: tuple[Try, ...] = ()

    @property
    def levels_won(self) -> int:
        return self.progress.levels_won if self.progress else 0

    @property
    def has_sounds(self) -> bool:
        return not self.brief if self.sounds is None else self.sounds

    @property
    def points_by_day(self) -> dict[str, int]:
        return {each.day: each.points for each in self.tries}

    def try_on(self, day: str) -> Try | None:
        return next((each for each in self.tries if each.day == day), None)

    def with_try(self, tried: Try) -> "Profile":
        """Only the ranked try has a score, so a later one changes nothing."""
        if not (old := self.try_on(tried.day)):
            return replace(self, tries=(*self.tries, tried)[-TRIES_REMEMBERED:])
        if not (tried.score or tried.points):
            return self
        return replace(self, tries=tuple(tried if each == old else each for each in self.tries))

    def with_streak_day(self, day: str, zone: str) -> "Profile":
        streaks = with_day(self.streaks, day, zone)
        longest = max(self.longest_streak, *(streak.days for streak in streaks))
        return replace(self, streaks=streaks, longest_streak=longest)

    def after(self, result: Result) -> "Profile":
        gain = result.gain
        progress: Progress | None = self.progress
        return replace(
            self,
            welcomed=True,
            played=self.played + (not result.is_sequel),
            won=self.won + result.won,
            bests=self._bests_with(result.best) if result.best else self.bests,
            progress=progress.plus(gain) if progress and gain else progress or gain,
        )

    def _bests_with(self, best: Best) -> dict[str, int]:
        better = min if best.lower_wins else max
        return {
            **self.bests,
            best.table: better(best.score, self.bests.get(best.table, best.score)),
        }
