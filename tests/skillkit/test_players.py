"""A household's players, and matches between them."""

import json
import re
from datetime import timedelta

import pytest

from gridgames.alexa.household import person_id
from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from prehistoric_escape import courses
from skillkit.model.commands import Ask
from skillkit.model.household import MOST_PLAYERS
from skillkit.speech.catalogue import voice_of
from tests.support.glass import Glass
from tests.support.homes import TODAY, both, family, initials_on, names, posts_the_daily, told
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, NOON, TREK, World

NAMES = ["Ann", "Ben", "Cara", "Dev", "Eva", "Finn", "Gus", "Hugo", "Ivan"]


@both
@pytest.mark.parametrize("speaker", ["", "Emma"])
def test_someone_who_plays_alone_never_hears_of_other_players(skill, speaker):
    player, said = World(skill).player(speaker=speaker), []
    for sentence in (None, *WAYS_IN[skill]["read_back"], "yes", "help", None, "delete my data"):
        said.append(player.says(sentence) if sentence else player.open().speech)
        assert player.phase not in ("is_it_yours", "own_name", "delete_all")
        assert not any(told(player, f"household.{key}") for key in ("playing", "others", "alone"))
    assert not [line for line in said if "player" in line.lower()]
    assert ("Emma" in " ".join(said)) == bool(speaker)


@both
def test_a_voice_is_greeted_through_alexa_and_its_name_is_never_learned(skill):
    player = World(skill).player(speaker="Emma").with_screen()
    ssml = player.open().ssml
    assert f'<alexa:name type="first" personId="{person_id("Emma")}"/>' in ssml
    assert "Emma" not in ssml + player.world.storage.everything()


@both
def test_each_player_has_their_own_try_progress_initials_and_settings(skill):
    _, tom = family(skill)
    tom.say("brief mode")
    kept = [(p.profile.initials, p.profile.brief, p.profile.won) for p in tom.household.players]
    assert kept == [("EMW", False, 1), ("TJW", True, 1)]
    assert initials_on(tom.world, TODAY) == ["TJW", "EMW"]
    assert "player 1" in tom.says("how did we do today") and "Tom" in tom.last.speech


@both
def test_two_uncles_are_two_players(skill):
    player = World(skill).player()
    player.says("this is Uncle Bob", "yes", "this is Uncle Joe", "yes")
    assert names(player) == ["Uncle Bob", "Uncle Joe"]


@both
@pytest.mark.parametrize(("known", "said"), [("Uncle Bob", "Bob"), ("Mary", "Mary Jane")])
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_name_that_may_be_short_or_long_for_a_known_one_is_asked_about(
    skill, known, said, answer
):
    player = World(skill).player()
    player.says(f"this is {known}", "yes", "this is Tom", "yes")
    player.say(f"this is {said}")
    assert told(player, "phases.namesake.question", known=known)
    player.says(answer, *["yes"] * (answer == "no"))
    assert names(player) == [known, "Tom", *[said] * (answer == "no")]
    assert player.saved.name == (known if answer == "yes" else said)


@both
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_voice_that_gives_such_a_name_is_asked_each_thing_once(skill, answer):
    world = World(skill)
    world.player().says("this is Uncle Bob", "yes", "level one")
    bob = world.player(speaker="Bob")
    bob.says("this is Bob", "no")
    assert bob.phase == "is_it_you"
    bob.says(answer, *["yes"] * (answer == "no"))
    assert [each.name for each in bob.household.players if each.name] == ["Uncle Bob", "Bob"]
    assert bool(bob.household.named("Bob").voice) == (answer == "yes")


@both
def test_a_tie_in_the_daily_is_called_one(skill):
    world = World(skill)
    posts_the_daily(world.player("first"), "e m w")
    second = world.player("second")
    second.say("daily challenge")
    second.wins()
    assert told(second, "daily.rank_shared", rank=1, count=2)
    second.says("skip", "what was my score today")
    assert told(second, "household.own") and told(second, "league.points", count=6)


@both
def test_yesterday_names_those_who_played_for_no_score(skill):
    player = World(skill).player()
    player.says(
        "this is Sue", "yes", "this is Tom", "yes", "daily challenge", "right", "give up", "yes"
    )
    player.at(NOON + timedelta(1)).say("how did I do yesterday")
    assert told(player, "household.line", name="Tom") and told(player, "league.points", count=0)
    assert told(player, "scores.none_yesterday")


