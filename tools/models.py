"""`make models`: writes each skill package's interaction models, and hearing's weights."""

import json
import sys
from pathlib import Path

from gridgames.models import ModelError, interaction_model, locales
from gridgames.skills import SKILLS
from gridgames.training import is_trained, trained, weights_file
from skillkit.speech.locales import language_of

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


def main() -> None:
    try:
        models = generated()
    except ModelError as error:
        sys.exit(str(error))
    for path, text in models.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(models)} models under {PACKAGES.name}/")
    for language in dict.fromkeys(map(language_of, locales())):
        for skill in SKILLS:
            if not is_trained(skill, language):
                text = trained(skill, language)
                weights_file(skill, language).write_text(text, encoding="utf-8", newline="\n")
                print(f"Trained {skill} in {language}", flush=True)


if __name__ == "__main__":
    main()
