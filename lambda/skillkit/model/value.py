"""The base of all that is stored, or carried from one turn to the next."""

from msgspec import Struct


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A field at its default is left out, which makes defaults part of the stored format.

    An unknown field is refused, as dropping it would lose what a later release has stored.
    """


class UnknownField(ValueError):
    """The data may be sound, but for a later release than this."""
