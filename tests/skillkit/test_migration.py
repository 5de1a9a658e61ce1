"""What the older formats could hold and their fixtures do not, and what each becomes."""

import json

import pytest

from skillkit.model.digest import digest
from skillkit.model.game import Unranked
from skillkit.model.player import Entry
from skillkit.model.profile import Profile, Try
from skillkit.model.streaks import Streak
from skillkit.storage.database import Damaged
from tests.support.homes import TODAY, disabling
from tests.support.playing import ESCAPE, TREK, World
from tiletrek.engine import Settings
from tiletrek.progress import Progress

DAY = "2027-03-01"
GAME = {"id": "game", "mode": "classic", "size": 3, "length": 5, "seed": 7}
MATCH = GAME | {"mode": "match", "length": 8, "unranked": "for_fun", "match": {"points": [0, 0]}}
WIN = {"game_id": "game", "won": True, "score": 9}


def old(version, *players, account=None, skill=TREK):
    """A device on an account with a save and a profile for each player."""
    device = World(skill).player()
    items = device.world.storage.items
    for number, (save, profile) in enumerate(players, 1):
        key = device.key if number == 1 else digest(device.key, number, length=32)
        items[f"saves/{key}"] = {"format": version, **save}
        items[f"profile/{key}"] = {"format": version, "body": json.dumps(profile)}
    if account:
        items[f"account/{device.key}"] = {"format": 2, "body": json.dumps(account)}
    return device


def test_a_profile_of_format_1_keeps_everything():
    same = {"welcomed": True, "brief": True, "initials": "ABC", "played": 7, "won": 5}
    same |= {"bests": {"3x3": 27}, "longest_streak": 4}
    rest = {"progress": {"rung": 2}, "settings": "4 12", "streak": 3, "last_daily": DAY}
    rest |= {"tries": {DAY: "game", "2027-02-28": ""}, "finished": ["game:9"]}
    assert old(1, ({}, same | rest)).profile == Profile(
        **same,
        progress=Progress(2, Settings(4, 12)),
        streaks=(Streak("2027-02-27", DAY, 3, "UTC"),),
        tries=(Try("2027-02-28"), Try(DAY)),
    )


@pytest.mark.parametrize(
    ("game", "tries", "unranked"),
    [
        ({"ranked": True}, {}, None),
        ({"ranked": False}, {}, Unranked.FOR_FUN),
        ({"ranked": True, "day": DAY}, {}, None),
        ({"ranked": True, "day": DAY}, {DAY: ""}, Unranked.FOR_FUN),
    ],
)
def test_a_game_of_format_1_keeps_its_ranking_and_its_day(game, tries, unranked):
    player = old(1, ({"game": GAME | game}, {"tries": tries})).saved
    assert player.games[0].unranked is unranked
    assert bool(player.profile.try_on(DAY)) == bool(tries)


@pytest.mark.parametrize(
    ("owed", "lines", "waits"),
    [
        ({"listed": True}, [("", 9)], True),
        ({"listed": True, "initials": ""}, [("", 9)], False),
        ({"listed": True, "initials": "ABC"}, [("ABC", 9)], False),
        ({}, [], False),
    ],
)
def test_an_owed_line_is_posted_and_waits_for_initials_if_it_never_had_them(owed, lines, waits):
    device = old(1, ({"owed": [WIN | {"credited": True, "table": "3x3"} | owed]}, {}))
    device.open()
    assert device.world.lines("3x3") == lines and device.profile.won == 0
    assert device.saved.entries == (Entry("game", "3x3", 9),) * waits


@pytest.mark.parametrize("finished", [[], ["game:lost"], ["game:9"]])
def test_an_owed_result_counts_unless_the_profile_had_taken_it(finished):
    owed = WIN | {"best": "long", "table": "long", "day": DAY}
    device = old(1, ({"owed": [owed]}, {"finished": finished}), skill=ESCAPE)
    device.open()
    profile, is_owed = device.profile, finished != ["game:9"]
    assert (profile.played, profile.won, device.streak) == (not finished, is_owed, is_owed)
    assert profile.bests == ({"long": 9} if is_owed else {})
    assert device.world.counts("long") == ({9: 1} if is_owed else {})


def test_an_owed_daily_score_is_void_if_another_game_held_the_try():
    entry = {"game_id": "game", "table": TODAY, "score": 9, "step": "signed", "initials": "ABC"}
    device = old(2, ({"entries": [entry]}, {"tries": [{"day": DAY, "game_id": "other"}]}))
    device.open()
    assert device.world.lines(TODAY) == [] and device.profile.tries == (Try(DAY),)


@pytest.mark.parametrize("host", [1, 2])
def test_each_players_match_becomes_the_households_with_the_latest_first(host):
    saves = [({"games": [MATCH | {"id": f"match {number}"}]}, {}) for number in (1, 2)]
    players = [{"name": "Ann"}, {"number": 2, "name": "Ben"}]
    household = old(2, *saves, account={"players": players, "match_host": host}).household
    assert [each.id for each in household.matches] == [f"match {host}", f"match {3 - host}"]
    assert not any(p.games for p in household.players)


def test_one_players_unfinished_deletion_is_finished_and_takes_nobody_else():
    key = digest(World(TREK).player().key, 2, length=32)
    account = {
        "players": [{"name": "Ann"}, {"number": 2, "name": "Ben"}],
        "erasure": {"id": "x", "players": [key], "tables": ["3x3"], "day": DAY},
    }
    device = old(2, ({}, {"won": 1}), ({"games": [GAME]}, {"initials": "BEN"}), account=account)
    line = {"game_id": "game", "player": key, "score": 9, "initials": "BEN"}
    device.world.storage.items["table/3x3"] = {"format": 1, "body": json.dumps({"lines": [line]})}
    device.open()
    assert [(each.name, each.profile.won) for each in device.household.players] == [("Ann", 1)]
    assert "BEN" not in device.world.storage.everything().upper()


@pytest.mark.parametrize(
    ("version", "save", "profile"),
    [
        (1, {"game": GAME}, {}),
        (2, {"games": [GAME | {"moves": "UU"}]}, {}),
        (2, {}, {"tries": [{"day": "9999-12-31"}]}),
        (2, {"entries": [{"game_id": "a", "table": "daily-x", "score": 1, "step": "signed"}]}, {}),
    ],
)
def test_a_damaged_old_account_is_left_alone_until_it_is_deleted(version, save, profile):
    device = old(version, (save, profile))
    storage, before = device.world.storage, device.world.storage.everything()
    with pytest.raises(Damaged):
        _ = device.household
    device.open()
    assert device.phase == "offer_guest" and storage.everything() == before
    device.world.handle(disabling(device))
    assert [*storage.items] == [f"saves/{device.key}"] and not device.household.players
