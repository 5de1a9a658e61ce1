"""Builds the baseline skill with the real `sam build`, and a copy of it with bytecode."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from gridgames import template
from tools import outside_tools, package

FOLDER = outside_tools.TOOLS / "baseline"
AS_BUILT = FOLDER / "as-built"
WITH_BYTECODE = FOLDER / "with-bytecode"
HANDLER = "counter_skill.lambda_handler"

# The same pins as the bundle, so that only the skill and its packaging differ.
_SOURCES = (
    Path(__file__).with_name("inside") / "counter_skill.py",
    package.SOURCE / "requirements.txt",
)


def ensure() -> None:
    outside_tools.ensure(FOLDER, "".join(path.read_text("utf-8") for path in _SOURCES), _build)


def _build(folder: Path) -> None:
    python = outside_tools.python313()
    settings = template.load()["Globals"]["Function"] | {"CodeUri": "code", "Handler": HANDLER}
    stack = {
        "Transform": template.load()["Transform"],
        "Resources": {"Counter": {"Type": "AWS::Serverless::Function", "Properties": settings}},
    }
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "code").mkdir()
        for path in _SOURCES:
            shutil.copy(path, scratch / "code")
        (scratch / "template.json").write_text(json.dumps(stack), "utf-8")
        environment = outside_tools.sam_environment(scratch) | {
            "PATH": f"{python.parent}{os.pathsep}{os.environ['PATH']}",
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            # sam runs pip, whose settings live there. sam's own stay in the scratch folder.
            "HOME": str(Path.home()),
        }
        command = [str(outside_tools.sam()), "build", "--no-use-container", "-t", "template.json"]
        built = subprocess.run(
            command, cwd=scratch, env=environment, capture_output=True, text=True
        )
        if built.returncode:
            raise outside_tools.CannotInstall(f"sam build failed:\n{built.stdout}{built.stderr}")
        for copy in (AS_BUILT, WITH_BYTECODE):
            shutil.copytree(scratch / ".aws-sam" / "build" / "Counter", folder / copy.name)
    package.compile_bytecode(folder / WITH_BYTECODE.name, str(python))
