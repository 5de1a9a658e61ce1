"""Frozen dataclasses that a cold start does not have to compile.

`@dataclass(frozen=True)` writes and compiles six methods for each class, which for a game's fifty
is a tenth of a cold start. Values share theirs. `fields`, `replace` and `match` work as usual.
"""

from collections.abc import Callable
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, dataclass_transform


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
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _shape: ClassVar[_Shape]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # Otherwise dataclass takes its time to make one up.
        cls.__doc__ = cls.__doc__ or cls.__name__
        cls._shape = _Shape(fields(dataclass(init=False, repr=False, eq=False)(cls)))

    def __init__(self, /, *values: Any, **named: Any) -> None:
        shape, state = self._shape, vars(self)
        given = dict(zip(shape.names, values, strict=False), **named) if values else named
        state.update(shape.defaults | given)
        for name, make in shape.factories.items():
            state.setdefault(name, make())
        if state.keys() != shape.names or len(given) != len(values) + len(named):
            raise TypeError(f"{type(self).__name__} takes {', '.join(shape.names) or 'nothing'}")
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