def test_yesterdays_scores_are_the_households_and_then_the_worlds():
    world = family(ESCAPE)[0].world
    tomorrow = world.player(now=NOON + timedelta(1), speaker="Emma")
    said = tomorrow.says("how did we do yesterday")
    assert re.search("Emma.*12.*Tom.*12.*TJW.*12.*EMW", said)
    assert tomorrow.saved.unfinished() is None
    (today := world.player()).say("who won yesterday")
    assert told(today, "scores.none_yesterday")


@both
def test_a_lone_player_hears_yesterdays_score_but_not_one_made_for_fun(skill):
    world = World(skill)
    posts_the_daily(world.player("early"), "e m w")
    early, late = (world.player(user, now=NOON + timedelta(1)) for user in ("early", "late"))
    early.say("how did I do yesterday")
    assert told(early, "household.own") and told(early, "league.points", count=6)
    late.say("yesterday's challenge")
    late.wins()
    assert "EMW" in late.says("how did I do yesterday")
    assert not told(late, "league.points", count=6)


@both
@pytest.mark.parametrize("device", ["round", "small"])
def test_a_table_does_not_hide_the_households_own_scores(skill, device):
    world, viewport = World(skill), VIEWPORTS[device]
    posts_the_daily(world.player(), "e m w")

    def shown(days_on, *words):
        player = world.player(now=NOON + timedelta(days_on), viewport=viewport)
        player.says(*words)
        return Glass(player.last.screen, viewport).words

    text = voice_of(SKILLS[skill].package, "en").text
    assert text("league.points", count=6) in shown(0, "what was my score today")
    assert text("league.points", count=6) in shown(1, "how did I do yesterday")
    assert text("scores.none_yesterday") in shown(2, "who won yesterday")
    both_lists = shown(1, "this is Sue", "yes", "yes", "this is Tom", "yes", "who won yesterday")
    assert "Sue" in both_lists and "EMW" in both_lists


@both
@pytest.mark.translated
def test_a_title_and_yesterday_are_heard_in_german_too(skill):
    player = World(skill).player(locale="de-DE")
    assert "Oma Käthe" in player.says("ich bin Oma Käthe")
    player.say("wie war mein Ergebnis gestern")
    assert told(player, "scores.none_yesterday")


def test_the_household_is_ranked_best_first():
    player = World(ESCAPE).player()
    player.says("this is Tom", "yes", "daily challenge", "left", "right")
    player.wins()
    slower = player.game.escape.moves
    player.says("skip", "this is Emma", "yes", "daily challenge")
    player.wins(), player.say("skip")
    assert re.search(f"Emma.*12.*Tom.*{slower}", player.says("how did we do today"))


@both
def test_names_never_reach_a_table_or_the_log(skill):
    _, tom = family(skill)
    tom.says("who's playing", "how did we do today")
    items = {key: item for key, item in tom.world.storage.items.items() if "saves/" not in key}
    for secret in ("Tom", person_id("Emma")):
        assert secret not in json.dumps([tom.world.log, items])


@both
@pytest.mark.parametrize("claim", ["voice", "name"])
def test_the_first_player_keeps_everything_on_taking_a_name_or_a_voice(skill, claim):
    player = World(skill).player()
    player.says(*WAYS_IN[skill]["read_back"], "yes", *WAYS_IN[skill]["moving"])
    game, before = player.game, player.profile
    if claim == "voice":
        player.at(NOON, speaker="Emma").open()
    else:
        player.says("this is Emma", "yes")
    assert "Emma" in player.says("yes") and player.phase == "resume"
    assert (player.game, player.profile, len(player.household.players)) == (game, before, 1)
    player.open()
    assert player.phase == "resume"


@both
def test_a_request_waits_for_the_question_about_earlier_progress(skill):
    player = World(skill).player()
    player.says(*WAYS_IN[skill]["again"], "stop")
    player.at(NOON, speaker="Tom").say("daily challenge")
    assert player.phase == "is_it_yours"
    player.say("no")
    assert player.game.day and player.saved.number == 2
    assert player.household.numbered(1).unfinished() is None


