"""Photograph real games: one picture of each for the README, or every screen with --all DIR."""

import argparse
import re
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from gridgames.alexa.envelopes import Json
from gridgames.models import locales
from gridgames.renderer import VIEWPORTS
from skillkit.speech.catalogue import plain
from tools.browser import ToolMissing
from tools.camera import open_camera
from tools.seeded_ids import seeded_ids
from tools.tourist import ENGLISH
from tools.tours import TOURS

README_PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FOR_README = {"tiletrek": "result", "prehistoric-escape": "board"}


def longer_words() -> AbstractContextManager[object]:
    """Makes all that is shown a third longer, as a translation would. Speech is unchanged."""

    def longer(ssml: str) -> str:
        return re.sub("[a-z]+", lambda word: word[0] + word[0][: len(word[0]) // 2], plain(ssml))

    return mock.patch("skillkit.speech.catalogue.plain", longer)


def screens_of(skill: str, locale: str = ENGLISH, is_longer: bool = False) -> dict[str, Json]:
    """The RenderDocument directive at each stop of the skill's tour."""
    words = longer_words() if is_longer else nullcontext()
    with TemporaryDirectory() as folder, words, seeded_ids("tour"):
        stops = TOURS[skill](Path(folder), locale)
        return {name: stop.screen for name, stop in stops if stop.screen}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR", help="write every screen here")
    parser.add_argument("--device", choices=VIEWPORTS, action="append", help="with --all")
    parser.add_argument("--longer", action="store_true", help="with --all: a third more letters")
    parser.add_argument("--locale", choices=locales(), default=ENGLISH, help="with --all")
    options = parser.parse_args()
    if not options.all and (options.device or options.longer or options.locale != ENGLISH):
        parser.error("--device, --longer and --locale need --all")
    folder = options.all or README_PICTURES
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with open_camera() as camera:
            for skill in TOURS:
                screens = screens_of(skill, options.locale, options.longer)
                if not options.all:
                    screen = screens[FOR_README[skill]]
                    camera.photograph(screen, VIEWPORTS["small"], folder / f"{skill}.png")
                    continue
                for device in options.device or VIEWPORTS:
                    for name, screen in screens.items():
                        path = folder / f"{skill}-{device}-{name}.png"
                        camera.photograph(screen, VIEWPORTS[device], path)
    except (ToolMissing, OSError) as error:
        sys.exit(str(error))
    if camera.problems:
        sys.exit("\n".join(camera.problems))
    print(f"The pictures are in {folder}", file=sys.stderr)


if __name__ == "__main__":
    main()
