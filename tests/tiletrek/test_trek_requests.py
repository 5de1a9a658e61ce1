"""Raw words for the questions about a grid, and about a marathon."""

import pytest

from gridgames.models import RAW_INTENT, RAW_SLOT
from skillkit.model.commands import Ask, Listen, Listening, Move, Number, WhatIf
from skillkit.model.direction import Direction
from skillkit.model.request import Heard, Word
from tests.support.playing import TREK, World
from tiletrek.commands import SetUp, TrekAsk
from tiletrek.hearing import hear

WORDINGS = {
    TrekAsk.LIVES: """how many lives have we got now|have I got any lives left|lives
        |hang on how many chances do I have left|am I out of lives|did I lose a life
        |how many more mistakes can I make|remind me how many lives|do I have another life""",
    TrekAsk.MISSING_TILES: """which tiles are missing again|sorry where were the holes
        |what are the missing numbers|I forgot which ones are missing|is seven missing
        |tell me the missing tiles|are there any gaps|which squares are gone|missing tiles
        |remind me where the holes are|which numbers do I have to avoid""",
    TrekAsk.FIRST_TILE: """where did we start again|what number did we start on|starting tile
        |what was the starting square|I forgot where we started|which square did we start from
        |remind me of the first tile|where do we start from|where are we starting""",
    TrekAsk.TRICK: """what does down add again|how much do I add for down|what was that trick
        |how much is down worth|does down add four|what do I take away for up|what does down do
        |is there an easy way to do this|how do you keep track|what does left subtract
        |how many do I add when we go down""",
    TrekAsk.EDGES: """do the edges wrap here|does it wrap round|what do you mean by wrap
        |what happens if I go off the edge|can we go over the edge|is this the wrapping one
        |do I come out on the other side""",
    TrekAsk.TWIST: """what was the twist|is there a twist|remind me of the twist
        |what's different this time|what's the special rule""",
    TrekAsk.SCORE_SO_FAR: """what's the sum so far|what was the sum|how many points have we got
        |what's my score now|I forgot the sum|what's the running total|how many points
        |how many checkpoints have I passed|how much is the sum""",
    TrekAsk.MARATHON: """let's try the marathon|I'd like a marathon please|can I do the marathon
        |marathon|how about a marathon|go back to my marathon
        |give me the endless one|switch to marathon mode""",
    TrekAsk.NEW_MARATHON: "start a new marathon|let's do the marathon again|one more marathon",
    Ask.GIVE_UP: "end the marathon|I want to quit the marathon|stop this marathon",
    TrekAsk.MARATHON_RULES: """what's a marathon|how do you play the marathon|how do lives work
        |tell me about the marathon|what does checkpoint mean|what are the marathon rules""",
    TrekAsk.MARATHON_SCORES: """what's the high score for the marathon|marathon top scores
        |who's got the longest marathon|read me the marathon leaderboard
        |what's the world record for the marathon""",
    Ask.STATS: "what's my best marathon score|what's my marathon record",
    Ask.MOVE_COUNT: """how long until the next checkpoint|when's the next checkpoint
        |how many moves until the checkpoint|when are you going to ask""",
    # The new words must take nothing from these.
    Ask.WHERE_AM_I: "which tile are we on|where are we now",
    Ask.START_OVER: "can we start over|start again",
    Move(Direction.DOWN): "down|I'll go down|let's go down again then",
    WhatIf(Direction.LEFT): "can I go left|what happens if I go left",
}


def meant(words, listen=Listen.MOVE, language="en"):
    return hear(Heard(RAW_INTENT, {RAW_SLOT: Word(words)}), Listening(listen), language)


@pytest.mark.parametrize("command", WORDINGS, ids=str)
def test_each_wording_is_understood_in_mid_game(command):
    heard = {words.strip(): meant(words.strip()) for words in WORDINGS[command].split("|")}
    assert {words: each for words, each in heard.items() if each != command} == {}


@pytest.mark.parametrize("words", ["the sum is 27", "27 points", "I think the total is 27"])
def test_a_score_is_still_a_guess(words):
    assert meant(words, Listen.SCORE) == Number(27)


@pytest.mark.parametrize(
    ("language", "age", "easy", "grid"),
    [
        ("en", "I'm only seven", "I want an easy one", "four by four"),
        ("de", "ich bin erst sieben", "ein leichtes bitte", "vier mal vier"),
        ("es", "solo tengo siete años", "quiero uno fácil", "cuatro por cuatro"),
        ("fr", "j'ai seulement sept ans", "je veux un facile", "quatre par quatre"),
        ("it", "ho solo sette anni", "ne voglio uno facile", "quattro per quattro"),
    ],
)
def test_an_age_is_no_setting(language, age, easy, grid):
    assert meant(age, Listen.SIZE, language) is Ask.CHAT
    assert meant(f"{easy} {age}", Listen.SIZE, language) is Ask.EASIER
    assert meant(f"{grid} {age}", Listen.SIZE, language) == SetUp(4, 4)


@pytest.mark.parametrize(
    ("language", "skip", "gentle"),
    [
        ("en", "I want to skip this one", "gentle dailies"),
        ("de", "ich will das hier überspringen", "sanfte Tagesrätsel"),
        ("es", "me quiero saltar esta", "retos suaves"),
        ("fr", "je veux passer celle-là", "défis tranquilles"),
        ("it", "questo lo voglio saltare", "sfide tranquille"),
    ],
)
def test_a_child_may_ask_to_pass_or_for_the_other_games_gentle_dailies(language, skip, gentle):
    assert meant(skip, language=language) is Ask.SKIP
    assert meant(gentle, language=language) is TrekAsk.GENTLE_DAILIES


def test_a_child_who_gives_her_age_and_asks_for_an_easy_one_gets_a_small_grid():
    player = World(TREK).player()
    player.says("new game", "I want an easy one I'm only seven")
    assert (player.phase, player.game.size) == ("moving", 3)


def test_a_tile_in_a_question_or_a_move_counts_no_steps():
    assert meant("what tile is below five") is TrekAsk.TRICK
    assert meant("let's go down to four") == Move(Direction.DOWN)


@pytest.mark.parametrize(("game", "moves"), [("teach me", "R"), ("level one", "")])
def test_a_move_may_name_its_tile_only_where_she_does(game, moves):
    player = World(TREK).player()
    player.says(game, "move it to two")
    assert player.game.moves[:1] == moves
