"""A score table and its counts, as they stand after many scores."""

from math import inf
from random import Random

from gridgames.skills import SKILLS
from prehistoric_escape.engine.board import Crossing
from skillkit.model.digest import digest
from skillkit.model.tables import Line, Table, Tally
from skillkit.storage.database import Item
from skillkit.storage.deadline import Deadline
from skillkit.storage.scores import Scores
from skillkit.storage.transaction import Store, Transaction
from tools.bench.games import ESCAPE, NOON
from tools.in_memory import InMemory

# The par of the start that the benchmark plays, whose latest holder goes to the top.
_BEST_ESCAPE = 18
_MEAN_MOVES_OVER = 8
_DAY = NOON.date().isoformat()


def table_of(skill: str) -> Table:
    """That of the typical game."""
    return SKILLS[skill].tables.named(Crossing.LONG if skill == ESCAPE else "5x5")


def items_after(skill: str, scores: int) -> dict[str, Item]:
    """Each score is another player's, and is posted and counted as a turn would do it."""
    table, database, random = table_of(skill), InMemory(), Random(0)
    for number in range(scores):
        over = int(random.expovariate(1 / _MEAN_MOVES_OVER))
        score = _BEST_ESCAPE + over if table.lower_wins else 10 + over % 10
        transaction = Transaction(Store(database, Deadline(inf), f"request {number}"), 0)
        shared = Scores(transaction, SKILLS[skill].tables)
        shared.post(table, Line(digest(number), digest(number, length=24), score, "XYZ", _DAY))
        shared.count(Tally(table.name, score))
        transaction.commit()
    return database.items
