"""When storage fails, the turn does not happen, she says so, and a guest game is on offer."""

from copy import deepcopy
from unittest.mock import patch

import pytest

from gridgames.skills import SKILLS
from skillkit.alexa.skill import Skill
from tests.support.homes import (
    HELP,
    LONG,
    SCORE,
    TABLE,
    TODAY,
    both,
    disabling,
    initials_on,
    moves,
    plays_the_daily,
    told,
)
from tests.support.memory import Patchy
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, TREK, Player, World

EVERYTHING, WRITES = ("",), ("commit",)


def games(player):
    (only,) = player.household.players
    return only.games


def at(skill, phase):
    player = World(skill, storage := Patchy()).player()
    player.says(*WAYS_IN[skill][phase])
    return player, storage


@both
@pytest.mark.parametrize(("down", "key"), [(EVERYTHING, "not_done"), (WRITES, "unsure")])
def test_a_move_that_is_not_stored_is_not_made_and_can_be_said_again(skill, down, key):
    player, storage = at(skill, "moving")
    move, game, storage.down = player.next_move, player.game, down
    player.say(move)
    assert told(player, f"trouble.{key}") and told(player, "trouble.again")
    assert games(player) == (game,) and player.world.log[-1]["StorageFailures"] == 1
    storage.down = ()
    player.say(move)
    assert player.game.id == game.id and player.game.moves_made > game.moves_made
    made = player.game
    assert storage.thaw() == 0 and player.game == made


@both
@pytest.mark.parametrize("recovers_after", [2, 3])
def test_a_second_failure_offers_a_guest_game_but_the_saved_one_can_go_on(skill, recovers_after):
    player, storage = at(skill, "moving")
    move, game, storage.down = player.next_move, player.game, EVERYTHING
    player.says(*[move] * recovers_after, "repeat", "help")
    assert player.phase == "offer_guest"
    storage.down = ()
    player.say(move)
    assert player.game.id == game.id and player.game.moves_made > game.moves_made


@both
@pytest.mark.parametrize("how", ["unread", "unwritten", "lost"])
def test_a_failed_launch_offers_a_guest_game_at_once_and_a_request_tries_again(skill, how):
    player = World(skill, storage := Patchy()).player()
    storage.down, storage.is_lossy = EVERYTHING if how == "unread" else WRITES, how == "lost"
    player.open()
    assert player.phase == "offer_guest"
    storage.down = ()
    player.say("daily challenge")
    assert player.phase == "moving" and player.game.day and player.saved.games == (player.game,)


@both
@pytest.mark.parametrize("sentences", [("stop",), ("left", "left", "no")])
def test_leaving_in_an_outage_claims_nothing(skill, sentences):
    player, storage = at(skill, "moving")
    storage.down = EVERYTHING
    player.says(*sentences)
    assert player.last.ended and not told(player, "goodbye.saved")


@both
def test_a_guest_game_is_played_to_its_end_and_never_reaches_storage(skill):
    player, storage = at(skill, "moving")
    before, storage.down = storage.everything(), EVERYTHING
    player.says("left", "left", "yes")
    storage.down, storage.calls = (), []
    player.say(WAYS_IN[skill]["moving"][0])
    assert player.game.unranked
    player.wins()
    assert not player.game.in_progress and player.phase != "initials"
    for sentence in ("daily challenge", "today's scores", "my stats", "this is Tom"):
        player.say(sentence)
        assert told(player, "guest.cannot"), sentence
    player.says("high scores", "brief mode", "delete my data")
    assert told(player, "guest.cannot_delete")
    player.says(LONG[skill], "stop")
    assert not told(player, "goodbye.saved")
    assert storage.calls == [] and storage.everything() == before
    player.open()
    assert player.phase == "resume"


@both
def test_a_handler_with_no_tables_plays_as_a_guest(skill):
    world = World(skill)
    world.skill = Skill(SKILLS[skill], None, log=world.logged)
    player = world.player()
    player.open()
    assert told(player, "guest.only")
    player.say(WAYS_IN[skill]["moving"][0]), player.wins()
    assert not player.game.in_progress and not told(player, "guest.only")
    player.say("delete my data")
    assert told(player, "guest.cannot_delete")
    assert world.handle(disabling(player))["response"] == {}
    assert {line["level"] for line in world.log} == {"INFO"}


@both
@pytest.mark.parametrize("how", ["a lost reply", "a late write", "a second tab"])
def test_a_move_that_went_through_unheard_is_told_and_the_next_is_not_made(skill, how):
    player = World(skill, storage := Patchy()).player()
    player.say(LONG[skill])
    move, heard = player.next_move, player.session
    storage.down, storage.is_lossy = WRITES * (how != "a second tab"), how == "a lost reply"
    player.say(move)
    storage.down = ()
    assert storage.thaw() == (how == "a late write")
    if how == "a second tab":
        player.session = heard
    (game,) = games(player)
    player.say("down")
    assert game.moves_made and told(player, "behind.move", ways=move) and player.game == game
    moves(player)
    assert player.game.moves_made > game.moves_made


