"""Lengths on the board. `@s` is the width of a space, and the numbers round it count as board."""

from skillkit.screens import Json, apl, words

# The band that holds the row and column numbers, in spaces.
MARGIN = 0.8
WIDTH, HEIGHT = 10 + 2 * MARGIN, 8 + 2 * MARGIN

COLUMN = words.Column(split=64)
NUMBERS = {"s": "${@u*(@squat?8.55:@round?6.25:@tall?8.4:10)}", "narrow": "${@s<44?1:0}"}

# A row and a column, which need not be whole.
Point = tuple[float, float]


def spaces(count: float | str) -> str:
    return "${@s}" if count == 1 else f"${{@s*{count}}}"


def area(left: float | str, top: float | str, width: float | str, height: float | str) -> Json:
    return apl.at(spaces(left), spaces(top), spaces(width), spaces(height))


def around(centre: Point, width: float, height: float | None = None) -> list[float]:
    """The left, top, width and height of a box with that centre."""
    height = height or width
    left, top = centre[1] - (1 + width) / 2, centre[0] - (1 + height) / 2
    return [round(left + MARGIN, 2), round(top + MARGIN, 2), width, height]


# For a component whose data has an `at` from `around`.
PLACED = area(*(f"data.at[{n}]" for n in range(4)))
