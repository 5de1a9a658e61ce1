"""Rules that template.yaml must keep, and links between its parts that nothing else checks."""

import pytest

from gridgames import template
from gridgames.files import FileError

each_skill = pytest.mark.parametrize(("skill", "prefix"), template.PREFIXES.items())


def resources(kind):
    found = {name: r for name, r in template.load()["Resources"].items() if r["Type"] == kind}
    assert found
    return found


@each_skill
def test_only_its_own_skill_may_call_a_function(skill, prefix):
    function = template.properties(template.function_id(skill))
    skill_id = {"Ref": f"{prefix}SkillId"}
    triggers = [*function["Events"].values()]
    assert triggers == [{"Type": "AlexaSkill", "Properties": {"SkillId": skill_id}}]
    assert function["Environment"]["Variables"]["SKILL_ID"] == skill_id
    assert "Default" not in template.load()["Parameters"][f"{prefix}SkillId"]


@each_skill
def test_beyond_its_tables_a_function_may_only_write_its_own_log(skill, prefix):
    others = [
        (action, statement["Resource"])
        for statement in template.statements(skill)
        for action in statement["Action"]
        if not action.startswith("dynamodb:")
    ]
    log = {"Fn::GetAtt": [f"{prefix}Logs", "Arn"]}
    assert others == [("logs:CreateLogStream", log), ("logs:PutLogEvents", log)]
    assert "ManagedPolicyArns" not in template.properties(f"{prefix}Role")


def test_every_table_is_backed_up_and_outlives_the_stack():
    for table in resources("AWS::DynamoDB::Table").values():
        assert "Retain" in table["DeletionPolicy"] and "Retain" in table["UpdateReplacePolicy"]
        assert table["Properties"]["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"]
        expiry = table["Properties"]["TimeToLiveSpecification"]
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


def test_an_unknown_skill_is_told_the_known_ones():
    with pytest.raises(ValueError, match="tiletrek or prehistoric-escape"):
        template.tables("chess")


@pytest.mark.parametrize(("text", "complaint"), [("", "no Resources"), ("A:\n\tB: 1", "line 2")])
def test_a_damaged_template_is_named_with_its_fault(tmp_path, monkeypatch, text, complaint):
    (tmp_path / "template.yaml").write_text(text)
    monkeypatch.setattr(template, "shipped", tmp_path.joinpath)
    with pytest.raises(FileError, match=rf"(?s)template\.yaml.*{complaint}"):
        template.load.__wrapped__()
