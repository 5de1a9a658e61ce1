"""Every mode of both games from launch to its end, with no word spoken."""

from datetime import timedelta

import pytest

from prehistoric_escape.engine.escape import Outcome
from prehistoric_escape.modes.expedition import stars
from tests.support.hands import launched
from tests.support.homes import told
from tests.support.playing import ESCAPE, NOON, TREK, World
from tests.tiletrek.test_twists import climber

BY = " \N{MULTIPLICATION SIGN} "


# The round screen has the fewest buttons, and a television is worked by its remote.
@pytest.fixture(params=["round", "tv"])
def device(request):
    return request.param


@pytest.fixture
def trek(device):
    return launched(TREK, device)


@pytest.fixture
def escape(device):
    return launched(ESCAPE, device)


@pytest.fixture(params=[TREK, ESCAPE])
def player(request, device):
    return launched(request.param, device)


def next_level(player):
    return "Next level" if player.skill == TREK else "Expedition"


class TestBothGames:
    def test_the_lesson_leads_to_a_level(self, player):
        player.presses("Teach me")
        player.plays_to_win()
        level = 1 if player.skill == TREK else 2
        player.presses(f"Play level {level}")
        player.plays_to_win()
        assert player.profile.levels_won == level

    def test_the_daily_is_posted_and_the_next_days_keeps_the_initials(self, player):
        player.picks("Play", "Daily challenge")
        player.plays_to_win()
        player.signs("ABC")
        assert told(player, "post.daily", initials="ABC")
        player.picks("Scores", "Today's best")
        assert "ABC" in player.glass.words
        player.at(NOON + timedelta(1)).open()
        player.picks("Play", "Daily challenge")
        player.plays_to_win()
        assert player.world.lines("daily-2027-03-02")[0][0] == "ABC" and player.streak == 2
        player.picks("Play", "Yesterday's challenge")
        assert told(player, "daily.yesterdays")

    def test_puzzles(self, player):
        player.picks("Puzzles", "Next puzzle")
        first = player.game.grade
        player.picks("Puzzles", "Harder puzzle")
        assert player.game.grade > first
        player.plays_to_win()
        player.presses("Next puzzle")
        assert player.game.grade and player.game.in_progress and player.profile.won == 1

    def test_a_match(self, player):
        player.picks("Together", "2 players")
        while player.phase.startswith("match"):
            player.moves() if "moving" in player.phase else player.keys(player.game.trek.tile)
        assert told(player, "match.won", count=2)

    def test_players_have_their_own_games(self, player):
        player.picks("Play", next_level(player))
        player.moves()
        game = player.game
        player.picks("Together", "Switch player", "New player", *"ANNA", "Enter")
        assert "Anna" in player.last.speech
        player.presses("No")
        assert player.game is None
        player.picks("Together", "Switch player", "Player 1", "Resume")
        assert player.game == game

    def test_settings(self, player):
        for label in ("Brief mode", "Speak slower", "Sounds off"):
            player.picks("Settings", label)
        profile = player.profile
        assert (profile.brief, profile.pace, profile.has_sounds) == (True, -1, False)
        player.picks("Settings", "Delete my data", "Delete my data")
        assert player.last.ended and not player.profile.brief

    @pytest.mark.parametrize(
        "labels",
        [
            ("This game", "Give up"),
            ("This game", "Start over"),
            ("Play", "New game"),
            ("Puzzles", "Next puzzle"),
            ("Help", "Teach me"),
            ("Settings", "Delete my data"),
            ("Settings", "Delete everyone's data"),
        ],
    )
    def test_what_would_end_a_game_asks_first_and_select_keeps_it(self, player, labels):
        player.picks("Play", next_level(player))
        player.moves()
        game = player.game
        player.picks(*labels)
        assert player.saved.games == (game,)
        keeping = player.glass.focused.label if player.glass.focused else player.labels[1]
        player.presses(keeping)
        assert keeping.startswith("Keep") and (player.phase, player.game) == ("moving", game)

    def test_a_match_leaves_the_players_own_game_waiting(self, player):
        player.picks("Play", next_level(player))
        player.moves()
        game = player.game
        player.picks("Together", "3 players")
        assert (player.phase, player.saved.games) == ("match_moving", (game,))


