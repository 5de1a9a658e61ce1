"""How long boto3 waits for DynamoDB, and how often it tries."""

import boto3
import botocore.session
from botocore.config import Config

from skillkit.storage.deadline import READ_SECONDS


def patience(read_seconds: float = READ_SECONDS, tries: int = 2) -> Config:
    return Config(
        connect_timeout=read_seconds / 2,
        read_timeout=read_seconds,
        # Legacy mode waits 50 ms before its retry; standard mode waits up to a second.
        retries={"mode": "legacy", "total_max_attempts": tries},
    )


def make_it_the_default() -> None:
    """The SDK's adapter builds a resource as it loads. After this, we need not build another."""
    session = botocore.session.get_session()
    session.set_default_client_config(patience())
    boto3.setup_default_session(botocore_session=session)
