"""Structs to JSON-ready values and back, checking every type on the way in.

A field at its default is left out, which keeps items small and makes defaults part of the
stored format.
"""

from collections.abc import Callable
from decimal import Decimal
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin

from msgspec import Struct
from msgspec.structs import astuple, fields

T = TypeVar("T")
Decoder = Callable[[Any], Any]
# The class that stands for each base class among the fields.
Classes = tuple[tuple[type, type], ...]

_PLAIN = {NoneType, str, int, bool}


class UnknownField(ValueError):
    """The data may be sound, but for a later release than this."""


def encode(value: Any) -> Any:
    kind: Any = type(value)
    if kind in _PLAIN:
        return value
    if isinstance(value, (tuple, list)):
        return [encode(item) for item in value]
    if isinstance(value, dict):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, Enum):
        return value.value
    given = zip(_defaults(kind), astuple(value), strict=True)
    return {name: encode(item) for (name, default), item in given if item != default}


def decode(kind: type[T], data: Any, classes: Classes = ()) -> T:
    """Raises ValueError unless `data` is exactly a `kind`: unknown fields are not dropped."""
    return cast(T, _decoder(cast(Any, kind), classes)(data))


@cache
def _defaults(kind: type[Struct]) -> list[tuple[str, Any]]:
    return [
        (field.name, field.default_factory() if callable(field.default_factory) else field.default)
        for field in fields(kind)
    ]


@cache
def _decoder(kind: Any, classes: Classes) -> Decoder:
    kind = dict(classes).get(kind, kind)
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in (Any, object):
        return lambda data: data
    if origin is UnionType:
        present = _decoder(next(option for option in arguments if option is not NoneType), classes)
        return lambda data: None if data is None else present(data)
    if origin is tuple:
        item = _decoder(arguments[0], classes)
        return lambda data: tuple(map(item, _exactly(list, data)))
    if origin is dict:
        entry = _decoder(arguments[1], classes)
        return lambda data: {key: entry(value) for key, value in _exactly(dict, data).items()}
    if issubclass(kind, Struct):
        return _struct_decoder(kind, classes)
    if issubclass(kind, tuple):
        parts = [_decoder(part, classes) for part in kind.__annotations__.values()]
        return lambda data: kind(
            *(part(item) for part, item in zip(parts, _exactly(list, data), strict=True))
        )
    if issubclass(kind, Enum):
        return cast(Decoder, kind)
    if kind is int:
        return _whole_number
    return lambda data: _exactly(kind, data)


def _struct_decoder(kind: type[Struct], classes: Classes) -> Decoder:
    decoders = {field.name: _decoder(field.type, classes) for field in fields(kind)}

    def decode_fields(data: Any) -> Any:
        try:
            given = _exactly(dict, data).items()
            return kind(**{name: decoders[name](item) for name, item in given})
        except KeyError as error:
            raise UnknownField(f"not a field of a {kind.__name__}") from error
        except TypeError as error:
            raise ValueError(f"not the fields of a {kind.__name__}") from error

    return decode_fields


def _whole_number(data: Any) -> int:
    # DynamoDB gives every number back as a Decimal, and JSON may turn 3 into 3.0.
    if isinstance(data, (Decimal, float)) and data % 1 == 0:
        return int(data)
    return _exactly(int, data)


def _exactly(kind: type[T], data: Any) -> T:
    if type(data) is not kind:
        raise ValueError(f"expected {kind.__name__}, found {type(data).__name__}")
    return data
