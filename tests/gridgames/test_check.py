"""`gridgames check` against an ask-cli that lives in memory, on a clock that only it moves.

tests/e2e/test_check.py runs the real ask-cli against a stand-in held to Amazon's schemas.
"""

import json
from collections import defaultdict
from itertools import islice, pairwise

import pytest
from typer.testing import CliRunner

from gridgames.check import routing, steps
from gridgames.cli import app
from gridgames.deploy import programs, smapi
from gridgames.deploy.stack import Stack
from gridgames.wordings.corpus import Wording, read_wordings, tuned_parts, unseen_parts
from gridgames.wordings.trial import Stage
from tests.support.homes import holds
from tests.support.playing import ESCAPE, TREK, World
from tests.support.testing_services import PASSED, DeployedSkill, rule

PROFILE, SIMULATE, VALIDATIONS = "profile-nlu", "simulate-skill", "get-skill-validations"
LEFT = Wording("escape moving", "move left", "go left")
VERSIONS = [
    {"stage": "live", "nameByLocale": {"en-US": "Game", "en-IN": "Game"}},
    {"stage": "development", "nameByLocale": dict.fromkeys(["en-US", "en-GB", "de-DE"], "Game")},
]


class Ask:
    """A planted answer comes first: a number is a refusal with that status, and text a failure."""

    def __init__(self):
        self.skills = {skill: DeployedSkill(skill, "beta") for skill in (TREK, ESCAPE)}
        self.planted = defaultdict(list)
        self.now, self.calls, self.options = 0, [], {}

    def sleep(self, seconds):
        self.now += seconds

    def run(self, command, cwd, capture):
        name, options = command[2], dict(zip(command[3::2], command[4::2], strict=True))
        self.calls.append((self.now, name))
        self.options[name] = options
        answer = self.planted[name].pop(0) if self.planted[name] else self._answer(name, options)
        if isinstance(answer, int):
            raise programs.Failed(command, f"Request failed with status code {answer}")
        if isinstance(answer, str):
            raise programs.Failed(command, answer)
        return json.dumps(answer) if answer else "Command executed successfully!\n"

    def _answer(self, name, options):
        if name == "list-skills-for-vendor":
            return {
                "skills": [{"skillId": key, **each} for key in self.skills for each in VERSIONS]
            }
        skill = self.skills[options["--skill-id"]]
        if name == PROFILE:
            return skill.profile(options["--utterance"])
        if name == SIMULATE:
            self.turn = skill.simulate(options["--input-content"], options["--session-mode"])
        answers = {VALIDATIONS: PASSED, "get-skill-simulation": getattr(self, "turn", None)}
        return answers.get(name) or {"id": "1", "status": "IN_PROGRESS"}


@pytest.fixture
def ask(monkeypatch):
    ask = Ask()
    ids = {"beta": {skill: skill for skill in ask.skills}}
    monkeypatch.setattr(Stack, "skill_ids", lambda stack: ids.get(stack._target.stage, {}))
    monkeypatch.setattr(programs, "find", lambda name: name)
    monkeypatch.setattr(programs, "run", ask.run)
    monkeypatch.setattr(smapi, "sleep", ask.sleep)
    monkeypatch.setattr(smapi, "monotonic", lambda: ask.now)
    return ask


