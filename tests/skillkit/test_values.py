"""What msgspec needs, to store a household and to carry a conversation."""

import json
from enum import Enum

import pytest
from msgspec import Struct, inspect
from msgspec.structs import astuple

from gridgames.skills import SKILLS
from skillkit import Value
from skillkit.model.household import Household
from skillkit.model.player import Player
from skillkit.model.profile import Profile
from skillkit.model.streaks import with_day
from skillkit.runner.attributes import unpack
from skillkit.storage.clubs import Club
from skillkit.storage.database import Damaged, Newer
from skillkit.storage.transaction import item_of, reading, value_of
from tests.support.homes import both
from tests.support.phases import player_in


def structs_in(info):
    if isinstance(info, inspect.StructType):
        yield info.cls
    if isinstance(info, (tuple, Struct)):
        for part in info if isinstance(info, tuple) else astuple(info):
            yield from structs_in(part)


@both
def test_every_stored_class_and_every_command_is_a_value(skill):
    """A plain Struct would drop a later release's fields in silence."""
    dialog = SKILLS[skill]
    stored = {*structs_in(inspect.multi_type_info([dialog.kinds.own(Household), Club]))}
    assert {dialog.game, dialog.progress} <= stored
    classes = (getattr(each, "__origin__", each) for each in (*stored, *dialog.commands.values()))
    assert [each for each in classes if not issubclass(each, (Value, Enum))] == []


def test_a_field_at_its_default_is_left_out():
    streaks = with_day((), "2027-03-01", json.loads('"UTC"'))
    players = Player("a"), Player("b", 2, "Zoë", profile=Profile(streaks=streaks))
    assert item_of(Household(players))["body"] == (
        '{"players":[{"id":"a"},{"id":"b","number":2,"name":"Zo\\u00eb","profile":'
        '{"streaks":[{"first":"2027-03-01","last":"2027-03-01","days":1}]}}]}'
    )


@both
@pytest.mark.parametrize(
    ("progress", "fault"), [({"later": 1}, Newer), ("Object contains unknown field", Damaged)]
)
def test_only_an_unknown_field_is_newer_however_deep_it_lies(skill, progress, fault):
    item = item_of({"players": [{"id": "a", "profile": {"progress": progress}}]})
    with pytest.raises(fault), reading("a household"):
        value_of(item, SKILLS[skill].kinds.own(Household))


@both
def test_a_conversation_goes_on_if_its_whole_numbers_come_back_as_floats(skill):
    sent = player_in(skill, "moving").session.attributes
    back = json.loads(json.dumps(sent), parse_int=float)
    assert json.dumps(back) != json.dumps(sent)
    assert unpack(SKILLS[skill], back) == unpack(SKILLS[skill], sent) is not None
