"""The skills, by the names that the command line uses."""

from enum import StrEnum

from prehistoric_escape.dialog import DIALOG as PREHISTORIC_ESCAPE
from tiletrek.dialog import DIALOG as TILETREK

SKILLS = {dialog.name: dialog for dialog in (TILETREK, PREHISTORIC_ESCAPE)}


class SkillName(StrEnum):
    """The same names, as a choice for the command line."""

    TILETREK = TILETREK.name
    PREHISTORIC_ESCAPE = PREHISTORIC_ESCAPE.name
