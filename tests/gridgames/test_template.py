"""What template.yaml promises in production."""

import boto3
import pytest
from moto import mock_aws

from gridgames import template

each_skill = pytest.mark.parametrize(("skill", "prefix"), template.PREFIXES.items())


def resources(kind):
    found = {name: r for name, r in template.load()["Resources"].items() if r["Type"] == kind}
    assert found
    return found


@each_skill
def test_a_function_runs_its_own_game_from_the_bundle(skill, prefix):
    function = template.properties(template.function_id(skill))
    assert function["Handler"] == f"{skill.replace('-', '_')}.skill.lambda_handler"
    assert function["CodeUri"] == "build/lambda"
    assert template.load()["Globals"]["Function"]["Runtime"] == "python3.13"
    assert 3 < template.load()["Globals"]["Function"]["Timeout"] < 8


@each_skill
def test_only_its_own_skill_may_call_a_function(skill, prefix):
    function = template.properties(template.function_id(skill))
    skill_id = {"Ref": f"{prefix}SkillId"}
    triggers = list(function["Events"].values())
    assert triggers == [{"Type": "AlexaSkill", "Properties": {"SkillId": skill_id}}]
    assert function["Environment"]["Variables"]["SKILL_ID"] == skill_id
    assert "Default" not in template.load()["Parameters"][f"{prefix}SkillId"]


@each_skill
def test_a_function_may_touch_single_items_of_its_own_tables(skill, prefix):
    saves = {(f"{prefix}SavesTable", f"{verb}Item") for verb in ("Get", "Put", "Delete")}
    # Only escapes are counted, and counting is the only update.
    verbs = ("Get", "Put", "Delete", *(["Update"] if skill == "prehistoric-escape" else []))
    records = {(f"{prefix}RecordsTable", f"{verb}Item") for verb in verbs}
    assert template.allowed_calls(skill) == saves | records


@each_skill
def test_beyond_that_it_may_only_write_its_own_log(skill, prefix):
    others = [
        (action, statement["Resource"])
        for statement in template.statements(skill)
        for action in statement["Action"]
        if not action.startswith("dynamodb:")
    ]
    log = {"Fn::GetAtt": [f"{prefix}Logs", "Arn"]}
    assert others == [("logs:CreateLogStream", log), ("logs:PutLogEvents", log)]
    assert "ManagedPolicyArns" not in template.properties(f"{prefix}Role")


def test_tables_are_on_demand_backed_up_and_outlive_the_stack():
    for table in resources("AWS::DynamoDB::Table").values():
        assert table["DeletionPolicy"] == "RetainExceptOnCreate"
        assert table["UpdateReplacePolicy"] == "Retain"
        settings = table["Properties"]
        assert settings["BillingMode"] == "PAY_PER_REQUEST"
        assert settings["PointInTimeRecoverySpecification"] == {"PointInTimeRecoveryEnabled": True}


@each_skill
def test_saved_games_never_expire_and_records_only_when_marked(skill, prefix):
    assert "TimeToLiveSpecification" not in template.properties(f"{prefix}SavesTable")
    expiry = template.properties(f"{prefix}RecordsTable")["TimeToLiveSpecification"]
    assert expiry == {"AttributeName": "expires_at", "Enabled": True}


def test_no_fixed_name_lets_two_stages_collide():
    fixed = {"TableName", "FunctionName", "RoleName", "TopicName", "AlarmName"}
    for resource in template.load()["Resources"].values():
        assert not fixed & resource.get("Properties", {}).keys()


@each_skill
def test_crashes_and_logged_errors_both_raise_an_alarm(skill, prefix):
    logs = {"Ref": f"{prefix}Logs"}
    function = template.properties(f"{prefix}Function")
    assert function["LoggingConfig"] == {"LogGroup": logs, "LogFormat": "Text"}
    assert "RetentionInDays" in template.properties(f"{prefix}Logs")

    crash = template.properties(f"{prefix}CrashAlarm")
    assert (crash["Namespace"], crash["MetricName"]) == ("AWS/Lambda", "Errors")
    assert crash["Dimensions"] == [{"Name": "FunctionName", "Value": {"Ref": f"{prefix}Function"}}]

    counter = template.properties(f"{prefix}LoggedErrors")
    assert (counter["LogGroupName"], counter["FilterPattern"]) == (logs, '{ $.level = "ERROR" }')
    (metric,) = counter["MetricTransformations"]
    logged = template.properties(f"{prefix}LoggedErrorAlarm")
    assert logged["Namespace"] == metric["MetricNamespace"]
    assert logged["MetricName"] == metric["MetricName"]
    assert crash["AlarmActions"] == logged["AlarmActions"] == [{"Ref": "AlarmTopic"}]


@each_skill
def test_the_outputs_name_each_table_and_function(skill, prefix):
    outputs = template.load()["Outputs"]
    for table in template.table_ids(skill).values():
        assert outputs[f"{table}Name"]["Value"] == {"Ref": table}
    assert outputs[f"{prefix}FunctionArn"]["Value"] == {"Fn::GetAtt": [f"{prefix}Function", "Arn"]}


@mock_aws
def test_dynamodb_accepts_the_table_definitions():
    definitions = template.tables("tiletrek")
    assert definitions.keys() == {"SAVES_TABLE", "RECORDS_TABLE"}
    for definition in definitions.values():
        table = boto3.resource("dynamodb").create_table(**definition)
        assert table.key_schema == [{"AttributeName": "id", "KeyType": "HASH"}]


def test_an_unknown_skill_is_told_the_known_ones():
    with pytest.raises(ValueError, match="tiletrek or prehistoric-escape"):
        template.tables("chess")
