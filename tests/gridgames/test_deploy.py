"""The order and the safety of a deployment, against accounts that live in memory.

tests/e2e/test_deploy.py runs the same commands through the real ask-cli and sam.
"""

import json
import shutil
import subprocess
import sys

import pytest
import typer
from botocore.exceptions import ClientError, NoCredentialsError
from typer.testing import CliRunner

from gridgames import template
from gridgames.deploy import DeployError, deploy, programs, smapi, stack_tables
from gridgames.deploy.project import write_json
from gridgames.deploy.stack import Stack
from gridgames.project import shipped

POLICY = "https://example.com/privacy"
MODELS = "interactionModels/custom"
LIVE = ("--privacy-policy-url", POLICY)
# The account check, the checks of Python and the models, the bundle, two creations with a status
# each, the stack and two uploads.
COMMANDS_IN_A_FIRST_RUN = 11


def after(command, flag):
    return command[command.index(flag) + 1]


class Accounts:
    """Answers the commands of ask and sam, and boto3's CloudFormation calls."""

    def __init__(self):
        self.skills = {}  # id: manifest
        self.models = {}  # id: en-US model
        self.stacks = {}
        self.commands = []
        self.created = 0
        self.fail_before = self.fail_after = None
        self.first_stack_rolls_back = False
        self.early_statuses = []
        self.refusals = {}  # the command's number: HTTP status

    def names(self):
        return sorted(self.name_of(skill_id) for skill_id in self.skills)

    def name_of(self, skill_id):
        return self.skills[skill_id]["publishingInformation"]["locales"]["en-US"]["name"]

    def names_of(self, skill_id):
        listings = self.skills[skill_id]["publishingInformation"]["locales"]
        return {locale: listing["name"] for locale, listing in listings.items()}

    def add_skill(self, name):
        self.created += 1
        skill_id = f"skill-{self.created}"
        self.skills[skill_id] = {"publishingInformation": {"locales": {"en-US": {"name": name}}}}
        return skill_id

    def run(self, command, cwd=None, capture=False):
        self.commands.append(command)
        if self.fail_before == len(self.commands):
            raise DeployError("The request was lost.")
        if status := self.refusals.get(len(self.commands)):
            raise programs.Failed(command, f"Request failed with status code {status}")
        if "get-skill-status" in command and self.early_statuses:
            return self.early_statuses.pop(0)
        reply = self._answer(command, cwd)
        if self.fail_after == len(self.commands):
            raise DeployError("The reply was lost.")
        return json.dumps(reply)

    def _answer(self, command, cwd):
        match command:
            case ["ask", "smapi", "list-skills-for-vendor", *_]:
                start = int(after(command, "--next-token")) if "--next-token" in command else 0
                ids = list(self.skills)[start : start + 50]
                page = [{"skillId": i, "nameByLocale": self.names_of(i)} for i in ids]
                more = {"nextToken": str(start + 50)} if len(self.skills) > start + 50 else {}
                return {"skills": page} | more
            case ["ask", "smapi", "create-skill-for-vendor", *_]:
                file = cwd / after(command, "--manifest").removeprefix("file:")
                listings = read(file)["manifest"]["publishingInformation"]["locales"]
                return {"skillId": self.add_skill(listings["en-US"]["name"])}
            case ["ask", "smapi", "get-skill-status", *_]:
                return {"manifest": {"lastUpdateRequest": {"status": "SUCCEEDED"}}}
            case ["ask", "deploy", "--profile", profile]:
                skill_id = read(cwd / ".ask/ask-states.json")["profiles"][profile]["skillId"]
                package = cwd / "skill-package"
                self.skills[skill_id] = read(package / "skill.json")["manifest"]
                self.models[skill_id] = read(package / "interactionModels/custom/en-US.json")
            case ["sam", "deploy", *_]:
                self._deploy_stack(command)
            case _:
                assert command[1:3] in (["-m", "tools.package"], ["-m", "tools.models"])
        return None

    def _deploy_stack(self, command):
        name = after(command, "--stack-name")
        assert self.stacks.get(name, {}).get("StackStatus") != "ROLLBACK_COMPLETE"
        pairs = [pair.split("=") for pair in command[command.index("--parameter-overrides") + 1 :]]
        parameters = [{"ParameterKey": key, "ParameterValue": value} for key, value in pairs]
        self.stacks[name] = {"StackStatus": "ROLLBACK_COMPLETE", "Parameters": parameters}
        if self.first_stack_rolls_back:
            self.first_stack_rolls_back = False
            raise DeployError("The stack rolled back.")
        keys = [*template.load()["Outputs"]]
        if ["Dashboard", "true"] not in pairs:
            keys.remove("DashboardName")
        outputs = [{"OutputKey": key, "OutputValue": f"{name}/{key}"} for key in keys]
        self.stacks[name] |= {"StackStatus": "CREATE_COMPLETE", "Outputs": outputs}

    def describe_stacks(self, StackName):
        if StackName not in self.stacks:
            error = {"Code": "ValidationError", "Message": f"Stack {StackName} does not exist"}
            raise ClientError({"Error": error}, "DescribeStacks")
        return {"Stacks": [self.stacks[StackName]]}

    def delete_stack(self, StackName):
        del self.stacks[StackName]

    def get_waiter(self, name):
        return self

    def wait(self, StackName, WaiterConfig):
        assert StackName not in self.stacks


