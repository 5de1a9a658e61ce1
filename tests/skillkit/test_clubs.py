"""Clubs across homes: codes, points, what other homes learn, and leaving."""

import json
from datetime import timedelta
from itertools import combinations
from string import ascii_uppercase

import pytest

from gridgames.skills import SKILLS
from skillkit.features.clubs import MOST_MEMBERS, WRONG_CODES_A_DAY, is_code
from skillkit.model.commands import Ask, JoinClub, Number
from skillkit.storage.clubs import CLUB_LIFE, CLUBS
from tests.support.clubs import code_of, founds, joins, members
from tests.support.homes import (
    before_the_next_commit,
    both,
    disabling,
    holds,
    home,
    plays_the_daily,
    told,
)
from tests.support.phases import player_in
from tests.support.playing import NOON, TREK, World

NOBODYS = "111111117"


@pytest.fixture(params=SKILLS)
def pair(request):
    """A founder, and a member in another home."""
    world = World(request.param)
    founder, friend = world.player("founder"), world.player("friend")
    joins(friend, founds(founder))
    assert members(friend) == ["ABC", "XYZ"]
    return founder, friend


def test_no_single_slip_turns_a_code_into_another():
    world = World(TREK)
    for code in (founds(world.player(str(number))) for number in range(5)):
        wrong = {code[:at] + digit + code[at + 1 :] for at in range(9) for digit in "0123456789"}
        for one, other in combinations(range(9), 2):
            digits = [*code]
            digits[one], digits[other] = digits[other], digits[one]
            wrong.add("".join(digits))
        assert [each for each in wrong if is_code(each)] == [code]


@pytest.mark.parametrize(
    ("locale", "answers"),
    [
        ("en-US", ["join club one one one one one one one one seven"]),
        ("en-US", ["join a club", "111 111 117"]),
        ("en-US", ["join a club", "one one one", "triple one", "a hundred and seventeen"]),
        ("en-US", ["join a club", "one one two", "no", "it's 111111117"]),
        ("de-DE", ["club beitreten", "eins eins eins eins eins eins eins eins sieben"]),
        ("es-ES", ["unirme al club uno uno uno uno uno uno uno uno siete"]),
        ("fr-FR", ["rejoindre un club", "cent onze", "cent onze", "un un sept"]),
        ("fr-FR", ["rejoindre le club un un un un un un un un sept"]),
        ("en-US", ["join a club", "one won one", "1, 1, 1", "one one seven please"]),
        ("it-IT", ["entra in un club", "uno uno uno uno uno uno uno uno sette"]),
    ],
)
def test_a_code_is_heard_however_it_is_grouped_and_is_read_back(locale, answers):
    player = World(TREK).player(locale=locale).having(initials="ABC")
    player.says(*answers)
    assert told(player, "phases.join_club.question", code="111, 111, 117")


@both
def test_a_code_can_be_keyed_in(skill):
    world = World(skill)
    code, friend = founds(world.player("founder")), world.player().having(initials="XYZ")
    friend.open()
    for command in (JoinClub(), Number(int(code)), Ask.YES):
        friend.touches(command)
    assert members(friend) == ["ABC", "XYZ"]


@pytest.mark.parametrize("answer", ["no", "i think so maybe", "stop"])
def test_only_a_plain_yes_joins(answer):
    world = World(TREK)
    founder, friend = world.player("founder"), world.player().having(initials="XYZ")
    friend.says(f"join club {founds(founder)}", answer)
    assert members(founder) == ["ABC"]


def test_guessing_is_limited_by_the_day_even_through_a_deletion_but_slips_are_free():
    world = World(TREK)
    code, guesser = founds(world.player("founder")), world.player()
    for _ in range(WRONG_CODES_A_DAY + 1):
        joins(guesser, "111111118")
        assert told(guesser, "club.not_a_code")
    for _ in range(WRONG_CODES_A_DAY):
        joins(guesser, NOBODYS)
        assert told(guesser, "club.unknown_code")
    guesser.says("delete my data", "delete")
    joins(guesser, code)
    assert told(guesser, "club.too_many_tries")
    joins(guesser.at(NOON + timedelta(1)), code)
    assert told(guesser, "club.joined")


@pytest.mark.parametrize(("days", "works"), [(7, True), (8, False)])
def test_a_code_lapses_after_a_week_and_asking_gives_another(days, works):
    world = World(TREK)
    founder, later = world.player("founder"), NOON + timedelta(days)
    code, friend = founds(founder), world.player(now=later)
    joins(friend, code)
    assert told(friend, "club.joined" if works else "club.unknown_code")
    assert (code_of(founder.at(later)) == code) is works


def test_any_member_can_replace_the_code(pair):
    founder, friend = pair
    old, third = code_of(founder), founder.world.player("third")
    friend.say("new club code")
    joins(third, old, "j k l")
    assert told(third, "club.unknown_code")
    joins(third, code_of(founder), "j k l")
    assert len(members(founder)) == 3


def test_a_daily_gives_its_points_to_the_club_and_says_where_they_put_the_player(pair):
    founder, friend = pair
    plays_the_daily(founder, 0), plays_the_daily(founder, 1)
    ending = plays_the_daily(friend, 1)
    assert holds(ending, friend, "club.position")
    assert holds(ending, friend, "league.behind", name="ABC", count=6)
    friend.say("how is my club doing")
    assert told(friend, "league.first", name="ABC", count=6)
    assert told(friend, "league.first", name="ABC", count=12)


