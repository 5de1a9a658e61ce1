"""`gridgames scores`: the owner's view of the score tables and clubs, local or deployed."""

import csv
import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import rich
import typer
from rich.markup import escape
from rich.table import Table as Listing

from gridgames.deploy import DEFAULT_REGION, DeployError, stack_tables
from gridgames.inspecting import Stored
from gridgames.options import DataDir, DynamoDbUrl, SkillArgument, fail, local_storage
from gridgames.skills import SKILLS
from gridgames.storage import open_deployed
from skillkit.model.digest import digest
from skillkit.model.tables import DAILY_TABLE_LIFE, Lines, Table, daily_table_name, place_of
from skillkit.storage.clubs import CLUBS, Club, Member
from skillkit.storage.database import StorageError, Unreadable
from skillkit.storage.scores import Scores

if TYPE_CHECKING:
    from gridgames.sqlite import Sqlite
    from skillkit.storage.dynamodb import DynamoDb

app = typer.Typer(help="List, export and remove high scores.", no_args_is_help=True)

OneTable = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="One table, such as 3x3, long or daily-2027-03-01."),
]
Stage = Annotated[
    str | None, typer.Option(metavar="NAME", help="Use a deployed stage's tables, such as live.")
]
Region = Annotated[str, typer.Option(help="The deployed stage's AWS region.")]
Profile = Annotated[str | None, typer.Option(help="The AWS profile for a deployed stage.")]

_COLUMNS = ("table", "place", "initials", "score", "posted", "id")
# Some spreadsheets also begin a cell after a semicolon, a tab or a line break.
_BEFORE_A_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@])")


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"


@app.command("list")
def list_scores(
    skill: SkillArgument,
    table: OneTable = None,
    data_dir: DataDir = None,
    dynamodb_url: DynamoDbUrl = None,
    stage: Stage = None,
    region: Region = DEFAULT_REGION,
    profile: Profile = None,
) -> None:
    """Show every line that is kept, including those waiting below the ones that players hear."""
    with opened(skill, data_dir, dynamodb_url, stage, region, profile) as stored:
        rows, is_whole = _rows(stored, _tables(skill, table))
    listing = Listing(*_COLUMNS, box=None)
    for row in rows:
        listing.add_row(*(escape(str(row[column])) for column in _COLUMNS))
    if rows or is_whole:
        rich.print(listing if rows else "No scores yet.")
    raise typer.Exit(0 if is_whole else 1)