def test_a_named_player_can_add_their_voice():
    player = World(TREK).player()
    player.says("this is Emma", "yes", "this is Tom", "yes")
    player.say("remember my voice")
    assert told(player, "household.unknown_voice")
    player.at(NOON, speaker="Emma").open()
    player.says("this is Emma", "yes")
    assert [(each.name, bool(each.voice)) for each in player.household.players] == [
        ("Emma", True),
        ("Tom", False),
    ]
    player.say("this is Tom")
    player.at(NOON, speaker="Tom").says("remember my voice", "yes")
    assert player.household.with_voice(person_id("Tom")).name == "Tom"


@both
def test_a_late_touch_continues_the_game_of_whoever_played_there(skill):
    emma, _ = family(skill)
    emma.at(NOON, speaker="Zoe").open()
    emma.says(*WAYS_IN[skill]["moving"])
    made = emma.with_screen().game.moves_made
    emma.close("EXCEEDED_MAX_REPROMPTS")
    emma.touch(["Move", "left"])
    assert emma.game.moves_made > made


def test_there_is_room_for_eight():
    player = World(TREK).player()
    for name in NAMES:
        player.says(f"this is {name}", *["yes"] * (name != "Ivan"))
    assert told(player, "household.full") and len(player.household.players) == MOST_PLAYERS
    player.at(NOON, speaker="Zoe").open()
    assert told(player, "household.full")
    player.at(NOON, speaker="").says("remove Ben", "delete", "this is Ivan", "yes")
    assert names(player) == ["Ann", "Ivan", *NAMES[2:-1]]


def test_an_escape_match_is_on_different_courses_of_one_par_and_sets_no_record():
    player, crossed = World(ESCAPE).player(), []
    player.say("four players")
    for gives_up in (True, False, False, True):
        crossed.append(player.game.course)
        player.says("give up") if gives_up else player.plays_on()
    assert len({course.board for course in crossed}) == 4 == 4 * len({c.par for c in crossed})
    assert told(player, "match.won", players="player 2 and player 3")
    assert [*player.world.storage.items] == [f"saves/{player.key}"] and player.profile.played == 0


def test_a_match_gives_away_no_daily_course_of_the_weeks_around_it():
    for day in range(0, 735, 49):
        near = NOON.date().fromordinal(NOON.toordinal() + day)
        soon = {courses.daily(near.fromordinal(near.toordinal() + n)) for n in range(-28, 29)}
        assert not soon & set(map(courses.numbered, courses.equally_hard(4, day, near)))


@both
def test_a_match_survives_a_dropped_conversation_whoever_opens_the_next(skill):
    emma, tom = family(skill)
    emma.says("three players")
    emma.say(emma.next_move)
    tom.open()
    assert tom.phase == "resume_match"
    tom.say("yes")
    assert tom.game == emma.game and tom.phase == "match_moving"


@both
def test_a_match_is_for_two_to_four(skill):
    (player := World(skill).player()).say("five players")
    assert told(player, "match.size") and not player.household.matches


@both
def test_naming_whose_turn_it_is_does_not_leave_the_match(skill):
    emma, _ = family(skill)
    emma.says("two players", "player two")
    assert emma.phase == "match_moving"


@pytest.mark.parametrize("way", [("switch to Bob",), ("switch player", "Bob")])
@pytest.mark.parametrize(("answer", "players"), [("no", ["", "Bob"]), ("yes", ["Bob"])])
def test_a_voice_takes_a_name_only_if_it_is_the_speakers_own(way, answer, players):
    ann = World(TREK).player(speaker="Ann")
    ann.says(*WAYS_IN[TREK]["again"])
    ann.says(*way)
    assert told(ann, "phases.is_it_you.question", name="Bob")
    ann.says(answer, *["yes"] * (answer == "no"))
    assert names(ann) == players
    assert ann.household.players[0].voice and ann.household.numbered(1).profile.played == 1


def test_a_misheard_name_can_be_changed_without_losing_anything():
    player = World(TREK).player()
    player.says("this is Mya", "yes", *WAYS_IN[TREK]["moving"], "call me Mia", "yes")
    assert names(player) == ["Mia"] and player.game.moves


@both
@pytest.mark.parametrize("sentence", ["resume my other game", "go back to the match"])
def test_the_match_can_be_gone_back_to_from_the_daily_and_its_score_asked(skill, sentence):
    player = World(skill).player()
    player.says("two players", "daily challenge", sentence)
    assert player.phase == "match_moving" and player.saved.unfinished(daily=True)
    player.say("who is winning")
    standings = "match.has" if skill == TREK else "match.no_results"
    assert told(player, standings, player="player 1", count=0)


