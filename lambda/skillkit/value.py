"""Dataclasses that a cold start does not have to compile.

`@dataclass(frozen=True)` writes and compiles six methods for each class, which for a game's fifty
is a tenth of a cold start. Values share theirs. `fields`, `replace` and `match` work as usual.
"""

from collections.abc import Callable
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, TypeVar, dataclass_transform

T = TypeVar("T")


def _declared(cls: type[T], init: bool) -> type[T]:
    # Otherwise dataclass takes its time to make one up.
    cls.__doc__ = cls.__doc__ or cls.__name__
    return dataclass(init=init, repr=False, eq=False)(cls)


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def mutable(cls: type[T]) -> type[T]:
    """For what a turn changes in place and never compares, which needs only an `__init__`."""
    return _declared(cls, init=True)


class _Shape:
    """What the shared methods need to know about one class."""

    def __init__(self, declared: tuple[Field[Any], ...]) -> None:
        self.names = dict.fromkeys(each.name for each in declared).keys()
        self.defaults = {
            each.name: each.default for each in declared if each.default is not MISSING
        }
        self.factories: dict[str, Callable[[], Any]] = {
            each.name: each.default_factory
            for each in declared
            if each.default_factory is not MISSING
        }
        self.shown = [each.name for each in declared if each.repr]
        self.key = attrgetter("__class__", *self.names)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value:
    """Its subclasses are frozen, and compare by their fields."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _shape: ClassVar[_Shape]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._shape = _Shape(fields(_declared(cls, init=False)))

    def __init__(self, /, *values: Any, **named: Any) -> None:
        shape, count = self._shape, len(values) + len(named)
        if values:
            named.update(zip(shape.names, values))  # noqa: B905 (a keyword would double the time)
        state = shape.defaults | named
        for name in shape.factories:
            state.setdefault(name, shape.factories[name]())
        # Too many values, or two for one field, leave the count short.
        if len(named) != count or state.keys() != shape.names:
            raise TypeError(f"{type(self).__name__} takes {', '.join(shape.names) or 'nothing'}")
        object.__setattr__(self, "__dict__", state)
        self.__post_init__()

    def __post_init__(self) -> None:
        """Raise ValueError here for fields that do not fit together."""

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or self._shape.key(self) == self._shape.key(other)

    def __hash__(self) -> int:
        return hash(self._shape.key(self))

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._shape.shown)
        return f"{type(self).__qualname__}({shown})"

    # mypy would take a `__setattr__` as leave to set any name.
    if not TYPE_CHECKING:

        def __setattr__(self, name: str, value: object = None) -> NoReturn:
            raise FrozenInstanceError(f"cannot change {name}")

        __delattr__ = __setattr__
