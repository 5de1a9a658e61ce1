"""Line of sight: the straight line between the centres of two spaces, which only stone blocks."""

from functools import lru_cache

from prehistoric_escape.engine.board import BOARDS_KEPT, Board, Space
from prehistoric_escape.engine.picture import STONE


def sees(board: Board, a: Space, b: Space) -> bool:
    """Nothing sees into a stone, or out of one."""
    marks = board.rows
    row, column = a.row - 1, a.column - 1
    rows, columns = abs(b.row - a.row), abs(b.column - a.column)
    down = 1 if b.row > a.row else -1
    right = 1 if b.column > a.column else -1
    # Follow the line space by space. It meets its next row border at (2i + 1) / 2rows of its
    # length and its next column border at (2j + 1) / 2columns. Cross-multiplied, these are whole
    # numbers, so a corner is found exactly.
    row_border, column_border = columns, rows
    end = b.row - 1, b.column - 1
    while marks[row][column] != STONE:
        if (row, column) == end:
            return True
        if row_border < column_border:
            row += down
            row_border += 2 * columns
        elif column_border < row_border:
            column += right
            column_border += 2 * rows
        elif marks[row + down][column] == STONE == marks[row][column + right]:
            return False  # Touching one stone at a corner is clear; passing between two is not.
        else:
            row += down
            column += right
            row_border += 2 * columns
            column_border += 2 * rows
    return False


@lru_cache(maxsize=2 * BOARDS_KEPT)
def seen_from(board: Board, space: Space) -> frozenset[Space]:
    """Every space in sight, this one included."""
    return frozenset(other for other in board.spaces if sees(board, space, other))


def seen_by(board: Board, flames: tuple[Space, Space]) -> frozenset[Space]:
    """Every space that either flame can see."""
    return seen_from(board, flames[0]) | seen_from(board, flames[1])
