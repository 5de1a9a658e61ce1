"""Options that several commands share, and the skills that they open."""

import json
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from gridgames.alexa.household import zone_of
from gridgames.alexa.reminders import ReminderService
from gridgames.languages import check_languages
from gridgames.skills import SKILLS, SkillName
from gridgames.storage import StorageSettingError, open_storage
from skillkit.alexa.skill import Skill
from skillkit.storage.database import Database

SkillArgument = Annotated[SkillName, typer.Argument(metavar="SKILL", help=" or ".join(SKILLS))]
DataDir = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Keep data in SQLite here.", show_default="your data folder"),
]
DynamoDbUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Keep data on this DynamoDB server, creating its tables."),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Fix Alexa's moves.")]


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(2)


def local_storage(skill: str, data_dir: Path | None, dynamodb_url: str | None) -> Database:
    try:
        return open_storage(skill, data_dir, dynamodb_url)
    except StorageSettingError as error:
        fail(str(error))


def local_skill(skill: str, storage: Database, seed: int | None) -> Skill:
    """The real handler on local storage. It takes any skill id, and reports faults on stderr."""
    check_languages(SKILLS[skill].package)
    amazon = ReminderService()
    return Skill(SKILLS[skill], storage, seed=seed, log=_report, zones=zone_of, amazon=amazon)


def _report(log_line: str) -> None:
    line = json.loads(log_line)
    error = line.get("error", {}).get("slip") or line.get("error")
    for fault in (*line.get("storage", ()), *filter(None, [error, line.get("alexa")])):
        typer.echo(f"gridgames: {fault}", err=True)