@app.command()
def export(
    skill: SkillArgument,
    table: OneTable = None,
    as_format: Annotated[Format, typer.Option("--format")] = Format.CSV,
    data_dir: DataDir = None,
    dynamodb_url: DynamoDbUrl = None,
    stage: Stage = None,
    region: Region = DEFAULT_REGION,
    profile: Profile = None,
) -> None:
    """Write the same lines to standard output, with no link to any player."""
    with opened(skill, data_dir, dynamodb_url, stage, region, profile) as stored:
        rows, is_whole = _rows(stored, _tables(skill, table))
    if as_format is Format.JSON:
        print(json.dumps(rows, indent=2))
    else:
        writer = csv.DictWriter(sys.stdout, _COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows({name: _inert(cell) for name, cell in row.items()} for row in rows)
    raise typer.Exit(0 if is_whole else 1)


@app.command()
def members(
    skill: SkillArgument,
    initials: Annotated[str, typer.Argument(help="Only the members with these initials.")] = "",
    data_dir: DataDir = None,
    dynamodb_url: DynamoDbUrl = None,
    stage: Stage = None,
    region: Region = DEFAULT_REGION,
    profile: Profile = None,
) -> None:
    """Show the members of every club, each with an id that `remove` takes."""
    listing = Listing("club", "founder", "initials", "id", box=None)
    with opened(skill, data_dir, dynamodb_url, stage, region, profile) as stored:
        for member_id, (club, member) in _members(stored).items():
            if initials.upper() in ("", member.initials):
                row = club.id, club.members[0].initials, member.initials, member_id
                listing.add_row(*map(escape, row))
    rich.print(listing if listing.rows else "No such members.")


@app.command()
def remove(
    skill: SkillArgument,
    line_id: Annotated[str, typer.Argument(metavar="ID", help="An id from `list` or `members`.")],
    table: OneTable = None,
    data_dir: DataDir = None,
    dynamodb_url: DynamoDbUrl = None,
    stage: Stage = None,
    region: Region = DEFAULT_REGION,
    profile: Profile = None,
) -> None:
    """Remove a line or a club's member. A record goes back to its previous holder."""

    def from_the_club(scores: Scores) -> None:
        clubs = scores.clubs(datetime.now(UTC).date())
        if latest := clubs.get(club.id):
            clubs.save(latest.expelling(member.player))

    # By id rather than place: the places may have shifted since the owner listed them.
    def without_it(lines: Lines) -> Lines:
        return tuple(line for line in lines if line.game_id != line_id)

    with opened(skill, data_dir, dynamodb_url, stage, region, profile) as stored:
        for each, lines in _read(stored, _tables(skill, table)):
            if place_of(lines or (), line_id):
                left = stored.change_scores(partial(Scores.change, table=each, change=without_it))
                top = f"{left[0].initials or 'anonymous'}, {left[0].score}" if left else "nobody"
                typer.echo(f"Removed {line_id} from {each.name}. At the top now: {top}.")
                return
        if not table and (found := _members(stored).get(line_id)):
            club, member = found
            stored.change_scores(from_the_club)
            typer.echo(f"Removed {member.initials} from the club {club.id}, and ended its code.")
            return
    fail(f"No line has the id {line_id!r}. `gridgames scores list {skill}` shows the ids.")


@contextmanager
def opened(
    skill: str,
    data_dir: Path | None,
    dynamodb_url: str | None,
    stage: str | None,
    region: str,
    profile: str | None,
) -> Iterator[Stored]:
    if stage and (data_dir or dynamodb_url):
        fail("--stage names the deployed tables: leave out --data-dir and --dynamodb-url.")
    if data_dir and not data_dir.expanduser().is_dir():
        fail(f"There is no folder {data_dir}.")
    try:
        if stage:
            database = open_deployed(*stack_tables(skill, stage, region, profile), region, profile)
        else:
            database = local_storage(skill, data_dir, dynamodb_url)
        yield Stored(skill, database)
    except (DeployError, StorageError) as error:
        fail(f"Cannot reach the scores: {error}")


def _tables(skill: str, name: str | None) -> list[Table]:
    tables, today = SKILLS[skill].tables, datetime.now(UTC).date()
    if name is None:
        days = (today - timedelta(ago) for ago in range(DAILY_TABLE_LIFE.days + 1))
        names = [*tables.permanent, *(daily_table_name(day.isoformat()) for day in days)]
        return [tables.named(each) for each in names]
    if name not in tables.permanent and not _is_a_day(tables.named(name).day):
        known = ", ".join((*tables.permanent, daily_table_name(today.isoformat())))
        fail(f"There is no table {name!r}. Tables have names like these: {known}.")
    return [tables.named(name)]


def _is_a_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _read(stored: Stored, tables: list[Table]) -> list[tuple[Table, Lines | None]]:
    scores = stored.scores()
    scores.read_ahead(*tables)
    read = [(table, scores.lines(table)) for table in tables]
    for fault in stored.store.faults:
        typer.echo(f"Skipped: {fault}", err=True)
    return read


def _members(stored: Stored) -> dict[str, tuple[Club, Member]]:
    """By an id that cannot be traced to the player."""
    clubs = stored.scores().clubs(datetime.now(UTC).date())
    keys = sorted(cast("Sqlite | DynamoDb", stored.store.database).record_keys(CLUBS))
    found: dict[str, tuple[Club, Member]] = {}
    clubs.transaction.read(*keys)
    for key in keys:
        try:
            if club := clubs.get(key.removeprefix(CLUBS)):
                found |= {digest(club.id, each.player): (club, each) for each in club.members}
        except Unreadable as fault:
            typer.echo(f"Skipped {key}: {fault}", err=True)
    return found


def _rows(stored: Stored, tables: list[Table]) -> tuple[list[dict[str, object]], bool]:
    """The lines that could be read, and whether that was all of them."""
    read = {table.name: lines for table, lines in _read(stored, tables)}
    rows = [
        (name, place, line.initials, line.score, line.posted, line.game_id)
        for name, lines in read.items()
        for place, line in enumerate(lines or (), 1)
    ]
    return [dict(zip(_COLUMNS, row, strict=True)) for row in rows], None not in read.values()


def _inert(cell: object) -> str:
    """A spreadsheet shows what follows an apostrophe as text."""
    return _BEFORE_A_FORMULA.sub(r"\1'", str(cell))
