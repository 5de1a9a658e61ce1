"""What a player can say about the daily reminder, and how Amazon's service can fail."""

from enum import auto

from msgspec import Struct

from skillkit.model.commands import CHANGES, HARMLESS, Plain

DAY, _NOON = 24 * 60, 12 * 60
# By part of the day: the hour at which its twelve begin, and its usual hour.
_PARTS = {"morning": (0, 8), "afternoon": (12, 15), "evening": (13, 19), "night": (18, 21)}


class Remind(Struct, frozen=True):
    """A wish for a reminder, with as much of its time as was said."""

    # Since midnight.
    minutes: int | None = None
    # Of the day, such as "evening". With "either" the hour could be in both halves of it.
    part: str = ""

    def time(self, asked: int | None = None) -> int | None:
        """In minutes. What was left unsaid comes from the time that she has just `asked` about."""
        if not self.part:
            return None if self.minutes is None else self.minutes % DAY
        first, usual = _PARTS.get(self.part, (12 if (asked or 0) > _NOON else 7, 12))
        clock = asked if self.minutes is None else self.minutes
        minutes = first * 60 + ((usual * 60 if clock is None else clock) - first * 60) % _NOON
        # After seven in the morning, "evening" is seven too. After noon, "morning" is not midnight.
        is_far = self.minutes is None and abs(minutes // 60 - usual) > 4
        return usual * 60 if is_far else minutes % DAY


class ReminderAsk(Plain):
    MY_REMINDER = auto(), HARMLESS
    STOP_REMINDER = auto(), CHANGES
    # "Only on weekdays", "not tomorrow".
    SOME_DAYS = auto(), HARMLESS
    ROUTINE = auto(), HARMLESS


class NotDone(Exception):
    """Amazon did not confirm it. With no `status`, its answer was missing or made no sense."""

    def __init__(self, status: int = 0) -> None:
        self.lacks_permission = status == 401
        # After any other failure the change may have been made, or may be yet.
        self.is_refused = 400 <= status < 500
