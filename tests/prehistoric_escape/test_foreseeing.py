"""What she says of one step ahead is what the engine then does."""

import random
import re
from collections import Counter

import pytest

from prehistoric_escape import courses
from prehistoric_escape.commands import CanGo, EscapeAsk
from prehistoric_escape.engine import solver
from prehistoric_escape.engine.board import Space, Terrain
from prehistoric_escape.engine.escape import Flame, Outcome, Refused
from prehistoric_escape.engine.sight import sees
from skillkit.model.commands import WhatIf
from skillkit.model.direction import Direction
from tests.support.escape_ear import answer, position, spaces
from tests.support.playing import ESCAPE, World


def ahead_of(escape, direction):
    try:
        return escape.step(direction)
    except Refused:
        return None


@pytest.fixture(scope="module")
def games():
    """Positions along random walks, which lean toward water, and along best routes."""
    chance, found = random.Random(14), []
    for number in range(60):
        board = courses.numbered(chance.randrange(2000)).board if number % 2 else None
        board = board or courses.classic_board()
        game = position(board, str(chance.choice(board.starts)))
        best = iter((number % 8 == 0 and solver.best_route(game.escape)) or ())
        while game.in_progress and len(game.route) < 22:
            found.append(game)
            steps = [
                s for way in Direction if (s := ahead_of(game.escape, way)) and not s.caught_by
            ]
            if not steps:
                break
            weights = [6 if board[s.dinosaur] is Terrain.WATER else 1 for s in steps]
            way = next(best, None)
            game = game.at(game.escape.step(way) if way else chance.choices(steps, weights)[0])
    return found


def flames_foretold(said, escape, dinosaur):
    if "Neither flame would move." in said:
        return escape.flames
    flames = []
    for colour, was in zip(Flame, escape.flames, strict=True):
        words = re.search(rf"{colour.title()} flame would ([^.]*)", said)[1]
        now = was if words == "stay put" else dinosaur if "catch you" in words else spaces(words)[0]
        if step := re.match(r"step (up|down|left|right)", words):
            assert was.step(Direction(step[1])) == now
        flames.append(Space(*now))
    return tuple(flames)


def test_every_foretelling_agrees_with_the_engine(games):
    kinds = Counter()
    for game, way in ((game, way) for game in games for way in Direction):
        escape, said = game.escape, answer(game, WhatIf(way))
        ahead = ahead_of(escape, way)
        # The longest question that can follow is "Player 1, your move."
        assert len(said.split()) + 4 < 30, said
        assert ("can't go" in said) == (ahead is None)
        assert ("fatal" in said) == bool(ahead and ahead.caught_by)
        assert ("the goal" in said) == bool(ahead and ahead.outcome is Outcome.ESCAPED)
        if ahead and ahead.ran_into_flame:
            assert f"walk into the {ahead.caught_by} flame" in said
        elif ahead and ahead.outcome is not Outcome.ESCAPED:
            assert flames_foretold(said, escape, ahead.dinosaur) == ahead.flames, said
            assert ("water" in said) == (ahead.moves == escape.moves + 2)
        kinds.update(re.findall("can't go|walk into|catch you|the goal|twice|Neither|stay", said))
    assert len(kinds) == 7 and min(kinds.values()) >= 3, kinds


def test_is_it_safe_begins_with_the_engines_yes_or_no(games):
    for game, way in ((game, way) for game in games for way in Direction):
        ahead, said = ahead_of(game.escape, way), answer(game, CanGo(way))
        assert re.match(r"\w+", said)[0] == ("Yes" if ahead and not ahead.caught_by else "No")
        if ahead and ahead.caught_by:
            assert f"the {ahead.caught_by} flame" in said
        elif ahead and ahead.outcome is Outcome.PLAYING:
            assert "one step" in said and "for now" in said


def test_can_they_see_me_begins_with_yes_or_no_and_names_the_flame(games):
    for game in games:
        escape, said = game.escape, answer(game, EscapeAsk.SEEN)
        flames = zip(Flame, escape.flames, strict=True)
        watching = [colour for colour, at in flames if sees(escape.board, at, escape.dinosaur)]
        assert said.startswith("Yes" if watching else "No")
        assert re.findall("red|blue|both", said) == (["both"] if watching[1:] else watching)


def test_questions_are_free_and_never_reach_the_solver(monkeypatch):
    player = World(ESCAPE).player()
    game = player.says("daily challenge") and player.game
    monkeypatch.setattr(solver, "_search", None)
    for way in Direction:
        assert re.match("(Yes|No)[,.]", player.says(f"would it be safe to go {way}"))
        player.says(f"is it safe to go {way}", f"what happens if I go {way}")
    player.says("can they see me", "where can I hide", "nearest water", "how long is this wall")
    assert player.game == game and not game.unranked
    with pytest.raises(AssertionError, match="TypeError"):
        player.say("hint")
