"""How each way to play is scored."""

import pytest
from msgspec.structs import replace

from prehistoric_escape.courses import gentlest_first
from prehistoric_escape.dialog import DIALOG
from prehistoric_escape.engine.board import Crossing, Start
from prehistoric_escape.modes import classic
from prehistoric_escape.modes.expedition import stars
from prehistoric_escape.phrases import crossing_name
from skillkit.model.game import Deal, Unranked
from skillkit.model.tables import Table
from skillkit.speech.catalogue import phrase


def test_fewer_moves_win_on_every_table_and_the_latest_of_equals():
    rules = {"lower_wins": True, "counted": True}
    named = DIALOG.tables.named
    heading, daily = crossing_name(Crossing.LONG), "daily-2027-03-01"
    assert named("long") == Table("long", heading, shown=10, latest_first=True, **rules)
    assert named(daily) == Table(daily, phrase("screen.daily"), shown=5, latest_first=True, **rules)


@pytest.mark.parametrize(("moves", "earned"), [(10, 3), (11, 2), (14, 2), (15, 1)])
def test_par_earns_three_stars_four_over_earns_two_and_help_leaves_one(moves, earned):
    game = replace(classic.MODE.from_start(Deal("game", 0), Start.parse("top 2")), route="D" * 7)
    game = replace(game, par=game.escape.moves - (moves - 10))
    assert (stars(game), stars(game.unranking(Unranked.HELPED))) == (earned, 1)


@pytest.mark.parametrize(
    ("over_par", "unranked", "has_medal"),
    [(0, None, True), (1, None, False), (2, None, False), (0, Unranked.HELPED, False)],
)
def test_a_medal_takes_a_ranked_escape_at_par(over_par, unranked, has_medal):
    start = Start.parse("top 2")
    game = classic.MODE.from_start(Deal("game", 0), start)
    game = replace(game, route="DDDDDDD", par=game.par - over_par, unranked=unranked)
    assert game.is_won and game.escape.moves == game.par + over_par
    assert classic.MODE.result(game).gain.medals == ((start,) if has_medal else ())


def test_the_starts_are_ordered_by_their_detour_and_the_top_comes_first():
    assert ", ".join(map(str, gentlest_first()[:11])) == (
        "top 2, bottom 2, top 1, top 8, top 9, bottom 8, bottom 9, right 8, top 3, bottom 3, left 8"
    )
