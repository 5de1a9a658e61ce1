"""Reads the files in boards/, however an editor saved them. Every fault names its file."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
_HEADING = re.compile(r"level\s*(\d+)\s*:?\s*(.*)", re.IGNORECASE)


def read_lines(path: Path) -> list[str]:
    """The lines that are not blank."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(f"{path.name} is not UTF-8 text. Save it as UTF-8") from error
    return list(filter(None, map(str.strip, text.splitlines())))


def split_levels(name: str, lines: list[str]) -> list[tuple[str, str]]:
    """Each level's idea and course, as text. Stars go by number, so none may be out of turn."""
    levels: list[list[str]] = []
    for line in lines:
        # Only a heading has a colon, so a misspelt one is not blamed on the level above.
        if levels and ":" not in line and line[:5].lower() != "level":
            levels[-1].append(line)
        elif (heading := _HEADING.match(line)) and int(heading[1]) == len(levels) + 1:
            levels.append([heading[2].lower()])
        else:
            raise ValueError(f"{name}: {line!r} should be the heading 'level {len(levels) + 1}:'")
    return [(idea, "\n".join(course)) for idea, *course in levels]


def parsed(place: str, parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from error
