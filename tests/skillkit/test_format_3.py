"""Items as format version 3 stored them. Every later release must open them: never regenerate."""

import json

import msgspec
import pytest

from gridgames.alexa.household import person_id
from skillkit.storage.database import SAVES
from tests.support.clubs import code_of, joins, members
from tests.support.homes import SCORE, TABLE, TODAY, both, initials_on, told
from tests.support.playing import ESCAPE, TREK
from tests.support.released import resumed, stored_in

stored = stored_in(3)
USERS = "veteran", "friend", "family", "daily", "signing", "deleted"
pytestmark = pytest.mark.parametrize(
    "stored", ["sqlite", pytest.param("dynamodb", marks=pytest.mark.thorough)], indirect=True
)


@both
def test_every_household_is_read_with_nothing_left_out(stored, skill):
    world = stored(skill)
    for player in map(world.player, (*USERS, "marathon" if skill == TREK else "gentle")):
        (item,) = world.storage.read([SAVES + player.key]).values()
        assert json.loads(msgspec.json.encode(player.household)) == json.loads(item["body"])


@both
def test_a_veteran_keeps_their_game_record_streak_and_club(stored, skill):
    world = stored(skill)
    veteran = resumed(world, "veteran")
    profile = veteran.profile
    assert (profile.played, profile.won, profile.levels_won, veteran.streak) == (11, 11, 1, 8)
    assert world.lines(TABLE[skill]) == [("ABC", SCORE[skill])] and veteran.game.moves_made
    assert initials_on(world, TODAY) == ["ABC"] and sum(world.counts(TODAY).values()) == 2
    joins(world.player("newcomer"), code_of(veteran), "n e w")
    assert members(veteran) == ["ABC", "XYZ", "NEW"]
    veteran.say("who won the club last week")
    assert told(veteran, "league.first", name="ABC", count=36)


@both
def test_a_family_keeps_its_players_league_and_match(stored, skill):
    family = stored(skill).player("family", device="Emma")
    players = [(each.name, each.voice) for each in family.household.players]
    assert players == [("Emma", ""), ("", person_id("Tom"))]
    family.say("who won last week")
    assert told(family, "league.first", name="Emma", count=6)
    family.say("resume the match")
    assert family.game.names == ("Emma", "Granny") and family.household.wins == {"Emma": 1}


@both
def test_a_daily_and_a_score_go_on_from_where_they_were(stored, skill):
    world = stored(skill)
    daily = resumed(world, "daily")
    daily.wins()
    # TileTrek's second round had a recap. The escape has lost a life and had a hint.
    assert daily.profile.try_on("2027-03-01").points == {TREK: 4, ESCAPE: 5}[skill]
    signing = world.player("signing")
    signing.open(), signing.says("j r t", "yes")
    assert initials_on(world, {TREK: "4x4", ESCAPE: "long"}[skill]) == ["JRT"]
