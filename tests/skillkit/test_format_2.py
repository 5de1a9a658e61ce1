"""Items as format version 2 stored them. Every later release must open them: never regenerate."""

import pytest

from gridgames.alexa.household import person_id
from skillkit.model.game import Unranked
from tests.support.homes import TABLE, TODAY, both, disabling, initials_on, told
from tests.support.playing import ESCAPE, NOON, TREK
from tests.support.released import old_items_left, resumed, stored_in
from tiletrek.game import Marathon

stored = stored_in(2)
DAILY_SCORE = {TREK: 232, ESCAPE: 12}
each_backend = pytest.mark.parametrize(
    "stored", ["sqlite", pytest.param("dynamodb", marks=pytest.mark.thorough)], indirect=True
)


def check_what_both_games_store(world):
    veteran = resumed(world, "veteran")
    profile = veteran.profile
    assert (profile.played, profile.won, veteran.streak, profile.levels_won) == (4, 4, 1, 1)
    assert (profile.brief, profile.pace, profile.sounds) == (True, -1, True)
    assert profile.initials == "ABC"
    assert (profile.skill_level.grade, veteran.game.corrections) == (2, 1)
    assert profile.try_on("2027-03-01").score == DAILY_SCORE[world.name]
    veteran.say("daily challenge")
    assert veteran.game.unranked is Unranked.SPENT

    both = resumed(world, "both")
    assert both.game.grade == 1
    both.say("my other game")
    assert both.game.day == "2027-03-01" * (world.name == ESCAPE)
    assert both.game.moves_made and not both.game.unranked

    family = world.player("family", device="kitchen").at(NOON, speaker="Tom")
    family.open(), family.say("yes")
    players = [(p.number, p.name, p.voice, p.profile.won) for p in family.household.players]
    assert players == [(1, "Emma", "", 1), (2, "", person_id("Tom"), 0)]
    # The first of the two has had a go.
    assert len(family.game.match.guesses if world.name == TREK else family.game.match.results) == 1

    signing = world.player("signing")
    signing.open(), signing.says("j r t", "yes")
    for user in ("owed", "owed daily", "deleting", "deleted"):
        (player := world.player(user)).open()
        assert player.profile.played == player.profile.won == user.startswith("owed")
        assert player.streak == (user == "owed daily")
    assert initials_on(world, TODAY) == ["OWE", "ABC"]
    assert world.counts(TODAY) == {DAILY_SCORE[world.name]: 2}
    # The list is for `gridgames upgrade`.
    assert old_items_left(world, 2) == ["deletions"]
    assert not [line for line in world.log if line["level"] == "ERROR"]


def test_tiletrek(stored):
    world = stored(TREK)
    assert world.player("veteran").household.devices[0].zone == "Europe/London"
    assert world.lines("5x5") == [("DEL", 23)]
    marathon = resumed(world, "marathon")
    assert (marathon.game.marathon, marathon.profile.bests) == (Marathon(1, 3, 4), {"marathon": 1})
    assert resumed(world, "wraps").game.trek.path == (1, 7, 4)
    assert resumed(world, "missing").game.missing == (7,)
    (host := world.player("round")).open(), host.say("yes")
    assert host.game.match.points == (1, 0)
    check_what_both_games_store(world)
    tables = [world.lines(name) for name in ("3x3", "4x4", "5x5", "6x6", "marathon")]
    assert tables == [[("ABC", 27)], [("JRT", 20)], [("", 23)], [("XYZ", 26)], [("MAR", 1)]]


def test_prehistoric_escape(stored):
    world = stored(ESCAPE)
    assert world.player("veteran").household.devices[0].zone == "Europe/London"
    progress = resumed(world, "veteran").profile.progress
    assert (progress.stars, progress.medals) == ((3,), (("top", 2),))
    wanderer = resumed(world, "long").game
    assert (wanderer.escape.moves, wanderer.unranked) == (191, Unranked.HELPED)
    assert resumed(world, "trapped").game.told_no_escape
    (spent := world.player("told")).say("top six")
    assert spent.game.unranked is Unranked.SPENT
    (reopened := world.player("reopened")).open()
    (ended,) = reopened.saved.games
    assert ended.reopened and ended.given_up
    check_what_both_games_store(world)
    assert world.lines("short") == [("ABC", 9), ("XYZ", 11)]
    assert world.lines("long") == [("JRT", 18)] and world.counts("short") == {9: 1, 10: 1, 11: 1}


@both
@each_backend
@pytest.mark.parametrize("how", ["refused", "a lost reply", "a late write"])
def test_one_commit_replaces_the_old_items_and_pays_what_was_owed_once(stored, skill, how):
    world = stored(skill)
    player, storage = world.player("owed daily"), world.storage
    before = old_items_left(world, 2)
    storage.down, storage.is_lossy = ["commit"], how == "a lost reply"
    player.open()
    storage.down = ()
    if how == "a late write":
        assert storage.thaw() == 1
    assert (old_items_left(world, 2) == before) == (how == "refused")
    player.open()
    assert storage.thaw() == 0 and player.profile.won == 1
    assert world.counts(TODAY) == {DAILY_SCORE[skill]: 2}
    assert initials_on(world, TODAY) == ["OWE", "ABC"]
    assert old_items_left(world, 2) == [key for key in before if player.key not in key]


@both
@each_backend
@pytest.mark.parametrize("how", ["by voice", "by disabling"])
def test_an_old_account_is_deleted_with_its_lines_and_what_it_owed(stored, skill, how):
    world = stored(skill)
    before = old_items_left(world, 2)
    for user in ("veteran", "family", "owed daily"):
        player = world.player(user)
        if how == "by voice":
            player.says("delete everyone's data", "delete")
            assert told(player, "deleted.all")
        else:
            world.handle(disabling(player))
        assert not player.household.players
    assert not any(initials_on(world, TODAY)) and "ABC" not in initials_on(world, TABLE[skill])
    assert len(before) - len(old_items_left(world, 2)) == 3 + 5 + 2
