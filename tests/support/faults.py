"""DynamoDB storage whose calls can be watched and made to fail, through botocore's hooks."""

import json
from functools import cache
from types import SimpleNamespace
from typing import NamedTuple

import boto3
from botocore.awsrequest import AWSResponse
from botocore.exceptions import EndpointConnectionError, ReadTimeoutError
from moto.server import create_backend_app

from gridgames import template
from skillkit.storage.dynamodb import DynamoDb

# Never dialled: the hooks answer in the network's place.
URL = "http://127.0.0.1:1/"
# "busy" is what moto never says: a write met a transaction, or a batch left keys unread.
FAULTS = ("refuse", "throttle", "hang", "lose the reply", "busy")
_THROTTLED = {"__type": "ProvisionedThroughputExceededException"}


class Call(NamedTuple):
    operation: str
    body: dict

    @property
    def parts(self):
        """For each item or batch: its table, the right that IAM asks for, and what is asked."""
        if self.operation == "BatchGetItem":
            return [(t, self.operation, part) for t, part in self.body["RequestItems"].items()]
        if self.operation == "TransactWriteItems":
            actions = (action for each in self.body["TransactItems"] for action in each.items())
            return [(part["TableName"], f"{kind}Item", part) for kind, part in actions]
        return [(self.body["TableName"], self.operation, self.body)]

    @property
    def busy(self):
        if self.operation == "BatchGetItem":
            return {"Responses": {}, "UnprocessedKeys": self.body["RequestItems"]}
        if self.operation == "TransactWriteItems":
            reasons = [{"Code": "None"} for _ in self.parts[1:]] + [{"Code": "TransactionConflict"}]
            return {"__type": "TransactionCanceledException", "CancellationReasons": reasons}
        is_write = self.operation == "PutItem"
        return {"__type": "TransactionConflictException"} if is_write else _THROTTLED


def as_reply(reply):
    return 400 if "__type" in reply else 200, json.dumps(reply).encode()


class Wire:
    """Sits between botocore and `send`, which takes a call and returns a status and a body."""

    def __init__(self, skill, send):
        # A fault for some of the calls, by their place in `calls`.
        self.calls, self.faults, self.send = [], {}, send
        saves, records = template.table_ids(skill).values()
        assert "Saves" in saves
        self.storage = DynamoDb(saves, records, self._resource)

    def _resource(self, service, config):
        resource = boto3.resource(service, endpoint_url=URL, config=config)
        resource.meta.client.meta.events.register("before-send", self._deliver)
        return resource

    def _deliver(self, request, **_):
        fault = self.faults.pop(len(self.calls), None)
        operation = request.headers["X-Amz-Target"].decode().partition(".")[2]
        self.calls.append(call := Call(operation, json.loads(request.body)))
        if fault == "refuse":
            raise EndpointConnectionError(endpoint_url=request.url)
        if fault == "lose the reply":
            self.send(call)
        if fault in ("hang", "lose the reply"):
            raise ReadTimeoutError(endpoint_url=request.url)
        canned = {"throttle": _THROTTLED, "busy": call.busy}.get(fault)
        status, body = as_reply(canned) if canned else self.send(call)
        return AWSResponse(request.url, status, {}, SimpleNamespace(stream=lambda: [body]))


@cache
def _moto(skill):
    client = create_backend_app("dynamodb").test_client()

    def send(call):
        reply = client.post(
            "/",
            data=json.dumps(call.body),
            content_type="application/x-amz-json-1.0",
            headers={"X-Amz-Target": f"DynamoDB_20120810.{call.operation}"},
        )
        return reply.status_code, reply.data

    return Wire(skill, send)


def empty_wire(skill):
    """moto's DynamoDB with no socket between, as failing each call in turn takes thousands."""
    wire = _moto(skill)
    wire.calls, wire.faults = [], {}
    for table in template.tables(skill).values():
        wire.send(Call("DeleteTable", {"TableName": table["TableName"]}))
        assert wire.send(Call("CreateTable", table))[0] == 200
    return wire
