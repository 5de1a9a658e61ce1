"""What she says and what the screen shows come from one reply, so they cannot disagree."""

from math import dist

import pytest

from tests.support.glass import Glass
from tests.support.hands import launched
from tests.support.homes import both, told
from tests.support.playing import ESCAPE, TREK

CAUGHT = "start on the left, row six", "up", "up", "up", "no", "up", "up", "down"


def escaping(*sentences):
    player = launched(ESCAPE, "large")
    player.says(*sentences)
    return player


def board(player):
    """What is drawn on it and where, but not how it got there."""
    drawn = player.last.screen["datasources"]["d"]
    still = [(thing["art"], thing["at"], thing.get("course")) for thing in drawn["things"]]
    steps = [(step["way"], step["art"]) for step in drawn.get("steps", ())]
    return drawn["heading"], drawn["seen"], still, steps


def sent_by(player, label):
    glass = Glass(player.last.screen, player.setting.viewport)
    return glass.press(glass.target(label))


def test_undo_after_being_caught_draws_the_position_that_she_names():
    player = escaping(*CAUGHT)
    assert not player.game.in_progress
    player.says("undo", "yes")
    assert player.game.in_progress and player.game.escape.dinosaur == (1, 1)
    [dinosaur] = [at for art, at, _ in board(player)[2] if art == "dinosaur"]
    assert dist(dinosaur[:2], (1, 1)) < 0.5
    assert "Move down" in player.labels


@pytest.mark.parametrize(
    "look_again",
    [
        lambda player: player.say("repeat"),
        lambda player: player.says("purple elephants", "repeat"),
        lambda player: player.picks("Back"),
        lambda player: player.picks("Help", "Repeat"),
        lambda player: player.picks("Scores", "Back", "Back"),
    ],
    ids=["repeat", "repeat after a miss", "back", "repeat from the menu", "back twice"],
)
@pytest.mark.parametrize(
    "way_in, asking",
    [(CAUGHT[:2], ["hint", "yes"]), (CAUGHT, ["best route", "yes"]), (CAUGHT, ["why did I lose"])],
    ids=["hint", "best route", "why I lost"],
)
def test_an_answers_picture_comes_back_with_it(way_in, asking, look_again):
    player = escaping(*way_in)
    before = board(player)
    player.says(*asking)
    answer = board(player)
    assert answer != before
    look_again(player)
    assert board(player) == answer


def test_explain_draws_the_path_in_a_later_conversation():
    player = launched(TREK, "large")
    player.say("three by three with five moves")
    player.plays_on()
    player.says("give up", "explain")
    path = player.last.screen["datasources"]["d"]["grid"]
    player.say("stop")
    player.open()
    assert "grid" not in player.last.screen["datasources"]["d"]
    player.say("explain")
    assert player.last.screen["datasources"]["d"]["grid"] == path


def test_moves_left_is_shown_at_the_resume_question():
    player = launched(TREK, "large")
    player.say("three by three with nine moves")
    player.moves()
    player.say("stop")
    player.open()
    player.say("moves left")
    assert player.phase == "resume" and told(player, "moves_left", count=7)
    assert "7" in player.glass.words.split()


@both
def test_no_label_comes_twice_on_the_way_through_the_menu(skill):
    player = launched(skill, "large")

    def visit(*way):
        player.picks(*way)
        labels = player.labels
        assert len({*labels, *way}) == len(labels) + len(way), (way, labels)
        onward = [label for label in labels if label not in ("Back", "Menu")]
        doors = [label for label in onward if sent_by(player, label)[0] == "Browse"]
        return 1 + sum(visit(*way, door) for door in doors)

    assert visit() > 5


@pytest.mark.parametrize("is_offered", [False, True], ids=["won", "lost"])
def test_why_i_lost_and_undo_are_offered_only_after_a_loss(is_offered):
    player = escaping(*CAUGHT[: None if is_offered else 1])
    if not is_offered:
        player.wins()
        player.say("skip")
    assert player.game.is_won != is_offered
    beside_the_board = player.labels
    player.picks("This game")
    assert "Best route" in player.labels
    for labels in (beside_the_board, player.labels):
        assert ("Why I lost" in labels, "Undo" in labels) == (is_offered, is_offered)
