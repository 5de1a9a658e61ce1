from hypothesis import given, settings

from prehistoric_escape.engine.board import Space, Terrain
from prehistoric_escape.engine.escape import steps_between
from prehistoric_escape.engine.pursuit import pursuit_of
from prehistoric_escape.engine.sight import sees
from tests.support.escape_boards import board_with, boards

FAR = (8, 10)


def act(marks, dinosaur, red, blue=FAR):
    return pursuit_of(board_with(marks), Space(*dinosaur)).act((Space(*red), Space(*blue)))


def beside(space):
    row, column = space
    return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


def clear_spaces(board):
    return [space for space in board.spaces if board[space] not in (Terrain.STONE, Terrain.WATER)]


def distances_to(board, dinosaur):
    """Counted in widening rings, with none of the engine's code."""
    distances, ring, distance = {}, {dinosaur}, 0
    unreached = set(clear_spaces(board)) - ring
    while ring:
        distances |= dict.fromkeys(ring, distance)
        ring = set().union(*map(beside, ring)) & unreached
        unreached -= ring
        distance += 1
    return distances


@settings(max_examples=25)
@given(boards())
def test_a_flame_steps_along_a_shortest_path_exactly_when_it_sees_and_can(board):
    clear = clear_spaces(board)
    for dinosaur in (space for space in board.spaces if board[space] in ("ground", "water")):
        distances = distances_to(board, dinosaur)

        def check(before, after, other, dinosaur=dinosaur, distances=distances):
            assert steps_between(board, before, dinosaur) == distances.get(before)
            nearer = {s for s in beside(before) if distances.get(s) == distances.get(before, 0) - 1}
            allowed = {s for s in nearer if s != other and board[s] in ("ground", "pit")}
            assert after in (allowed if allowed and sees(board, before, dinosaur) else {before})

        # Flames side by side in reading order get in each other's way the most.
        for red, blue in zip(clear[::2], clear[1::2], strict=False):
            if dinosaur not in (red, blue):
                new_red, new_blue = pursuit_of(board, dinosaur).act((red, blue))
                check(red, new_red, other=blue)
                if new_red == dinosaur:
                    assert new_blue == blue
                else:
                    check(blue, new_blue, other=new_red)


def test_more_rows_away_than_columns_goes_up_or_down_first():
    assert act({}, dinosaur=(1, 1), red=(4, 3))[0] == (3, 3)


def test_as_many_rows_away_as_columns_goes_sideways_first():
    assert act({}, dinosaur=(1, 1), red=(3, 3))[0] == (3, 2)


def test_with_equal_ways_round_up_comes_before_down_and_left_before_right():
    assert act({(2, 2): "~"}, dinosaur=(2, 1), red=(2, 3))[0] == (1, 3)
    assert act({(2, 2): "~"}, dinosaur=(1, 2), red=(3, 2))[0] == (3, 1)


def test_a_flame_takes_its_second_choice_when_the_other_holds_its_first():
    assert act({}, dinosaur=(1, 1), red=(3, 3), blue=(3, 2)) == ((2, 3), (2, 2))


def test_red_acts_first_so_it_waits_behind_blue_while_blue_follows_red():
    assert act({}, dinosaur=(1, 1), red=(1, 5), blue=(1, 4)) == ((1, 5), (1, 3))
    assert act({}, dinosaur=(1, 1), red=(1, 4), blue=(1, 5)) == ((1, 3), (1, 4))


def test_a_flame_floats_over_a_pit():
    assert act({(2, 2): "O"}, dinosaur=(2, 1), red=(2, 3))[0] == (2, 2)


def test_a_flame_comes_up_beside_a_dinosaur_in_water_and_waits():
    assert act({(2, 2): "~"}, dinosaur=(2, 2), red=(2, 4))[0] == (2, 3)
    assert act({(2, 2): "~"}, dinosaur=(2, 2), red=(2, 3))[0] == (2, 3)


def test_a_flame_that_sees_but_has_no_path_stays():
    moat = {(3, 6): "~", (4, 7): "~"}
    assert sees(board_with(moat), Space(4, 6), Space(1, 6))
    assert steps_between(board_with(moat), Space(4, 6), Space(1, 6)) is None
    assert act(moat, dinosaur=(1, 6), red=(4, 6))[0] == (4, 6)