def read(path):
    return json.loads(path.read_text("utf-8"))


@pytest.fixture
def accounts(monkeypatch, tmp_path):
    shutil.copytree(shipped("skill-package"), tmp_path / "skill-package")
    accounts = Accounts()
    monkeypatch.delenv("GRIDGAMES_PRIVACY_POLICY_URL", raising=False)
    monkeypatch.setattr(programs, "ROOT", tmp_path)
    monkeypatch.setattr(programs, "find", lambda name: name)
    monkeypatch.setattr(programs, "run", accounts.run)
    monkeypatch.setattr(Stack, "_client", accounts)
    monkeypatch.setattr(smapi, "sleep", lambda seconds: None)
    return accounts


def gridgames_deploy(*arguments, exit_code=0):
    app = typer.Typer()
    app.command()(deploy)
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result.output


def assert_live_skills_are_linked(accounts):
    stack = accounts.stacks["gridgames-live"]
    ids = {item["ParameterKey"]: item["ParameterValue"] for item in stack["Parameters"]}
    for prefix, name in [("TileTrek", "TileTrek"), ("PrehistoricEscape", "Prehistoric Escape")]:
        skill_id = ids[f"{prefix}SkillId"]
        manifest = accounts.skills[skill_id]
        endpoint = {"uri": f"gridgames-live/{prefix}FunctionArn"}
        assert manifest["apis"]["custom"]["endpoint"] == manifest["events"]["endpoint"] == endpoint
        assert accounts.name_of(skill_id) == name
        locales = manifest["publishingInformation"]["locales"]
        addresses = {locale: {"privacyPolicyUrl": POLICY} for locale in locales}
        assert manifest["privacyAndCompliance"]["locales"] == addresses
        assert manifest["permissions"]


def test_a_trial_with_no_privacy_policy_asks_for_no_permission(accounts):
    gridgames_deploy("--stage", "beta")
    assert [manifest.get("permissions") for manifest in accounts.skills.values()] == [None, None]


def test_a_first_deployment_links_each_skill_to_its_function(accounts):
    assert '"open tile trek"' in gridgames_deploy(*LIVE)
    assert len(accounts.commands) == COMMANDS_IN_A_FIRST_RUN
    assert_live_skills_are_linked(accounts)


@pytest.mark.parametrize("moment", ["fail_before", "fail_after"])
@pytest.mark.parametrize("command", range(1, COMMANDS_IN_A_FIRST_RUN + 1))
def test_after_a_failure_at_any_step_a_fresh_clone_finishes_the_job(accounts, moment, command):
    setattr(accounts, moment, command)
    assert "was lost" in gridgames_deploy(*LIVE, exit_code=1)
    shutil.rmtree(programs.ROOT / "build", ignore_errors=True)
    gridgames_deploy(*LIVE)
    assert accounts.created == 2
    assert_live_skills_are_linked(accounts)


