"""What a player with the sound off must be able to read, and where a button leaves them."""

import pytest

from gridgames.renderer import VIEWPORTS
from prehistoric_escape.screens import steps
from tests.support.glass import Glass
from tests.support.hands import launched
from tests.support.homes import holds, told
from tests.support.playing import ESCAPE, TREK

both = pytest.mark.parametrize("skill", [TREK, ESCAPE])


def on_each_device(player):
    return [Glass(player.last.screen, each).words for each in VIEWPORTS.values()]


def is_everywhere(player, key, **blanks):
    return all(holds(words, player, key, **blanks) for words in on_each_device(player))


class TestTileTrek:
    @pytest.mark.parametrize(
        "labels",
        [
            ("Puzzles", "Next puzzle"),
            ("Play", "Daily challenge"),
            ("Play", "Marathon"),
            ("Together", "2 players"),
        ],
    )
    def test_her_last_move_is_beside_the_pad(self, labels):
        trek = launched(TREK, "round")
        trek.picks(*labels)
        trek.moves_to_the_end()
        moves = trek.game.trek.moves
        if len(moves) % 2:
            # The last move was the player's, and hers before it would mislead.
            assert not holds(trek.glass.words, trek, "move.hers_again")
            return
        assert is_everywhere(trek, "move.hers_again", way=moves[-1])
        trek.picks("Back")
        assert "Enter" in trek.labels and is_everywhere(trek, "move.hers_again", way=moves[-1])

    def test_the_first_tile_outranks_other_notes_and_is_marked_until_a_move(self):
        trek = launched(TREK, "round")
        trek.picks("Play", "Daily challenge")
        trek.moves()
        assert trek.last.screen["datasources"]["d"]["grid"]["last"] == "M0 0"
        trek.picks("Puzzles", "Next puzzle")
        assert is_everywhere(trek, "start.first_game")
        assert trek.last.screen["datasources"]["d"]["grid"]["last"].startswith("M5 5")

    def test_only_a_narrated_games_pad_is_numbered(self):
        trek = launched(TREK, "round")
        trek.presses("Teach me")
        trek.moves_to_the_end()
        assert all("1 2 3 4 5 6 7 8 9" in words for words in on_each_device(trek))
        trek.keys(trek.game.trek.tile)
        trek.keys(trek.game.trek.score)
        trek.presses("Play level 1")
        trek.moves_to_the_end()
        assert "1 2 3" not in trek.glass.words

    def test_a_round_has_its_own_result_and_the_match_its_winner(self):
        trek = launched(TREK, "round")
        trek.picks("Together", "2 players")

        def second_player_finds_it():
            for _ in range(2):
                trek.moves_to_the_end()
                tile = trek.game.trek.tile
                trek.keys(tile) if "Player 2" in trek.glass.words else trek.presses("Pass")

        second_player_finds_it()
        assert is_everywhere(trek, "match.found")
        trek.presses("Carry on")
        assert "Right" in trek.labels and not holds(trek.glass.words, trek, "match.found")
        second_player_finds_it()
        assert is_everywhere(trek, "match.won", players="player 2", count=1)


class TestPrehistoricEscape:
    def test_a_lesson_outranks_the_story(self):
        escape = launched(ESCAPE, "round")
        escape.presses("Teach me")
        assert is_everywhere(escape, "notes.start.first_game")
        for level, lesson in enumerate(["idea.named.hide", "notes.report.wading", "rule.pits"], 2):
            escape.plays_to_win()
            escape.presses(f"Play level {level}")
            assert is_everywhere(escape, lesson)

    def test_a_beginner_is_told_what_the_orange_ground_is(self):
        escape = launched(ESCAPE, "round")
        escape.presses("Teach me")
        assert is_everywhere(escape, "screen.seen")
        escape.plays_to_win()
        escape.picks("Puzzles", "Next puzzle")
        assert not holds(Glass(escape.last.screen, VIEWPORTS["large"]).words, escape, "screen.seen")

    def test_a_remote_stays_on_the_last_direction_unless_it_is_fatal(self):
        escape = launched(ESCAPE, "tv")
        escape.presses("No")
        escape.starts_at_top_two()
        for _ in range(3):
            assert escape.glass.focused.label == "Move down"
            escape.presses("Move down")
        position = escape.game.escape
        ways = [
            {"way": "up", "art": "safe"},
            {"way": "down", "art": "fatal"},
        ]
        assert steps.onward(position, ways) == "up"

    def test_a_side_that_is_one_target_is_not_numbered_throughout(self):
        escape = launched(ESCAPE, "round")
        escape.presses("No")
        assert "Top side" in escape.labels and "2" not in escape.glass.words
        assert "1 2 3" in Glass(escape.last.screen, VIEWPORTS["large"]).words


@both
@pytest.mark.parametrize("is_spoken", [False, True])
def test_keeping_a_saved_game_does_not_leave_the_one_in_play(skill, is_spoken):
    player = launched(skill, "round")
    player.say("next level")
    player.say(player.next_move)
    player.picks("Play", "Daily challenge")
    daily, games = player.game, player.saved.games
    if is_spoken:
        player.says("next puzzle", "no")
    else:
        player.picks("Puzzles", "Next puzzle", "Keep playing")
    assert told(player, "kept.other")
    assert (player.game, player.saved.games) == (daily, games)


@both
def test_cancelling_a_switch_of_player_goes_back_to_the_game(skill):
    player = launched(skill, "round")
    player.picks("Play", "Daily challenge")
    game, labels = player.game, player.labels
    player.picks("Together", "Switch player", "Cancel")
    assert player.game == game and labels[0] in player.labels and "Resume" not in player.labels


def test_the_settings_in_force_are_marked():
    def marked():
        player.picks("Settings")
        return [c["text"] for c in player.last.screen["datasources"]["d"]["choices"] if "main" in c]

    player = launched(TREK, "round")
    assert marked() == ["Full mode", "Sounds on"]
    for label in ("Brief mode", "Speak slower", "Sounds off"):
        player.picks("Settings", label)
    assert marked() == ["Brief mode", "Speak slower", "Sounds off"]
