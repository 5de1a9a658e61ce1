"""A damaged item, or one from a newer release, is reported and left exactly as it is."""

import pytest

from gridgames.skills import SKILLS
from skillkit.alexa.skill import Skill
from skillkit.storage.database import Newer
from tests.support.dynamodb import empty_storage, raw_table
from tests.support.homes import TABLE, TODAY, both, disabling, family, initials_on, told
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, TREK, World

DAMAGE = {
    "not JSON": {"body": "junk"},
    "too deep": {"body": "[" * 100_000},
    "the wrong shape": {"body": '{"players": 1}'},
    "no such format": {"format": 0},
}
NEWER = {"a later format": {"format": 4}, "a later field": {"body": '{"from_the_future": 1}'}}


def cases(changes):
    return pytest.mark.parametrize("change", changes.values(), ids=changes)


def moving(skill):
    player = World(skill).player()
    player.says(*WAYS_IN[skill]["moving"])
    return player


def spoil(player, change, key=None):
    items, key = player.world.storage.items, key or f"saves/{player.key}"
    items[key] = items.get(key, {"format": 1}) | change
    return player.world.storage.everything()


def edit(player, old, new):
    body = player.world.storage.items[f"saves/{player.key}"]["body"]
    assert old in body
    return spoil(player, {"body": body.replace(old, new)})


@both
@cases(DAMAGE | NEWER)
def test_an_unreadable_household_is_left_alone_through_a_guest_game(skill, change):
    player = moving(skill)
    before, trouble = spoil(player, change), "newer" if change in NEWER.values() else "damaged"
    for speak in (lambda: player.say("left"), player.open):
        speak()
        assert told(player, f"trouble.{trouble}") and player.phase == "offer_guest"
        assert player.world.log[-1]["storage"][0].startswith(trouble.title())
    player.says("yes", WAYS_IN[skill]["moving"][0]), player.wins()
    assert not player.game.in_progress and player.world.storage.everything() == before


@both
@pytest.mark.parametrize(
    "first", [("help",), ("open", "help"), ("open", "yes")], ids=["at once", "offered", "a guest"]
)
def test_deleting_a_damaged_household_says_that_everyones_data_goes(skill, first):
    _, tom = family(skill)
    before = spoil(tom, {"body": "junk"})
    if first[0] == "open":
        tom.open(), tom.say(first[1])
    tom.say("delete my data")
    assert tom.phase == "delete_all" and tom.world.storage.everything() == before
    tom.say("delete")
    assert told(tom, "deleted.all") and not tom.household.players
    assert not any(initials_on(tom.world, TODAY))


@both
@cases(DAMAGE)
def test_disabling_deletes_a_damaged_household(skill, change):
    _, tom = family(skill)
    spoil(tom, change)
    tom.world.handle(disabling(tom))
    assert not tom.household.players and not any(initials_on(tom.world, TODAY))


@both
@cases(NEWER)
def test_a_newer_household_is_not_deleted(skill, change):
    player = moving(skill)
    before = spoil(player, change)
    player.says("delete my data", "delete", "yes", "delete my data")
    assert told(player, "guest.cannot_delete")
    with pytest.raises(Newer):
        Skill(SKILLS[skill], player.world.storage)(disabling(player))
    assert player.world.storage.everything() == before


@both
def test_the_last_date_there_is_counts_as_damage_and_stops_no_deletion(skill):
    _, tom = family(skill)
    edit(tom, "2027-03-01", "9999-12-31")
    tom.open()
    assert told(tom, "trouble.damaged")
    tom.says("delete my data", "delete")
    assert told(tom, "deleted.all") and not any(initials_on(tom.world, TODAY))


@both
@pytest.mark.parametrize("field", ["first", "last"])
def test_a_streak_on_the_last_date_there_is_breaks_nothing(skill, field):
    _, tom = family(skill)
    edit(tom, f'"{field}":"2027-03-01"', f'"{field}":"9999-12-31"')
    tom.open()
    assert told(tom, "trouble.damaged")


IMPOSSIBLE = {
    TREK: [
        ('"RD"', '"UU"'),
        ('"RD"', '"R"'),
        ('"RD"', '"X"'),
        ('"size":3', '"size":99'),
        ('"size":3', '"size":"3"'),
    ],
    ESCAPE: [
        ('"D"', '"U"'),
        ('"top 2"', '"top 7"'),
        ('"top 2"', '"middle"'),
        ("#F", "##"),
        ('"par"', '"day":"x","par"'),
        ('"par"', '"waypoint":[1,1,[1,1],[0,0],[9,9]],"par"'),
    ],
}


@pytest.mark.parametrize(
    ("skill", "old", "new"), [(s, *edit) for s in SKILLS for edit in IMPOSSIBLE[s]]
)
def test_a_game_that_play_could_not_have_led_to_is_damage(skill, old, new):
    player = moving(skill)
    before = edit(player, old, new)
    player.open()
    assert told(player, "trouble.damaged") and player.world.storage.everything() == before


@both
@cases({"damaged": {"body": "junk"}, "newer": {"format": 4, "body": "{}"}})
@pytest.mark.parametrize("kind", ["table", "counts"])
def test_an_unreadable_table_or_count_is_left_alone_and_costs_no_win(skill, kind, change):
    player, key = World(skill).player(), f"{kind}/{TODAY}"
    spoil(player, change, key)
    item = player.world.storage.items[key]
    player.say("daily challenge"), player.wins()
    assert player.world.log[-1]["level"] == "ERROR" and player.profile.won == 1
    assert (player.phase == "initials", told(player, "daily.rank")) == (
        kind == "counts",
        kind == "table",
    )
    assert player.world.storage.items[key] == item


@both
@pytest.mark.parametrize(("whose", "key"), [("my", "player"), ("everyone's", "all")])
def test_a_damaged_table_holds_up_no_deletion_and_she_says_what_may_be_left(skill, whose, key):
    _, tom = family(skill)
    spoil(tom, {"body": "junk"}, f"table/{TABLE[skill]}")
    tom.says(f"delete {whose} data", "delete")
    assert told(tom, f"deleted.{key}_but_a_damaged_table")
    assert not [each for each in ("Tom", "TJW") if each in tom.world.storage.everything()]


@pytest.mark.parametrize("item", [{"attributes": "text"}, {"other": 1}, {"attributes": {"a": 1}}])
def test_what_only_dynamodb_can_hold_is_damage_too_and_can_be_deleted(dynamodb_url, item):
    player = World(TREK, empty_storage(dynamodb_url, TREK)).player()
    saves, key = raw_table(dynamodb_url, TREK, "SAVES_TABLE"), {"id": player.key}
    saves.put_item(Item=key | item)
    player.open()
    assert told(player, "trouble.damaged") and saves.get_item(Key=key)["Item"] == key | item
    player.says("delete my data", "delete")
    assert told(player, "deleted.all") and not player.household.players
