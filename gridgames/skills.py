"""The skills, by the names that the command line uses."""

from enum import StrEnum
from importlib import import_module

from prehistoric_escape.dialog import DIALOG as PREHISTORIC_ESCAPE
from skillkit.conversation.turn import Dialog
from skillkit.hearing.reader import Reader
from skillkit.model.game import Game
from tiletrek.dialog import DIALOG as TILETREK

SKILLS: dict[str, Dialog[Game]] = {
    TILETREK.name: TILETREK,
    PREHISTORIC_ESCAPE.name: PREHISTORIC_ESCAPE,
}


class SkillName(StrEnum):
    """The same names, as a choice for the command line."""

    TILETREK = TILETREK.name
    PREHISTORIC_ESCAPE = PREHISTORIC_ESCAPE.name


def reader_of(skill: str) -> Reader:
    reader: Reader = import_module(f"{SKILLS[skill].package.name}.hearing.intents").READER
    return reader
