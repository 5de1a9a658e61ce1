"""Matches by name, their record of wins, and initials that are asked for once."""

import json

import pytest

from skillkit.features.help import KEYPAD
from skillkit.model.commands import PlayTogether, ThisIs
from skillkit.model.screen import Browse
from tests.support.homes import both, home, initials_on, plays_the_daily, told
from tests.support.phases import WAYS_IN, player_in
from tests.support.playing import ESCAPE, TREK, World


def first_player_wins(player):
    """The others give up, or guess wrong."""
    while player.game.in_progress:
        game = player.game
        is_first = player.game.names[0] in player.last.speech.rpartition(". ")[2]
        if player.skill == ESCAPE:
            player.plays_on() if game.match.player == 0 else player.says("give up")
        elif game.trek.moves_left:
            player.say(player.next_move)
        else:
            player.guesses(game.trek.tile) if is_first else player.say("skip")
    return player.last.speech


@both
@pytest.mark.parametrize(
    ("locale", "words", "names"),
    [
        ("en-US", "sarah tom and ellie want to play", ("Sarah", "Tom", "Ellie")),
        (
            "en-US",
            "Sarah, Tom, Ellie and Uncle Bob are playing",
            ("Sarah", "Tom", "Ellie", "Uncle Bob"),
        ),
        ("en-US", "can me and grandma play", ("", "Grandma")),
        ("en-US", "tom and i would like to play a match", ("Tom", "")),
        ("en-US", "mum against dad", ("Mum", "Dad")),
        ("de-DE", "anna jonas und oma wollen spielen", ("Anna", "Jonas", "Oma")),
        ("es-ES", "ana y pablo quieren jugar", ("Ana", "Pablo")),
        ("fr-FR", "léa hugo et maman veulent jouer", ("Léa", "Hugo", "Maman")),
        ("it-IT", "luca contro giulia", ("Luca", "Giulia")),
    ],
)
def test_names_start_a_match_and_add_no_player(skill, locale, words, names):
    player = World(skill).player(locale=locale)
    player.open()
    player.say(words)
    assert player.game.names == names and player.game.players == len(names)
    assert [each.name for each in player.household.players] == [""]


@both
@pytest.mark.parametrize(
    "words",
    ["sarah and tom", "sarah and tom are playing in the garden", "sarah and tom want pizza"],
)
def test_talk_about_two_people_starts_no_match(skill, words):
    player = player_in(skill, "again")
    player.say(words)
    assert not player.household.matches


@both
def test_five_names_are_too_many(skill):
    player = player_in(skill, "again")
    player.say("sarah tom ellie ben and jack want to play")
    assert told(player, "match.size") and not player.household.matches


@both
@pytest.mark.parametrize(
    ("answers", "names", "players"),
    [
        (("two players", "yes"), ("Emma", "Mary Jane"), 2),
        (("we want to play as a family", "yes"), ("Emma", "Mary Jane"), 2),
        (("two players", "no", "grandma and emma"), ("Grandma", "Emma"), 2),
        (("three players", "mary jane", "emma", "ben"), ("Mary Jane", "Emma", "Ben"), 3),
        (("three players", "mary jane and emma", "skip"), ("Mary Jane", "Emma"), 3),
        (("four players", "skip"), (), 4),
    ],
)
def test_a_household_is_asked_who_plays_and_guests_need_no_name(skill, answers, names, players):
    emma, _ = home(skill, "Emma", "Mary Jane")
    emma.says(*answers)
    assert (emma.game.names, emma.game.players) == (names, players)


@both
def test_the_line_up_can_be_chosen_by_touch(skill):
    emma, *_ = home(skill, "Emma", "Tom", "Ben")
    emma.open()
    for command in (PlayTogether(2), ThisIs(number=3), ThisIs(number=1)):
        emma.touches(command)
    assert emma.game.names == ("Ben", "Emma")


@both
def test_calling_off_the_line_up_goes_back_to_the_game(skill):
    player = player_in(skill, "line_up")
    (game,) = player.saved.games
    player.say("cancel")
    assert player.game == game


@both
def test_wins_are_kept_by_name_and_go_with_their_player(skill):
    emma, _ = home(skill, "Emma", "Tom")
    emma.say("tom and emma want to play")
    first_player_wins(emma)
    assert told(emma, "match.won", players="Tom", count=1)
    emma.say("play again")
    first_player_wins(emma)
    assert told(emma, "match.record", name="Tom", count=2)
    emma.say("who has won the most matches")
    assert told(emma, "league.line", name="Tom", count=2)
    emma.says("remove Tom", "delete")
    assert "Tom" not in json.dumps(emma.world.storage.items)


@both
def test_a_named_player_is_asked_for_initials_once_ever(skill):
    (emma,) = home(skill, "Emma")
    emma.say("daily challenge")
    emma.wins()
    emma.says("e m w", "yes")
    plays_the_daily(emma, 1)
    assert initials_on(emma.world, "daily-2027-03-02") == ["EMW"]
    for step in WAYS_IN[skill]["initials"]:
        step(emma) if callable(step) else emma.say(step)
    assert not emma.talk.get("signing")
    assert told(emma, "post.record" if skill == TREK else "post.listed", initials="EMW")


@both
def test_initials_can_be_changed_in_the_middle_of_a_game(skill):
    player = player_in(skill, "moving")
    game = player.game
    player.says("change my initials", "j", "k l", "yes")
    assert player.profile.initials == "JKL" and player.game == game and player.phase == "moving"


@both
def test_a_match_against_someone_has_the_speaker_in_it(skill):
    emma, *_ = home(skill, "Emma", "Tom", "Ben")
    emma.say("i want a match against tom")
    assert emma.game.names == ("Emma", "Tom")


@both
def test_another_players_name_is_never_taken_for_initials(skill):
    _, ellie = home(skill, "Tom", "Ellie")
    ellie.say("daily challenge")
    ellie.wins()
    ellie.say("it's tom again")
    assert ellie.saved.name == "Tom" and ellie.household.named("Ellie").entries


@pytest.mark.parametrize(("said", "called"), [("sarah", "Sara"), ("daniela", "Daniela")])
def test_a_name_is_a_known_players_only_if_it_sounds_the_same(said, called):
    sara, _ = home(TREK, "Sara", "Daniel")
    sara.say(f"{said} and tom want to play")
    assert sara.game.names == (called, "Tom")


@both
def test_other_initials_by_touch_asks_for_letters(skill):
    player = player_in(skill, "last_initials")
    player.touches(Browse(KEYPAD))
    assert player.phase == "initials" and told(player, "phases.initials.question")
