"""Reads what format 1 stored as today's values. Nothing is written back until it changes."""

from dataclasses import field
from datetime import date, timedelta
from typing import Any

from skillkit.codec import decode
from skillkit.game import Game, Kinds, Progress, Unranked
from skillkit.profile import Best, Profile, Result, Try
from skillkit.save import Entry, Save, Spent, Step
from skillkit.streaks import Streak
from skillkit.tables import Tables, Tally
from skillkit.value import Value


class _Result(Value):
    game_id: str
    won: bool
    score: int = 0
    day: str = ""
    best: str = ""
    progress: dict[str, int] = field(default_factory=dict)
    settings: str = ""
    table: str = ""
    listed: bool = False
    initials: str | None = None
    credited: bool = False


class _Save(Value):
    game: dict[str, Any] | None = None
    signing: _Result | None = None
    owed: tuple[_Result, ...] = ()
    request: str = ""


class _Profile(Value):
    welcomed: bool = False
    brief: bool = False
    initials: str = ""
    settings: str = ""
    played: int = 0
    won: int = 0
    bests: dict[str, int] = field(default_factory=dict)
    progress: dict[str, int] = field(default_factory=dict)
    streak: int = 0
    longest_streak: int = 0
    last_daily: str = ""
    tries: dict[str, str] = field(default_factory=dict)
    finished: tuple[str, ...] = ()


def read_profile(data: Any, kinds: Kinds) -> Profile:
    old, streaks = decode(_Profile, data), []
    if old.streak:
        first = date.fromisoformat(old.last_daily) - timedelta(old.streak - 1)
        streaks = [Streak(str(first), old.last_daily, old.streak)]
    return Profile(
        welcomed=old.welcomed,
        brief=old.brief,
        initials=old.initials,
        played=old.played,
        won=old.won,
        bests=old.bests,
        progress=_progress(old, kinds),
        streaks=tuple(streaks),
        longest_streak=old.longest_streak,
        tries=tuple(Try(day, holder) for day, holder in sorted(old.tries.items())),
        endings=old.finished,
    )


def read_save(data: Any, kinds: Kinds, tables: Tables) -> Save:
    old, save = decode(_Save, data), Save()
    if old.game is not None:
        game = _game(old.game, kinds)
        save = save.with_game(game).spending(*[Spent(game.day)] * bool(game.day))
    # A result that was waiting for initials had been credited, or else is among the owed too.
    if signing := old.signing:
        save = save.with_entry(Entry(signing.game_id, signing.table, signing.score, Step.UNSIGNED))
    for owed in old.owed:
        if not owed.credited:
            save = save.with_result(_result(owed, kinds, tables))
        if owed.listed and owed.table:
            step = Step.UNLISTED if owed.initials is None else Step.SIGNED
            entry = Entry(owed.game_id, owed.table, owed.score, step, owed.initials or "")
            save = save.with_entry(entry)
    return save


def _game(data: dict[str, Any], kinds: Kinds) -> Game:
    fields = dict(data)
    is_ranked = decode(bool, fields.pop("ranked", None))
    game = decode(kinds.game, fields)
    return game if is_ranked else game.unranking(Unranked.FOR_FUN)


def _progress(old: _Result | _Profile, kinds: Kinds) -> Progress | None:
    has_any = old.progress or old.settings
    return kinds.progress.from_format_1(old.progress, old.settings) if has_any else None


def _result(old: _Result, kinds: Kinds, tables: Tables) -> Result:
    is_counted = old.table and tables.named(old.table).counted
    return Result(
        old.game_id,
        str(old.score) if old.won else "lost",
        old.won,
        best=Best(old.best, old.score, tables.named(old.best).lower_wins) if old.best else None,
        gain=_progress(old, kinds),
        daily=Try(old.day, old.game_id) if old.day else None,
        adds_to_streak=bool(old.day),
        tally=Tally(old.table, old.score) if is_counted else None,
    )
