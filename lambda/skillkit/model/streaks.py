"""Runs of days on which the daily challenge was played."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from skillkit.model.zones import check_day, date_in, end_of

# More than one, so that a game on a wrong date starts a run of its own and harms no other.
STREAKS_KEPT = 3


@dataclass(frozen=True)
class Streak:
    first: str
    last: str
    days: int
    # Where `last` was played. Format 1 kept every day in UTC.
    zone: str = "UTC"

    def __post_init__(self) -> None:
        check_day(self.first)
        check_day(self.last)

    def reaches(self, day: str, zone: str) -> bool:
        """Whether that day is in the run, or would carry it on.

        The last day may have ended on another date here, so a traveller can skip one honestly.
        """
        last = date.fromisoformat(self.last)
        if zone != self.zone:
            last = max(last, date_in(zone, end_of(last, self.zone) - timedelta(seconds=1)))
        earliest = date.fromisoformat(self.first) - timedelta(zone != self.zone)
        return earliest <= date.fromisoformat(day) <= last + timedelta(1)


def streak_on(streaks: tuple[Streak, ...], day: str, zone: str) -> int:
    return max((streak.days for streak in streaks if streak.reaches(day, zone)), default=0)


def with_day(streaks: tuple[Streak, ...], day: str, zone: str) -> tuple[Streak, ...]:
    reaching = [streak for streak in streaks if streak.reaches(day, zone)]
    old = max(reaching, key=lambda streak: streak.days, default=None)
    if old and day <= old.last:
        return streaks
    new = replace(old, last=day, days=old.days + 1, zone=zone) if old else Streak(day, day, 1, zone)
    return (*(streak for streak in streaks if streak is not old), new)[-STREAKS_KEPT:]
