"""Finds and runs the programs that do the work: ask, sam and the bundle's builder."""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from gridgames.ask_home import NO_CALLING_HOME
from gridgames.deploy.target import DeployError
from gridgames.project import clone

ROOT = clone()

HOW_TO_GET = {
    "ask": "`npm install --global ask-cli`, then `ask configure`",
    "sam": "`pipx install aws-sam-cli`",
}
# Where `make outside-tools` puts them. The owner's own come first.
_OWN_COPIES = (ROOT / ".tools/node/node_modules/.bin", ROOT / ".tools/sam/bin")
_QUIET = NO_CALLING_HOME | {"SAM_CLI_TELEMETRY": "0"}
# A command whose output nobody sees must not wait for ever, on the network or on a prompt.
_MOST_SECONDS_UNSEEN = 300


class Failed(DeployError):
    def __init__(self, command: Sequence[str], details: str) -> None:
        super().__init__(f"`{shlex.join(command)}` failed.\n{details}".strip())
        self.details = details


def find(name: str) -> str | None:
    return shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, _OWN_COPIES)))


def run(command: Sequence[str], cwd: Path = ROOT, capture: bool = False) -> str:
    """Runs a command to its end. Its output goes to the terminal, or is returned if captured."""
    try:
        finished = subprocess.run(
            [find(command[0]) or command[0], *command[1:]],
            cwd=cwd,
            env=_QUIET | dict(os.environ),
            stdin=subprocess.DEVNULL if capture else None,
            capture_output=capture,
            timeout=_MOST_SECONDS_UNSEEN if capture else None,
            encoding="utf-8",
        )
    except subprocess.TimeoutExpired:
        raise Failed(command, f"It gave no answer in {_MOST_SECONDS_UNSEEN} seconds.") from None
    except OSError as problem:
        raise DeployError(f"Could not start {command[0]}: {problem}") from problem
    if finished.returncode:
        # ask-cli buries its message beside a JavaScript stack trace.
        details = re.sub(r'(?m)^ *"stack": .*\n', "", finished.stderr or finished.stdout or "")
        raise Failed(command, details)
    return finished.stdout or ""
