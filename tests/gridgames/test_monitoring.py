"""The alarm for throttling and the dashboard name only what AWS or the skills really report."""

import json
import re

import pytest
from msgspec.structs import replace

from gridgames import template
from gridgames.skills import SKILLS
from skillkit.alexa.skill import Skill
from tests.support.memory import Patchy
from tests.support.phases import WAYS_IN
from tests.support.playing import TREK, World

# From the developer guides of Lambda and DynamoDB.
OF_AWS = {
    "AWS/Lambda": ("FunctionName", {"Duration", "Errors", "Throttles"}),
    "AWS/DynamoDB": ("TableName", {"ReadThrottleEvents", "WriteThrottleEvents"}),
}
QUERY_WORDS = {
    *("and", "as", "by", "count", "desc", "fields", "filter", "ispresent", "like", "limit", "or"),
    *("SOURCE", "sort", "stats", "sum", "@message", "@timestamp"),
}


@pytest.fixture(scope="module")
def widgets():
    """With each reference replaced by the name of what it refers to."""
    body = template.properties("Overview")["DashboardBody"]["Fn::Sub"]
    known = {*template.load()["Resources"], "AWS::Region", "AWS::StackName"}
    assert set(re.findall(r"\$\{(.*?)\}", body)) <= known
    return json.loads(re.sub(r"\$\{(.*?)\}", r"\1", body))["widgets"]


@pytest.fixture(scope="module")
def log():
    """A win with a miss and a post, a loss, and each kind of fault."""
    world = World(TREK)
    player = world.player()
    player.says(*WAYS_IN[TREK]["read_back"], "blah blah", "yes")
    player.says("three by three with five moves", "right", "left", "right", "one")
    player.close("ERROR")
    lines, storage = [], Patchy()
    storage.down = ("read",)
    broken = replace(SKILLS[TREK], hear=None)
    player.handler = Skill(broken, storage, log=lines.append)
    player.open()
    player.say("help")
    return world.log + [json.loads(line) for line in lines]


@pytest.mark.parametrize(("skill", "prefix"), template.PREFIXES.items())
def test_throttling_of_the_function_or_either_table_raises_an_alarm(skill, prefix):
    alarm = template.properties(f"{prefix}ThrottleAlarm")
    total, *parts = alarm["Metrics"]
    assert total["Expression"] == "SUM(METRICS())"
    assert [part["ReturnData"] for part in parts] == [False] * 5
    watched = set()
    for metric in (part["MetricStat"]["Metric"] for part in parts):
        (dimension,) = metric["Dimensions"]
        name, metrics = OF_AWS[metric["Namespace"]]
        assert dimension["Name"] == name and metric["MetricName"] in metrics
        watched.add((dimension["Value"]["Ref"], metric["MetricName"]))
    tables = template.table_ids(skill).values()
    assert watched == {(template.function_id(skill), "Throttles")} | {
        (table, metric) for table in tables for metric in OF_AWS["AWS/DynamoDB"][1]
    }
    assert (alarm["Threshold"], alarm["AlarmActions"]) == (1, [{"Ref": "AlarmTopic"}])


def test_the_dashboard_is_made_only_on_request():
    whole = template.load()
    assert whole["Parameters"]["Dashboard"]["Default"] == "false"
    condition = whole["Conditions"][whole["Resources"]["Overview"]["Condition"]]
    assert condition == {"Fn::Equals": [{"Ref": "Dashboard"}, "true"]}


def test_the_dashboard_draws_every_metric_of_ours_and_none_that_is_never_sent(widgets, log):
    sent = {
        (block["Namespace"], metric["Name"], *block["Dimensions"][0])
        for line in log
        for block in line.get("_aws", {}).get("CloudWatchMetrics", [])
        for metric in block["Metrics"]
    }
    ours, of_aws = set(), set()
    for skill, prefix in template.PREFIXES.items():
        function = template.function_id(skill)
        ours |= {(space, name, a, skill, b, function) for space, name, a, b in sent}
        (counted,) = template.properties(f"{prefix}LoggedErrors")["MetricTransformations"]
        space = re.sub("[${}]", "", counted["MetricNamespace"]["Fn::Sub"])
        ours.add((space, counted["MetricName"]))
        dimension, names = OF_AWS["AWS/Lambda"]
        of_aws |= {("AWS/Lambda", name, dimension, function) for name in names}
    rows = [row for widget in widgets for row in widget["properties"].get("metrics", [])]
    assert {tuple(part for part in row if isinstance(part, str)) for row in rows} == ours | of_aws
    # The fixed cost in docs/deploying.md rests on these: a free dashboard has at most 50.
    assert len(ours) == 14 and len(rows) <= 50


def paths(value, path=""):
    """Each field's name, as Logs Insights flattens it."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from paths(inner, f"{path}.{key}".lstrip("."))
    else:
        yield path


def test_the_dashboards_queries_read_both_logs_by_fields_that_are_written(widgets, log):
    written = {path for line in log for path in paths(line)}
    used = set()
    for query in (each["properties"]["query"] for each in widgets if each["type"] == "log"):
        assert re.findall("SOURCE '(.*?)'", query) == [
            f"{prefix}Logs" for prefix in template.PREFIXES.values()
        ]
        words = re.findall(r"[@A-Za-z][\w.]*", re.sub("'.*?'|/.*?/", "", query))
        used |= set(words) - QUERY_WORDS - set(re.findall(r" as (\w+)", query))
    assert {"Fallbacks", "phase", "locale", "level", "alexa"} <= used <= written


def test_the_widgets_fill_the_grid_without_overlapping(widgets):
    cells = [
        (x, y)
        for each in widgets
        for x in range(each["x"], each["x"] + each["width"])
        for y in range(each["y"], each["y"] + each["height"])
    ]
    assert sorted(cells) == [(x, y) for x in range(24) for y in range(len(cells) // 24)]
