"""The screens that real play reaches, with their real words, in Amazon's renderer."""

import pytest

from gridgames.renderer import VIEWPORTS
from tools.camera import open_camera
from tools.pictures import screens_of
from tools.tours import TOURS


# The wide screens are all scaled from the small one.
@pytest.mark.parametrize("device", ["round", "small", "portrait"])
@pytest.mark.parametrize("skill", TOURS)
def test_no_words_are_cut_short(skill, device):
    with open_camera() as camera:
        for name, screen in screens_of(skill).items():
            camera.show(screen, VIEWPORTS[device])
            data, shown = screen["datasources"]["d"], camera.page.inner_text("#device")
            expected = [data["heading"], data["prompt"], *data["lines"]]
            expected += [button["text"] for button in data["buttons"]]
            if device == "round":
                # It leaves some words out, but what it starts it must finish.
                expected = [words for words in expected if words[:16] in shown]
            cut = [words for words in expected if words not in " ".join(shown.split())]
            assert (cut, camera.problems) == ([], []), name
            assert "\N{HORIZONTAL ELLIPSIS}" not in shown, name
