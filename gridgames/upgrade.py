"""`gridgames upgrade`: finishes the deletions that stored format 2 had left to an hourly call."""

from functools import partial

import typer

from gridgames.deploy import DEFAULT_REGION
from gridgames.inspecting import Stored
from gridgames.options import DataDir, DynamoDbUrl, SkillArgument, fail
from gridgames.scores import Profile, Region, Stage, opened
from skillkit.model.value import Value
from skillkit.storage import migration
from skillkit.storage.database import Unreadable
from skillkit.storage.transaction import Transaction, reading, value_of

_DELETIONS = "deletions"


class _Deletions(Value, frozen=True):
    """The deletions that an hourly call had still to finish."""

    accounts: tuple[str, ...] = ()
    disabled: tuple[str, ...] = ()
    blocked: tuple[migration.Erasure, ...] = ()


def upgrade(
    skill: SkillArgument,
    data_dir: DataDir = None,
    dynamodb_url: DynamoDbUrl = None,
    stage: Stage = None,
    region: Region = DEFAULT_REGION,
    profile: Profile = None,
) -> None:
    """Finish any deletion that the last release had begun. It is safe to run again."""
    with opened(skill, data_dir, dynamodb_url, stage, region, profile) as stored:
        store = stored.store
        # This transaction is never committed, so the list stays until all of it is done.
        listed = _take_deletions(Transaction(store, 0))
        chores = [(key, _erase) for key in listed.disabled]
        chores += [(key, _convert) for key in listed.accounts]
        unreadable = []
        for key, chore in chores:
            try:
                store.transact(partial(chore, stored, key))
            except Unreadable as fault:
                unreadable.append(f"Account {key}: {fault}.")
        for erasure in listed.blocked:
            stored.change_scores(partial(migration.unlink, erasure=erasure))
        if problems := [*unreadable, *(f"{fault}." for fault in store.faults)]:
            fail("\n".join([*dict.fromkeys(problems), "Mend or delete that, and run this again."]))
        store.transact(_take_deletions)
    finished = len(listed.disabled) + len(listed.accounts) + len(listed.blocked)
    typer.echo(f"Deletions finished: {finished}.")


def _take_deletions(transaction: Transaction) -> _Deletions:
    """The list goes when the transaction is committed."""
    (item,) = transaction.read(_DELETIONS)
    if item is None:
        return _Deletions()
    with reading("the list of deletions"):
        deletions = value_of(item, _Deletions, 2)
    transaction.write(_DELETIONS, None)
    return deletions


def _erase(stored: Stored, key: str, transaction: Transaction) -> None:
    stored.account(key, transaction).erase()


def _convert(stored: Stored, key: str, transaction: Transaction) -> None:
    """Opening an account finishes its deletion."""
    account = stored.account(key, transaction)
    household = account.load()
    if transaction.has_changes:
        account.save(household)
