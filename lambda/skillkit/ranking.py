"""Whether a game counts for the tables, medals and stars, and if not, why.

Every verdict follows from the save, and a save is written only on the revision that it was read
at. So a game has one true copy, however many devices have it open.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import TypeVar

from skillkit.game import Game, Unranked
from skillkit.profile import Profile
from skillkit.save import Save, Spent
from skillkit.tables import Table

G = TypeVar("G", bound=Game)

# A correction keeps the ranking, so more would be a way to search the board.
MOST_CORRECTIONS = 2


def may_correct(game: Game) -> bool:
    return game.corrections < MOST_CORRECTIONS


def is_spent(game: Game, save: Save, profile: Profile, today: Callable[[], date]) -> bool:
    """Whether the puzzle has had its try, or its answer told. `today` is asked only if need be."""
    if game.day:
        return has_tried(game.day, save, profile)
    days = {spent.day for spent in save.spent if game.puzzle and spent.puzzle == game.puzzle}
    return bool(days) and str(today()) in days


def has_tried(day: str, save: Save, profile: Profile) -> bool:
    return Spent(day) in save.spent or profile.try_on(day) is not None


def is_untouched(game: Game) -> bool:
    """Whether it is a day's ranked try with no move made, which can be left at no cost."""
    is_begun = game.moves_made or game.corrections or not game.in_progress
    return bool(game.day) and not (game.unranked or is_begun)


def handed_back(save: Save, game: Game) -> Save:
    """Without an untouched try, which is then still to be had."""
    spent = tuple(each for each in save.spent if each != Spent(game.day))
    return replace(save.without_game(game.id), spent=spent)


def at_start(game: G, spent: bool, is_known: bool) -> G:
    """`is_known` is False while the save or the profile cannot be read."""
    if spent:
        return game.unranking(Unranked.SPENT)
    return game.unranking(Unranked.UNCHECKED) if game.day and not is_known else game


def after_help(game: G) -> G:
    return game.unranking(Unranked.HELPED)


def is_days_try(game: Game) -> bool:
    """Whether the game makes its player one of the day's players, helped or not."""
    return bool(game.day) and game.unranked in (None, Unranked.HELPED)


def tells_of_skill(game: Game) -> bool:
    """Whether its result moves the next puzzle's grade. A win with help moves it as a loss does."""
    return bool(game.grade) and game.unranked in (None, Unranked.HELPED)


def at_finish(game: G, table: Table | None, today: date) -> G:
    return game.unranking(Unranked.CLOSED) if table and table.is_closed(today) else game


def holds_try(profile: Profile, day: str, game_id: str) -> bool:
    found = profile.try_on(day)
    return found is None or found.game_id == game_id


def on_meeting(ours: Save, base: Save, theirs: Save) -> Save:
    """What stands of the play that a conversation could not store, now that it can see storage."""
    spent = set(theirs.spent) - set(base.spent)
    days = {each.day for each in spent if not each.puzzle}
    puzzles = {each.puzzle for each in spent if each.puzzle}
    # A result outlives its game, and does not name its puzzle, so any might have been spent.
    for result in ours.results:
        is_gone = not (ours.game(result.game_id) or base.game(result.game_id))
        may_be_spent = result.daily.day in days if result.daily else bool(puzzles)
        if is_gone and may_be_spent and result not in base.results:
            ours = ours.without_rewards(result.game_id)
    in_play = [each for each in theirs.games if each.in_progress and each != base.game(each.id)]
    for game in ours.games:
        if copy := base.game(game.id):
            # Help that seemed not to be stored may have been, and given on another device.
            if copy.unranked and not game.unranked:
                ours = _unranking(ours, game, copy.unranked)
            continue
        if game.day in days or game.puzzle in puzzles:
            ours = _unranking(ours, game, Unranked.SPENT)
        # Help on a second copy of a puzzle would give the first away.
        if any(_are_twins(game, each) for each in in_play):
            ours = ours.without_game(game.id)
    return ours


def _unranking(save: Save, game: Game, why: Unranked) -> Save:
    games = tuple(each.unranking(why) if each.id == game.id else each for each in save.games)
    return replace(save, games=games).without_rewards(game.id)


def _are_twins(game: Game, other: Game) -> bool:
    answer = game.day or game.puzzle
    return bool(answer) and game.id != other.id and answer == (other.day or other.puzzle)


def on_opening(save: Save, profile: Profile) -> Save:
    """Format 1 noted a forfeit try on the profile alone."""
    games = tuple(
        game if holds_try(profile, game.day, game.id) else game.unranking(Unranked.SPENT)
        for game in save.games
    )
    return replace(save, games=games)


def could_rank_elsewhere(game: Game, ours: Save, stored: Save | None) -> bool:
    """Whether storage may hold a chance that telling this game's answer would spoil.

    `stored` is what storage is known to hold, and None if this conversation never reached it.
    """
    if stored is None:
        return bool(game.day) or any(each.puzzle for each in ours.spent)
    if set(ours.spent) - set(stored.spent):
        return True
    # A write that seemed to fail may have been applied.
    copy = stored.game(game.id)
    if copy is None:
        return game.unranked is not Unranked.FOR_FUN
    return copy.in_progress and not copy.unranked
