"""The shelf on DynamoDB. Importing this needs an AWS region."""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, time
from decimal import Decimal
from functools import cached_property
from typing import Any

import boto3
from ask_sdk_core.exceptions import PersistenceException
from ask_sdk_dynamodb.adapter import DynamoDbAdapter
from botocore.exceptions import BotoCoreError, ClientError

from skillkit.storage.deadline import READ_SECONDS
from skillkit.storage.patience import patience
from skillkit.storage.shelf import COUNTS_FORMAT, Item, Unavailable, Unreadable

_COUNT = "score_"


class _RevisionAdapter(DynamoDbAdapter):
    """The SDK's adapter, with a condition on its write.

    It only hands its "envelope" to the key function, so it is given the player's key instead.
    """

    def save_attributes(  # type: ignore[override]
        self, key: str, attributes: dict[str, Any], over: str | None, expires: date | None
    ) -> bool:
        item = {self.partition_key_name: key, self.attribute_name: attributes, **_expiry(expires)}
        condition: dict[str, Any] = {}
        if over is not None:
            names = {"#save": self.attribute_name, "#revision": "revision"}
            values: dict[str, Any] = {":own": attributes["revision"], ":over": over or 1}
            either = "#save.#revision = :over"
            if not over:
                names["#format"] = "format"
                either = "attribute_not_exists(id) OR #save.#format = :over"
            condition = _condition(f"#save.#revision = :own OR {either}", names, values)
        client: Any = self.dynamodb.meta.client
        return _send(client.put_item, TableName=self.table_name, Item=item, **condition) is not None


class DynamoDb:
    """Saves go through the SDK's adapter, and the rest to the records table."""

    def __init__(
        self,
        saves_table: str,
        records_table: str,
        resource: Callable[..., Any] = boto3.resource,
        read_seconds: float = READ_SECONDS,
    ) -> None:
        self._table = records_table
        self._resource = resource
        self._read_seconds = read_seconds
        keygen: Any = str
        adapter: Any = _RevisionAdapter(saves_table, partition_keygen=keygen)
        # The adapter's own resource will do only if `make_it_the_default` came before its import.
        its_seconds = adapter.dynamodb.meta.client.meta.config.read_timeout
        if resource is not boto3.resource or its_seconds != read_seconds:
            adapter.dynamodb = resource("dynamodb", config=patience(read_seconds))
        self.adapter, self._client = adapter, adapter.dynamodb.meta.client

    def read_save(self, key: str) -> Any:
        try:
            return self.adapter.get_attributes(key)
        except PersistenceException as error:
            # The adapter reports an item without its attribute as a failed call.
            if isinstance(error.__context__, KeyError):
                raise Unreadable("the item has no attributes") from error
            raise Unavailable("the saved games are out of reach") from error

    def write_save(
        self, key: str, save: dict[str, Any], over: str | None, expires: date | None = None
    ) -> bool:
        return bool(self.adapter.save_attributes(key, save, over, expires))

    def read(self, key: str) -> Item | None:
        if not (item := self._item(key)):
            return None
        version, body = item.get("format"), item.get("body")
        if not (isinstance(version, Decimal) and version % 1 == 0 and isinstance(body, str)):
            raise Unreadable("the item has no format or no body")
        return Item(int(version), body)

    def swap(self, key: str, old: Item | None, new: Item, expires: date | None = None) -> bool:
        item = {"id": key, "format": new.format, "body": new.text, **_expiry(expires)}
        condition = {"ConditionExpression": "attribute_not_exists(id)"}
        if old is not None:
            condition = _condition(
                "#body = :old AND #format = :format",
                {"#body": "body", "#format": "format"},
                {":old": old.text, ":format": old.format},
            )
        return (
            _send(self._client.put_item, TableName=self._table, Item=item, **condition) is not None
        )

    def delete(self, key: str) -> None:
        _send(self._client.delete_item, TableName=self._table, Key={"id": key})

    def add_counts(
        self, key: str, more: Mapping[int, int], expires: date | None = None
    ) -> dict[int, int]:
        names = {f"#{score}": f"{_COUNT}{score}" for score in more}
        values = {f":{score}": count for score, count in more.items()}
        update = f"ADD {', '.join(f'#{score} :{score}' for score in more)} SET #format = :format"
        for name, moment in _expiry(expires).items():
            values[":expires"] = moment
            update += f", {name} = :expires"
        reply = _send(
            self._client_without_retries.update_item,
            TableName=self._table,
            Key={"id": key},
            UpdateExpression=update,
            ReturnValues="ALL_NEW",
            **_condition(
                "attribute_not_exists(id) OR #format = :format",
                names | {"#format": "format"},
                values | {":format": COUNTS_FORMAT},
            ),
        )
        if reply is None:
            raise Unreadable("the counts are from a newer release")
        return _counts(reply["Attributes"])

    def read_counts(self, key: str) -> dict[int, int]:
        return _counts(item) if (item := self._item(key)) else {}

    def sweep(self, today: date) -> None:
        """DynamoDB deletes an item within a few days of its `expires_at`."""

    @cached_property
    def _client_without_retries(self) -> Any:
        # Built when first wanted, to keep it out of the cold start.
        return self._resource("dynamodb", config=patience(self._read_seconds, tries=1)).meta.client

    def _item(self, key: str) -> dict[str, Any]:
        get = self._client.get_item
        reply = _send(get, TableName=self._table, Key={"id": key}, ConsistentRead=True)
        return dict(reply.get("Item", {}))


def _condition(expression: str, names: dict[str, str], values: dict[str, Any]) -> dict[str, Any]:
    return {
        "ConditionExpression": expression,
        "ExpressionAttributeNames": names,
        "ExpressionAttributeValues": values,
    }


def _send(operation: Callable[..., Any], **request: Any) -> Any:
    """The reply, or None if the request's condition did not hold."""
    try:
        return operation(**request)
    except ClientError as error:
        code = error.response.get("Error", {}).get("Code")
        if code == "ConditionalCheckFailedException":
            return None
        raise Unavailable(f"DynamoDB answered {code}") from error
    except BotoCoreError as error:
        raise Unavailable(f"DynamoDB is out of reach: {type(error).__name__}") from error


def _counts(item: dict[str, Any]) -> dict[int, int]:
    counts = {key.removeprefix(_COUNT): n for key, n in item.items() if key.startswith(_COUNT)}
    is_sound = all(score.isdecimal() and isinstance(n, Decimal) for score, n in counts.items())
    if not is_sound or item.get("format") != COUNTS_FORMAT:
        raise Unreadable("the counts are damaged, or from a newer release")
    return {int(score): int(n) for score, n in counts.items()}


def _expiry(day: date | None) -> dict[str, int]:
    return {"expires_at": int(datetime.combine(day, time(), UTC).timestamp())} if day else {}