@both
def test_a_club_holds_no_name_route_or_answer(skill):
    (emma,) = home(skill, "Emma")
    founds(emma)
    plays_the_daily(emma)
    (item,) = (each for key, each in emma.world.shared.items() if key.startswith(CLUBS))
    assert json.loads(item["body"])["members"] == [
        {"player": emma.saved.id, "initials": "ABC", "points": {"2027-03-01": 6}}
    ]


def test_a_player_has_one_club(pair):
    founder, friend = pair
    joins(friend, founds(founder.world.player("other")))
    assert told(friend, "club.only_one")
    friend.say("start a club")
    assert told(friend, "club.has_one") and members(friend) == ["ABC", "XYZ"]


def test_two_who_race_for_the_last_place_do_not_both_get_it():
    world = World(TREK)
    founder = world.player("founder")
    code = founds(founder)
    for number in range(MOST_MEMBERS - 2):
        joins(world.player(str(number)).having(initials=f"XY{ascii_uppercase[number]}"), code)
    slow = world.player("slow").having(initials="SLO")
    slow.say(f"join club {code}")
    before_the_next_commit(world.storage, lambda: joins(world.player("quick"), code, "q r s"))
    slow.say("yes")
    assert told(slow, "club.full") and members(founder)[MOST_MEMBERS - 1 :] == ["QRS"]


def test_the_next_member_leads_once_the_founder_leaves_and_an_empty_club_goes(pair):
    founder, friend = pair
    founder.says("leave my club", "yes")
    assert members(friend) == ["XYZ"]
    friend.says("leave my club", "yes")
    assert not [key for key in founder.world.shared if key.startswith(CLUBS)]


def test_only_the_founder_removes_a_member_who_cannot_come_back_with_the_code(pair):
    founder, friend = pair
    code = code_of(founder)
    friend.say("remove a b c from my club")
    assert told(friend, "club.founder_only")
    founder.says("remove x y z from my club", "yes")
    assert holds(plays_the_daily(friend), friend, "club.removed")
    joins(friend, code)
    assert told(friend, "club.unknown_code") and members(founder) == ["ABC"]


@pytest.mark.parametrize("how", ["delete my data", "remove Tom", "disabling"])
def test_deleting_a_player_takes_them_out(pair, how):
    founder, friend = pair
    if how == "remove Tom":
        friend.says("this is Tom", "yes", "yes", "this is Ben", "yes")
    friend.world.handle(disabling(friend)) if how == "disabling" else friend.says(how, "delete")
    assert members(founder) == ["ABC"] and "XYZ" not in json.dumps(founder.world.storage.items)


def test_an_idle_club_expires(pair):
    founder, _ = pair
    founder.at(NOON + CLUB_LIFE).say("how is my club doing")
    assert told(founder, "club.lapsed") and not founder.saved.club


@pytest.mark.parametrize("item", [{"format": 3, "body": "["}, {"format": 9, "body": "{}"}])
def test_a_club_that_cannot_be_read_is_left_alone_and_stops_no_game(pair, item):
    founder, _ = pair
    key = CLUBS + founder.saved.club
    founder.world.storage.items[key] = item
    assert holds(plays_the_daily(founder), founder, "club.unreadable")
    founder.say("start a club")
    assert founder.world.storage.items[key] == item and CLUBS + founder.saved.club == key
    assert founder.profile.tries[0].points == 6


@both
@pytest.mark.parametrize("words", ["challenge my sister", "start a club"])
def test_a_wish_to_challenge_someone_makes_a_club_and_leaves_the_game_where_it_was(skill, words):
    player = player_in(skill, "moving")
    game = player.game
    player.says(words, "a b c", "yes")
    assert told(player, "club.code") and player.game == game and not player.household.matches


@both
def test_a_result_is_shared_on_a_card(skill):
    player = World(skill).player()
    plays_the_daily(player)
    card = player.say("share my result").response["response"]["card"]
    assert holds(card["content"], player, "league.points", count=6)


def test_no_two_members_have_the_same_initials(pair):
    founder, friend = pair
    twin = founder.world.player("twin")
    joins(twin, code_of(founder), "a b c")
    assert told(twin, "club.initials_taken", initials="ABC")
    twin.says("a b d", "yes", "yes")
    friend.says("change my initials", "a b d", "yes", "who is in my club")
    assert members(founder) == ["ABC", "XYZ", "ABD"] and told(friend, "club.members", founder="ABC")


def test_a_daily_under_way_is_not_yet_a_score_of_nought(pair):
    founder, friend = pair
    friend.say("daily challenge")
    friend.says(friend.next_move, "how is my club doing")
    assert not holds(plays_the_daily(founder), founder, "club.position")


@pytest.mark.parametrize("words", ["who won the club last week", "who won last week"])
def test_last_weeks_table_can_be_asked_for(pair, words):
    founder, friend = pair
    plays_the_daily(founder, 0), plays_the_daily(friend, 7)
    friend.say(words)
    assert told(friend, "league.first", name="ABC", count=6) and "XYZ" not in friend.last.speech


def test_deletion_warns_of_the_club(pair):
    pair[1].say("delete my data")
    assert told(pair[1], "club.deletion")
