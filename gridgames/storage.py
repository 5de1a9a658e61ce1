"""Opens the storage that the command line's options name."""

import os
from contextlib import suppress
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from gridgames import template
from gridgames.sqlite import Sqlite
from skillkit.storage.database import Database
from skillkit.storage.deadline import READ_SECONDS

# For work that no Alexa is waiting on: a busy server or a distant region is slow to answer.
PATIENT_SECONDS = 5.0


class StorageSettingError(Exception):
    pass


def open_storage(skill: str, data_dir: Path | None, dynamodb_url: str | None) -> Database:
    if data_dir and dynamodb_url:
        raise StorageSettingError("Give either --data-dir or --dynamodb-url, not both.")
    if dynamodb_url:
        # As on Lambda, so that a fault tried here takes as long as it would there.
        return open_dynamodb(skill, dynamodb_url, READ_SECONDS)
    folder = (data_dir or user_data_path("gridgames", appauthor=False)).expanduser()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageSettingError(f"Cannot keep data in {folder}: {error.strerror}.") from error
    return Sqlite(folder / f"{skill}.sqlite3")


def open_dynamodb(skill: str, url: str, read_seconds: float = PATIENT_SECONDS) -> Database:
    """Creates the template's tables at `url` if they are missing."""
    _prepare_environment(url)
    # These read the environment as they load.
    import boto3
    from botocore.config import Config
    from botocore.exceptions import BotoCoreError, ClientError

    from skillkit.storage.dynamodb import DynamoDb

    tables = template.tables(skill)
    try:
        quick = Config(connect_timeout=2, read_timeout=10, retries={"total_max_attempts": 2})
        client = boto3.client("dynamodb", endpoint_url=url, config=quick)
        for table in tables.values():
            with suppress(client.exceptions.ResourceInUseException):
                client.create_table(**table)
            waiter = client.get_waiter("table_exists")
            waiter.wait(TableName=table["TableName"], WaiterConfig={"Delay": 1, "MaxAttempts": 30})
    except (BotoCoreError, ClientError) as error:
        raise StorageSettingError(f"Cannot use DynamoDB at {url}: {error}") from error
    saves, records = (tables[name]["TableName"] for name in ("SAVES_TABLE", "RECORDS_TABLE"))
    return DynamoDb(saves, records, partial(boto3.resource, endpoint_url=url), read_seconds)


def open_deployed(saves: str, records: str, region: str, profile: str | None) -> Database:
    # The SDK's adapter builds a resource of its own as it loads, and needs a region for it.
    os.environ.setdefault("AWS_DEFAULT_REGION", region)
    if profile:
        os.environ["AWS_PROFILE"] = profile
    import boto3

    from skillkit.storage.dynamodb import DynamoDb

    session = boto3.Session(profile_name=profile, region_name=region)
    return DynamoDb(saves, records, session.resource, PATIENT_SECONDS)


def _prepare_environment(url: str) -> None:
    try:
        parts = urlsplit(url)
        host = parts.hostname if parts.scheme in ("http", "https") and parts.port != 0 else None
    except ValueError:
        host = None
    if not host:
        raise StorageSettingError(f"{url!r} is not an address such as http://127.0.0.1:8000.")
    os.environ.setdefault("AWS_EC2_METADATA_DISABLED", "true")
    os.environ.setdefault("AWS_DEFAULT_REGION", os.environ.get("AWS_REGION", "us-east-1"))
    if _is_loopback(host):
        # A local server takes any keys, and has no business seeing real ones.
        os.environ.update(AWS_ACCESS_KEY_ID="local", AWS_SECRET_ACCESS_KEY="local")
        for name in ("AWS_PROFILE", "AWS_SESSION_TOKEN"):
            os.environ.pop(name, None)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