def test_it_ends_by_suggesting_a_check_of_the_same_stage(accounts):
    options = "--stage beta --region eu-west-1 --profile games --ask-profile work"
    assert gridgames_deploy(*options.split()).endswith(f"gridgames check {options}\n")


@pytest.mark.parametrize(
    ("flags", "sent"),
    [([], []), (["--dashboard"], ["Dashboard=true"]), (["--no-dashboard"], ["Dashboard=false"])],
)
def test_the_stack_hears_of_the_dashboard_only_from_a_flag(accounts, flags, sent):
    output = gridgames_deploy(*LIVE, *flags)
    (sam,) = (command for command in accounts.commands if command[0] == "sam")
    assert [part for part in sam if "Dashboard" in part] == sent
    assert ("#dashboards:name=" in output) == (flags == ["--dashboard"])


def test_empty_early_statuses_are_waited_out(accounts):
    accounts.early_statuses = [
        "Command executed successfully!\n",
        '{"manifest": {}}',
        '{"manifest": {"lastUpdateRequest": {}}}',
        '{"manifest": {"lastUpdateRequest": {"status": "IN_PROGRESS"}}}',
    ]
    gridgames_deploy(*LIVE)
    assert accounts.early_statuses == []
    assert_live_skills_are_linked(accounts)


def test_a_status_that_never_comes_is_given_up_on(accounts):
    accounts.early_statuses = ["{}"] * 100
    assert "has not finished creating skill-1" in gridgames_deploy(*LIVE, exit_code=1)


@pytest.mark.parametrize(("status", "exit_code", "sent"), [(429, 0, 3), (504, 1, 1)])
def test_a_creation_is_sent_again_only_if_it_cannot_have_happened(
    accounts, status, exit_code, sent
):
    accounts.refusals = {5: status}
    gridgames_deploy(*LIVE, exit_code=exit_code)
    assert sum("create-skill-for-vendor" in command for command in accounts.commands) == sent


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_manifest_with_a_byte_order_mark_is_uploaded_without_it(accounts, encoding):
    path = programs.ROOT / "skill-package/tiletrek/skill.json"
    path.write_text(path.read_text("utf-8"), encoding)
    gridgames_deploy(*LIVE)
    assert_live_skills_are_linked(accounts)


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("skill.json", '"events"', '"Events"', "needs manifest.events, as an object"),
        ("skill.json", '"examplePhrases": [', '"examplePhrases": [1, ', "a list of texts"),
        ("skill.json", '"name": "TileTrek"', '"name": null', "en-US.name, as text"),
        ("skill.json", "{", "{,", "as JSON"),
        ("skill.json", "ask Tile Trek for the", "ask TileTrek for the", "each example phrase"),
        ("skill.json", "icon-108", "icon-109", "icon-109.png"),
        ("interactionModels/custom/en-IN.json", "invocationName", "name", "invocationName"),
    ],
)
def test_a_damaged_package_is_found_before_anything_is_made(accounts, file, old, new, complaint):
    path = programs.ROOT / "skill-package/tiletrek" / file
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    output = gridgames_deploy(*LIVE, exit_code=1)
    assert complaint in output and path.name in output
    assert (accounts.created, accounts.stacks) == (0, {})


@pytest.fixture
def in_esperanto(accounts):
    """Gives both packages one more locale, and returns what a stage has of TileTrek's."""
    for folder in (programs.ROOT / "skill-package").iterdir():
        content, model = read(folder / "skill.json"), read(folder / f"{MODELS}/en-US.json")
        listings = content["manifest"]["publishingInformation"]["locales"]
        phrases = ["Alexa, malfermu Ĉasa Ludo"]
        listings["eo-XX"] = listings["en-US"] | {"name": "Ludo", "examplePhrases": phrases}
        content["manifest"]["privacyAndCompliance"]["locales"] = {"eo-XX": {}}
        model["interactionModel"]["languageModel"]["invocationName"] = "ĉasa ludo"
        write_json(folder / "skill.json", content)
        write_json(folder / f"{MODELS}/eo-XX.json", model)

    def languages(stage="live"):
        manifest = accounts.skills["skill-1"]
        models = (programs.ROOT / f"build/deploy/{stage}/tiletrek/skill-package" / MODELS).iterdir()
        locales = {model.stem for model in models}
        for part in ("publishingInformation", "privacyAndCompliance"):
            assert manifest[part]["locales"].keys() == locales
        return {locale[:2] for locale in locales}

    return languages


