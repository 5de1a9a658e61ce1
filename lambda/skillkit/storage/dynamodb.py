"""The database on DynamoDB. Importing this needs an AWS region."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime, time
from typing import Any

import boto3
from ask_sdk_core.exceptions import PersistenceException
from ask_sdk_dynamodb.adapter import DynamoDbAdapter
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from skillkit.storage.database import SAVES, Item, Unavailable, Write
from skillkit.storage.deadline import READ_SECONDS

_MOST_KEYS_A_READ = 100
# The ways of saying that another writer got there first: as an error, and within a transaction.
_COLLISIONS = {
    *("ConditionalCheckFailedException", "TransactionConflictException"),
    *("ConditionalCheckFailed", "TransactionConflict"),
}


class _HouseholdAdapter(DynamoDbAdapter):
    """The SDK's adapter, with a condition on its write.

    It only hands its "envelope" to the key function, so it is given the account's key instead.
    """

    def save_attributes(self, **put: Any) -> None:  # type: ignore[override]
        client: Any = self.dynamodb.meta.client
        client.put_item(**put)


class DynamoDb:
    """A household alone goes through the SDK's adapter, and several items go in a transaction."""

    def __init__(
        self,
        saves_table: str,
        records_table: str,
        resource: Callable[..., Any] = boto3.resource,
        read_seconds: float = READ_SECONDS,
    ) -> None:
        self._saves, self._records = saves_table, records_table
        config = Config(
            connect_timeout=read_seconds / 2,
            read_timeout=read_seconds,
            # A turn tries again itself from a fresh read, which finds a write whose reply was lost.
            retries={"mode": "legacy", "total_max_attempts": 1},
        )
        dynamodb = resource("dynamodb", config=config)
        keygen: Any = str
        self.adapter: Any = _HouseholdAdapter(
            saves_table, partition_keygen=keygen, dynamodb_resource=dynamodb
        )
        self._client = dynamodb.meta.client

    def read(self, keys: Sequence[str]) -> dict[str, Item]:
        if len(keys) == 1 and keys[0].startswith(SAVES):
            return self._read_household(keys[0])
        found: dict[str, Item] = {}
        for start in range(0, len(keys), _MOST_KEYS_A_READ):
            found |= self._read_batch(keys[start : start + _MOST_KEYS_A_READ])
        return found

    def record_keys(self, prefix: str) -> list[str]:
        """For the owner's commands. It reads the whole table, which a turn may not."""
        scan = self._client.get_paginator("scan")
        with _calling():
            pages = scan.paginate(TableName=self._records, ProjectionExpression="id")
            keys = [each["id"] for page in pages for each in page["Items"]]
        return [key for key in keys if key.startswith(prefix)]

    def commit(self, writes: Sequence[Write], expired_by: date | None = None) -> bool:
        """DynamoDB drops an item itself, within a few days of its `expires_at`."""
        actions = [self._action(write) for write in writes]
        with _calling():
            try:
                if len(writes) == 1 and writes[0].key.startswith(SAVES) and "Put" in actions[0]:
                    self.adapter.save_attributes(**actions[0]["Put"])
                else:
                    self._client.transact_write_items(TransactItems=actions)
            except ClientError as error:
                causes = [error.response["Error"], *error.response.get("CancellationReasons", ())]
                if _COLLISIONS.isdisjoint(cause.get("Code") for cause in causes):
                    raise
                return False
        return True

    def _read_household(self, key: str) -> dict[str, Item]:
        try:
            attributes = self.adapter.get_attributes(key.removeprefix(SAVES))
        except PersistenceException as error:
            # The adapter reports an item without its attribute as a failed call.
            if isinstance(error.__context__, KeyError):
                return {key: {}}
            raise Unavailable("the households are out of reach") from error
        return {} if attributes == {} else {key: _as_item(attributes)}

    def _read_batch(self, keys: Sequence[str]) -> dict[str, Item]:
        wanted: dict[str, Any] = {}
        for table, key in map(self._place, keys):
            wanted.setdefault(table, {"Keys": [], "ConsistentRead": True})["Keys"].append(key)
        with _calling():
            reply = self._client.batch_get_item(RequestItems=wanted)
        if reply.get("UnprocessedKeys"):
            raise Unavailable("DynamoDB read only some of the items")
        saves, records = (reply["Responses"].get(each, ()) for each in (self._saves, self._records))
        households = {SAVES + each["id"]: _as_item(each.get("attributes")) for each in saves}
        return households | {each.pop("id"): each for each in records}

    def _place(self, key: str) -> tuple[str, dict[str, str]]:
        table = self._saves if key.startswith(SAVES) else self._records
        return table, {"id": key.removeprefix(SAVES)}

    def _action(self, write: Write) -> dict[str, Any]:
        (table, key), is_household = self._place(write.key), write.key.startswith(SAVES)
        names = {"#a": "attributes", "#b": "revision"} if is_household else {"#a": "body"}
        version = ".".join(names)
        action: dict[str, Any] = {"TableName": table, "ExpressionAttributeNames": names}
        if write.over is None:
            action["ConditionExpression"] = f"attribute_not_exists({version})"
        else:
            action["ConditionExpression"] = f"{version} = :over"
            action["ExpressionAttributeValues"] = {":over": write.over}
        if write.item is None:
            return {"Delete": action | {"Key": key}}
        item: Item = key | ({"attributes": write.item} if is_household else write.item)
        if write.expires:
            item["expires_at"] = int(datetime.combine(write.expires, time(), UTC).timestamp())
        return {"Put": action | {"Item": item}}


def _as_item(attributes: object) -> Item:
    return attributes if isinstance(attributes, dict) else {}


@contextmanager
def _calling() -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        raise Unavailable(f"DynamoDB answered {error.response['Error'].get('Code')}") from error
    except BotoCoreError as error:
        raise Unavailable(f"DynamoDB is out of reach: {type(error).__name__}") from error
