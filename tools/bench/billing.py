"""The sizes and request units that DynamoDB bills for, which no local server reports truly."""

from collections.abc import Iterator
from decimal import Decimal
from math import ceil
from typing import Any

from boto3.dynamodb.types import TypeDeserializer

from gridgames.alexa.envelopes import Json
from tools.bench.function import Broken

READS = ("GetItem", "BatchGetItem")
_READ_UNIT, _WRITE_UNIT = 4096, 1024
_TRANSACTION_FACTOR = 2


def item_bytes(item: dict[str, Any]) -> int:
    return sum(len(name.encode()) + _value_bytes(value) for name, value in item.items())


def _value_bytes(value: str | int | Decimal | dict[str, Any]) -> int:
    if isinstance(value, dict):
        return 3 + len(value) + item_bytes(value)
    return len(value.encode()) if isinstance(value, str) else 1 + ceil(len(str(value)) / 2)


class Meter:
    """Counts the units of one client's calls, in order. Every read is strongly consistent.

    A write is billed for the larger of the old item and the new. The skill reads each item
    before it writes it, so the meter has seen the old one.
    """

    def __init__(self) -> None:
        self._sizes: dict[tuple[str, str], int] = {}

    def units(self, operation: str, request: Json, reply: Json) -> int:
        if operation in READS:
            return sum(self._read(*each) for each in _items_read(request, reply))
        if operation == "PutItem":
            return self._write(request)
        if operation == "TransactWriteItems":
            actions = (action for each in request["TransactItems"] for action in each.values())
            return _TRANSACTION_FACTOR * sum(map(self._write, actions))
        raise Broken(f"The skill made a call that the benchmark cannot price: {operation}.")

    def _read(self, table: str, key: Json, item: Json) -> int:
        size = self._sizes[table, key["id"]["S"]] = _size(item)
        return max(1, ceil(size / _READ_UNIT))

    def _write(self, action: Json) -> int:
        item = action.get("Item", {})
        place = action["TableName"], (item or action["Key"])["id"]["S"]
        old, self._sizes[place] = self._sizes.get(place, 0), _size(item)
        return max(1, ceil(max(old, self._sizes[place]) / _WRITE_UNIT))


def _items_read(request: Json, reply: Json) -> Iterator[tuple[str, Json, Json]]:
    """The table, key and item of each. A missing item is empty, and is billed all the same."""
    if "Key" in request:
        yield request["TableName"], request["Key"], reply.get("Item", {})
    for table, wanted in request.get("RequestItems", {}).items():
        found = {item["id"]["S"]: item for item in reply["Responses"].get(table, ())}
        yield from ((table, key, found.get(key["id"]["S"], {})) for key in wanted["Keys"])


def _size(item: Json) -> int:
    return item_bytes({name: TypeDeserializer().deserialize(each) for name, each in item.items()})
