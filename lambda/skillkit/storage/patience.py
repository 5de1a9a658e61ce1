"""How long boto3 waits for DynamoDB."""

import boto3
import botocore.session
from botocore.config import Config

from skillkit.storage.deadline import READ_SECONDS


def patience(read_seconds: float = READ_SECONDS) -> Config:
    return Config(
        connect_timeout=read_seconds / 2,
        read_timeout=read_seconds,
        # A turn tries again itself, from a fresh read, and so finds a write whose reply was lost.
        retries={"mode": "legacy", "total_max_attempts": 1},
    )


def make_it_the_default() -> None:
    """The SDK's adapter builds a resource as it loads. After this, we need not build another."""
    session = botocore.session.get_session()
    session.set_default_client_config(patience())
    boto3.setup_default_session(botocore_session=session)
