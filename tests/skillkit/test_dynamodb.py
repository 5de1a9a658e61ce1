"""What is asked of DynamoDB that a local server cannot tell apart, and what its answers mean."""

import json
import time
from datetime import date
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from skillkit.storage.shelf import Item, Unavailable, Unreadable

from skillkit.storage.deadline import READ_SECONDS
from skillkit.storage.dynamodb import DynamoDb
from tests.support.faults import Wire

ONE = {"N": "1"}
REFUSED = {"__type": "ConditionalCheckFailedException"}
EXPIRES, MIDNIGHT = date(2027, 3, 9), {"N": "1804550400"}


@pytest.fixture
def answering():
    """Gives a wire on which every request gets that reply."""
    canned = SimpleNamespace()
    wire = Wire("tiletrek", lambda _: (400 if "__type" in canned.reply else 200, canned.body))

    def answer(reply):
        canned.reply, canned.body = reply, json.dumps(reply).encode()
        return wire

    return answer


def test_every_read_is_consistent(answering):
    wire = answering({})
    shelf = wire.storage
    assert [shelf.read_save("key"), shelf.read("key"), shelf.read_counts("key")] == [{}, None, {}]
    asked = [(call.body["Key"], call.body.get("ConsistentRead")) for call in wire.calls]
    assert asked == [({"id": {"S": "key"}}, True)] * 3


def test_an_item_is_read_with_its_format(answering):
    shelf = answering({"Item": {"format": ONE, "body": {"S": "{}"}}}).storage
    assert shelf.read("key") == Item(1, "{}")


def test_a_swap_is_conditional_on_the_format_as_well_as_the_text(answering):
    wire = answering({})
    assert wire.storage.swap("key", Item(1, "old"), Item(2, "new"), EXPIRES)
    assert not answering(REFUSED).storage.swap("key", None, Item(2, "new"))
    body = wire.calls[0].body
    condition = body["ConditionExpression"]
    for name, meant in (
        body["ExpressionAttributeNames"] | body["ExpressionAttributeValues"]
    ).items():
        condition = condition.replace(name, str(meant))
    assert condition == "body = {'S': 'old'} AND format = {'N': '1'}"
    assert body["Item"]["expires_at"] == MIDNIGHT


@pytest.fixture
def far_from_greenwich():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        yield
    time.tzset()


def test_saves_and_counts_expire_at_midnight_utc(answering, far_from_greenwich):
    wire = answering({"Attributes": {"format": ONE, "score_9": ONE}})
    assert wire.storage.write_save("key", {"revision": "a"}, "", EXPIRES)
    assert wire.storage.add_counts("key", {9: 1}, EXPIRES) == {9: 1}
    save, counts = (call.body for call in wire.calls)
    assert save["Item"]["expires_at"] == counts["ExpressionAttributeValues"][":expires"] == MIDNIGHT
    assert counts["UpdateExpression"].endswith(", expires_at = :expires")


def test_the_adapters_own_resource_is_not_used_with_botocores_long_waits():
    config = DynamoDb("saves", "records").adapter.dynamodb.meta.client.meta.config
    assert (config.read_timeout, config.retries["total_max_attempts"]) == (READ_SECONDS, 2)


def test_a_dead_connection_is_soon_tried_once_more_except_for_a_count():
    resource = MagicMock()
    resource().meta.client.update_item.return_value = {"Attributes": {"format": 1}}
    resource.reset_mock()
    DynamoDb("saves", "records", resource, read_seconds=3).add_counts("key", {9: 1})
    configs = [call.kwargs["config"] for call in resource.call_args_list]
    assert [(each.connect_timeout, each.read_timeout, each.retries) for each in configs] == [
        (1.5, 3, {"mode": "legacy", "total_max_attempts": tries}) for tries in (2, 1)
    ]


@pytest.mark.parametrize(
    ("method", "item"),
    [
        ("read_save", {}),
        ("read", {"format": ONE}),
        ("read", {"body": {"S": "{}"}}),
        ("read", {"format": {"N": "1.5"}, "body": {"S": "{}"}}),
        ("read_counts", {"format": {"N": "2"}}),
        ("read_counts", {"format": ONE, "score_nine": ONE}),
        ("read_counts", {"format": ONE, "score_9": {"S": "1"}}),
    ],
)
def test_a_damaged_item_is_unreadable(answering, method, item):
    shelf = answering({"Item": {"id": {"S": "key"}, **item}}).storage
    with pytest.raises(Unreadable):
        getattr(shelf, method)("key")


def test_counts_from_a_newer_release_are_not_added_to(answering):
    with pytest.raises(Unreadable):
        answering(REFUSED).storage.add_counts("key", {9: 1})


def test_any_other_failure_is_an_outage_that_names_its_cause(answering):
    wire = answering({"__type": "AccessDeniedException"})
    with pytest.raises(Unavailable, match="AccessDeniedException"):
        wire.storage.delete("key")
    with pytest.raises(Unavailable):
        wire.storage.read_save("key")
    wire.fault = lambda *_: "refuse"
    with pytest.raises(Unavailable, match="EndpointConnectionError"):
        wire.storage.add_counts("key", {9: 1})
