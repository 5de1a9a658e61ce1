"""The rows of the rules' conversation table that the dialogue files do not show."""

import json
import re

import pytest

from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from skillkit.model.commands import Ask
from skillkit.speech.catalogue import voice_of
from tests.support.catalogues import forms
from tests.support.homes import told
from tests.support.playing import TREK, World
from tiletrek.modes.ladder import CHAPTERS
from tiletrek.progress import Progress

VOICE = voice_of(SKILLS[TREK].package, "en")
EXAMPLE = ("three by three with five moves", "right", "left", "right")


@pytest.fixture
def world():
    return World(TREK)


@pytest.fixture
def player(world):
    return world.player()


def test_a_good_value_is_kept_when_its_partner_is_bad(player):
    player.say("eleven by eleven with twelve moves")
    assert told(player, "set_up.too_big", size=11)
    player.say("four")
    assert (player.game.size, player.game.length) == (4, 12)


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
    assert hers in speech.lower() and player.phase == "tile"
    player.say("repeat")
    assert told(player, "move.hers_again", way=hers) and told(player, "phases.tile.question")


def test_a_number_in_mid_game_repeats_her_move_and_makes_none(player):
    player.says(EXAMPLE[0], "seven")
    assert told(player, "start.tile", tile=1)
    player.says("right", "five")
    assert told(player, "move.hers_again", way="down") and player.game.moves == "RD"


def test_a_recap_asks_first_and_costs_the_record_but_not_the_personal_best(world, player):
    player.says(*EXAMPLE, "recap")
    assert player.phase == "recap"
    player.say("yes")
    assert told(player, "recap.moves", tile=1, moves="right, down, left, down, right")
    player.say("eight")
    assert told(player, "score.told", score=27)
    assert world.lines("3x3") == [] and player.profile.bests == {"3x3": 27}


@pytest.mark.parametrize("sentence", ["down two", "undo", "I'm stuck", "how big is the grid"])
def test_what_the_rules_do_not_have_is_answered_and_makes_no_move(player, sentence):
    player.says(*EXAMPLE[:2], sentence)
    assert not told(player, "unclear") and player.game.moves == "RD"
    player.say("left one")
    assert player.game.moves == "RDLD"


def test_hesitating_over_the_tile_does_not_lose_the_game(player):
    player.says(*EXAMPLE, "I'm not sure")
    assert told(player, "tile.unsure")
    player.say("eight I think")
    assert told(player, "tile.right", tile=8)


def test_the_reprompt_gives_her_move_again(player):
    player.says(*EXAMPLE[:2])
    reprompt = player.last.response["response"]["reprompt"]["outputSpeech"]["ssml"]
    assert VOICE.text("move.hers_again", way="down") in reprompt


@pytest.mark.parametrize("mode", ["brief mode", "full mode"])
def test_her_move_is_never_a_bare_right(player, mode):
    player.says(mode, "ten by ten with fifty moves")
    replies = [player.says(player.game.trek.legal_moves[0]) for _ in range(25)]
    assert "R" in player.game.moves[1::2]
    right = VOICE.text("directions.right")
    assert not [reply for reply in replies if reply.startswith(f"{right}.")]


def test_a_declined_recap_costs_nothing(player):
    player.says(*EXAMPLE, "recap", "no", "eight")
    assert player.phase == "score"


def is_checking(player, number):
    digits = " ".join(VOICE.fragment(f"digits.{digit}") for digit in str(number))
    return told(player, "phases.sound_alike.question", number=number, digits=digits)


@pytest.mark.parametrize(
    ("size", "guess", "is_checked"),
    [(6, 13, True), (6, 30, True), (6, 14, False), (5, 13, False), (10, 90, True)],
)
def test_a_tile_is_checked_where_its_twin_is_on_the_grid(player, size, guess, is_checked):
    player.say(f"{size} by {size} with five moves")
    player.plays_on()
    player.say(str(guess))
    assert (player.phase == "sound_alike") == is_checking(player, guess) == is_checked


def test_the_check_is_the_same_for_the_right_tile():
    for seed in range(200):
        player = World(TREK, seed=seed).player()
        player.say("six by six with six moves")
        player.plays_on()
        if player.game.trek.tile != 13:
            wrong = player
        else:
            check = player.says("thirteen")
            assert is_checking(player, 13)
            player.say("no")
            assert player.phase == "tile"
            player.says("thirteen", "right")
            assert told(player, "tile.right", tile=13)
            assert check == wrong.says("thirteen")
            return
    pytest.fail("no seed ends on tile 13")


def test_a_score_that_ends_in_a_twin_is_checked(player):
    player.says(*EXAMPLE, "eight", "one hundred and fifty")
    assert is_checking(player, 150)
    player.says("no", "twenty seven")
    assert told(player, "score.right", score=27)


def test_a_wrong_score_posts_nothing(world, player):
    player.says(*EXAMPLE, "eight", "twenty eight")
    assert told(player, "score.wrong", score=27)
    assert world.lines("3x3") == [] and player.profile.won == 1


