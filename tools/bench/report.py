"""The benchmark's table, in Markdown."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import median
from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    text: str
    target: str = ""
    met: bool = True
    # Time and memory follow the machine and its load. Calls and bytes do not.
    is_counted: bool = False


def counted(measure: str, text: str, target: str, met: bool) -> Figure:
    return Figure(measure, text, target, met, is_counted=True)


def times(measure: str, ratio: float, most: float, note: str = "") -> Figure:
    text = f"{short(ratio)}x ({note})" if note else f"{short(ratio)}x"
    return Figure(measure, text, f"at most {most:g}x", ratio <= most)


def paired_ratio(
    measure: str, ours: Sequence[float], theirs: Sequence[float], most: float, unit: str = "ms"
) -> Figure:
    """The median of each round's ratio, which a change of load between rounds does not move."""
    ratio = median(one / other for one, other in zip(ours, theirs, strict=True))
    scale = {"ms": 1000, "MB": 1 / 1024}[unit]
    amounts = " / ".join(short(median(each) * scale) for each in (ours, theirs))
    return times(measure, ratio, most, f"{amounts} {unit}")


def short(number: float) -> str:
    return f"{number:.{0 if number >= 100 else 1 if number >= 10 else 2}f}"


def table(figures: Mapping[str, Iterable[Figure]]) -> str:
    """A row for each measure and a column for each skill."""
    rows = [["Measure", "Target", *figures], ["---"] * (2 + len(figures))]
    for across in zip(*figures.values(), strict=True):
        targets = dict.fromkeys(figure.target for figure in across if figure.target)
        rows.append([across[0].measure, "; ".join(targets), *map(_cell, across)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cell(figure: Figure) -> str:
    if not figure.target:
        return figure.text
    return f"{figure.text}: {'met' if figure.met else '**MISSED**'}"
