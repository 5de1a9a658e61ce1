"""What she says of one step ahead is what the engine then does."""

import random
import re
from collections import Counter

import pytest

from gridgames.skills import SKILLS
from prehistoric_escape import courses
from prehistoric_escape.commands import CanGo, EscapeAsk
from prehistoric_escape.engine import solver
from prehistoric_escape.engine.board import Space, Terrain
from prehistoric_escape.engine.escape import Flame, Outcome, Refused
from prehistoric_escape.engine.sight import sees
from prehistoric_escape.phrases import flame_name
from skillkit.model.commands import WhatIf
from skillkit.model.direction import Direction
from skillkit.speech.catalogue import catalogue
from tests.support.catalogues import forms
from tests.support.escape_ear import answer, position, reply_to
from tests.support.homes import told
from tests.support.playing import ESCAPE, World

YES = "can_go.safe", "can_go.water", "can_go.escapes"
NO = "can_go.no", "can_go.caught", "can_go.runs_into"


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


def flames_foretold(lines, escape, dinosaur):
    if lines[-1].key == "what_if.neither":
        return escape.flames
    flames = []
    for colour, was, (key, blanks) in zip(Flame, escape.flames, lines[1:], strict=True):
        assert blanks["flame"] == flame_name(colour)
        placeless = {"what_if.stays": was, "what_if.catches": dinosaur}
        flames.append(now := placeless.get(key) or Space(**blanks["place"].values))
        if "way" in blanks:
            assert was.step(Direction(blanks["way"].key.removeprefix("directions."))) == now
    return tuple(flames)


def test_every_foretelling_agrees_with_the_engine(games):
    kinds = Counter()
    for game, way in ((game, way) for game in games for way in Direction):
        escape, lines = game.escape, reply_to(game, WhatIf(way)).lines
        ahead, (verdict, blanks) = ahead_of(escape, way), lines[0]
        # The longest question that can follow names a player, in four words.
        assert len(answer(game, WhatIf(way)).split()) + 4 < 30, lines
        if ahead is None:
            assert verdict.startswith("refused.")
        elif ahead.ran_into_flame:
            assert (verdict, blanks["flame"]) == ("what_if.runs_into", flame_name(ahead.caught_by))
        elif ahead.outcome is Outcome.ESCAPED:
            assert verdict == "what_if.escapes"
        else:
            safe = "what_if.water" if ahead.moves == escape.moves + 2 else "what_if.safe"
            assert verdict == ("report.fatal" if ahead.caught_by else safe)
            assert flames_foretold(lines, escape, ahead.dinosaur) == ahead.flames, lines
        kinds.update(line.key for line in lines)
    rare = "runs_into", "catches", "escapes", "steps_twice", "neither", "stays"
    assert min(kinds["refused.stone"], *(kinds[f"what_if.{kind}"] for kind in rare)) >= 3, kinds


def test_is_it_safe_begins_with_the_engines_yes_or_no(games):
    for game, way in ((game, way) for game in games for way in Direction):
        ahead, (key, blanks) = ahead_of(game.escape, way), reply_to(game, CanGo(way)).lines[0]
        assert key in (YES if ahead and not ahead.caught_by else NO)
        assert (key == "can_go.escapes") == bool(ahead and ahead.outcome is Outcome.ESCAPED)
        if ahead and ahead.caught_by:
            assert blanks["flame"] == flame_name(ahead.caught_by)


@pytest.mark.wording
def test_a_yes_or_a_no_is_the_first_word_and_safety_is_promised_for_one_step_only():
    entries = catalogue(SKILLS[ESCAPE].package, "en")
    for word, keys in (("Yes", (*YES, "sight.seen")), ("No", (*NO, "sight.unseen"))):
        assert all(re.match(rf"{word}\b", form) for key in keys for form in forms(entries[key]))
    for form in forms([entries["can_go.safe"], entries["can_go.water"]]):
        assert "trap" in form and "safe" not in form


def test_can_they_see_me_begins_with_yes_or_no_and_names_the_flame(games):
    for game in games:
        escape, ((key, blanks),) = game.escape, reply_to(game, EscapeAsk.SEEN).lines
        flames = zip(Flame, escape.flames, strict=True)
        watching = [colour for colour, at in flames if sees(escape.board, at, escape.dinosaur)]
        assert key == ("sight.seen" if watching else "sight.unseen")
        if watching:
            assert blanks == {"count": len(watching), "flame": flame_name(watching[0])}


def test_questions_are_free_and_never_reach_the_solver(monkeypatch):
    player = World(ESCAPE).player()
    game = player.says("daily challenge") and player.game
    monkeypatch.setattr(solver, "_search", None)
    for way in Direction:
        player.say(f"would it be safe to go {way}")
        assert any(told(player, key) for key in YES + NO)
        player.says(f"is it safe to go {way}", f"what happens if I go {way}")
    player.says("can they see me", "where can I hide", "nearest water", "how long is this wall")
    assert player.game == game and not game.unranked
    with pytest.raises(AssertionError, match="TypeError"):
        player.say("hint")
