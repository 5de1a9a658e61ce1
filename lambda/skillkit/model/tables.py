"""Score tables and how lines rank on them. No I/O."""

from collections.abc import Callable, Collection, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from skillkit.model.value import Value
from skillkit.speech.catalogue import Phrase

# More are kept than shown, so that a removed line has a successor.
HOLDERS_KEPT = 10
LINES_KEPT = 25
# Names cost nothing, so one home could otherwise fill a list.
LINES_A_HOME = 2
# Longer escapes are counted as this one, which bounds the size of a table's counts.
HIGHEST_COUNTED = 200
NO_SCORE = 0
DAILY_TABLE_LIFE = timedelta(days=8)
_DAILY = "daily-"


class Line(Value, frozen=True):
    game_id: str
    player: str
    score: int
    initials: str = ""
    posted: str = ""


Lines = tuple[Line, ...]


class Tally(Value, frozen=True):
    """A score to count on a table, so that a player can be told their rank among all."""

    table: str
    # NO_SCORE for a daily try that was lost or helped.
    score: int


class Rank(NamedTuple):
    # Equal scores share it. None without a score.
    place: int | None
    among: int
    scored: int
    is_shared: bool = False


def daily_table_name(day: str) -> str:
    return _DAILY + day


def day_of_table(name: str) -> str:
    """The day that a daily table belongs to, and nothing for a permanent one."""
    return name.removeprefix(_DAILY) if name.startswith(_DAILY) else ""


class Table(NamedTuple):
    """A table's rules. One that shows a single line is a record, and keeps its past holders."""

    name: str
    heading: Phrase
    shown: int
    lower_wins: bool = False
    latest_first: bool = False
    # Whether every result is counted, to give a rank among all of them.
    counted: bool = False

    @property
    def is_record(self) -> bool:
        return self.shown == 1

    @property
    def day(self) -> str:
        return day_of_table(self.name)

    @property
    def expires(self) -> date | None:
        return date.fromisoformat(self.day) + DAILY_TABLE_LIFE if self.day else None

    def is_closed(self, today: date) -> bool:
        return self.expires is not None and today >= self.expires

    def beats(self, score: int, other: int) -> bool:
        return score < other if self.lower_wins else score > other

    def with_line(self, lines: Lines, line: Line, home: Collection[str] = ()) -> Lines:
        """The table after one of the players of a `home` posts.

        Posting a game again changes only its initials.
        """
        if not (line.initials or self.is_record):
            # Going without never takes initials off a line that has them.
            earlier = next((old.initials for old in lines if old.player == line.player), "")
            line = replace(line, initials=earlier)
        if place_of(lines, line.game_id):
            return tuple(
                replace(old, initials=line.initials) if _is_still_theirs(old, line) else old
                for old in lines
            )
        ahead = [old for old in lines if not self._goes_above(line, old)]
        if self.is_record:
            return lines if ahead else (line, *lines)[:HOLDERS_KEPT]
        if any(old.player == line.player for old in ahead):
            return lines
        behind = [old for old in lines[len(ahead) :] if old.player != line.player]
        lines = (*ahead, line, *behind)
        too_many = [each for each in lines if each.player in home][LINES_A_HOME:]
        return tuple(each for each in lines if each not in too_many)[:LINES_KEPT]

    def without(self, lines: Lines, is_gone: Callable[[Line], bool]) -> Lines:
        """A deleted player's lines go. A record stands, with no initials and no link."""
        if not self.is_record:
            return tuple(line for line in lines if not is_gone(line))
        return tuple(replace(old, player="", initials="") if is_gone(old) else old for old in lines)

    def shows(self, lines: Lines, game_id: str) -> bool:
        return place_of(lines[: self.shown], game_id) is not None

    def rank(self, counts: Mapping[int, int], score: int) -> Rank:
        """`counts` include the game that is being ranked."""
        score = self.counted_as(score)
        ahead = sum(
            n for other, n in counts.items() if other != NO_SCORE and self.beats(other, score)
        )
        among = sum(counts.values())
        place = None if score == NO_SCORE else ahead + 1
        return Rank(place, among, among - counts.get(NO_SCORE, 0), counts[score] > 1)

    def counted_as(self, score: int) -> int:
        return min(score, HIGHEST_COUNTED) if self.lower_wins else score

    def _goes_above(self, line: Line, old: Line) -> bool:
        return self.beats(line.score, old.score) or (self.latest_first and line.score == old.score)


class Tables(NamedTuple):
    """One skill's tables."""

    permanent: Mapping[str, Table]
    daily: Callable[[str], Table]

    def named(self, name: str) -> Table:
        return self.permanent.get(name) or self.daily(name)

    def of_day(self, day: date | str) -> Table:
        return self.daily(daily_table_name(str(day)))


def place_of(lines: Lines, game_id: str) -> int | None:
    return next((place for place, line in enumerate(lines, 1) if line.game_id == game_id), None)


def _is_still_theirs(old: Line, line: Line) -> bool:
    return (old.game_id, old.player) == (line.game_id, line.player)
