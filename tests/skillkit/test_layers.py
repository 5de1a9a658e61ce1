"""What import-linter cannot show, and the diagrams of docs/architecture.md."""

import os
import re
import subprocess
import sys
from enum import Enum
from pathlib import Path

import pytest

from gridgames.skills import SKILLS
from skillkit.conversation.actions import Phase
from tests.support.memory import Patchy
from tests.support.phases import WAYS_IN, player_in
from tests.support.playing import Player, World

PAGE = Path(__file__).parents[2] / "docs" / "architecture.md"
# Answers to every kind of question. Those that a phase does not take lead nowhere.
ANSWERS = {
    "Move": ["left", "down"],
    "Number": ["3", "5", "8", "27"],
    "Letters": ["A", "ABC"],
    "Run": ["left 3"],
}
DETOURS = {"who", "own_name", "line_up", "spelling", "own_initials", "club_code", "member"}


def test_importing_the_dialogs_loads_no_ask_sdk_boto3_or_screen():
    script = "import sys, tiletrek.dialog, prehistoric_escape.dialog; print(*sys.modules)"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    loaded = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert "tiletrek.dialog" in loaded and not re.search(r"ask_sdk|boto|\.screens|\.apl", loaded)


def answers(phase):
    for kind in phase.by_kind:
        if isinstance(kind, Enum):
            yield [type(kind).__name__, kind.value]
        else:
            yield from ([kind.__name__, *each.split()] for each in ANSWERS.get(kind.__name__, ()))


def steps(skill):
    """Where each phase's own commands lead, by playing them."""
    for way in WAYS_IN[skill]:
        before = player_in(skill, way).phase
        phase = SKILLS[skill].named[before]
        for arguments in answers(phase) if isinstance(phase, Phase) else ():
            player = player_in(skill, way).with_screen()
            player.touch(arguments)
            yield before, player.talk.get("phase", "[*]")
    # The ways in pass the rest: last moves, and the answers to side questions.
    for way in WAYS_IN[skill].values():
        player, before = World(skill, Patchy()).player(), "[*]"
        for step in way:
            if step is Player.wins:
                break
            step(player) if callable(step) else player.say(step)
            if not player.session:
                # That step only set the scene.
                continue
            yield "[*]" if str(step).startswith("open") else before, player.talk["phase"]
            before = player.talk["phase"]


def diagram(skill):
    order = ["[*]", *(phase.name for phase in SKILLS[skill].phases if isinstance(phase, Phase))]
    found = {(before, after) for before, after in steps(skill) if before != after}
    assert {after for _, after in found} == set(order)
    drawn = (step for step in found if DETOURS.isdisjoint(step))
    ordered = sorted(drawn, key=lambda step: [order.index(name) for name in step])
    arrows = "".join(f"    {before} --> {after}\n" for before, after in ordered)
    return f"```mermaid\nstateDiagram-v2\n    direction LR\n{arrows}```\n"


@pytest.mark.parametrize("skill", SKILLS)
def test_the_manual_draws_the_phases_as_they_play(skill):
    """After a change, REWRITE_DIALOGUES=1 draws them again."""
    drawn, page = f"<!-- {skill} -->\n{diagram(skill)}<!-- end -->", PAGE.read_text("utf-8")
    if os.environ.get("REWRITE_DIALOGUES"):
        page = re.sub(rf"(?s)<!-- {skill} -->.*?<!-- end -->", drawn, PAGE.read_text("utf-8"))
        PAGE.write_text(page, "utf-8")
    assert drawn in page


BINDINGS = """
import importlib, pkgutil, sys
import skillkit.alexa.skill
from skillkit.conversation.actions import EVERYWHERE
dialog = importlib.import_module(sys.argv[1] + ".dialog").DIALOG
owners = (*dialog.phases, *dialog.modes.values(), dialog.anywhere, EVERYWHERE)
bound = lambda: [list(each.by_kind) for each in owners]
at_first = bound()
for name in ("skillkit", sys.argv[1]):
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, name + "."):
        importlib.import_module(module.name)
print(bound() == at_first)
"""


@pytest.mark.parametrize("skill", SKILLS)
def test_a_skill_has_every_action_bound(skill):
    """On Lambda, nothing else is there to import a module that was left out."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", BINDINGS, SKILLS[skill].package.name]
    assert subprocess.check_output(command, env=environment, text=True) == "True\n"
