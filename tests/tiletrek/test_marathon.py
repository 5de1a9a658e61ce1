import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from gridgames import scores
from gridgames.skills import SKILLS
from gridgames.sqlite import Sqlite
from skillkit.model.game import Deal
from skillkit.speech.catalogue import voice_of
from tests.support.homes import told
from tests.support.memory import Patchy
from tests.support.playing import TREK, World
from tiletrek.game import Marathon
from tiletrek.modes.marathon import MODE


def runner(wins, world=None, name="player"):
    player = (world or World(TREK, Patchy())).player(name)
    player.say("marathon")
    for _ in range(wins):
        player.wins()
    return player


def points(count):
    return voice_of(SKILLS[TREK].package, "en").fragment("points", count=count)


def misses(player):
    player.plays_on()
    return player.guesses(player.game.trek.tile % 9 + 1)


def test_a_run_of_any_length_grows_to_the_limits():
    run, settings = Marathon(), []
    for _ in range(60):
        settings.append(run.settings)
        run = run.after(is_right=True)
    assert settings == sorted(settings) and (settings[0], settings[-1]) == ((3, 4), (10, 50))


@pytest.mark.parametrize("run", [None, Marathon(lives=0), Marathon(lives=4), Marathon(points=9)])
def test_a_run_that_play_could_not_reach_is_refused(run):
    with pytest.raises(ValueError, match="could not have led"):
        MODE.check(replace(MODE.new(Deal("game", 1), *Marathon().settings), marathon=run))


def test_the_score_is_on_the_profile_the_table_and_the_command_line_until_deleted(tmp_path):
    player = runner(2, World(TREK, Sqlite(tmp_path / "tiletrek.sqlite3")))
    for _ in range(3):
        misses(player)
    assert told(player, "marathon.scored", points=points(2))
    player.says("a b c", "yes")
    assert (player.profile.bests, player.profile.played) == ({"marathon": 2}, 1)
    player.say("ask tile trek for the high scores")
    heading = voice_of(SKILLS[TREK].package, "en").fragment("marathon.table")
    assert told(player, "high_score.item", grid=heading) and told(
        player, "scores.line", count=2, holder="ABC"
    )
    listed = CliRunner().invoke(scores.app, ["list", TREK, "--data-dir", str(tmp_path)]).output
    assert "marathon" in listed and "ABC" in listed
    player.says("delete my data", "delete")
    assert player.world.lines("marathon") == [] and player.profile.bests == {}


def test_a_run_with_no_points_is_not_posted():
    player = runner(0)
    for _ in range(3):
        misses(player)
    assert player.phase == "again"
    assert player.world.lines("marathon") == [] and player.profile.won == 0


def test_a_recap_asks_first_and_takes_the_run_off_the_table():
    player = runner(1)
    player.says(player.next_move, "recap")
    assert player.phase == "recap"
    player.say("yes"), player.wins()
    player.says("give up", "yes")
    assert told(player, "marathon.scored", points=points(2)) and told(player, "marathon.for_fun")
    assert player.world.lines("marathon") == [] and player.profile.bests == {}


def test_a_correction_stays_within_the_stretch():
    player = runner(0)
    misses(player)
    after = player.game
    player.say("no, I said five")
    assert told(player, "heard.guess_stands") and player.game == after
    player.says("no, I said down", "no, I said right")
    assert player.game.marathon == after.marathon
    assert (player.game.moves[0], player.game.moves_made, player.game.corrections) == ("R", 6, 1)


@pytest.mark.parametrize("guess", [lambda player: player.wins(), misses])
def test_a_guess_that_is_delivered_twice_counts_once(guess):
    player = runner(1)
    guess(player)
    saved = player.saved.games
    player.world.handle(player.last.request)
    assert player.saved.games == saved


@pytest.mark.parametrize("is_lossy", [False, True])
def test_a_miss_that_is_not_confirmed_is_not_told_the_tile_and_costs_one_life(is_lossy):
    storage = Patchy()
    player = World(TREK, storage).player()
    player.say("marathon")
    player.plays_on()
    tile, lives = player.game.trek.tile, player.game.marathon.lives
    storage.down, storage.is_lossy = ("commit",), is_lossy
    assert str(tile) not in player.guesses(tile % 9 + 1)
    storage.down = ()
    player.guesses(tile % 9 + 1)
    assert player.game.marathon.lives == lives - 1


@pytest.mark.parametrize(
    "leaving",
    [
        ("new game", "yes"),
        ("start a new marathon", "yes"),
        ("next puzzle", "yes"),
        ("open tile trek", "no", "yes"),
        ("ask tile trek for level one", "yes"),
    ],
    ids=" ".join,
)
def test_leaving_a_run_asks_first_and_keeps_its_score(leaving):
    player = runner(2)
    player.says(*leaving[:-1])
    assert player.phase == "abandon"
    player.say(leaving[-1])
    assert told(player, "marathon.kept", points=points(2))
    assert player.world.lines("marathon") == [("", 2)] and player.profile.bests == {"marathon": 2}
    player.open()
    assert told(player, "welcome.signing", count=2)
    player.says("a b c", "yes")
    assert player.world.lines("marathon") == [("ABC", 2)]


def test_the_daily_challenge_leaves_a_run_waiting():
    player = runner(2)
    run = player.game
    player.says("daily challenge", "marathon")
    assert told(player, "marathon.standing", points=points(2), count=3) and player.game == run


def test_passing_the_personal_best_is_noticed_once():
    player = runner(1)
    player.says("give up", "yes", "skip", "play again")
    for is_past in (False, True, False):
        player.wins()
        assert told(player, "marathon.past_best") == is_past
