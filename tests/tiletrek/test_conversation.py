"""The rows of the rules' conversation table that the dialogue files do not show."""

import json
import re

import pytest

from gridgames.renderer import VIEWPORTS
from tests.support.playing import TREK, World
from tiletrek.modes.ladder import CHAPTERS

EXAMPLE = ("three by three with five moves", "right", "left", "right")


@pytest.fixture
def world():
    return World(TREK)


@pytest.fixture
def player(world):
    return world.player()


def test_a_good_value_is_kept_when_its_partner_is_bad(player):
    assert "11 is too big" in player.says("eleven by eleven with twelve moves")
    assert player.says("four").startswith("4 by 4, 12 moves.")


@pytest.mark.parametrize(
    "start", ["ten by ten with fifty moves", "practice four by four with nine moves"]
)
def test_her_direction_is_the_first_direction_word(player, start):
    player.say(start)
    while player.game.trek.moves_left > 1:
        speech = player.says(player.game.trek.legal_moves[-1])
        assert (
            re.search(r"\b(up|down|left|right)\b", speech.lower())[1] == player.game.trek.moves[-1]
        )


def test_with_an_even_total_she_moves_last_and_asks_for_the_tile(player):
    player.say("three by three with six moves")
    speech = player.plays_on()
    hers = player.game.trek.moves[-1]
    assert hers in speech.lower() and speech.endswith("Which tile are we on?")
    assert player.says("repeat") == f"I went {hers}. Which tile are we on?"


def test_a_number_in_mid_game_repeats_her_move_and_makes_none(player):
    assert "We start on tile 1" in player.says(EXAMPLE[0], "seven")
    assert player.says("right", "five").startswith("I went down.")
    assert player.game.moves == "RD"


def test_a_recap_asks_first_and_costs_the_record_but_not_the_personal_best(world, player):
    assert "can't set a high score" in player.says(*EXAMPLE, "recap")
    assert "right, down, left, down, right" in player.says("yes")
    assert "Your score is 27" in player.says("eight")
    assert world.lines("3x3") == [] and player.profile.bests == {"3x3": 27}


@pytest.mark.parametrize("sentence", ["down two", "undo", "I'm stuck", "how big is the grid"])
def test_what_the_rules_do_not_have_is_answered_and_makes_no_move(player, sentence):
    assert not player.says(*EXAMPLE[:2], sentence).startswith("Sorry")
    assert player.game.moves == "RD"
    player.say("left one")
    assert player.game.moves == "RDLD"


def test_hesitating_over_the_tile_does_not_lose_the_game(player):
    assert "Take a guess" in player.says(*EXAMPLE, "I'm not sure")
    assert "You win" in player.says("eight I think")


def test_the_reprompt_gives_her_move_again(player):
    player.says(*EXAMPLE[:2])
    assert "I went down" in player.last.response["response"]["reprompt"]["outputSpeech"]["ssml"]


@pytest.mark.parametrize("mode", ["brief mode", "full mode"])
def test_her_move_is_never_a_bare_right(player, mode):
    player.says(mode, "ten by ten with fifty moves")
    replies = [player.says(player.game.trek.legal_moves[0]) for _ in range(25)]
    assert "R" in player.game.moves[1::2]
    assert not [reply for reply in replies if reply.startswith("Right.")]


def test_a_declined_recap_costs_nothing(player):
    player.says(*EXAMPLE, "recap", "no", "eight")
    assert player.phase == "score"


@pytest.mark.parametrize(
    ("size", "guess", "check"),
    [
        (6, 13, "13, one three?"),
        (6, 30, "30, three zero?"),
        (6, 14, None),
        (5, 13, None),
        (10, 90, "90, nine zero?"),
    ],
)
def test_a_tile_is_checked_where_its_twin_is_on_the_grid(player, size, guess, check):
    player.say(f"{size} by {size} with five moves")
    player.plays_on()
    speech = player.says(str(guess))
    assert speech == check if check else player.phase != "sound_alike"


def test_the_check_is_the_same_for_the_right_tile():
    for seed in range(200):
        player = World(TREK, seed=seed).player()
        player.say("six by six with six moves")
        player.plays_on()
        if player.game.trek.tile == 13:
            assert player.says("thirteen") == "13, one three?"
            assert player.says("no") == "Okay. Which tile are we on?"
            assert "You win" in player.says("thirteen", "right")
            return
    pytest.fail("no seed ends on tile 13")


def test_a_score_that_ends_in_a_twin_is_checked(player):
    assert player.says(*EXAMPLE, "eight", "one hundred and fifty") == "150, one five zero?"
    assert "27 is correct" in player.says("no", "twenty seven")


def test_a_wrong_score_posts_nothing(world, player):
    assert "still a win" in player.says(*EXAMPLE, "eight", "twenty eight")
    assert world.lines("3x3") == [] and player.profile.won == 1


def test_skipping_the_initials_posts_the_record_without_them(world, player):
    assert "without initials" in player.says(*EXAMPLE, "eight", "27", "skip")
    assert world.lines("3x3") == [("", 27)]


