"""The buttons on the screens that real play reaches."""

import shutil

import pytest

from gridgames.options import local_skill, local_storage
from skillkit.alexa.envelope import TOUCH
from tools.tours import TOURS


@pytest.mark.parametrize("skill", TOURS)
@pytest.mark.thorough
def test_every_button_moves_the_conversation_on(skill, tmp_path):
    played, copy = tmp_path / "played", tmp_path / "copy"
    for name, stop in TOURS[skill](played):
        attributes = stop.response["sessionAttributes"]
        for button in stop.screen["datasources"]["d"]["buttons"]:
            shutil.copytree(played, copy, dirs_exist_ok=True)
            touch = {"type": TOUCH, "token": stop.screen["token"], "arguments": button["send"]}
            request = stop.request | {
                "request": stop.request["request"] | touch,
                "session": stop.request["session"] | {"new": False, "attributes": attributes},
            }
            answer = local_skill(skill, local_storage(skill, copy, None), seed=3)(request)
            assert not answer["sessionAttributes"].get("talk", {}).get("misses"), (name, button)
            screens = answer["response"].get("directives")
            is_repeat = (name, button["send"]) == ("hinted", ["Ask", "hint"])
            assert is_repeat or screens != [stop.screen], (name, button)
