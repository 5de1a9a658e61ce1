"""`gridgames deploy` with the real ask-cli and sam, against stand-ins for both accounts."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import boto3
import pytest

from gridgames import template
from gridgames.deploy import stack_tables
from tests.support.accounts import served_account, served_aws
from tests.support.developer_account import DeveloperAccount
from tests.support.sam_build import sam_build
from tools import outside_tools, package

STAGE = "rehearsal"
STACK = f"gridgames-{STAGE}"
POLICY = "https://example.com/privacy"
EMAIL = "owner+alarms@example.com"


def describe(aws):
    (stack,) = aws["cloudformation"].describe_stacks(StackName=STACK)["Stacks"]
    return SimpleNamespace(
        parameters={item["ParameterKey"]: item["ParameterValue"] for item in stack["Parameters"]},
        outputs={item["OutputKey"]: item["OutputValue"] for item in stack["Outputs"]},
    )


@pytest.fixture(scope="module")
def aws_url(tmp_path_factory):
    with served_aws(tmp_path_factory.mktemp("moto")) as url:
        yield url


@pytest.fixture(scope="module")
def aws(aws_url):
    services = ("cloudformation", "dynamodb", "lambda", "s3")
    return {service: boto3.client(service, endpoint_url=aws_url) for service in services}


@pytest.fixture(scope="module")
def account(aws):
    def may_call(skill_id, function_arn):
        # From the expanded template, because moto drops the skill id from a function's policy.
        stack = describe(aws)
        body = aws["cloudformation"].get_template(StackName=STACK)["TemplateBody"]
        return any(
            permission["Principal"] == "alexa-appkit.amazon.com"
            and stack.parameters[permission["EventSourceToken"]["Ref"]] == skill_id
            and stack.outputs[f"{permission['FunctionName']['Ref']}Arn"] == function_arn
            for resource in body["Resources"].values()
            if resource["Type"] == "AWS::Lambda::Permission"
            for permission in [resource["Properties"]]
        )

    with served_account(DeveloperAccount(may_call)) as account:
        yield account


@pytest.fixture(scope="module")
def runs(account, aws_url, tmp_path_factory):
    """A deployment that breaks twice, and is run until it finishes."""
    package.build()
    home = tmp_path_factory.mktemp("home")
    environment = outside_tools.sam_environment(home, aws_url)
    environment |= outside_tools.ask_environment(home, account.url)
    folders = (outside_tools.ask().parent, outside_tools.sam().parent, environment["PATH"])
    environment["PATH"] = os.pathsep.join(map(str, folders))
    (home / ".aws").mkdir()
    keys = "[games]\naws_access_key_id = local\naws_secret_access_key = local\n"
    (home / ".aws" / "credentials").write_text(keys)

    def deploy(*more):
        command = [Path(sys.executable).with_name("gridgames"), "deploy", "--stage", STAGE]
        command += ["--profile", "games", "--privacy-policy-url", POLICY, *more]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)

    account.lose_next_creation_reply = True
    id_lost = deploy()
    account.fail_next_import = account.next_status_is_empty = True
    model_failed = deploy("--alarm-email", EMAIL, "--dashboard")
    finished = deploy()
    assert finished.returncode == 0, "\n".join(
        run.stdout + run.stderr for run in (id_lost, model_failed, finished)
    )
    return SimpleNamespace(id_lost=id_lost, model_failed=model_failed, finished=finished)


@pytest.fixture(scope="module")
def stack(runs, aws):
    return describe(aws)


def test_each_failure_is_reported_and_no_skill_is_made_twice(runs, account):
    assert runs.id_lost.returncode == runs.model_failed.returncode == 1
    assert "create-skill-for-vendor" in runs.id_lost.stderr
    assert "The model did not build." in runs.model_failed.stderr
    names = [skill.names["en-GB"] for skill in account.skills.values()]
    assert names == ["TileTrek (rehearsal)", "Prehistoric Escape (rehearsal)"]


@pytest.mark.parametrize(("skill", "prefix"), template.PREFIXES.items())
def test_a_skill_is_enabled_and_calls_its_own_function(stack, account, aws, skill, prefix):
    skill_id, arn = stack.parameters[f"{prefix}SkillId"], stack.outputs[f"{prefix}FunctionArn"]
    uploaded = account.skills[skill_id]
    assert uploaded.enabled
    assert uploaded.manifest["apis"]["custom"]["endpoint"] == {"uri": arn}
    privacy = uploaded.manifest["privacyAndCompliance"]["locales"]
    assert privacy["en-IN"] == {"privacyPolicyUrl": POLICY}
    assert b'"invocationName": "rehearsal ' in uploaded.files["interactionModels/custom/en-AU.json"]
    function = aws["lambda"].get_function_configuration(FunctionName=arn)
    assert function["Handler"].startswith(skill.replace("-", "_"))
    assert function["Environment"]["Variables"]["SKILL_ID"] == skill_id


@pytest.mark.parametrize("skill", template.PREFIXES)
def test_the_tables_can_be_found_from_the_stack(stack, aws, aws_url, monkeypatch, skill):
    monkeypatch.setenv("AWS_ENDPOINT_URL", aws_url)
    arn = stack.outputs[f"{template.function_id(skill)}Arn"]
    named = aws["lambda"].get_function_configuration(FunctionName=arn)["Environment"]["Variables"]
    tables = stack_tables(skill, STAGE)
    assert tables == (named["SAVES_TABLE"], named["RECORDS_TABLE"])
    assert set(tables) < set(aws["dynamodb"].list_tables()["TableNames"])


def test_the_alarm_address_and_the_dashboard_outlast_a_run_without_them(stack):
    assert (stack.parameters["AlarmEmail"], stack.parameters["Dashboard"]) == (EMAIL, "true")


def test_it_waits_out_an_empty_status_and_ends_by_suggesting_a_check(runs, account):
    assert not account.next_status_is_empty
    assert runs.finished.stdout.endswith(f"gridgames check --stage {STAGE} --profile games\n")


def test_sam_uploads_the_bundle_as_it_is_with_its_bytecode(runs, aws):
    (bucket,) = (bucket["Name"] for bucket in aws["s3"].list_buckets()["Buckets"])
    keys = [item["Key"] for item in aws["s3"].list_objects_v2(Bucket=bucket)["Contents"]]
    (key,) = (key for key in keys if not key.endswith(".template"))
    archive = zipfile.ZipFile(
        io.BytesIO(aws["s3"].get_object(Bucket=bucket, Key=key)["Body"].read())
    )
    files = (path for path in package.BUNDLE.rglob("*") if path.is_file())
    assert set(archive.namelist()) == {str(path.relative_to(package.BUNDLE)) for path in files}
    assert "skillkit/__pycache__/__init__.cpython-313.pyc" in archive.namelist()


def test_sam_build_then_sam_deploy_ships_the_same_bundle(stack, aws, aws_url, tmp_path):
    sam_build(tmp_path)
    shutil.copy(package.ROOT / "samconfig.toml", tmp_path)
    command = [outside_tools.sam(), "deploy", "--stack-name", STACK, "--no-execute-changeset"]
    environment = outside_tools.sam_environment(tmp_path, aws_url)
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    (bucket,) = (bucket["Name"] for bucket in aws["s3"].list_buckets()["Buckets"])
    keys = [item["Key"] for item in aws["s3"].list_objects_v2(Bucket=bucket)["Contents"]]
    # sam names an archive by the digest of its files.
    bundles = sorted(key.split("/") for key in keys if not key.endswith(".template"))
    assert bundles == [["gridgames-live", digest := bundles[0][1]], [STACK, digest]]
