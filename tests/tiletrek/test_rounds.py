"""The daily challenge and the match, which are played in rounds."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from gridgames.models import RAW_INTENT, RAW_SLOT
from gridgames.skills import SKILLS
from skillkit.model.commands import Ask, Listen, Listening
from skillkit.model.game import Unranked
from skillkit.model.request import Heard, Word
from skillkit.speech.catalogue import voice_of
from tests.support.homes import TODAY, told
from tests.support.languages import each_language
from tests.support.playing import NOON, TREK, World
from tests.support.released import resumed, stored_in
from tiletrek.game import Game, Match, Scorecard
from tiletrek.modes import daily

DAY = str(NOON.date())
stored = stored_in(2)


@pytest.fixture
def player():
    player = World(TREK).player()
    player.say("daily challenge")
    return player


def names_the_tile(player, is_right=True):
    player.plays_on()
    tile = player.game.trek.tile
    player.guesses(tile if is_right else tile % 9 + 1)


def plays_a_round(player, tile=True, total=True):
    names_the_tile(player, tile)
    trek = player.game.trek
    player.guesses(trek.score + (not total))
    return trek


def points(player):
    return player.game.scorecard.points


def test_each_round_is_harder_and_she_moves_last():
    for day in (NOON.date() + timedelta(n) for n in range(100)):
        sizes, lengths = zip(*(daily.settings_on(day, n) for n in range(3)), strict=True)
        assert sizes[0] < sizes[1] < sizes[2] and lengths[0] < lengths[1] < lengths[2]
        assert not any(length % 2 for length in lengths)


@pytest.mark.parametrize("tile", [True, False])
@pytest.mark.parametrize("total", [True, False])
def test_the_tile_and_the_sum_earn_a_point_each_and_no_round_is_called_a_win(player, tile, total):
    for number in (1, 2, 3):
        assert told(player, "round.begins", round=number, length=player.game.length)
        plays_a_round(player, tile, total)
        assert points(player) == number * (tile + total)
        assert not told(player, "score.wrong") and not told(player, "tile.right")
    assert told(player, "round.total") and player.profile.longest_streak == 1
    assert (player.profile.played, player.profile.won) == (1, tile or total)
    assert player.world.counts(TODAY) == {points(player): 1} and player.profile.bests == {}


def test_everyone_has_the_same_settings_and_their_own_moves():
    world, games = World(TREK), []
    for n in range(8):
        (player := world.player(f"player {n}")).say("daily challenge")
        games.append([plays_a_round(player) for _ in range(3)])
    assert len({tuple((trek.grid, trek.length) for trek in game) for game in games}) == 1
    assert len({tuple(trek.moves for trek in game) for game in games}) == len(games)


def test_leaving_and_starting_again_does_not_change_her_moves():
    player, seeds = World(TREK, seed=None).player(), set()
    for _ in range(3):
        player.says("daily challenge", "give up", "stop", "ask tile trek for the daily challenge")
        seeds.add(player.game.seed)
    assert len(seeds) == 1 and not player.game.unranked


def test_a_later_round_with_no_move_yet_is_no_fresh_try(player):
    plays_a_round(player)
    player.says("start over")
    assert player.phase == "abandon_daily"
    player.say("yes")
    assert player.game.unranked is Unranked.SPENT


def test_a_recap_costs_its_own_round_and_not_the_day(player):
    player.says(player.next_move, "recap")
    assert told(player, "stake.round")
    player.says("yes", "recap")
    assert told(player, "recap.moves")
    plays_a_round(player)
    assert points(player) == 0
    player.wins()
    assert not player.game.unranked and player.world.counts(TODAY) == {4: 1}


def test_a_recap_after_the_tile_costs_only_the_sum(player):
    names_the_tile(player)
    player.say("recap")
    assert told(player, "stake.sum")
    player.say("yes")
    player.guesses(player.game.trek.score)
    assert points(player) == 1


def test_a_pass_at_the_tile_goes_on_to_the_next_round(player):
    player.plays_on()
    player.touches(Ask.SKIP)
    assert told(player, "stake.round")
    player.say("yes")
    assert (player.phase, player.game.scorecard) == ("moving", Scorecard(1, 0, 4))


@pytest.mark.parametrize("moves", [0, 1])
def test_every_round_can_be_passed_before_its_moves_are_over(player, moves):
    player.with_screen()
    for number in range(3):
        assert player.game.scorecard.round == number and not told(player, "round.may_pass")
        for _ in range(moves):
            player.say(player.next_move)
        game = player.game
        player.say("I want to skip this one")
        assert told(player, "stake.round") and player.game == game
        player.say("yes")
        assert not told(player, "start.daily")
    assert told(player, "round.total") and player.world.counts(TODAY) == {0: 1}


def test_a_pass_keeps_the_points_of_the_other_rounds(player):
    plays_a_round(player)
    player.says(player.next_move, "skip", "yes", "stop", "open tile trek", "yes")
    plays_a_round(player)
    assert player.world.counts(TODAY) == {4: 1}


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("second", [True, False])
def test_only_a_second_round_that_earns_nothing_brings_word_of_passing(player, first, second):
    for tile, is_told in ((first, False), (second, not second), (False, False)):
        plays_a_round(player, tile, total=False)
        assert told(player, "round.may_pass") == is_told


@pytest.mark.parametrize("words", ["this is too hard", "gentle dailies"])
def test_a_player_who_finds_it_hard_is_told_what_would_help_now(player, words):
    game = player.game
    player.say(words)
    assert told(player, "round.may_pass") and player.game == game
    assert told(player, "round.same_for_all") == (words == "gentle dailies")
    player.says("give up", words)
    assert told(player, "puzzle.too_hard") and not told(player, "round.may_pass")


def test_giving_up_keeps_the_points_so_far(player):
    plays_a_round(player)
    player.says("give up", "yes")
    assert not player.game.in_progress and player.world.counts(TODAY) == {2: 1}


def test_a_missed_tile_is_not_called_found_on_resuming(player):
    names_the_tile(player, is_right=False)
    player.says("stop", "open tile trek", "yes")
    assert player.phase == "sum" and told(player, "ended_on", tile=player.game.trek.tile)
    assert not told(player, "resume.scoring")


def test_a_correction_changes_no_answer_that_was_told(player):
    names_the_tile(player, is_right=False)
    game = player.game
    player.say(f"no I said {game.trek.tile}")
    assert told(player, "heard.guess_stands") and player.game == game
    player.says("skip", f"no I said {game.trek.score}")
    assert points(player) == 0


@pytest.mark.parametrize("game", ["daily challenge", "two players", "marathon"])
def test_a_trek_is_explained_once_it_is_over_and_until_the_next_has_a_move(game):
    player = World(TREK).player()
    player.say(game)
    player.plays_on()
    ended = player.game.trek
    player.say("explain")
    assert told(player, "secret.path")
    player.guesses(ended.tile)
    if player.phase == "sum":
        player.say("explain")
        assert told(player, "secret.path")
        player.say("skip")
    player.say("explain")
    assert told(player, "explain.step", way=ended.moves[-1], tile=ended.tile)
    player.says(player.next_move, "explain")
    assert told(player, "secret.path")


@pytest.mark.parametrize("card", [Scorecard(3), Scorecard(0, 3), Scorecard(1, -1)])
def test_a_scorecard_that_play_could_not_reach_is_refused(player, card):
    with pytest.raises(ValueError, match="could not have led"):
        daily.MODE.check(replace(player.game, scorecard=card))


@pytest.mark.parametrize("unranked", [None, Unranked.SPENT, Unranked.PAST])
def test_a_daily_of_the_old_rule_goes_on_as_an_ordinary_game(unranked):
    old = Game("old", "daily", 6, 11, 7, "DD", day=DAY, unranked=unranked)
    new = old.upgraded()
    assert (new.mode, new.day, new.trek) == ("classic", "", old.trek)
    assert bool(new.unranked) == bool(unranked)


@pytest.mark.parametrize("stored", ["sqlite"], indirect=True)
def test_an_old_daily_and_the_game_beside_it_can_both_be_finished_and_the_day_played(stored):
    player = resumed(stored(TREK), "both")
    for _ in range(2):
        player.wins()
        player.says("skip", "resume my other game")
    assert player.profile.won == 2 and not player.saved.unfinished()
    player.say("daily challenge")
    assert player.game.is_untouched


def test_a_guess_in_a_match_of_the_old_rule_earns_its_point():
    old = Game("old", "match", 3, 2, 7, "RD", match=Match((1, 0, 0), 1, (5, 4)))
    assert old.upgraded().match == Match((1, 1, 0), 1, (5, 4))


@pytest.mark.parametrize("count", [2, 3, 4])
def test_in_a_match_nobody_is_asked_about_a_path_that_another_has_played(count):
    player = World(TREK).player()
    player.say(f"{count} players")
    for number in range(3):
        treks, order = [], []
        for _ in range(count):
            order.append(player.game.match.player)
            player.plays_on()
            treks.append(player.game.trek)
            player.guesses(treks[-1].tile)
        assert order == [(number + n) % count for n in range(count)]
        assert len({trek.grid.start for trek in treks}) == count
        # A corner has two ways out, so nobody has the easier start.
        assert {len(replace(trek, moves=()).legal_moves) for trek in treks} == {2}
        assert len({(trek.grid.size, trek.length) for trek in treks}) == 1
    assert player.game.match.points == (3,) * count and told(player, "match.won")


def test_a_match_ends_early_only_once_everyone_has_had_the_round():
    player = World(TREK).player()
    player.say("two players")
    for is_right in (True, False, False):
        names_the_tile(player, is_right)
    assert player.game.in_progress
    names_the_tile(player)
    assert player.game.match.points == (2, 0) and told(player, "match.won")


@pytest.mark.wording
@each_language
def test_the_button_between_rounds_works_as_speech(language):
    words = Word(voice_of(SKILLS[TREK].package, language).text("screen.onward"))
    heard = Heard(RAW_INTENT, {RAW_SLOT: words})
    assert SKILLS[TREK].hear(heard, Listening(Listen.MOVE), language) is Ask.CARRY_ON