def test_skipping_the_initials_posts_the_record_without_them(world, player):
    player.says(*EXAMPLE, "eight", "27", "skip")
    assert told(player, "post.nameless", count=27) and world.lines("3x3") == [("", 27)]


def test_a_win_that_is_no_record_hears_the_high_score(world, player):
    champion = world.player("champion")
    champion.say("three by three with twenty moves")
    champion.wins()
    champion.says("x y z", "yes")
    speech = player.says(*EXAMPLE, "eight")
    assert told(player, "tile.right") and told(player, "score.told", score=27) and "XYZ" in speech


def test_the_high_score_with_no_size_is_a_summary_until_there_is_a_grid(world, player):
    for size in (3, 4, 5, 6):
        player.say(f"{size} by {size} with five moves")
        player.wins()
        player.says("a b c", "yes")
    other = world.player("other")
    other.say("high scores")
    assert told(other, "grid", size=3) and not told(other, "grid", size=6)
    assert told(other, "high_score.more")
    other.says("new game", "six", "high scores")
    assert told(other, "high_score.is", grid=VOICE.text("grid", size=6))


def test_the_card_lists_the_path_with_its_running_sum(player):
    player.says(*EXAMPLE, "nine")
    card = player.last.response["response"]["card"]["content"].splitlines()
    assert card[1] == VOICE.text("card.step", way="right", tile=2, sum=3)
    assert card[2] == VOICE.text("card.step", way="down", tile=5, sum=8)
    assert card[-1] == VOICE.text("card.total", tile=8, score=27)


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
        if player.phase == "initials":
            player.say("skip")
    assert told(player, "level.chapter_won")
    assert told(player, "phases.offer_level.question", level=13)


def test_a_lost_level_is_played_again(player):
    player.says("next level", *EXAMPLE[1:], "nine", "yes")
    assert player.game.level == 1 and player.game.in_progress


@pytest.mark.parametrize(
    ("said", "settings"),
    [((), (3, 5)), (("seven",), (7, 28)), (("twelve moves",), (3, 12))],
)
def test_you_choose_fills_in_what_is_missing(player, said, settings):
    player.says("new game", *said, "you choose")
    assert (player.game.size, player.game.length) == settings


def test_you_choose_suits_the_player_and_never_ends_a_game(player):
    player.having(progress=Progress(rung=4)).says("new game", "you choose", "right")
    game = player.game
    player.say("you choose")
    assert (
        (game.size, game.length) == (5, 16) and player.game == game and not player.talk.get("aside")
    )


def test_skipping_the_score_by_touch_asks_only_if_it_forfeits_something(world, player):
    player.says(*EXAMPLE, "eight")
    player.touches(Ask.SKIP)
    assert player.phase == "skip_score" and told(player, "stake.high_score")
    learner = world.player("learner")
    learner.says("teach me", *EXAMPLE[1:], "eight")
    learner.touches(Ask.SKIP)
    assert told(learner, "score.told", score=27)


def test_no_number_follows_an_article():
    """It would be "a 8 by 8"."""
    said = " ".join(forms(list(VOICE.catalogue.values())))
    assert re.findall(r"\b[Aa]n? \{(?:grid|size|length|count|score|tile)\}", said) == []


@pytest.mark.wording
@pytest.mark.parametrize(
    "answers",
    [
        ("yes",),
        ("no", "four by four", "ten moves"),
        ("new game", "ten by ten", "twenty five moves"),
        ("new game", "you choose"),
        ("daily challenge",),
        ("next level",),
        ("two players",),
    ],
    ids=" ".join,
)
def test_a_newcomers_first_move_comes_within_thirty_seconds(player, answers):
    """At 160 words a minute, counting the player's words as well as hers."""
    said = ("open tile trek", *answers)
    words = " ".join(["Alexa", *said, *(player.says(each) for each in said)]).split()
    assert player.phase.endswith("moving") and len(words) <= 80


@pytest.mark.parametrize(
    ("game", "question", "answer"),
    [
        ("next level", "how is the score worked out", "rule.scoring"),
        ("next puzzle", "how is the score worked out", "score.none"),
        ("marathon", "how is the score worked out", "marathon.rules"),
        ("new game", "what is a grid", "rule.numbering"),
        ("next level", "how are the tiles numbered", "rule.numbering"),
        ("next level", "can I go backwards", "rule.reversing"),
        ("next level", "does this game count", "this_game.counts"),
        ("next puzzle", "does this game count", "this_game.sets_no_score"),
        ("new game", "what does just for fun mean", "rule.ranking"),
        ("new game", "what does unranked mean", "rule.ranking"),
        ("next level", "what are the rules", "rules"),
    ],
)
def test_a_question_about_one_rule_gets_that_rule(world, game, question, answer):
    assert world.player().says(game, question).startswith(VOICE.text(answer))
