"""A household's players, and matches between them."""

import json
from datetime import timedelta

import pytest
from skillkit.storage.shelf import Item

from gridgames.alexa.envelopes import envelope
from gridgames.alexa.household import person_id
from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from prehistoric_escape import courses
from skillkit.commands import Ask
from skillkit.household import MOST_PLAYERS, key_of
from tests.support.glass import Glass
from tests.support.memory import Patchy
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, NOON, TREK, World

both = pytest.mark.parametrize("skill", SKILLS)

TODAY = "daily-2027-03-01"
NAMES = ["Ann", "Ben", "Cara", "Dev", "Eva", "Finn", "Gus", "Hugo", "Ivan"]


def account(player):
    return player.world.records.account(player.key)


def profile(player, number):
    return player.world.records.profile(key_of(player.key, number))


def posts_the_daily(player, initials):
    player.say("daily challenge")
    player.wins()
    assert "Posted!" in player.says(initials, "yes")


def family(skill, storage=None):
    """Emma by voice and Tom by name, each with a line on today's table."""
    world = World(skill, storage)
    emma, tom = world.player(speaker="Emma"), world.player(device="hall")
    emma.open()
    posts_the_daily(emma, "e m w")
    tom.says("this is Tom", "yes")
    posts_the_daily(tom, "t j w")
    return emma, tom


@both
@pytest.mark.parametrize("speaker", ["", "Emma"])
def test_someone_who_plays_alone_never_hears_of_other_players(skill, speaker):
    player, said = World(skill).player(speaker=speaker), []
    for sentence in (None, *WAYS_IN[skill]["read_back"], "yes", "help", None, "delete my data"):
        said.append(player.says(sentence) if sentence else player.open().speech)
    assert not [line for line in said if "player" in line.lower() or "yours?" in line]
    assert ("Welcome back, Emma." in " ".join(said)) == bool(speaker)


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
    assert [
        (each.initials, each.brief, each.won) for each in (profile(tom, 1), profile(tom, 2))
    ] == [
        ("EMW", False, 1),
        ("TJW", True, 1),
    ]
    assert [initials for initials, _ in tom.world.lines(TODAY)] == ["EMW", "TJW"]
    assert "player 1" in tom.says("how did we do today") and "Tom" in tom.last.speech


@both
def test_two_uncles_are_two_players(skill):
    player = World(skill).player()
    player.says("this is Uncle Bob", "yes", "this is Uncle Joe", "yes")
    assert [each.name for each in account(player).players] == ["Uncle Bob", "Uncle Joe"]


@both
@pytest.mark.parametrize(("known", "said"), [("Uncle Bob", "Bob"), ("Mary", "Mary Jane")])
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_name_that_may_be_short_or_long_for_a_known_one_is_asked_about(
    skill, known, said, answer
):
    player = World(skill).player()
    player.says(f"this is {known}", "yes", "this is Tom", "yes")
    assert player.says(f"this is {said}") == f"Do you mean {known}?"
    player.says(answer, *["yes"] * (answer == "no"))
    names = [known, "Tom", said] if answer == "no" else [known, "Tom"]
    assert [each.name for each in account(player).players] == names
    assert f"{known if answer == 'yes' else said} is playing" in player.says("who is playing")


@both
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_voice_that_gives_such_a_name_is_asked_each_thing_once(skill, answer):
    world = World(skill)
    world.player().says("this is Uncle Bob", "yes", "level one")
    bob = world.player(speaker="Bob")
    assert bob.says("this is Bob", "no").endswith("Is Bob your own name?")
    bob.says(answer, *["yes"] * (answer == "no"))
    assert [each.name for each in account(bob).players if each.name] == ["Uncle Bob", "Bob"]
    assert bool(account(bob).named("Bob").voice) == (answer == "yes")


@both
def test_a_tie_in_the_daily_is_called_one(skill):
    world = World(skill)
    posts_the_daily(world.player("first"), "e m w")
    second = world.player("second")
    second.say("daily challenge")
    second.wins()
    assert "You share place 1 of 2 players" in second.last.speech
    (_, score), *_ = world.lines(TODAY)
    assert f"Your score today is {score}." in second.says("skip", "what was my score today")


@both
def test_a_score_waits_for_its_own_players_initials(skill):
    player = World(skill).player()
    player.says("this is Sue", "yes", "daily challenge")
    player.wins()
    assert "initials" not in player.says("it's Mary Jane's turn", "yes")
    assert "needs initials" in player.says("it's Sue's turn")