@both
def test_a_turn_that_finds_its_own_write_after_a_lost_reply_answers_as_usual(skill):
    class Blip(Patchy):
        def commit(self, *arguments):
            self.down, self.is_lossy = WRITES, True
            try:
                return super().commit(*arguments)
            finally:
                self.down = ()

    sound, lossy = World(skill).player(), World(skill, Blip()).player()
    for sentence in (*WAYS_IN[skill]["read_back"], "yes", "delete my data", "delete"):
        assert lossy.says(sentence) == sound.says(sentence)
        assert lossy.profile == sound.profile
        assert lossy.world.counts(TABLE[skill]) == sound.world.counts(TABLE[skill])


@both
@pytest.mark.parametrize("is_lossy", [False, True])
def test_whichever_turn_of_a_game_fails_the_win_is_counted_and_posted_once(skill, is_lossy):
    sentences = (*WAYS_IN[skill]["read_back"], "yes")
    for failing in range(len(sentences)):
        player = World(skill, storage := Patchy()).player()
        storage.is_lossy = is_lossy
        player.open()
        for number, sentence in enumerate(sentences):
            storage.down = WRITES * (number == failing)
            player.say(sentence)
            storage.down = ()
            if told(player, "trouble.unsure"):
                player.say(sentence)
                assert told(player, "behind.move") or told(player, "behind.answer") or not is_lossy
        assert storage.thaw() == 0 and player.profile.played == player.profile.won == 1, failing
        assert player.world.lines(TABLE[skill]) == [("ABC", SCORE[skill])], failing
        assert player.world.counts(TABLE[skill]) == ({9: 1} if skill == ESCAPE else {})


@pytest.mark.parametrize(
    ("skill", "before", "fatal"),
    [(TREK, WAYS_IN[TREK]["tile"], "five"), (ESCAPE, ["bottom five"], "up")],
)
def test_a_losing_answer_in_an_outage_is_not_taken_and_gives_nothing_away(skill, before, fatal):
    player = World(skill, storage := Patchy()).player()
    player.says(*before), player.with_screen()
    game, storage.down = player.game, WRITES
    player.say(fatal)
    assert player.last.screen is None and "card" not in player.last.response["response"]
    assert player.world.log[-1]["outcome"] == "answered" and told(player, "trouble.unsure")
    assert games(player) == (game,) and not player.household.players[0].profile.played


@both
def test_help_is_not_given_until_its_cost_is_stored(skill):
    player, storage = at(skill, "moving")
    player.say(HELP[skill])
    storage.down = WRITES
    player.say("yes")
    assert told(player, "trouble.unsure") and not games(player)[0].unranked
    storage.down = ()
    player.say("yes")
    assert player.game.unranked


@both
@pytest.mark.parametrize("down", ["table/", "counts/", "commit"])
def test_a_finish_is_counted_with_its_line_and_its_win_or_not_at_all(skill, down):
    world = World(skill, storage := Patchy())
    plays_the_daily(world.player("first"))
    second = world.player("second")
    second.say("daily challenge")

    def break_at_the_finish(request):
        """Each turn is tried on a copy first, to find the one that ends the game."""
        trial = World(skill, deepcopy(storage)).player("second")
        trial.session = second.session
        trial.send(request)
        if not trial.game.in_progress:
            raise LookupError(request)
        return Player.send(second, request)

    with patch.object(second, "send", break_at_the_finish), pytest.raises(LookupError) as stop:
        second.wins()
    (last,) = stop.value.args
    lines, storage.down = world.lines(TODAY), [down]
    second.send(last)
    assert told(second, "trouble.again")
    assert sum(world.counts(TODAY).values()) == 1 and world.lines(TODAY) == lines
    storage.down = ()
    second.send(last)
    assert sum(world.counts(TODAY).values()) == 2 and second.phase == "initials"
    assert told(second, "daily.rank_shared", rank=1, count=2) and second.profile.won == 1


@both
def test_initials_that_were_not_stored_are_neither_claimed_nor_posted_later(skill):
    player, storage = at(skill, "read_back")
    storage.down = WRITES
    player.say("yes")
    storage.down = ()
    player.say("high scores")
    assert player.phase == "read_back" and "ABC" not in storage.everything()
    assert "posted" not in [line["outcome"] for line in player.world.log]
    player.say("yes")
    assert initials_on(player.world, TABLE[skill]) == ["ABC"]
