"""A Value is held to what a frozen dataclass with the same fields does."""

import copy
import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace
from functools import cached_property

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillkit.value import Value


def declared(*bases):
    class Lap(*bases):
        runner: str
        seconds: int = 0
        secret: str = field(default="", repr=False)

        def __post_init__(self):
            if self.seconds == 2:
                raise ValueError("too quick")

    return Lap


OURS, THEIRS = declared(Value), dataclass(frozen=True)(declared())
SMALL = st.integers(0, 2)
CALLS = st.tuples(
    st.lists(SMALL, max_size=4),
    st.dictionaries(st.sampled_from(["runner", "seconds", "secret", "self"]), SMALL, max_size=3),
)


class Pack(Value):
    items: dict = field(default_factory=dict)

    @cached_property
    def weight(self):
        return len(self.items)


class Bag(Value):
    items: dict = field(default_factory=dict)


def made(kind, call):
    try:
        return kind(*call[0], **call[1])
    except (TypeError, ValueError) as error:
        return type(error)


@given(CALLS, CALLS)
def test_it_takes_refuses_shows_and_compares_as_a_dataclass_does(first, second):
    ours, theirs = ([made(kind, first), made(kind, second)] for kind in (OURS, THEIRS))
    assert repr(ours) == repr(theirs)
    assert (ours[0] == ours[1], len(set(ours))) == (theirs[0] == theirs[1], len(set(theirs)))


@pytest.mark.parametrize("name", ["runner", "other"])
def test_nothing_can_be_changed(name):
    lap = OURS("Ann")
    with pytest.raises(FrozenInstanceError):
        setattr(lap, name, "Bob")
    with pytest.raises(FrozenInstanceError):
        delattr(lap, name)
    assert lap == OURS("Ann")


def test_it_equals_no_other_kind_with_the_same_fields():
    assert Pack() != Bag() and Pack() != ({},)


def test_what_is_cached_is_neither_compared_nor_carried_over():
    pack = Pack({"map": 1})
    assert pack.weight == 1 and pack == Pack({"map": 1})
    assert replace(pack, items={}).weight == 0


def test_each_has_a_default_of_its_own():
    assert Pack().items == {} and Pack().items is not Pack().items


def test_it_can_be_matched_copied_and_sent_to_another_process():
    pack = Pack({"map": 1})
    assert copy.deepcopy(pack) == pickle.loads(pickle.dumps(pack)) == pack
    match OURS("Ann", 9):
        case OURS(runner, seconds):
            found = runner, seconds
    assert found == ("Ann", 9)