def check(*arguments, exit_code=1):
    result = CliRunner().invoke(app, ["check", "--stage=beta", *arguments], catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result.output


def only(part, skill=TREK):
    return f"--only={part}", f"--skill={skill}"


@pytest.fixture
def route(ask, monkeypatch):
    """Checks these wordings, for which Amazon gives these answers."""

    def route(wordings, answers, exit_code=1):
        monkeypatch.setattr(routing, "sample", lambda *_: iter(wordings))
        ask.planted[PROFILE] = answers
        return check(*only("wordings", wordings[0].skill), exit_code=exit_code)

    return route


def test_a_sound_stage_passes_at_an_even_pace_and_is_left_with_no_game_or_score(ask):
    output = check("--wordings=5", exit_code=0)
    assert output.count("\n    passed  ") == 6 and "5/5" in output
    opening = output.partition('"open beta prehistoric escape" > ')[2]
    assert opening.startswith(World(ESCAPE).player().open().speech[:20])
    assert min(b - a for (a, _), (b, _) in pairwise(ask.calls)) >= 1.5
    for deployed in ask.skills.values():
        assert not deployed.world.shared and not deployed.world.player().saved.games


def test_only_the_locales_that_the_stage_publishes_are_checked(ask):
    check(*only("validation"), exit_code=0)
    assert ask.options["submit-skill-validation"]["--locales"] == "en-US,en-GB,de-DE"
    assert "has no en-IN for tiletrek" in check("--locale=en-IN")


@pytest.mark.parametrize(("locale", "said_in"), [("de-DE", "en-US"), ("en-GB", "en-GB")])
def test_the_smoke_replay_is_said_in_english(ask, monkeypatch, locale, said_in):
    monkeypatch.setattr(steps, "locales", lambda: [locale])
    output = check(*only("smoke"), f"--locale={locale}", exit_code=0)
    assert ask.options[SIMULATE]["--device-locale"] == said_in
    assert ("The replay is English" in output) == (locale != said_in)


def test_the_wordings_are_of_the_locales_language(ask, monkeypatch):
    monkeypatch.setattr(steps, "locales", lambda: ["de-DE"])
    monkeypatch.setattr(routing, "understanding", lambda skill, language: asked.append(language))
    monkeypatch.setattr(routing, "tuned_parts", lambda language: asked.append(language) or [])
    asked = []
    assert "NOT CHECKED" in check(*only("wordings"), "--locale=de-DE")
    assert asked == ["de", "de"]


def test_the_sample_covers_every_situation_and_none_of_the_unseen_parts(tmp_path):
    tuned = [each for part in tuned_parts() for each in read_wordings(part)]
    situations = {each.situation for each in tuned if each.skill == ESCAPE and not each.is_opening}
    chosen = list(islice(routing.sample(ESCAPE, Stage(tmp_path), "en"), 20))
    assert {each.situation for each in chosen} == situations
    assert len(set(chosen)) == 20 and unseen_parts()
    assert not {*unseen_parts()} & {*tuned_parts()}


def moved(said, **resolved):
    authority = {"status": {"code": "ER_SUCCESS_MATCH"}, "values": [resolved]}
    slot = {"value": said, "resolutions": {"resolutionsPerAuthority": [authority]}}
    return {"selectedIntent": {"name": "MoveIntent", "slots": {"direction": slot}}}


def test_each_harmful_routing_is_listed_with_what_came_of_it(route):
    output = route([LEFT] * 3, [moved("down", id="down"), {"sessionEnded": True}])
    listed = 'Harmful: "go left" (escape moving, meaning move left) > '
    assert f'{listed}MoveIntent direction="down" > ' in output
    assert f"{listed}exit > (closed)" in output
    assert "FAILED       prehistoric-escape wordings: 1 understood, 0 missed, 2 harmful" in output


def test_the_profilers_resolutions_reach_the_handler_as_a_requests_would():
    class English:
        skill, language = ESCAPE, "en"

    slot = routing._request(moved("lift", id="left"), English)["intent"]["slots"]["direction"]
    assert slot["resolutions"]["resolutionsPerAuthority"][0]["values"] == [
        {"value": {"id": "left"}}
    ]


@pytest.mark.parametrize(("misses", "exit_code"), [(1, 0), (2, 1)])
def test_harmless_misses_fail_only_when_they_are_most(route, misses, exit_code):
    output = route([LEFT] * 3, [{"sessionEnded": False}] * misses, exit_code)
    assert output.count('Missed: "go left"') == misses


@pytest.mark.parametrize(
    ("answer", "reason"),
    [({}, "was empty"), (400, "with 400"), ({"selectedIntent": {"name": "OldIntent"}}, "lacks")],
)
def test_a_wording_with_no_usable_answer_is_not_taken_for_a_pass(route, answer, reason):
    output = route([LEFT] * 2, [answer])
    assert reason in output and "NOT CHECKED: 1 understood, 0 missed, 0 harmful, of 2" in output


def test_throttling_is_waited_out_for_longer_each_time(ask, route):
    assert "answered 429; trying again in 4 s" in route([LEFT], [429, 429, 503, 500], exit_code=0)
    times = [time for time, name in ask.calls if name == PROFILE]
    assert [b - a for a, b in pairwise(times)] == [2, 4, 8, 16]


def test_endless_throttling_is_given_up_on(ask, route):
    assert "too many requests" in route([LEFT] * 10, [429] * 100)
    assert len(ask.planted[PROFILE]) == 100 - 3 * 6


def validated(status, *rules, **result):
    return {"status": status, "result": {"validations": list(rules), **result}}


@pytest.mark.parametrize(
    ("answers", "exit_code", "line"),
    [
        ([{}, {"id": "1"}, {"status": "IN_PROGRESS"}], 0, "passed: 0 to mend"),
        ([validated("SUCCESSFUL", rule("RECOMMENDED"))], 0, "Advised (en-US): Icon: Too small."),
        ([validated("FAILED", rule(), rule(locale="en-IN"))], 1, "Required (en-US, en-IN): Icon"),
        ([validated("SUCCESSFUL", rule())], 1, "FAILED: 1 to mend"),
        ([validated("FAILED", error={"message": "No model."})], 1, "FAILED: No model."),
        ([{"status": "FAILED"}], 1, "gave no reason"),
        ([{"status": "IN_PROGRESS"}] * 200, 1, "NOT CHECKED: Amazon has not finished"),
        ([404], 1, "NOT CHECKED: Amazon answered get-skill-validations with 404"),
    ],
)
def test_the_validations_verdict(ask, answers, exit_code, line):
    ask.planted[VALIDATIONS] = answers
    assert line in check(*only("validation"), exit_code=exit_code)


def test_a_refused_part_does_not_stop_the_next(ask):
    ask.planted["submit-skill-validation"] = [403]
    output = check(*only("validation"), "--only=smoke")
    assert "NOT CHECKED  tiletrek validation" in output and "passed       tiletrek smoke" in output


def turn(request=None, response=None, said="Hello."):
    call = {"invocationRequest": {"body": {"request": request or {}}}}
    call["invocationResponse"] = {"body": response or {}}
    alexa = {"alexaResponses": [{"content": {"caption": said}}]}
    result = {"skillExecutionInfo": {"invocations": [call]}, "alexaExecutionInfo": alexa}
    return {"status": "SUCCESSFUL", "result": result}


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        ({"status": "FAILED", "result": {"error": {"message": "No reply."}}}, "failed: No reply."),
        ({"status": "SUCCESSFUL"}, "did not reach the skill"),
        (turn({"error": {"type": "INVALID_RESPONSE"}}), "Alexa reported INVALID_RESPONSE"),
        (turn(response={"response": {"outputSpeech": {"ssml": "x"}}}, said=""), "did not say"),
        (turn(response={"sessionAttributes": {"talk": {"misses": 1}}}), "was not understood"),
        ({}, "NOT CHECKED: Amazon gave the turn"),
        ('[Error]: {\n "message": "ECONNRESET",\n}', "simulate-skill` failed: ECONNRESET\n"),
        (500, "NOT CHECKED: Amazon answered simulate-skill with 500"),
    ],
)
def test_a_smoke_test_stops_at_the_first_turn_that_goes_wrong(ask, answer, line):
    ask.planted[SIMULATE] = [answer]
    assert line in check(*only("smoke"))
    assert [name for _, name in ask.calls].count(SIMULATE) == 1


