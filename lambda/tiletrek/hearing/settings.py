"""Reads a grid size and a number of moves, in either order."""

from skillkit.hearing import COUNTS, IDLE, Mark, Token, Tokens, mark_at, without
from tiletrek.commands import SetUp
from tiletrek.engine import LENGTHS, SIZES

_SIZE, _WIDTH, _LENGTH = "size", "width", "length"
_EXTREMES = {Mark.LEAST: 0, Mark.MOST: -1}


def read_settings(tries: list[Tokens]) -> SetUp:
    """A later try amends an earlier one."""
    named: dict[str, int] = {}
    last, was_bare = _SIZE, False
    for tokens in tries:
        said = without(tokens, IDLE)
        if was_bare:
            # "Six, no, eight moves" names no size.
            named.clear()
        was_bare = not named and [token.mark for token in said] == [Mark.NUMBER]
        new: dict[str, int] = {}
        for index, token in enumerate(said):
            if token.mark in COUNTS or token.mark in _EXTREMES:
                last = _labelled(said, index, new) or _unlabelled(said, index, new, last)
                new[last] = _value(token, last)
        if _SIZE in new:
            named.pop(_WIDTH, None)
        named |= new
    return SetUp(named.get(_SIZE), named.get(_WIDTH), named.get(_LENGTH))


def _labelled(said: Tokens, index: int, named: dict[str, int]) -> str | None:
    before, after = mark_at(said, index - 1), mark_at(said, index + 1)
    if before is Mark.BY and mark_at(said, index - 2) in COUNTS:
        return _WIDTH
    if after is Mark.BY and mark_at(said, index + 2) in COUNTS:
        return _SIZE
    if after is Mark.MOVES or (before is Mark.MOVES and _LENGTH not in named):
        return _LENGTH
    if after is Mark.SIZE or (before is Mark.SIZE and _SIZE not in named):
        # "Four rows and five columns".
        return _WIDTH if _SIZE in named and said[index].mark in COUNTS else _SIZE
    return None


def _unlabelled(said: Tokens, index: int, named: dict[str, int], last: str) -> str:
    if not named:
        # "Ten moves, no, twelve" amends whichever was said last.
        return _LENGTH if last == _LENGTH else _SIZE
    if said[index - 1].mark in _EXTREMES or said[index].mark in _EXTREMES:
        # "The biggest, ten" says one thing twice.
        return last
    return _LENGTH if _SIZE in named else _SIZE


def _value(token: Token, setting: str) -> int:
    allowed = LENGTHS if setting == _LENGTH else SIZES
    return allowed[_EXTREMES[token.mark]] if token.mark in _EXTREMES else token.number