class TestTileTrek:
    @pytest.mark.parametrize(("size", "length"), [(3, 5), (4, 11), (10, 50)])
    def test_a_record_is_posted(self, trek, size, length):
        trek.presses("No", f"{size}{BY}{size}")
        trek.keys(length)
        trek.plays_to_win()
        score = trek.game.trek.score
        trek.signs("AAZ")
        assert trek.world.lines(f"{size}x{size}") == [("AAZ", score)]

    def test_practice(self, trek):
        trek.picks("Play", "Practice")
        if trek.phase == "size":
            trek.presses(f"3{BY}3", "5 moves")
        trek.moves()
        assert f"Sum {trek.game.trek.score}" in trek.glass.words
        trek.plays_to_win()
        assert told(trek, "score.right")

    def test_a_marathon_is_posted(self, trek):
        trek.picks("Play", "Marathon")
        trek.plays_to_win()
        trek.plays_to_win()
        trek.picks("This game", "Give up", "End marathon")
        trek.signs("RUN")
        trek.picks("Scores", "Best marathons")
        assert "RUN 2" in trek.glass.words

    @pytest.mark.parametrize("level", [13, 19, 25])
    def test_each_chapter_of_the_ladder(self, device, level):
        trek = launched(TREK, device, climber(level - 1).world)
        trek.picks("Play", "Next level")
        trek.plays_to_win()
        assert trek.profile.levels_won == level

    @pytest.mark.parametrize("mode", ["Next level", "Daily challenge", "Marathon"])
    def test_the_screen_tells_only_what_she_says(self, device, mode):
        """Two players end on different tiles. Until then, hearing the same is seeing the same."""
        seen, tiles = {}, {}
        for seed in range(8):
            trek = launched(TREK, device, World(TREK, seed=seed))
            trek.picks("Play", mode)
            while trek.phase == "moving":
                ways = trek.game.trek.legal_moves
                said = trek.presses(ways[seed % len(ways)].capitalize())
                heard = said, trek.game.trek.moves_left, trek.game.size
                # The key that was just touched is known to the player, and is not drawn.
                data = trek.last.screen["datasources"]["d"] | {"touched": ""}
                screen = trek.last.screen["document"], data
                assert seen.setdefault(heard, screen) == screen
                tiles.setdefault(heard, set()).add(trek.game.trek.tile)
        assert max(map(len, tiles.values())) > 1


class TestPrehistoricEscape:
    def test_a_crossing_is_posted(self, escape):
        escape.presses("No")
        escape.starts_at_top_two()
        escape.plays_to_win()
        escape.signs("REX")
        assert escape.world.lines("short") == [("REX", 9)]

    def test_skipping_the_initials_asks_first(self, escape):
        escape.presses("No", "You choose")
        escape.plays_to_win()
        escape.presses("Skip initials", "Add initials")
        escape.signs("REX")
        assert told(escape, "post.listed", initials="REX")

    def test_a_level_is_replayed_from_the_map(self, escape):
        escape.picks("Play", "Expedition")
        escape.presses("Hint", "Take a hint")
        escape.plays_to_win()
        escape.picks("Play", "Map", "Level 1: 1 star")
        escape.plays_to_win()
        assert stars(escape.game) == 3

    def test_a_loss_can_be_taken_back(self, escape):
        escape.presses("No")
        escape.starts_at_top_two()
        escape.presses(*["Move down"] * 3, "Move right", "Undo", "Undo anyway")
        escape.plays_to_win()
        assert escape.game.escape.outcome is Outcome.ESCAPED
