"""A game of TileTrek as it is saved."""

from dataclasses import replace
from datetime import date
from enum import StrEnum
from functools import cached_property

from skillkit.digest import roll
from skillkit.direction import Direction, from_letters, to_letters
from skillkit.game import Deal, Unranked
from skillkit.player import is_daily
from skillkit.profile import Best, Result, Try
from skillkit.ranking import is_days_try
from skillkit.tables import NO_SCORE, Table, Tally
from skillkit.value import Value
from tiletrek.engine import FIRST_TILE, LENGTHS, SIZES, Grid, IllegalMove, Trek
from tiletrek.ladder import LEVELS
from tiletrek.marathon import LIVES, Marathon
from tiletrek.match import Match
from tiletrek.modes import (
    MARATHONS,
    PUZZLES,
    TABLES,
    Mode,
    Settings,
    daily_seed,
    daily_settings,
    record_name,
)
from tiletrek.progress import Progress


class Stage(StrEnum):
    TREKKING = "trekking"
    # The tile was right, and the score is still to be guessed.
    SCORING = "scoring"
    WON = "won"
    LOST = "lost"


class Game(Value):
    id: str
    mode: Mode
    size: int
    length: int
    seed: int
    unranked: Unranked | None = None
    moves: str = ""
    stage: Stage = Stage.TREKKING
    level: int = 0
    grade: int = 0
    day: str = ""
    corrections: int = 0
    match: Match | None = None
    # With a marathon, the size, length, seed, start and moves are those of the stretch in play.
    marathon: Marathon | None = None
    start: int = FIRST_TILE
    wraps: bool = False
    missing: tuple[int, ...] = ()

    @classmethod
    def new(cls, deal: Deal, mode: Mode, size: int, length: int) -> "Game":
        return cls(
            deal.id, mode, size, length, deal.seed, Unranked.FOR_FUN if mode.is_narrated else None
        )

    @classmethod
    def of_level(cls, deal: Deal, level: int) -> "Game":
        grid, length = LEVELS[level - 1]
        game = cls.new(deal, Mode.LADDER, grid.size, length)
        game = replace(game, level=level, start=grid.start, wraps=grid.wraps, missing=grid.missing)
        return game.unranking(Unranked.FOR_FUN) if grid.is_twisted else game

    @classmethod
    def of_grade(cls, deal: Deal, grade: int, number: int) -> "Game":
        return replace(cls.new(deal, Mode.PUZZLE, *PUZZLES[grade - 1]), grade=grade)

    @classmethod
    def of_marathon(cls, deal: Deal) -> "Game":
        return replace(cls.new(deal, Mode.MARATHON, *Marathon().settings), marathon=Marathon())

    def past_checkpoint(self, marathon: Marathon) -> "Game":
        """The next stretch. It goes on from the tile that was named, if the grid is the same."""
        size, length = marathon.settings
        goes_on = self.marathon and marathon.lives == self.marathon.lives and size == self.size
        start, seed = self.trek.tile if goes_on else FIRST_TILE, roll(self.seed, self.moves)
        return replace(
            self, marathon=marathon, size=size, length=length, seed=seed, start=start, moves=""
        )

    @classmethod
    def of_the_day(cls, deal: Deal, day: date) -> "Game":
        game = cls.new(deal, Mode.DAILY, *daily_settings(day))
        return replace(game, seed=daily_seed(day), day=str(day))

    @classmethod
    def of_match(cls, deal: Deal, players: int, near: date) -> "Game":
        match = Match(points=(0,) * players)
        return cls(deal.id, Mode.MATCH, *match.settings, deal.seed, Unranked.FOR_FUN, match=match)

    def in_round(self, match: Match) -> "Game":
        deal = Deal(self.id, roll(self.seed, match.round))
        game = self.new(deal, Mode.MATCH, *match.settings).unranking(Unranked.FOR_FUN)
        return replace(game, corrections=self.corrections, match=match)

    @classmethod
    def like_the_last(cls, deal: Deal, progress: Progress | None) -> "Game | None":
        size, length = (progress and progress.settings) or (0, 0)
        return (
            cls.new(deal, Mode.CLASSIC, size, length)
            if size in SIZES and length in LENGTHS
            else None
        )

    def afresh(self, deal: Deal) -> "Game":
        if self.marathon:
            return self.of_marathon(deal)
        return replace(self.new(deal, self.mode, self.size, self.length), grade=self.grade)

    def unranking(self, why: Unranked) -> "Game":
        return replace(self, unranked=self.unranked or why)

    def corrected(self, moves_made: int) -> "Game":
        kept = max(0, len(self.moves) - (self.moves_made - moves_made))
        return replace(self, moves=self.moves[:kept], corrections=self.corrections + 1)

    def steps_since(self, moves_made: int) -> tuple[Direction, ...]:
        since = self.moves_made - moves_made
        return self.trek.moves[-since::2] if 0 < since <= len(self.moves) else ()

    @property
    def grid(self) -> Grid:
        return Grid(self.size, self.start, self.wraps, self.missing)

    @cached_property
    def trek(self) -> Trek:
        return Trek(self.grid, self.length, self.seed, from_letters(self.moves))

    @property
    def in_progress(self) -> bool:
        return self.stage in (Stage.TREKKING, Stage.SCORING)

    @property
    def moves_made(self) -> int:
        return len(self.moves) + (self.marathon.moves_made if self.marathon else 0)

    @property
    def is_for_the_record(self) -> bool:
        """Wins count toward the personal best and the permanent high score of the grid's size."""
        return self.mode in (Mode.CLASSIC, Mode.LADDER) and not self.grid.is_twisted

    @property
    def asks_for_score(self) -> bool:
        return self.is_for_the_record or self.mode.is_narrated or self.mode is Mode.DAILY

    @property
    def sum_told(self) -> int | None:
        """In a narrated game, the running sum as far as she has given it."""
        if not self.mode.is_narrated:
            return None
        return self.trek.score - (0 if self.trek.moves_left else self.trek.tile)

    @property
    def shows_its_working(self) -> bool:
        """Narration stops short of the last move, which leaves the player something to answer."""
        return self.mode.is_narrated and self.trek.moves_left > 0

    @property
    def players(self) -> int:
        return len(self.match.points) if self.match else 1

    @property
    def has_score_waiting(self) -> bool:
        is_running = self.marathon and self.marathon.points and self.in_progress
        return bool(is_running or self.stage is Stage.SCORING) and not self.unranked

    @property
    def puzzle(self) -> str:
        """Alexa's moves differ from game to game, so no two share an answer."""
        return ""

    @property
    def table(self) -> Table:
        if self.marathon:
            return TABLES.named(MARATHONS)
        return TABLES.of_day(self.day) if self.day else TABLES.named(record_name(self.size))

    def at(self, trek: Trek) -> "Game":
        return replace(self, moves=to_letters(trek.moves))

    def result(self) -> Result:
        """From the moment that the tile is guessed."""
        won, score = self.stage is not Stage.LOST, self.trek.score
        has_best = self.is_for_the_record
        if self.marathon:
            score, has_best = self.marathon.points, not self.unranked
            won = score > 0
        settings = Settings(self.size, self.length) if self.mode is Mode.CLASSIC else None
        played = range(self.size + 1) if self.marathon else [self.size]
        sizes = tuple(size for size in played if size > SIZES.start)
        gain = Progress(self.level if won else 0, settings, sizes)
        return Result(
            won,
            best=Best(self.table.name, score) if won and has_best else None,
            gain=None if gain == Progress() else gain,
            daily=Try(self.day) if self.day else None,
            adds_to_streak=is_daily(self) and not self.trek.moves_left,
            tally=None if won else self._tally(NO_SCORE),
        )

    def scored(self, is_right: bool) -> Result:
        """What a daily challenge adds once its score has been guessed too."""
        score = self.trek.score if is_right and not self.unranked else NO_SCORE
        return Result(is_sequel=True, daily=Try(self.day, score), tally=self._tally(score))

    def _tally(self, score: int) -> Tally | None:
        return Tally(self.table.name, score) if is_days_try(self) else None

    def check(self) -> None:
        try:
            is_sound = len(self.trek.path) > 0 and not self.trek.is_alexas_turn
        except IllegalMove:
            is_sound = False
        is_listed = 0 <= self.level <= len(LEVELS) and 0 <= self.grade <= len(PUZZLES)
        if not (is_sound and is_listed and self.grid.is_playable and self._has_sound_settings()):
            raise ValueError("play could not have led to this game")

    def _has_sound_settings(self) -> bool:
        if run := self.marathon:
            is_counted = min(run) >= 0 and self.in_progress <= run.lives <= LIVES
            return is_counted and run.settings == (self.size, self.length)
        return self.mode is not Mode.MARATHON and (bool(self.grade) or self.length in LENGTHS)
