from collections import defaultdict
from random import Random

from hypothesis import given

from prehistoric_escape.courses import classic_board
from prehistoric_escape.engine.board import Start
from prehistoric_escape.engine.escape import Escape, Outcome
from prehistoric_escape.engine.solver import best_route, can_escape
from skillkit.model.direction import from_letters
from tests.support.escape_boards import board_with, games, next_games, turns
from tools.boards.proof import moves_without_flames, par


def brute_force(escape):
    """The best score, from trying every step of every game in order of moves made."""
    waiting, seen = defaultdict(list, {escape.moves: [escape]}), set()
    while waiting:
        for game in waiting.pop(min(waiting)):
            if game.outcome is Outcome.ESCAPED:
                return game.moves
            if (game.dinosaur, game.flames) not in seen:
                seen.add((game.dinosaur, game.flames))
                for after in next_games(game):
                    waiting[after.moves].append(after)
    return None


def check_against_brute_force(escape):
    best = brute_force(escape)
    assert can_escape(escape) == (best is not None)
    route = best_route(escape)
    if best is None:
        assert route is None
    else:
        end = Escape.replay(escape.board, escape.start, escape.route + route)
        assert (end.outcome, end.moves) == (Outcome.ESCAPED, best)
    return best


def classic_positions(count):
    """Random play toward one goal."""
    random = Random(1)
    escape = first = Escape.begin(classic_board(), Start.parse("left 3"))
    for _ in range(count):
        yield escape
        escape = random.choice(list(next_games(escape)) or [first])


@given(games())
def test_the_solver_agrees_with_brute_force_on_random_boards(escape):
    for game in turns(escape)[::4]:
        check_against_brute_force(game)


def test_the_solver_agrees_with_brute_force_on_the_classic_board():
    scores = [check_against_brute_force(escape) for escape in classic_positions(200)]
    assert 20 < scores.count(None) < 180


def test_a_finished_game_needs_no_more_steps_or_has_no_escape():
    won = Escape.replay(classic_board(), Start.parse("top 2"), from_letters("DDDDDDD"))
    lost = Escape.replay(classic_board(), Start.parse("bottom 5"), from_letters("U"))
    assert (best_route(won), can_escape(won)) == ((), True)
    assert (best_route(lost), can_escape(lost)) == (None, False)


def test_a_goal_that_is_walled_off_has_no_par():
    board = board_with({(2, 1): "#", (2, 10): "#", (1, 2): "#", (8, 2): "#"})
    start = Start.parse("right 1")
    assert par(board, start) is None
    assert moves_without_flames(board, start) is None
    assert not can_escape(Escape.begin(board, start))


def test_without_flames_only_the_terrain_counts():
    starts = map(Start.parse, ["left 3", "top 1", "top 2"])
    assert [moves_without_flames(classic_board(), start) for start in starts] == [10, 10, 9]