def test_english_alone_is_published_until_more_is_asked_for(in_esperanto):
    gridgames_deploy(*LIVE)
    assert in_esperanto() == {"en"}
    assert "Dropping" not in gridgames_deploy(*LIVE, "--languages", "EO, en")
    assert in_esperanto() == {"en", "eo"}


def test_a_language_is_dropped_only_when_the_owner_says_so(accounts, in_esperanto):
    gridgames_deploy(*LIVE, "--languages=eo")
    assert "add --languages eo. To drop it" in gridgames_deploy(*LIVE, exit_code=1)
    assert in_esperanto() == {"en", "eo"}
    assert "Dropping eo" in gridgames_deploy(*LIVE, "--languages=en")
    assert in_esperanto() == {"en"}


def test_an_unknown_language_is_refused_before_anything_is_made(accounts, in_esperanto):
    output = gridgames_deploy(*LIVE, "--languages=eo,klingon", exit_code=1)
    assert "TileTrek has no klingon. It has en, " in output and not accounts.created


def test_a_trial_has_names_of_its_own_in_every_language(accounts, in_esperanto):
    output = gridgames_deploy(*LIVE, "--stage=beta", "--languages=eo")
    listing = accounts.skills["skill-1"]["publishingInformation"]["locales"]["eo-XX"]
    model = read(programs.ROOT / f"build/deploy/beta/tiletrek/skill-package/{MODELS}/eo-XX.json")
    assert model["interactionModel"]["languageModel"]["invocationName"] == "beta ĉasa ludo"
    assert listing["name"] == "Ludo (beta)"
    assert listing["examplePhrases"] == ["Alexa, malfermu beta ĉasa ludo"]
    assert 'in eo, its name is "beta ĉasa ludo"' in output


def test_a_first_stack_that_rolled_back_is_cleared_away(accounts):
    accounts.first_stack_rolls_back = True
    assert "run the same command again" in gridgames_deploy(*LIVE, exit_code=1)
    gridgames_deploy(*LIVE)
    assert accounts.created == 2
    assert_live_skills_are_linked(accounts)


def test_a_skill_is_found_again_on_a_later_page_and_under_another_name(accounts):
    for number in range(120):
        accounts.add_skill(f"Quiz {number}")
    gridgames_deploy(*LIVE)
    accounts.skills["skill-121"]["publishingInformation"]["locales"]["en-US"]["name"] = "Renamed"
    gridgames_deploy(*LIVE)
    assert accounts.created == 122
    assert_live_skills_are_linked(accounts)


def test_a_trial_has_its_own_names_and_leaves_the_live_skills_alone(accounts):
    gridgames_deploy(*LIVE)
    assert '"open beta tile trek"' in gridgames_deploy("--stage", "beta")
    assert_live_skills_are_linked(accounts)
    assert accounts.name_of("skill-3") == "TileTrek (beta)"
    trial = accounts.skills["skill-3"]
    assert trial["events"]["endpoint"] == {"uri": "gridgames-beta/TileTrekFunctionArn"}
    for listing in trial["publishingInformation"]["locales"].values():
        assert listing["examplePhrases"][0] == "Alexa, open beta tile trek"
    spoken = [m["interactionModel"]["languageModel"] for m in accounts.models.values()]
    assert [model["invocationName"] for model in spoken] == [
        "tile trek",
        "prehistoric escape",
        "beta tile trek",
        "beta prehistoric escape",
    ]


def test_a_skill_of_the_same_name_is_overwritten_only_on_request(accounts):
    accounts.add_skill("Prehistoric Escape")
    assert "Check --region and --profile" in gridgames_deploy(*LIVE, exit_code=1)
    assert (accounts.created, accounts.stacks) == (1, {})
    gridgames_deploy(*LIVE, "--relink")
    assert accounts.created == 2
    assert_live_skills_are_linked(accounts)


