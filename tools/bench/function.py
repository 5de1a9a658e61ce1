"""Runs a bundle on Python 3.13, cut off from the checkout and from site-packages."""

import json
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Literal, NamedTuple

from gridgames import template
from gridgames.alexa.envelopes import LOCAL_SKILL_ID, Json
from tools import outside_tools

_SCRIPTS = Path(__file__).with_name("inside")
# An empty address would mean AWS itself.
_NO_SERVER = "http://127.0.0.1:0"


class Broken(Exception):
    """What was to be measured did not happen, so there is no figure to give."""


class Timing(NamedTuple):
    ours: float
    bare: float


class Instance:
    """One process of a function. Call it with an envelope."""

    def __init__(self, process: "subprocess.Popen[str]", log: IO[str]) -> None:
        self._process, self._log = process, log
        self.peak_kilobytes = 0
        self.seconds: list[float] = []

    def __call__(self, event: Json) -> Json:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(event), file=self._process.stdin, flush=True)
        if not (line := self._process.stdout.readline()):
            raise Broken(f"The function stopped:\n{self.log()}")
        reply = json.loads(line)
        self.peak_kilobytes = reply["peak"]
        self.seconds.append(reply["seconds"])
        response: Json = reply["response"]
        return response

    def log(self) -> str:
        return Path(self._log.name).read_text("utf-8")


class Function(NamedTuple):
    """A folder of code, deployed on the tables of `skill` at the DynamoDB server `url`."""

    folder: Path
    handler: str
    skill: str
    url: str
    # The certificate authorities to trust, if not botocore's own.
    authorities: Path | None = None

    @classmethod
    def of(cls, skill: str, bundle: Path, url: str = _NO_SERVER) -> "Function":
        return cls(bundle, template.properties(template.function_id(skill))["Handler"], skill, url)

    def at(self, url: str) -> "Function":
        return self._replace(url=url)

    @property
    def environment(self) -> dict[str, str]:
        """All of it: nothing is inherited."""
        return template.table_ids(self.skill) | {
            **({"AWS_CA_BUNDLE": str(self.authorities)} if self.authorities else {}),
            "SKILL_ID": LOCAL_SKILL_ID,
            "PYTHONPATH": str(self.folder),
            "HOME": str(self.folder),
            "AWS_LAMBDA_FUNCTION_NAME": template.function_id(self.skill),
            "AWS_ACCESS_KEY_ID": "local",
            "AWS_SECRET_ACCESS_KEY": "local",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_ENDPOINT_URL_DYNAMODB": self.url,
        }

    @contextmanager
    def started(self, faults_allowed: bool = False) -> Iterator[Instance]:
        with self._running("serve.py", self.handler) as (process, log):
            yield (instance := Instance(process, log))
            check_log(instance.log(), faults_allowed=faults_allowed)

    def time_turns(
        self, recordings: Iterable[object], caches: Literal["warm", "cold"]
    ) -> list[Timing]:
        """Play the turns again in one process, with no server."""
        arguments = self.handler.partition(".")[0], caches
        with self._running("stopwatch.py", *arguments) as (process, log):
            output, _ = process.communicate("\n".join(map(json.dumps, recordings)))
            check_log(Path(log.name).read_text("utf-8"))
        return [Timing(*pair) for pair in json.loads(output)]

    @contextmanager
    def _running(
        self, script: str, *args: str
    ) -> Iterator[tuple["subprocess.Popen[str]", IO[str]]]:
        # No site-packages, no script folder, and no bytecode written, as on Lambda's disk.
        command = [str(outside_tools.python313()), "-S", "-P", "-B", str(_SCRIPTS / script), *args]
        pipe = subprocess.PIPE
        with (
            tempfile.NamedTemporaryFile("w") as log,
            subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=log, env=self.environment, text=True
            ) as process,
        ):
            try:
                yield process, log
            finally:
                # Lambda does not wait for a call that was given up on either.
                process.kill()


def check_log(log: str, faults_allowed: bool = False) -> None:
    """A skill that fails still answers, and quickly, which must not pass for speed."""
    if "Traceback" in log:
        raise Broken(f"The function raised:\n{log[log.index('Traceback') :]}")
    for line in log.splitlines():
        entry = json.loads(line) if line.startswith("{") else {"level": "INFO"}
        is_excused = faults_allowed and "error" not in entry
        if entry["level"] != "INFO" and not is_excused:
            raise Broken(f"A turn went wrong: {line}")
