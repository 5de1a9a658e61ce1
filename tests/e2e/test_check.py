"""`gridgames check` with the real ask-cli, against stand-ins for both accounts."""

import json
import os
import subprocess
from types import SimpleNamespace

import boto3
import pytest

from tests.support.accounts import served_account, served_aws
from tests.support.developer_account import DeveloperAccount, Skill
from tests.support.playing import TREK
from tests.support.server import GRIDGAMES
from tests.support.testing_routes import TestingRoutes
from tests.support.testing_services import DeployedSkill, rule
from tools import outside_tools

SKILL_ID = "amzn1.ask.skill.00000000-0000-4000-8000-000000000001"
LISTINGS = {locale: {"name": "TileTrek (beta)"} for locale in ("en-US", "en-GB")}
STACK = {
    "Parameters": {"TileTrekSkillId": {"Type": "String", "Default": SKILL_ID}},
    "Resources": {"AlarmTopic": {"Type": "AWS::SNS::Topic"}},
}


@pytest.fixture(scope="module")
def aws_url(tmp_path_factory):
    with served_aws(tmp_path_factory.mktemp("moto")) as url:
        boto3.client("cloudformation", endpoint_url=url).create_stack(
            StackName="gridgames-beta",
            TemplateBody=json.dumps(STACK),
            Parameters=[{"ParameterKey": "TileTrekSkillId", "ParameterValue": SKILL_ID}],
        )
        yield url


@pytest.fixture
def amazon(aws_url, tmp_path):
    account, deployed = DeveloperAccount(may_call=None), DeployedSkill(TREK, "beta")
    account.skills[SKILL_ID] = Skill({"publishingInformation": {"locales": LISTINGS}})
    routes = TestingRoutes(account.app, {SKILL_ID: deployed})
    account.app.post("/auth/o2/token")(lambda: ({"error": "invalid_grant"}, 400))
    with served_account(account):
        environment = outside_tools.ask_environment(tmp_path, account.url)
        environment |= outside_tools.sam_environment(tmp_path, aws_url)
        environment["PATH"] = os.pathsep.join([str(outside_tools.ask().parent), os.environ["PATH"]])

        def check(*more, exit_code=1):
            command = [GRIDGAMES, "check", "--stage=beta", "--skill", TREK, "--locale=en-GB", *more]
            done = subprocess.run(
                command, env=environment, capture_output=True, text=True, timeout=600
            )
            assert done.returncode == exit_code, done.stdout + done.stderr
            return done.stdout + done.stderr

        config = tmp_path / ".ask" / "cli_config"
        yield SimpleNamespace(check=check, routes=routes, world=deployed.world, config=config)


def test_a_sound_stage_passes_through_throttling_and_empty_statuses(amazon):
    planted = amazon.routes.planted
    planted.update(validation=[{}], simulation=[{"id": "1"}], profile=[429])
    output = amazon.check("--wordings=2", exit_code=0)
    assert not any(planted.values()) and set(amazon.routes.locales) == LISTINGS.keys()
    assert "Amazon answered 429; trying again" in output
    assert "tiletrek smoke: 9 turns answered" in output
    assert "tiletrek wordings: 2 understood, 0 missed, 0 harmful" in output
    assert len(amazon.world.log) == 9
    assert not [key for key in amazon.world.storage.database.items if key.startswith("table/")]


def test_each_failure_and_refusal_is_listed(amazon):
    amazon.routes.planted.update(
        validation=[{"status": "FAILED", "result": {"validations": [rule()]}}],
        simulate=[403],
        profile=[{"selectedIntent": {"name": "AMAZON.StopIntent"}}],
    )
    output = amazon.check("--wordings=1")
    assert "Required (en-US): Icon: Too small." in output
    assert "NOT CHECKED  tiletrek smoke: Amazon answered simulate-skill with 403" in output
    assert "Harmful: " in output and "> AMAZON.StopIntent > (closed)" in output


def test_a_stage_that_was_never_deployed_is_named(amazon):
    assert "The stage gamma has not been deployed to us-east-1" in amazon.check("--stage=gamma")


@pytest.mark.parametrize("is_expired", [False, True])
def test_a_missing_or_expired_log_in_is_told_in_one_line(amazon, is_expired):
    if is_expired:
        amazon.config.write_text(amazon.config.read_text().replace("2100-", "2001-"))
    else:
        amazon.config.unlink()
    assert amazon.check().splitlines()[1:] == [
        "ask-cli is not signed in to an Amazon developer account. "
        "Run `ask configure --profile default`."
    ]