UNRESOLVED = {
    "status": "FAILED",
    "result": {"error": {"message": "This utterance did not resolve to any intent in your skill."}},
}


@pytest.mark.parametrize(
    ("answers", "exit_code", "calls", "line"),
    [
        ([UNRESOLVED] * 2, 0, 2 + 9, "passed: 9 turns answered"),
        ([turn(), UNRESOLVED], 0, 2 + 9, "passed: 9 turns answered"),
        ([UNRESOLVED] * 9, 1, 3, "NOT CHECKED: Amazon's simulator did not resolve \"open beta"),
        ([UNRESOLVED, {"status": "SUCCESSFUL"}], 1, 2, 'FAILED: "open beta tile trek" failed'),
    ],
)
def test_a_sentence_that_amazon_does_not_resolve_is_no_verdict(
    ask, answers, exit_code, calls, line
):
    ask.planted[SIMULATE] = [*answers]
    assert line in check(*only("smoke"), exit_code=exit_code)
    assert [name for _, name in ask.calls].count(SIMULATE) == calls


def test_a_function_that_cannot_reach_its_tables_fails_the_smoke_test(ask):
    ask.skills[TREK] = DeployedSkill(TREK, "beta", has_tables=False)
    assert holds(check(*only("smoke")), World(TREK).player(), "trouble.unreachable")


@pytest.mark.parametrize("name", ["list-skills-for-vendor", PROFILE])
@pytest.mark.parametrize("failure", [401, 'Please run "ask configure --profile work" first.'])
def test_a_missing_log_in_ends_the_check_with_the_remedy(ask, name, failure):
    ask.planted[name] = [failure]
    output = check("--only=wordings", "--wordings=1", "--ask-profile=work")
    assert output.endswith("Run `ask configure --profile work`.\n") and ask.calls[-1][1] == name


@pytest.mark.parametrize(
    ("option", "advice"),
    [("--stage=gamma", "run `gridgames deploy --stage gamma` first"), ("--locale=en", "en-GB")],
)
def test_what_cannot_be_checked_is_explained_before_any_call(ask, option, advice):
    assert advice in check(option) and ask.calls == []


def test_the_wrong_developer_account_is_noticed(ask):
    del ask.skills[ESCAPE]
    assert "Check --ask-profile" in check()
