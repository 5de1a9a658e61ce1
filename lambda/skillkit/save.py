"""A player's saved games, and what is owed on them. No I/O."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from datetime import date
from enum import StrEnum, auto
from typing import TypeVar

from skillkit.game import Game, Unranked
from skillkit.profile import Result
from skillkit.tables import day_of_table
from skillkit.value import Value

T = TypeVar("T")

# These keep a move's write small, through a long outage too.
MOST_OWED = 8
DAYS_SPENT_KEPT = 3
CONVERSATIONS_KEPT = 8


class Step(StrEnum):
    """How far a score has come on its way to a table."""

    # Its line is owed. If that is shown, the player will be asked for initials.
    UNLISTED = auto()
    UNSIGNED = auto()
    # The player has given initials or gone without, and its line is owed.
    SIGNED = auto()


class Entry(Value):
    game_id: str
    table: str
    score: int
    step: Step
    initials: str = ""

    def __post_init__(self) -> None:
        if day := day_of_table(self.table):
            date.fromisoformat(day)


class Spent(Value):
    """A puzzle that cannot be ranked again that day. With none named, the day's challenge."""

    day: str
    puzzle: str = ""


class Save(Value):
    # The latest first: a daily challenge and one other game, finished or not.
    games: tuple[Game, ...] = ()
    results: tuple[Result, ...] = ()
    entries: tuple[Entry, ...] = ()
    spent: tuple[Spent, ...] = ()
    # Names the last deletion, so that a conversation from before it can bring nothing back.
    erased: str = ""
    # Names the turn that wrote this, and for the last few conversations the last that wrote.
    revision: str = ""
    turns: tuple[str, ...] = ()

    def game(self, game_id: str) -> Game | None:
        for game in self.games:
            if game.id == game_id:
                return game
        return None

    def entry(self, game_id: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.game_id == game_id), None)

    def unfinished(self, daily: bool | None = None) -> Game | None:
        """The latest game in progress: of the daily's place, of the other, or of either."""
        games = (game for game in self.games if daily in (None, is_daily(game)))
        return next((game for game in games if game.in_progress), None)

    def with_game(self, game: Game) -> "Save":
        """A finished game gives up its place to a new one."""
        others = (
            old
            for old in self.games
            if old.id != game.id and (old.in_progress or is_daily(old) != is_daily(game))
        )
        return replace(self, games=(game, *others))

    def without_game(self, game_id: str) -> "Save":
        return replace(self, games=tuple(game for game in self.games if game.id != game_id))

    def with_result(self, result: Result) -> "Save":
        results = [*(old for old in self.results if old.mark != result.mark), result]
        if len(results) > MOST_OWED:
            results.remove(next((each for each in results if not each.won), results[0]))
        return replace(self, results=tuple(results))

    def without_result(self, result: Result) -> "Save":
        return replace(self, results=tuple(old for old in self.results if old != result))

    def with_entry(self, entry: Entry) -> "Save":
        others = self.without_entry(entry.game_id).entries
        return replace(self, entries=(*others, entry)[-MOST_OWED:])

    def without_entry(self, game_id: str) -> "Save":
        return replace(self, entries=tuple(old for old in self.entries if old.game_id != game_id))

    def without_rewards(self, game_id: str) -> "Save":
        """The game is still counted as played, and won if it was."""
        results = tuple(
            Result(old.game_id, old.ending, old.won, old.is_sequel)
            if old.game_id == game_id
            else old
            for old in self.results
        )
        return replace(self.without_entry(game_id), results=results)

    def spending(self, *puzzles: Spent) -> "Save":
        spent = [*dict.fromkeys((*self.spent, *puzzles))]
        days = [*dict.fromkeys(each.day for each in reversed(spent))][:DAYS_SPENT_KEPT]
        return replace(self, spent=tuple(each for each in spent if each.day in days))

    def last_turn_of(self, conversation: str) -> int | None:
        turns = dict(turn.split(":") for turn in self.turns)
        return int(turns[conversation]) if conversation in turns else None

    def was_last_written_by(self, conversation: str) -> bool:
        return bool(self.turns) and self.turns[-1].startswith(f"{conversation}:")

    def stamped(self, revision: str, conversation: str, turn: int) -> "Save":
        others = (each for each in self.turns if not each.startswith(f"{conversation}:"))
        turns = (*others, f"{conversation}:{turn}")[-CONVERSATIONS_KEPT:]
        return replace(self, revision=revision, turns=turns)

    def check(self) -> None:
        """Raise ValueError unless play could have led here."""
        for game in self.games:
            game.check()
            if game.day:
                date.fromisoformat(game.day)
        for turn in self.turns:
            _, number = turn.split(":")
            int(number)


def is_daily(game: Game) -> bool:
    """Whether the game takes the daily's place."""
    return bool(game.day) and game.unranked is not Unranked.PAST


def merged(base: Save, ours: Save, theirs: Save) -> Save:
    """Storage's save, with what this conversation did since `base` and could not write.

    Where both have changed one game, storage's copy stands, and what ours earned is void.
    """
    if ours == base:
        return theirs
    void = {
        game.id
        for game in (*theirs.games, *base.games)
        if theirs.game(game.id) != base.game(game.id)
    }
    # A write of ours that seemed to fail is not another device's doing.
    void -= {game.id for game in ours.games if theirs.game(game.id) == game}
    entries = [each for each in ours.entries if each.game_id not in void or each in base.entries]
    results = [each for each in ours.results if each.game_id not in void or each in base.results]
    games = _merged(base.games, ours.games, theirs.games, lambda game: game.id)
    playing = {is_daily(game) for game in games if game.in_progress}
    return replace(
        theirs.spending(*ours.spent),
        games=tuple(
            game
            for game in games
            if game.in_progress or game in ours.games or is_daily(game) not in playing
        ),
        results=_merged(base.results, results, theirs.results, lambda result: result.mark),
        entries=_merged(base.entries, entries, theirs.entries, lambda entry: entry.game_id),
    )


def _merged(
    base: Iterable[T], ours: Iterable[T], theirs: Iterable[T], key: Callable[[T], Hashable]
) -> tuple[T, ...]:
    was, mine, now = ({key(each): each for each in side} for side in (base, ours, theirs))
    chosen = (
        mine.get(name) if now.get(name) == was.get(name) else now.get(name) for name in mine | now
    )
    return tuple(each for each in chosen if each is not None)