@both
def test_yesterday_names_those_who_played_for_no_score(skill):
    player = World(skill).player()
    player.says(
        "this is Sue", "yes", "this is Tom", "yes", "daily challenge", "right", "give up", "yes"
    )
    said = player.world.player(now=NOON + timedelta(1)).says("how did I do yesterday")
    assert "Tom played, with no score. Nobody posted a score yesterday." in said


def test_yesterdays_scores_are_the_households_and_then_the_worlds():
    world = family(ESCAPE)[0].world
    tomorrow = world.player(now=NOON + timedelta(1), speaker="Emma")
    said = tomorrow.says("how did we do yesterday")
    assert "Yesterday: Emma, 12 moves; Tom, 12 moves. Yesterday's best: EMW, 12 moves; TJW" in said
    assert tomorrow.save.unfinished() is None
    assert "Nobody posted a score yesterday." in world.player().says("who won yesterday")


@both
def test_a_lone_player_hears_yesterdays_score_but_not_one_made_for_fun(skill):
    world = World(skill)
    posts_the_daily(world.player("early"), "e m w")
    ((_, score),) = world.lines(TODAY)
    early, late = (world.player(user, now=NOON + timedelta(1)) for user in ("early", "late"))
    assert f"Your score yesterday was {score}." in early.says("how did I do yesterday")
    late.say("yesterday's challenge")
    late.wins()
    assert late.says("how did I do yesterday").startswith("Yesterday's best:")


@both
@pytest.mark.parametrize("device", ["round", "small"])
def test_a_table_does_not_hide_the_households_own_scores(skill, device):
    world, viewport = World(skill), VIEWPORTS[device]
    posts_the_daily(world.player(), "e m w")
    ((_, score),) = world.lines(TODAY)

    def shown(days_on, *words):
        player = world.player(now=NOON + timedelta(days_on), viewport=viewport)
        player.says(*words)
        return Glass(player.last.screen, viewport).words

    assert f"Your score today is {score}." in shown(0, "what was my score today")
    assert f"Your score yesterday was {score}." in shown(1, "how did I do yesterday")
    assert "Nobody posted a score yesterday." in shown(2, "who won yesterday")
    both_lists = shown(1, "this is Sue", "yes", "yes", "this is Tom", "yes", "who won yesterday")
    assert "Sue" in both_lists and "EMW" in both_lists


@both
def test_a_title_and_yesterday_are_heard_in_german_too(skill):
    player = World(skill).player(locale="de-DE")
    assert "Oma Käthe" in player.says("ich bin Oma Käthe")
    assert "Gestern hat sich niemand" in player.says("wie war mein Ergebnis gestern")


def test_the_household_is_ranked_best_first():
    player = World(ESCAPE).player()
    player.says("this is Tom", "yes", "daily challenge", "left", "right")
    player.wins()
    slower = player.game.escape.moves
    player.says("skip", "this is Emma", "yes", "daily challenge")
    player.wins(), player.say("skip")
    assert player.says("how did we do today").startswith(
        f"Today: Emma, 12 moves; Tom, {slower} moves."
    )


@both
def test_names_never_reach_a_table_or_the_log(skill):
    _, tom = family(skill)
    tom.says("who's playing", "how did we do today")
    items = {key: item for key, item in tom.world.storage.items.items() if "account" not in key}
    for secret in ("Tom", person_id("Emma")):
        assert secret not in json.dumps([tom.world.log, items, tom.world.storage.saves])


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
    assert "Welcome back, Emma. You have a game" in player.says("yes")
    assert (player.game, player.profile, len(account(player).players)) == (game, before, 1)
    assert "yours" not in player.open().speech


@both
def test_a_request_waits_for_the_question_about_earlier_progress(skill):
    player = World(skill).player()
    player.says(*WAYS_IN[skill]["again"], "stop")
    assert "yours?" in player.at(NOON, speaker="Tom").says("daily challenge")
    assert "this first try counts" in player.says("no") and player.save.unfinished() is None


def test_a_named_player_can_add_their_voice():
    player = World(TREK).player()
    player.says("this is Emma", "yes", "this is Tom", "yes")
    assert "recognise" in player.says("remember my voice")
    player.at(NOON, speaker="Emma").open()
    player.says("this is Emma", "yes")
    assert [(each.name, bool(each.voice)) for each in account(player).players] == [
        ("Emma", True),
        ("Tom", False),
    ]
    player.say("this is Tom")
    player.at(NOON, speaker="Tom").say("remember my voice")
    assert "Welcome back, Tom" in player.world.player(speaker="Tom", device="hall").open().speech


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
    replies = [player.says(f"this is {name}", *["yes"] * (name != "Ivan")) for name in NAMES]
    assert "only 8 players" in replies[-1] and len(account(player).players) == MOST_PLAYERS
    assert "only 8 players" in player.at(NOON, speaker="Zoe").open().speech
    assert "Hello, Ivan" in player.at(NOON, speaker="").says(
        "remove Ben", "delete", "this is Ivan", "yes"
    )


