"""The order of a deployment.

A function must know its skill's id, and a manifest must name a function that knows it. So the
skills are created bare, the stack follows, and only then are the real packages uploaded.
"""

import shlex
import sys
from collections.abc import Callable

from gridgames.deploy import programs
from gridgames.deploy.account import DeveloperAccount, existing_skill
from gridgames.deploy.project import SkillPackage, write_json
from gridgames.deploy.smapi import Smapi
from gridgames.deploy.stack import Stack
from gridgames.deploy.target import ENGLISH, DeployError, Target, language_in
from gridgames.template import PREFIXES

_BUILD_BUNDLE = [sys.executable, "-m", "tools.package"]
_WRITE_MODELS = [sys.executable, "-m", "tools.models"]


class Deployment:
    def __init__(self, target: Target, say: Callable[[str], None]) -> None:
        source = programs.ROOT / "skill-package"
        if not source.is_dir():
            raise DeployError("Deploying needs the source: run this in a clone of the project.")
        self._target = target
        self._say = say
        self._packages = {skill: SkillPackage(source / skill) for skill in PREFIXES}
        self._staging = programs.ROOT / "build" / "deploy" / target.stage
        self._account = DeveloperAccount(target, Smapi(target.ask_profile, say))
        self._stack = Stack(target)

    def run(self, relink: bool = False) -> None:
        self._say("==> Checking this machine and both accounts")
        if missing := self._missing_here():
            raise DeployError("\n- ".join(["Nothing was deployed. First:", *missing]))
        existing = self._existing_skills(relink)
        try:
            self._say("==> Building the bundle")
            programs.run(_BUILD_BUNDLE)
            skill_ids = {skill: found or self._create(skill) for skill, found in existing.items()}
            self._say(f"==> Deploying the stack {self._target.stack_name}")
            self._stack.deploy(skill_ids)
            for skill, skill_id in skill_ids.items():
                self._upload(skill, skill_id)
        except DeployError as problem:
            raise DeployError(
                f"{problem}\nPut that right and run the same command again: it makes nothing twice."
            ) from problem

        self._say("==> Done. On the developer console's Test tab, or your own Echo, say:")
        for skill, package in self._packages.items():
            names = package.invocation_names(self._target)
            self._say(f'    "open {names.pop(ENGLISH)}"  ({skill_ids[skill]})')
            for language, name in names.items():
                self._say(f'        in {language}, its name is "{name}"')
        if address := self._stack.dashboard_address():
            self._say(f"The dashboard: {address}")
        self._say("Next, have Amazon validate the skills and try them:")
        self._say(f"    {shlex.join(['gridgames', 'check', *self._target.options])}")

    def describe(self) -> None:
        """What `run` would do, without a call to either account."""
        target, say = self._target, self._say
        say(f"A dry run for the stack {target.stack_name} in {target.region}.")
        say("1. Check both accounts, and look for the skills and the stack.")
        say("2. Build the bundle:\n     python -m tools.package")
        say("3. Create each skill that was not found:")
        for skill in self._packages:
            say(f"     {shlex.join(self._account.create_command(f'{skill}.json'))}")
        say("4. Deploy the functions, tables and alarms:")
        say(f"     {shlex.join(self._stack.deploy_command(dict.fromkeys(PREFIXES, 'ID')))}")
        say("5. Upload each skill with its endpoint, build its models and enable it for testing:")
        say(f"     Languages: {', '.join(sorted({ENGLISH, *(target.languages or ())}))}")
        for skill, package in self._packages.items():
            folder = (self._staging / skill).relative_to(programs.ROOT)
            command = shlex.join(self._account.upload_command())
            say(f"     {target.skill_name(package.name)}, in {folder}: {command}")
        if missing := self._missing_here():
            say("\n- ".join(["Before a real run:", *missing]))

    def _missing_here(self) -> list[str]:
        missing = [
            f"Install {name}: {advice}."
            for name, advice in programs.HOW_TO_GET.items()
            if not programs.find(name)
        ]
        if self._target.is_live and not self._target.privacy_policy_url:
            missing.append(
                "Publish docs/privacy-policy.md and give its address as --privacy-policy-url. "
                "To try the skills without one, use --stage beta."
            )
        for package in self._packages.values():
            missing += package.faults(self._target)
        for tool in (_BUILD_BUNDLE, _WRITE_MODELS):
            try:
                programs.run([*tool, "--check"], capture=True)
            except DeployError as problem:
                missing.append(getattr(problem, "details", "").strip() or str(problem))
        return missing

    def _existing_skills(self, relink: bool) -> dict[str, str | None]:
        skills = self._account.skills()
        in_stack = self._stack.skill_ids()
        found = {
            skill: existing_skill(package.name, self._target, skills, in_stack.get(skill), relink)
            for skill, package in self._packages.items()
        }
        self._mind_languages([x for key in found.values() if key for x in skills[key].locales])
        return found

    def _mind_languages(self, locales: list[str]) -> None:
        """An upload takes away every locale that it lacks, so a forgotten option must not."""
        target = self._target
        dropped = ",".join(sorted({language_in(x) for x in locales if not target.publishes(x)}))
        if dropped and target.languages is None:
            raise DeployError(
                f"Nothing was deployed: the stage {target.stage} has more than English. To keep "
                f"that, add --languages {dropped}. To drop it, add --languages {ENGLISH}."
            )
        if dropped:
            self._say(f"==> Dropping {dropped}, which --languages leaves out")

    def _create(self, skill: str) -> str:
        package, manifest = self._packages[skill], self._staging / f"{skill}.json"
        self._say(f"==> Creating {self._target.skill_name(package.name)}")
        write_json(manifest, package.first_manifest(self._target))
        return self._account.create(manifest)

    def _upload(self, skill: str, skill_id: str) -> None:
        package, project = self._packages[skill], self._staging / skill
        self._say(f"==> Uploading {self._target.skill_name(package.name)}")
        package.stage(project, self._target, skill_id, self._stack.function_arn(skill))
        self._account.upload(project)
