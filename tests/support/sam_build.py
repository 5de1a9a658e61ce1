"""Runs the real `sam build` on this clone."""

import subprocess
from pathlib import Path

from gridgames import template
from tools import outside_tools, package


def sam_build(folder):
    """Builds into `folder`/.aws-sam/build, and gives each skill's bundle there."""
    built = folder / ".aws-sam" / "build"
    # The build runs pip, whose settings are in the real home. sam's own stay in `folder`.
    environment = outside_tools.sam_environment(folder) | {"HOME": str(Path.home())}
    command = [outside_tools.sam(), "build", "--build-dir", built, "--cache-dir", folder / "cache"]
    done = subprocess.run(
        command, cwd=package.ROOT, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return {skill: built / template.function_id(skill) for skill in template.PREFIXES}