@both
def test_delete_my_data_deletes_only_the_player_who_asks(skill):
    _, tom = family(skill)
    assert "Tom's games" in tom.says("delete my data") and tom.say("delete").ended
    assert [initials for initials, _ in tom.world.lines(TODAY)] == ["EMW", ""]
    assert "Tom" not in tom.world.storage.everything() and profile(tom, 1).won == 1
    assert "Welcome back, player 1" in tom.open().speech


@both
def test_a_removed_player_stays_removed_whatever_comes_late(skill):
    emma, _ = family(skill)
    zoe = emma.world.player(device="attic")
    requests = [
        zoe.say(each).request for each in ("help", "this is Zoe", "yes", *WAYS_IN[skill]["moving"])
    ]
    emma.says("remove Zoe", "delete")
    for request in requests:
        emma.world.handle(request)
    assert "has been removed" in zoe.says(zoe.next_move) and zoe.last.ended
    assert "Zoe" not in emma.world.storage.everything()
    assert not emma.world.records.save(key_of(emma.key, 3)).games


@both
@pytest.mark.parametrize("how", ["voice", "disabling", "with the list of players damaged"])
def test_deleting_everything_covers_every_player(skill, how):
    _, tom = family(skill)
    if how == "disabling":
        body = {"userInformationPersistenceStatus": "NOT_PERSISTED"}
        event = {"type": "AlexaSkillEvent.SkillDisabled", "body": body}
        tom.world.handle(envelope(event, tom.setting, None))
    else:
        if how != "voice":
            tom.world.storage.items[f"account/{tom.key}"] = Item(2, "junk")
        assert tom.says("delete everyone's data", "delete").startswith("Done")
    for secret in ("Tom", "EMW", "TJW", "person", "profile/", "account/"):
        assert secret not in tom.world.storage.everything()


def test_nobody_is_switched_while_the_game_cannot_be_saved():
    player = World(TREK, storage := Patchy()).player()
    player.says(*WAYS_IN[TREK]["moving"])
    storage.down = ["write_save"]
    assert "can't reach" in player.says("left", "this is Tom") and player.game.moves == "RDLD"


def test_a_win_begun_blind_goes_to_the_voice_that_played_it():
    emma, _ = family(TREK, storage := Patchy())
    zoe = emma.world.player(speaker="Zoe")
    zoe.open()
    storage.down = [""]
    zoe.open(), zoe.say("next level"), zoe.wins()
    storage.down = ()
    zoe.say("skip")
    assert [profile(zoe, number).levels_won for number in (1, 2, 3)] == [0, 0, 1]


def guesses(player, *are_right):
    player.plays_on()
    tile = player.game.trek.tile
    return [player.says(str(tile if right else tile % 9 + 1)) for right in are_right]


@pytest.mark.parametrize("players", ["two", "three", "four"])
def test_everyone_has_as_many_moves_and_the_first_guess_rotates(players):
    player = World(TREK).player()
    player.say(f"{players} players")
    count, firsts = player.game.players, []
    for _ in range(3):
        assert player.game.length % (2 * count) == 0
        firsts.append(player.plays_on().rpartition("Player ")[2][0])
        *secret, told = guesses(player, *[True] * count)
        assert "It was" in told and not [line for line in secret if "It was" in line]
    assert firsts == [str(n % count + 1) for n in range(3)] and "share the match" in told


def test_a_lead_that_cannot_be_caught_ends_the_match_and_sets_no_record():
    player = World(TREK).player()
    player.say("two players")
    guesses(player, True, False)
    assert "Player 1 wins the match!" in guesses(player, False, True)[-1]
    assert not [key for key in player.world.storage.items if key.startswith("table")]
    assert "Round 1" in player.says("yes") and player.profile.played == 0


def test_an_escape_match_is_on_different_courses_of_one_par_and_sets_no_record():
    player, crossed = World(ESCAPE).player(), []
    player.say("four players")
    for gives_up in (True, False, False, True):
        crossed.append(player.game.course)
        speech = player.says("give up") if gives_up else player.plays_on()
    assert len({course.board for course in crossed}) == 4 == 4 * len({c.par for c in crossed})
    assert "Player 1 didn't escape; player 2 made par" in speech
    assert "Player 2 and player 3 share the match!" in speech
    assert player.world.storage.counts == {} and player.profile.played == 0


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
    assert "match in progress" in tom.open().speech
    tom.say("yes")
    assert tom.game == emma.game and tom.phase == "match_moving"


