"""`gridgames dialog`: Amazon's own `ask dialog`, with a local skill or a deployed one."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from gridgames.alexa.understanding import understanding
from gridgames.ask_home import NO_CALLING_HOME, ask_environment
from gridgames.deploy import programs
from gridgames.models import complaint_about_locale
from gridgames.options import DynamoDbUrl, Seed, SkillArgument, fail, local_skill, local_storage
from gridgames.replay import Replay, failures, read_replay
from skillkit.speech.locales import language_of


def dialog(
    skill: SkillArgument,
    replay: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Say this file's sentences, then quit.")
    ] = None,
    save_skill_io: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Save every request and response here.")
    ] = None,
    data_dir: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Keep data in SQLite here.", show_default="start afresh"),
    ] = None,
    dynamodb_url: DynamoDbUrl = None,
    seed: Seed = None,
    skill_id: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Talk to this deployed skill, through your own account."),
    ] = None,
    invocation: Annotated[
        str | None,
        typer.Option(metavar="WORDS", help="A trial stage's spoken name, to say in the replay."),
    ] = None,
    locale: Annotated[
        str | None, typer.Option(help="The device's locale.", show_default="the replay's, or en-US")
    ] = None,
) -> None:
    """Talk to a skill through ask-cli. Exits 1 after a failed turn or an unexpected answer."""
    if skill_id and (data_dir or dynamodb_url or seed is not None):
        fail("--skill-id names a deployed skill: leave out --data-dir, --dynamodb-url and --seed.")
    if locale and (complaint := complaint_about_locale(locale)):
        fail(complaint)
    script = _script(skill, replay, invocation, locale) if replay else None
    if skill_id and script and script.seed is not None:
        fail(f"{replay} is a seeded game, which only a local skill can follow. Use a smoke test.")
    if save_skill_io and (save_skill_io.is_dir() or not os.access(save_skill_io.parent, os.W_OK)):
        fail(f"Cannot write a file at {save_skill_io}.")
    ask = programs.find("ask") or fail("ask-cli is missing: `npm install --global ask-cli`.")

    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory(prefix="gridgames-")))
        if skill_id:
            environment = NO_CALLING_HOME | dict(os.environ)
        else:
            # Flask loads only for the commands that need it.
            from gridgames.web.server import serving
            from gridgames.web.simulation import SKILL_IDS

            folder = data_dir or (None if dynamodb_url else scratch)
            seed = script.seed if script and seed is None else seed
            url = stack.enter_context(
                serving(
                    {skill: local_skill(skill, local_storage(skill, folder, dynamodb_url), seed)}
                )
            )
            environment, skill_id = ask_environment(scratch, url), SKILL_IDS[skill]
        saved = scratch / "skill-io.json"
        command = [ask, "dialog", "--save-skill-io", str(saved)]
        command += _target(skill_id, script, locale, scratch)
        status = subprocess.run(command, env=environment).returncode
        problems = [f"ask-cli exited with status {status}."] if status else []
        if saved.exists():
            turns = json.loads(saved.read_text("utf-8"))
            problems += failures(skill, turns, script)
            if save_skill_io:
                shutil.copyfile(saved, save_skill_io)
        elif script or save_skill_io:
            problems.append("ask-cli saved no turns.")
    if problems:
        typer.echo("\n".join(problems), err=True)
        raise typer.Exit(1)


def _script(skill: str, path: Path, invocation: str | None, locale: str | None) -> Replay:
    script = read_replay(path)
    script = script._replace(locale=locale or script.locale)
    usual = understanding(skill, language_of(script.locale)).invocation
    return script.renamed(usual, invocation) if invocation else script


def _target(skill_id: str, script: Replay | None, locale: str | None, scratch: Path) -> list[str]:
    if script is None:
        return ["--skill-id", skill_id, "--locale", locale or "en-US"]
    # The id in a replay file overrides the flag, so it goes into a copy.
    copy = scratch / "replay.json"
    copy.write_text(json.dumps(script.for_ask(skill_id)), "utf-8")
    return ["--replay", str(copy)]
