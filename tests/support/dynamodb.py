"""A DynamoDB server on loopback whose conditional writes are atomic."""

import logging
import threading
from contextlib import contextmanager

import boto3
from moto.server import DomainDispatcherApplication, create_backend_app
from werkzeug.serving import make_server

from gridgames import template
from gridgames.storage import open_dynamodb


@contextmanager
def atomic_server():
    """Yields the address. moto's writes race under threads, so it takes one request at a time."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    app = DomainDispatcherApplication(create_backend_app)
    server = make_server("127.0.0.1", 0, app, threaded=False)
    thread = threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True)
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        thread.join()


def raw_table(url, skill, variable):
    """SAVES_TABLE or RECORDS_TABLE, to look at or tamper with behind the skill's back."""
    name = template.tables(skill)[variable]["TableName"]
    return boto3.resource("dynamodb", endpoint_url=url).Table(name)


def empty_storage(url, skill, **options):
    """The skill's storage, on new tables made from the template."""
    client = boto3.client("dynamodb", endpoint_url=url)
    for table in template.tables(skill).values():
        if table["TableName"] in client.list_tables()["TableNames"]:
            client.delete_table(TableName=table["TableName"])
    return open_dynamodb(skill, url, **options)