def test_the_live_stack_is_not_handed_to_another_developer_account_by_accident(accounts):
    gridgames_deploy(*LIVE)
    del accounts.skills["skill-1"]
    assert "Check --ask-profile" in gridgames_deploy(*LIVE, exit_code=1)
    assert accounts.created == 2
    gridgames_deploy(*LIVE, "--relink")
    assert accounts.names() == ["Prehistoric Escape", "TileTrek"]
    assert_live_skills_are_linked(accounts)


def test_two_skills_of_one_name_are_not_chosen_between(accounts):
    accounts.add_skill("TileTrek")
    accounts.add_skill("TileTrek")
    assert "skill-1, skill-2" in gridgames_deploy(*LIVE, "--relink", exit_code=1)


@pytest.mark.parametrize(
    ("status", "advice"), [("UPDATE_IN_PROGRESS", "Wait"), ("UPDATE_ROLLBACK_FAILED", "stuck")]
)
def test_a_stack_that_cannot_be_updated_stops_everything(accounts, status, advice):
    accounts.stacks["gridgames-live"] = {"StackStatus": status}
    assert advice in gridgames_deploy(*LIVE, exit_code=1)
    assert accounts.created == 0


def test_missing_aws_credentials_are_found_before_a_skill_is_made(accounts):
    def refuse(StackName):
        raise NoCredentialsError

    accounts.describe_stacks = refuse
    assert "aws configure" in gridgames_deploy(*LIVE, exit_code=1)
    assert accounts.created == 0


def test_all_that_this_machine_lacks_is_listed_at_once(accounts, monkeypatch):
    monkeypatch.setattr(programs, "find", lambda name: None)
    (programs.ROOT / "skill-package/tiletrek/interactionModels/custom/en-IN.json").unlink()
    output = gridgames_deploy(exit_code=1)
    for advice in ("ask-cli", "aws-sam-cli", "--privacy-policy-url", "en-IN.json"):
        assert advice in output
    assert [command[-1] for command in accounts.commands] == ["--check"] * 2


def test_a_dry_run_shows_the_commands_and_runs_none(accounts):
    accounts.describe_stacks = None
    output = gridgames_deploy("--dry-run", "--profile", "games")
    assert output.index("create-skill") < output.index("sam deploy") < output.index("ask deploy")
    assert "--stack-name gridgames-live --region us-east-1 --profile games" in output
    assert "Before a real run:\n- Publish docs/privacy-policy.md" in output
    assert [command[-1] for command in accounts.commands] == ["--check"] * 2
    assert not (programs.ROOT / "build").exists()


@pytest.mark.parametrize(
    ("option", "value", "advice"),
    [
        ("--stage", "Beta 2", "one plain lower-case word"),
        ("--stage", "", "one plain lower-case word"),
        ("--stage", "echo", "one plain lower-case word"),
        ("--stage", "prod", "called live"),
        ("--region", "mars-1", "us-east-1"),
        ("--privacy-policy-url", "docs/privacy-policy.md", "https://"),
        ("--alarm-email", "me", "not an email address"),
    ],
)
def test_a_bad_option_is_explained(accounts, option, value, advice):
    assert advice in gridgames_deploy(option, value, exit_code=1)
    assert accounts.commands == []


def test_an_installed_wheel_says_that_it_needs_a_clone(accounts):
    shutil.rmtree(programs.ROOT / "skill-package")
    assert "in a clone" in gridgames_deploy(*LIVE, exit_code=1)


def test_the_tables_are_found_from_the_stack(accounts):
    gridgames_deploy("--stage", "beta")
    assert stack_tables("tiletrek", "beta", None, None) == (
        "gridgames-beta/TileTrekSavesTableName",
        "gridgames-beta/TileTrekRecordsTableName",
    )
    with pytest.raises(DeployError, match="no finished stack gridgames-live in us-east-1"):
        stack_tables("tiletrek")


def test_a_failed_command_is_reported_with_its_own_words():
    with pytest.raises(DeployError, match=r"failed\.\nno token"):
        programs.run([sys.executable, "-c", "raise SystemExit('no ' + 'token')"], capture=True)


def test_registering_the_command_loads_no_aws_library():
    script = "import sys, gridgames.deploy; print({'boto3', 'yaml'} & sys.modules.keys())"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=programs.ROOT)
    assert loaded.strip() == b"set()"
