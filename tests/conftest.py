import os

import pytest

# Before boto3 loads: with these unset it looks for the instance metadata service.
os.environ.update(
    AWS_ACCESS_KEY_ID="local",
    AWS_SECRET_ACCESS_KEY="local",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
)
os.environ.pop("AWS_PROFILE", None)

from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _same_ids_in_every_run(request):
    from tools.seeded_ids import seeded_ids

    with seeded_ids(request.node.nodeid):
        yield


@pytest.fixture(scope="session")
def dynamodb_url():
    from tests.support.dynamodb import atomic_server

    with atomic_server() as url:
        yield url


def pytest_addoption(parser):
    parser.addoption("--reworded", action="store_true", help="respell all that Alexa says")


def pytest_configure(config):
    if config.getoption("reworded"):
        from tests.support.rewording import reword

        reword()


def pytest_runtest_setup(item):
    if item.config.getoption("reworded") and item.get_closest_marker("wording"):
        pytest.skip("it is about her words")
