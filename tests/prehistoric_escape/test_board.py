import pytest

from prehistoric_escape.engine.board import Board, Crossing, Side, Space, Start, Terrain
from prehistoric_escape.engine.picture import MalformedBoard
from skillkit.model.direction import Direction

DRAWN = """\
     1 2 3 4 5 6 7 8 9 10
  1  . . . . . . # . . .
  2  . . . # . . # . . .
  3  . . . . . . . . . .
  4  . . . . # F . # . .
  5  . ~ . . F # O . . .
  6  . . . . O . . . . .
  7  # . ~ . . . . . # #
  8  . . . . . . # . . .
"""
LINE = "......#.../...#..#.../........../....#F.#../.~..F#O.../....O...../#.~.....##/......#..."
LINES = LINE.split("/")


def redrawn(*changes):
    rows = [list(line) for line in LINES]
    for row, column, mark in changes:
        rows[row - 1][column - 1] = mark
    return "\n".join(map("".join, rows))


def test_a_picture_gives_terrain_and_flames():
    board = Board.parse(DRAWN)
    assert board[Space(2, 4)] is Terrain.STONE
    assert board[Space(5, 2)] is Terrain.WATER
    assert board[Space(5, 7)] is Terrain.PIT
    assert board[Space(4, 6)] is Terrain.GROUND
    assert board.flames == ((4, 6), (5, 5))
    assert board.rows == tuple(line.replace("F", ".") for line in LINES)
    assert board.picture == LINE


@pytest.mark.parametrize(
    "picture",
    [
        LINE,
        "\n".join(LINES),
        "\n".join(DRAWN.splitlines()[1:]),
        "\n".join(" ".join(line) for line in LINES),
        DRAWN.replace("\n", "\r\n"),
        DRAWN.replace("\n", "\r"),
        "\n \n" + DRAWN.replace("\n", "  \n\n"),
        DRAWN.replace(" ", "\t"),
        DRAWN.replace(" ", "\N{NO-BREAK SPACE}"),
    ],
)
def test_however_it_is_typed_it_is_one_board(picture):
    assert Board.parse(picture) == Board.parse(DRAWN)


def test_a_board_read_again_after_the_cache_has_moved_on_is_equal():
    board = Board.parse(LINE)
    others = [Board.parse(redrawn((3, column, mark))) for column in range(2, 10) for mark in "#~O"]
    assert Board.parse(LINE) is not board
    assert Board.parse(LINE) in {board}
    assert board not in others


def test_the_red_flame_is_the_first_in_reading_order():
    board = Board.parse(redrawn((4, 5, "F"), (4, 6, "#"), (5, 5, "#"), (5, 6, "F")))
    assert board.flames == ((4, 5), (5, 6))


@pytest.mark.parametrize(
    ("picture", "row", "column", "cause"),
    [
        ("", 1, 1, "8 rows, not 0"),
        ("\n".join(LINES[:7]), 8, 1, "8 rows, not 7"),
        (LINE + "/..........", 9, 1, "8 rows, not 9"),
        (DRAWN.replace("  3  ", "  4  "), 3, 1, "numbered 4"),
        (redrawn((3, 2, "")), 3, 10, "10 spaces, not 9"),
        (redrawn((3, 2, "..")), 3, 11, "10 spaces, not 11"),
        (redrawn((6, 5, "0")), 6, 5, "'0' is not one of"),
        (redrawn((4, 5, ".")), 4, 5, "two stones and two flames"),
        (redrawn((5, 6, "F")), 5, 6, "two stones and two flames"),
        (redrawn((2, 2, "F")), 2, 2, "starts in the middle"),
        (redrawn((3, 1, "~")), 3, 1, "ground or stone"),
        (redrawn((8, 4, "O")), 8, 4, "ground or stone"),
        (redrawn((3, 10, "#")), 3, 10, "facing it at row 3, column 1"),
        (redrawn((8, 7, ".")), 1, 7, "facing it at row 8, column 7"),
        (redrawn((1, 1, "#"), (1, 10, "#")), 1, 1, "facing it at row 8, column 1"),
    ],
)
def test_a_malformed_board_is_refused_with_its_row_column_and_cause(picture, row, column, cause):
    with pytest.raises(MalformedBoard, match=f"^row {row}, column {column}: .*{cause}"):
        Board.parse(picture)


def test_the_board_ends_at_its_edges():
    board = Board.parse(LINE)
    assert Space(1, 1) in board and Space(8, 10) in board
    assert not any(Space(*off) in board for off in [(0, 1), (1, 0), (9, 1), (1, 11), (-1, -1)])


def test_a_step_is_one_space():
    assert [Space(3, 5).step(way) for way in Direction] == [(2, 5), (4, 5), (3, 4), (3, 6)]


@pytest.mark.parametrize(
    ("text", "space", "goal", "crossing", "length"),
    [
        ("left 3", (3, 1), (3, 10), Crossing.LONG, 8),
        ("right 8", (8, 10), (8, 1), Crossing.LONG, 8),
        ("top 4", (1, 4), (8, 4), Crossing.SHORT, 10),
        ("bottom 10", (8, 10), (1, 10), Crossing.SHORT, 10),
    ],
)
def test_the_side_decides_the_goal(text, space, goal, crossing, length):
    start = Start.parse(text)
    assert (str(start), start.space, start.goal) == (text, space, goal)
    assert (start.side.crossing, start.side.length) == (crossing, length)


@pytest.mark.parametrize("text", ["", "left", "north 3", "left three", "left 3 4"])
def test_what_is_not_a_start_is_refused(text):
    with pytest.raises(ValueError, match="not a start"):
        Start.parse(text)


def test_starts_are_the_edge_spaces_that_are_not_stone():
    starts = Board.parse(LINE).starts
    assert len(set(starts)) == 32
    assert not any(Start(side, 7) in starts for side in Side)