@both
def test_a_player_can_be_picked_by_touch(skill):
    _, tom = family(skill)
    tom.with_screen().say("switch player")
    glass = Glass(tom.last.screen, tom.setting.viewport)
    assert {"Player 1", "Tom", "Cancel"} <= set(glass.labels)
    tom.touch(glass.press(glass.target("Player 1")))
    assert tom.saved.number == 1


@both
def test_a_new_voice_is_asked_its_name_and_so_finds_its_player(skill):
    _, tom = family(skill)
    tom.at(NOON, speaker="Tom").open()
    assert tom.phase == "own_name"
    tom.says("Tom", "yes")
    assert names(tom) == ["", "Tom"] and tom.saved.voice and tom.profile.won == 1


@both
@pytest.mark.parametrize("sentence", ["it's Aunt Sue's turn", "this is Tom", "who is playing"])
def test_a_name_does_not_leave_the_match_but_she_says_what_does(skill, sentence):
    player = World(skill).player()
    player.says("this is Emma", "yes", "two players", sentence)
    assert told(player, "match.to_leave")
    assert player.phase == "match_moving" and len(player.household.players) == 1
    player.says("switch player", "Tom", "yes", "no")
    assert player.phase != "match_moving"
    player.say("resume")
    assert player.phase == "match_moving"


@both
def test_a_name_at_the_door_is_not_held_up_by_a_waiting_match(skill):
    world = World(skill)
    world.player().says("this is Emma", "yes", "two players")
    (player := world.player()).says("this is Tom", "yes")
    assert player.saved.name == "Tom"


@both
def test_the_score_of_a_match_is_its_standings(skill):
    player = World(skill).player()
    player.says("two players", *["give up"] * (skill == ESCAPE))
    standings = player.says("who's winning").split(".")[0]
    assert "Player 1" in standings and player.says("what's the score").startswith(standings)


@both
@pytest.mark.parametrize("sentence", ["level one", "go back to level one", "other game"])
def test_a_level_that_was_kept_for_later_is_resumed_by_its_name(skill, sentence):
    player = World(skill).player()
    player.say("level one")
    player.say(player.next_move)
    level = player.game
    player.says("daily challenge", sentence)
    assert player.game == level and len(player.saved.games) == 2
    player.say("level one")
    assert player.phase == "abandon"


def test_how_did_i_do_after_an_escape_is_its_verdict():
    player = World(ESCAPE).player()
    player.say("level one")
    player.wins()
    assert str(player.game.par) in player.says("how did I do") and not told(player, "stats.games")


@both
@pytest.mark.parametrize("by_touch", [False, True])
def test_a_voice_that_hands_over_is_not_asked_to_give_its_progress_away(skill, by_touch):
    mary = World(skill).player(speaker="Mary").with_screen()
    mary.says(*WAYS_IN[skill]["again"], "switch to Bob")
    mary.touches(Ask.NO) if by_touch else mary.say("no")
    mary.touches(Ask.YES) if by_touch else mary.say("yes")
    assert mary.saved.name == "Bob" and mary.phase != "is_it_yours"
    mary.say("yes")
    assert names(mary) == ["", "Bob"]


@both
@pytest.mark.parametrize("sentences", [["no"], ["end the match", "no"]])
def test_a_match_that_is_only_on_offer_is_not_ended_unasked(skill, sentences):
    player = World(skill).player()
    player.say("two players")
    player.open()
    player.says(*sentences, "back to the match")
    assert player.phase == "match_moving"


@both
@pytest.mark.parametrize(
    ("start", "sentence"), [("two players", "back to the match"), ("level one", "back to my level")]
)
def test_going_back_to_the_game_in_hand_stays_in_it(skill, start, sentence):
    player = World(skill).player()
    player.says("daily challenge", start)
    player.say(player.next_move)
    game = player.game
    player.say(sentence)
    assert player.phase.endswith("moving") and player.game == game
    player.say("my other game")
    assert player.game.day and told(player, "daily.resumed")


@both
def test_asking_to_end_a_match_that_is_on_offer_ends_it_once_agreed(skill):
    player = World(skill).player()
    player.say("two players"), player.open(), player.says("end the match")
    assert player.phase == "abandon"
    player.say("yes")
    assert not player.household.unfinished_match
