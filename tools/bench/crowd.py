"""A DynamoDB server as it would stand after many scores.

Posting each is too slow, so the table's own rules work out the items, written once.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from skillkit.storage.records import Records

from gridgames import template
from gridgames.skills import SKILLS
from gridgames.storage import open_dynamodb
from prehistoric_escape.board import Crossing
from skillkit.digest import digest
from skillkit.profile import Profile
from skillkit.tables import HIGHEST_COUNTED, Line, Lines, Tally, daily_table_name
from tools.bench.dynamodb import dynalite
from tools.bench.function import Broken
from tools.bench.games import ESCAPE, NOON

_SCORES_A_PLAYER = 20
# The par of the start that the benchmark plays, whose latest holder goes to the top.
_BEST_ESCAPE = 18
_MEAN_MOVES_OVER = 8


@contextmanager
def server_after(skill: str, scores: int) -> Iterator[tuple[str, Callable[[], Lines]]]:
    """Yields its address, and a way to see the table: the long crossing's, or the day's."""
    day, players = NOON.date().isoformat(), max(100, scores // _SCORES_A_PLAYER)
    table = SKILLS[skill].tables.named(Crossing.LONG if skill == ESCAPE else daily_table_name(day))
    keys = [digest("crowd", number, length=32) for number in range(players)]
    lines: Lines = ()
    counts: Counter[int] = Counter()
    random = Random(0)
    for number in range(scores):
        over = int(random.expovariate(1 / _MEAN_MOVES_OVER))
        score = _BEST_ESCAPE + over if table.lower_wins else 10 + over % 10
        line = Line(digest(number), keys[number % players], score, "XYZ", day)
        lines = table.with_line(lines, line)
        counts[min(score, HIGHEST_COUNTED)] += 1

    with dynalite() as url:
        records = Records(open_dynamodb(skill, url), SKILLS[skill].kinds, SKILLS[skill].tables)
        items = _records_table(skill, url)
        records.change_lines(table, lambda _: lines)
        records.change_profile(keys[0], lambda _: Profile(played=_SCORES_A_PLAYER), Profile())
        profile = items.get_item(Key={"id": f"profile/{keys[0]}"})["Item"]
        with items.batch_writer() as batch:
            for key in keys[1:]:
                batch.put_item(Item=profile | {"id": f"profile/{key}"})
        if table.counted:
            records.count(Tally(table.name, _BEST_ESCAPE))
            item = items.get_item(Key={"id": f"counts/{table.name}"})["Item"]
            items.put_item(Item=item | {f"score_{score}": n for score, n in counts.items()})
            if records.counts(table) != counts:
                raise Broken("The skill does not read the counts as they were written.")
        yield url, lambda: records.lines(table)


def _records_table(skill: str, url: str) -> Any:
    # Imported only once `open_dynamodb` has set dummy keys for it.
    import boto3

    name = template.table_ids(skill)["RECORDS_TABLE"]
    return boto3.resource("dynamodb", endpoint_url=url).Table(name)
