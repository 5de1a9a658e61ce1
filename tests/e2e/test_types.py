"""Mistakes in a dialog that mypy must catch."""

import re
from pathlib import Path

from mypy import api

ROOT = Path(__file__).parents[2]
PLANTED = """
from skillkit import Ask, Level, Move, Number
from skillkit.conversation.phases import OFFER_LEVEL, AnyTurn
from tiletrek import phases
from tiletrek.phases import MOVING, TrekTurn

def move(turn: TrekTurn, move: Move) -> None:
    turn.go(phases.TILE)
    turn.go("tlie")  # wrong
    turn.go(phases.TLIE)  # wrong
    turn.go(phases.RECAP)  # wrong
    turn.ask(OFFER_LEVEL, Level(2))
    turn.ask(OFFER_LEVEL, Number(2))  # wrong
    print(turn.game.trek, move.direction)
    print(turn.game.escape)  # wrong
    print(move.steps)  # wrong

def shared(turn: AnyTurn) -> None:
    print(turn.game.trek)  # wrong

MOVING.on(Move)(move)
MOVING.on(Number)(move)  # wrong
MOVING.on(Ask.UNDO)(move)  # wrong
"""


def test_mypy_finds_each_planted_mistake_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    (tmp_path / "planted.py").write_text(PLANTED)
    report, _, _ = api.run([str(tmp_path / "planted.py")])
    wrong = {n for n, line in enumerate(PLANTED.splitlines(), 1) if line.endswith("# wrong")}
    assert {int(line) for line in re.findall(r"planted.py:(\d+): error", report)} == wrong, report
