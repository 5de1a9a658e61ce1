"""`make models`: writes each skill package's interaction models, and hearing's weights."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from gridgames.files import FileError
from gridgames.languages import check_languages
from gridgames.models import interaction_model, locales
from gridgames.skills import SKILLS
from gridgames.training import check_intents, is_trained, trained, weights_file
from skillkit.speech.locales import language_of
from skillkit.speech.markup import Slip

PACKAGES = Path(__file__).resolve().parents[1] / "skill-package"


def generated() -> dict[Path, str]:
    return {
        PACKAGES / skill / "interactionModels" / "custom" / f"{locale}.json": (
            json.dumps(
                interaction_model(skill, locale.partition("-")[0]), indent=1, ensure_ascii=False
            )
            + "\n"
        )
        for skill in SKILLS
        for locale in locales()
    }


def _pairs() -> Iterator[tuple[str, str]]:
    languages = dict.fromkeys(map(language_of, locales()))
    return ((skill, language) for language in languages for skill in SKILLS)


def _write() -> None:
    for path, text in (models := generated()).items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(models)} models under {PACKAGES.name}/")
    for skill, language in _pairs():
        if not is_trained(skill, language):
            text = trained(skill, language)
            weights_file(skill, language).write_text(text, encoding="utf-8", newline="\n")
            print(f"Trained {skill} in {language}", flush=True)


def _check() -> None:
    for path, text in generated().items():
        if not path.exists() or path.read_text("utf-8") != text:
            sys.exit(f"Run `make models`: {path} differs from its source in interaction_models/.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the interaction models and the weights.")
    parser.add_argument("--check", action="store_true", help="only look for an outdated model")
    action = _check if parser.parse_args().check else _write
    try:
        for skill, language in _pairs():
            check_languages(SKILLS[skill].package)
            check_intents(skill, language)
        action()
    except (FileError, Slip) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
