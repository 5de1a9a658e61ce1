"""Whether a game counts for the tables, medals and stars, and if not, why."""

from datetime import date
from typing import TypeVar

from skillkit.model.game import Game, Unranked
from skillkit.model.tables import Table

G = TypeVar("G", bound=Game)

# A correction keeps the ranking, so more would be a way to search the board.
MOST_CORRECTIONS = 2


def may_correct(game: Game) -> bool:
    return game.corrections < MOST_CORRECTIONS


def is_untouched(game: Game) -> bool:
    """Whether it is a day's ranked try with no move made, which can be left at no cost."""
    is_begun = game.moves_made or game.corrections or not game.in_progress
    return bool(game.day) and not (game.unranked or is_begun)


def is_days_try(game: Game) -> bool:
    """Whether the game makes its player one of the day's players, helped or not."""
    return bool(game.day) and game.unranked in (None, Unranked.HELPED)


def at_finish(game: G, table: Table | None, today: date) -> G:
    return game.unranking(Unranked.CLOSED) if table and table.is_closed(today) else game
