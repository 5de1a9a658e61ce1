"""Reads the text picture of a board, and refuses one that breaks the rules."""

ROWS = 8
COLUMNS = 10

GROUND, STONE, WATER, PIT, FLAME = MARKS = ".", "#", "~", "O", "F"
MIDDLE = (4, 5), (4, 6), (5, 5), (5, 6)

_HEADING = "".join(str(column + 1) for column in range(COLUMNS))


class MalformedBoard(ValueError):
    """The row and column are the board's own, not the text's."""

    def __init__(self, row: int, column: int, cause: str) -> None:
        super().__init__(f"row {row}, column {column}: {cause}")


def read_picture(picture: str) -> tuple[str, ...]:
    """The rows of marks. Spacing and the row and column numbers are optional."""
    lines = picture.replace("/", "\n").splitlines()
    lines = ["".join(line.split()) for line in lines if line.strip()]
    if lines and lines[0] == _HEADING:
        del lines[0]
    rows = tuple(_read_row(row, line) for row, line in enumerate(lines[:ROWS], 1))
    if len(lines) != ROWS:
        raise MalformedBoard(len(rows) + 1, 1, f"a board has {ROWS} rows, not {len(lines)}")
    _check_middle(rows)
    _check_edges(rows)
    return rows


def _read_row(row: int, line: str) -> str:
    marks = line.lstrip("0123456789")
    label = line.removesuffix(marks)
    if label and label.lstrip("0") != str(row):
        raise MalformedBoard(row, 1, f"this row is numbered {label}")
    for column, mark in enumerate(marks, 1):
        if mark not in MARKS:
            raise MalformedBoard(row, column, f"{mark!r} is not one of {' '.join(MARKS)}")
    if len(marks) != COLUMNS:
        column = min(len(marks), COLUMNS) + 1
        raise MalformedBoard(row, column, f"a row has {COLUMNS} spaces, not {len(marks)}")
    return marks


def _check_middle(rows: tuple[str, ...]) -> None:
    unplaced = [STONE, STONE, FLAME, FLAME]
    for row, column in MIDDLE:
        mark = rows[row - 1][column - 1]
        if mark not in unplaced:
            raise MalformedBoard(row, column, "the middle holds two stones and two flames")
        unplaced.remove(mark)
    for row, marks in enumerate(rows, 1):
        for column, mark in enumerate(marks, 1):
            if mark == FLAME and (row, column) not in MIDDLE:
                raise MalformedBoard(row, column, "a flame starts in the middle four spaces")


def _check_edges(rows: tuple[str, ...]) -> None:
    across = [((row, 1), (row, COLUMNS)) for row in range(1, ROWS + 1)]
    across += [((1, column), (ROWS, column)) for column in range(1, COLUMNS + 1)]
    across += [(far, near) for near, far in across]
    for (row, column), _ in across:
        if rows[row - 1][column - 1] not in (GROUND, STONE):
            raise MalformedBoard(row, column, "an edge space is plain ground or stone")
    for (row, column), (far_row, far_column) in across:
        if rows[row - 1][column - 1] == STONE and rows[far_row - 1][far_column - 1] != STONE:
            cause = f"this edge stone needs another facing it at row {far_row}, column {far_column}"
            raise MalformedBoard(row, column, cause)
