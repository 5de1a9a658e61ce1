"""APL's `${...}` expressions, as far as the games' documents use them."""

import math
import re
from functools import cache
from types import SimpleNamespace

_TOKEN = re.compile(r"'[^']*'|\d+\.?\d*|@?\w+|[=!<>]=|&&|\|\||\S")
_LOOSEST_FIRST = ["||"], ["&&"], ["==", "!="], ["<", ">", "<=", ">="], ["+", "-"], ["*", "/", "%"]
_FORMS = {
    "||": "(x if is_true(x := {}) else {})",
    "&&": "(x if not is_true(x := {}) else {})",
    "+": "add({}, {})",
    **{sign: f"(({{}} or 0) {sign} ({{}} or 0))" for sign in ("<", ">", "<=", ">=", "*", "-")},
}
BUILT_IN = {
    "true": True,
    "false": False,
    "Math": SimpleNamespace(min=min, max=max, abs=abs, floor=math.floor, ceil=math.ceil),
    "String": SimpleNamespace(
        slice=lambda text, start, end=None: text[start:end], toLowerCase=str.lower
    ),
}


def evaluate(value, scope):
    if isinstance(value, list):
        return [evaluate(each, scope) for each in value]
    if not isinstance(value, str) or "${" not in value:
        return value
    parts = [eval(part, _HELPERS, {"scope": scope}) for part in _compiled(value)]
    return parts[0] if len(parts) == 1 else "".join(map(_text, parts))


def is_true(value):
    """Unlike Python's, an empty array is true."""
    return isinstance(value, list | dict) or bool(value)


def _text(value):
    return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def _add(one, other):
    return _text(one) + _text(other) if str in (type(one), type(other)) else one + other


def _member(whole, key):
    if isinstance(whole, list):
        return len(whole) if key == "length" else whole[key] if key < len(whole) else None
    return whole.get(key) if isinstance(whole, dict) else getattr(whole, str(key), None)


_HELPERS = {"is_true": is_true, "add": _add, "member": _member}


@cache
def _compiled(text):
    parts = [
        _choice([*reversed(_TOKEN.findall(part))]) if number % 2 else repr(part)
        for number, part in enumerate(re.split(r"\$\{(.*?)\}", text))
        if part
    ]
    return [compile(part, text, "eval") for part in parts]


def _takes(tokens, *signs):
    return tokens.pop() if tokens and tokens[-1] in signs else None


def _choice(tokens):
    test = _operation(tokens, 0)
    if not _takes(tokens, "?"):
        return test
    chosen = _up_to(":", tokens)
    return f"({chosen} if is_true({test}) else {_choice(tokens)})"


def _up_to(sign, tokens):
    inner = _choice(tokens)
    assert tokens.pop() == sign
    return inner


def _operation(tokens, level):
    if level == len(_LOOSEST_FIRST):
        return _term(tokens)
    left = _operation(tokens, level + 1)
    while sign := _takes(tokens, *_LOOSEST_FIRST[level]):
        left = _FORMS.get(sign, f"({{}} {sign} {{}})").format(left, _operation(tokens, level + 1))
    return left


def _term(tokens):
    token = tokens.pop()
    if token in "!-":
        return ("(not is_true({}))" if token == "!" else "(-{})").format(_term(tokens))
    if token == "(":
        term = _up_to(")", tokens)
    else:
        term = token if token[0] == "'" or token[0].isdigit() else f"scope.get({token!r})"
    while sign := _takes(tokens, ".", "[", "("):
        if sign == "(":
            arguments = [_choice(tokens)]
            while tokens.pop() == ",":
                arguments.append(_choice(tokens))
            term = f"{term}({', '.join(arguments)})"
        else:
            term = f"member({term}, {repr(tokens.pop()) if sign == '.' else _up_to(']', tokens)})"
    return term
