"""Reads files of wordings: a line `## situation`, then lines of `meaning | wording`."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gridgames.files import FileError, read_text, read_yaml
from gridgames.project import shipped
from gridgames.skills import SkillName
from skillkit.speech.locales import DEFAULT_LANGUAGE, language_of

FOLDER = shipped("interaction_models") / "wordings"
_SKILLS = {"trek": SkillName.TILETREK.value, "escape": SkillName.PREHISTORIC_ESCAPE.value}


class Wording(NamedTuple):
    situation: str
    meaning: str
    said: str
    language: str = DEFAULT_LANGUAGE

    @property
    def skill(self) -> str:
        return _SKILLS[self.situation.split()[0]]

    @property
    def is_opening(self) -> bool:
        """It follows "ask tile trek"."""
        return self.situation.endswith(" opening")


def tuned_parts(language: str = DEFAULT_LANGUAGE) -> list[Path]:
    return sorted((FOLDER / language).glob("part-*.txt"))


def unseen_parts(language: str = DEFAULT_LANGUAGE) -> list[Path]:
    """These measure hearing, so nothing may be mended for their sake."""
    return sorted((FOLDER / language).glob("unseen-*.txt"))


def read_wordings(path: Path) -> list[Wording]:
    """The name of the file's folder is its language, which is English if it names none."""
    situation, wordings, language = "", [], language_of(path.resolve().parent.name)
    for number, line in enumerate(read_text(path).splitlines(), 1):
        line = " ".join(line.split())
        fields = [field.strip() for field in line.split("|")]
        if line.startswith("##"):
            situation = line.removeprefix("##").strip()
            if situation not in _scenes()["situations"]:
                raise FileError(f"{path}:{number}: situations.yaml has no {situation!r}")
        elif situation and len(fields) == 2 and all(fields):
            wordings.append(Wording(situation, fields[0], fields[1], language))
        elif line:
            raise FileError(f"{path}:{number}: expected `## situation`, then `meaning | wording`")
    if not wordings:
        raise FileError(f"{path} has no wordings")
    return wordings


def way_into(situation: str) -> list[str]:
    return list(_scenes()["situations"][situation])


def plain_sentences(meaning: str) -> list[str]:
    for pattern, sentences in _scenes()["meanings"].items():
        if match := re.fullmatch(pattern, meaning, re.IGNORECASE):
            return [match.expand(sentence) for sentence in sentences]
    return [meaning]


@cache
def _scenes() -> Any:
    return read_yaml(FOLDER / "situations.yaml")