@both
def test_a_match_is_for_two_to_four(skill):
    assert "2 to 4" in World(skill).player().says("five players")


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
    assert ann.says(*way) == "Is Bob your own name?"
    ann.says(answer, *["yes"] * (answer == "no"))
    assert [each.name for each in account(ann).players] == players
    assert account(ann).players[0].voice and profile(ann, 1).played == 1


def test_a_misheard_name_can_be_changed_without_losing_anything():
    player = World(TREK).player()
    player.says("this is Mya", "yes", *WAYS_IN[TREK]["moving"], "call me Mia", "yes")
    assert [each.name for each in account(player).players] == ["Mia"] and player.game.moves


@both
@pytest.mark.parametrize("sentence", ["resume my other game", "go back to the match"])
def test_the_match_can_be_gone_back_to_from_the_daily_and_its_score_asked(skill, sentence):
    player = World(skill).player()
    player.says("two players", "daily challenge", sentence)
    assert player.phase == "match_moving" and len(player.save.games) == 2
    assert player.says("who is winning").startswith(("Player 1 has 0", "Nobody has crossed"))


@both
@pytest.mark.parametrize("asked_first", [False, True])
def test_a_deletion_is_not_put_off_by_another_devices_move(skill, asked_first):
    kitchen = World(skill).player()
    kitchen.says(*WAYS_IN[skill]["moving"], *["delete my data"] * asked_first)
    kitchen.world.player().say("left")
    assert kitchen.says(*["delete my data"] * (not asked_first), "delete").startswith("Done")


@both
def test_a_player_can_be_picked_by_touch(skill):
    _, tom = family(skill)
    tom.with_screen().say("switch player")
    glass = Glass(tom.last.screen, tom.setting.viewport)
    assert {"Player 1", "Tom", "Cancel"} <= set(glass.labels)
    assert "Welcome back, player 1" in tom.touch(glass.press(glass.target("Player 1"))).speech


@both
def test_a_new_voice_is_shown_the_way_to_its_named_player(skill):
    _, tom = family(skill)
    assert '"switch player"' in tom.at(NOON, speaker="Tom").open().speech
    assert "Welcome back, Tom" in tom.says("switch player", "Tom", "yes")
    assert len(account(tom).players) == 2


@both
@pytest.mark.parametrize("sentence", ["it's Aunt Sue's turn", "this is Tom", "who is playing"])
def test_a_name_does_not_leave_the_match_but_she_says_what_does(skill, sentence):
    player = World(skill).player()
    assert "switch player" in player.says("this is Emma", "yes", "two players", sentence)
    assert player.phase == "match_moving" and len(account(player).players) == 1
    player.says("switch player", "Tom", "yes", "no")
    assert player.phase != "match_moving"
    player.say("resume")
    assert player.phase == "match_moving"


@both
def test_a_name_at_the_door_is_not_held_up_by_a_waiting_match(skill):
    world = World(skill)
    world.player().says("this is Emma", "yes", "two players")
    assert "Hello, Tom" in world.player().says("this is Tom", "yes")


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
    assert player.game == level and len(player.save.games) == 2
    assert "Are you sure?" in player.says("level one")


def test_how_did_i_do_after_an_escape_is_its_verdict():
    player = World(ESCAPE).player()
    player.say("level one")
    player.wins()
    assert f"escaped in {player.game.par} moves" in player.says("how did I do")


@both
@pytest.mark.parametrize("by_touch", [False, True])
def test_a_voice_that_hands_over_is_not_asked_to_give_its_progress_away(skill, by_touch):
    mary = World(skill).player(speaker="Mary").with_screen()
    mary.says(*WAYS_IN[skill]["again"], "switch to Bob")
    mary.touches(Ask.NO) if by_touch else mary.say("no")
    mary.touches(Ask.YES) if by_touch else mary.say("yes")
    assert "Hello, Bob" in mary.last.speech and "yours" not in mary.last.speech
    mary.say("yes")
    assert [each.name for each in account(mary).players] == ["", "Bob"]


@both
@pytest.mark.parametrize("sentence", ["no", "end the match"])
def test_a_match_that_is_only_on_offer_is_not_ended_unasked(skill, sentence):
    player = World(skill).player()
    player.say("two players")
    player.open()
    assert "ends the match for everyone" in player.says(sentence)
    player.say("no")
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
    assert "sure" not in player.says(sentence) and player.game == game
    assert player.says("my other game").startswith("Back to the daily challenge.")
