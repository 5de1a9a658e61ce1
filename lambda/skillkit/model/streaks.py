"""Runs of days on which the daily challenge was played."""

from datetime import date, timedelta
from sys import intern

from skillkit.model.value import Value
from skillkit.model.zones import check_day, date_in, end_of

# More than one, so that a game on a wrong date starts a run of its own and harms no other.
STREAKS_KEPT = 3
# This many days in a row earn the right to miss one.
DAYS_FOR_GRACE = 7


class Streak(Value, frozen=True):
    first: str
    last: str
    days: int
    # Where `last` was played. Format 1 kept every day in UTC.
    zone: str = "UTC"
    # How long it was when a day was last missed.
    rested_at: int = 0
    # She has said that it ended.
    is_told: bool = False

    def __post_init__(self) -> None:
        check_day(self.first)
        check_day(self.last)

    @property
    def in_a_row(self) -> int:
        return self.days - self.rested_at

    def days_missed(self, day: str, zone: str) -> int:
        """The last day may have ended on another date here, so a traveller can skip a date."""
        last = date.fromisoformat(self.last)
        if zone != self.zone:
            last = max(last, date_in(zone, end_of(last, self.zone) - timedelta(seconds=1)))
        return max(0, (date.fromisoformat(day) - last).days - 1)

    def reaches(self, day: str, zone: str) -> bool:
        """Whether that day is in the run, or would carry it on."""
        earliest = date.fromisoformat(self.first) - timedelta(zone != self.zone)
        has_grace = self.in_a_row >= DAYS_FOR_GRACE
        return str(earliest) <= day and self.days_missed(day, zone) <= has_grace


def streak_on(streaks: tuple[Streak, ...], day: str, zone: str) -> Streak | None:
    reaching = (streak for streak in streaks if streak.reaches(day, zone))
    return max(reaching, key=lambda streak: streak.days, default=None)


def with_day(streaks: tuple[Streak, ...], day: str, zone: str) -> tuple[Streak, ...]:
    # msgspec knows a default by its identity, and would store any other "UTC".
    zone = intern(zone)
    if not (old := streak_on(streaks, day, zone)):
        return (*streaks, Streak(day, day, 1, zone))[-STREAKS_KEPT:]
    if day <= old.last:
        return streaks
    rested_at = old.days if old.days_missed(day, zone) else old.rested_at
    new = Streak(old.first, day, old.days + 1, zone, rested_at)
    return (*(streak for streak in streaks if streak is not old), new)