def test_a_win_that_is_no_record_hears_the_high_score(world, player):
    champion = world.player("champion")
    champion.say("three by three with twenty moves")
    champion.wins()
    champion.says("x y z", "yes")
    speech = player.says(*EXAMPLE, "eight")
    assert "You win" in speech and "Your score is 27" in speech and "by XYZ" in speech


def test_the_high_score_with_no_size_is_a_summary_until_there_is_a_grid(world, player):
    for size in (3, 4, 5, 6):
        player.say(f"{size} by {size} with five moves")
        player.wins()
        player.says("a b c", "yes")
    other = world.player("other")
    summary = other.says("high scores")
    assert "3 by 3" in summary and "6 by 6" not in summary and "For the rest" in summary
    assert other.says("six", "high scores").startswith("The high score for 6 by 6")


def test_the_card_lists_the_path_with_its_running_sum(player):
    player.says(*EXAMPLE, "nine")
    card = player.last.response["response"]["card"]["content"].splitlines()
    assert card[1:3] == ["Right to tile 2 (sum 3)", "Down to tile 5 (sum 8)"]
    assert card[-1] == "Final tile 8, score 27"


PRYING = ("where am I", "explain", "my stats", "help", "repeat", "high score", "how many moves")


def shown(player):
    """Speech, card and screen: everything but the session attributes."""
    return player.last.response["response"]


def test_nothing_depends_on_the_tile_until_it_is_guessed():
    """Two games on different tiles, with the same last move, must look and sound the same."""
    by_last_move = {}
    for seed in range(12):
        player = World(TREK, seed=seed).player(viewport=VIEWPORTS["large"])
        player.say("ten by ten with twenty moves")
        for _ in range(9):
            player.say(player.game.trek.legal_moves[-1])
        heard = [shown(player)] + [shown(player) for s in PRYING if player.say(s)]
        for response in heard:
            response["directives"][0].pop("token")
        by_last_move.setdefault(player.game.moves[-1], {})[player.game.trek.tile] = heard
    alike = max(by_last_move.values(), key=len)
    assert len(alike) > 1
    assert len({json.dumps(heard) for heard in alike.values()}) == 1


def test_nothing_gives_away_the_score_until_it_is_guessed(world):
    player = world.player(viewport=VIEWPORTS["large"])
    player.say("ten by ten with forty moves")
    player.plays_on()
    score = str(player.game.trek.score)
    player.guesses(player.game.trek.tile)
    for sentence in (*PRYING, "open tile trek", "yes", "ask tile trek for my stats"):
        response = shown(player)
        assert "card" not in response
        visible = response["outputSpeech"]["ssml"] + json.dumps(
            response["directives"][0]["datasources"]
        )
        assert score not in visible
        player.say(sentence)
    assert score not in player.last.speech and player.phase == "score"


def test_the_first_chapter_runs_from_the_easiest_game_to_the_hardest(player):
    ladder = [(grid.size, length) for grid, length in CHAPTERS[0]]
    assert (ladder[0], ladder[-1]) == ((3, 5), (10, 50)) and list(ladder) == sorted(ladder)
    for settings in ladder:
        player.say("ask tile trek for the next level")
        assert (player.game.size, player.game.length) == settings
        player.wins()
        speech = player.says("skip") if player.phase == "initials" else player.last.speech
    assert speech.endswith("with a twist. Ready for level 13?")


def test_a_lost_level_is_played_again(player):
    player.says("next level", *EXAMPLE[1:], "nine")
    assert player.says("yes").startswith("Level 1.")


def test_the_daily_challenge_gives_everyone_the_same_replies():
    games = []
    for seed in (1, 2):
        player = World(TREK, seed=seed).player(f"player {seed}")
        player.say("daily challenge")
        player.plays_on()
        games.append((player.game.size, player.game.moves))
    assert games[0] == games[1]


def test_the_daily_table_shows_five_and_leaves_the_records_alone(world):
    for n in range(6):
        player = world.player(f"player {n}")
        player.say("daily challenge")
        speech = player.wins()
        if n < 5:
            player.says(f"a a {'bcdef'[n]}", "yes")
    assert "outside the day's best five" in speech
    assert player.says("today's scores").count("by AA") == 5
    assert world.lines("6x6") == [] and player.profile.bests == {}


@pytest.mark.parametrize(
    ("game", "question", "answer"),
    [
        ("next level", "how is the score worked out", "Your score is the sum"),
        ("next puzzle", "how is the score worked out", "This game has no score"),
        ("marathon", "how is the score worked out", "In a marathon"),
        ("new game", "what is a grid", "The grid is a square"),
        ("next level", "how are the tiles numbered", "The grid is a square"),
        ("next level", "can I go backwards", "Nobody may reverse"),
        ("next level", "does this game count", "This game counts."),
        ("next puzzle", "does this game count", "This game can't set"),
        ("new game", "what does just for fun mean", "A ranked game"),
        ("new game", "what does unranked mean", "A ranked game"),
        ("next level", "what are the rules", "Picture a square"),
    ],
)
def test_a_question_about_one_rule_gets_that_rule(world, game, question, answer):
    assert world.player().says(game, question).startswith(answer)
