"""Builds build/lambda, the very folder that template.yaml deploys.

`gridgames deploy` and `sam build` both run this. It puts bytecode beside the sources, without
which Lambda's read-only disk makes every cold start compile every module again.
"""

import argparse
import hashlib
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from gridgames import template
from gridgames.files import FileError
from gridgames.languages import read_checked
from skillkit.speech.markup import Slip
from tools import outside_tools

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "lambda"
BUNDLE = ROOT / "build" / "lambda"

# Pinned because a library declares them, but never imported here. The first three serve
# ask-sdk's client for Alexa's web APIs; botocore carries certificates of its own.
UNUSED_LIBRARIES = {"requests", "charset-normalizer", "idna", "certifi"}
UNUSED_FILES = (
    *("bin", "*.dist-info/RECORD", "botocore/data/dynamodb/*/examples-1.json"),
    # Tried at every start, and given up part-way for want of Windows or of pyOpenSSL.
    *("dateutil/tz/win.py", "urllib3/contrib/pyopenssl.py"),
)

# Run inside the finished bundle, to prove that nothing needed was left out.
SELF_CHECK = """
import importlib, pkgutil, sys
sys.path.insert(0, ".")
for package in sys.argv[1:]:
    for module in pkgutil.walk_packages([package], package + "."):
        importlib.import_module(module.name)
import ask_sdk_core.skill_builder, ask_sdk_dynamodb.adapter, boto3, dateutil.parser
boto3.resource("dynamodb").Table("unused")
dateutil.parser.parse("2026-01-01T00:00:00Z")
import zoneinfo
zoneinfo.reset_tzpath([])
zoneinfo.ZoneInfo("Asia/Kolkata")
"""


class CannotPackage(Exception):
    """The bundle was not built; the one before it, if any, is untouched."""


def find_python313() -> str:
    if setting := os.environ.get("PYTHON313"):
        if not _is_python313(setting):
            raise CannotPackage(f"PYTHON313 is {setting}, which does not run as Python 3.13.")
        return setting
    for candidate in (sys.executable, "python3.13", str(outside_tools.python313())):
        if _is_python313(candidate):
            return candidate
    raise CannotPackage(
        "Python 3.13 is needed, because Lambda reads only the bytecode of its own version.\n"
        "Get it with `uv python install 3.13`, `brew install python@3.13` or `make outside-tools`,"
        "\nthen put python3.13 on PATH or set PYTHON313 to its path."
    )


def _is_python313(program: str) -> bool:
    # Being on PATH proves nothing: pyenv leaves shims there that only print an error.
    # A pre-release has bytecode of its own, which Lambda would refuse.
    script = "import sys; print(sys.implementation.cache_tag, sys.version_info.releaselevel)"
    try:
        answer = subprocess.run([program, "-c", script], capture_output=True).stdout
        return answer.strip() == b"cpython-313 final"
    except OSError:
        return False


def own_files() -> list[Path]:
    """Every file of the packages in lambda/."""
    return sorted(
        path
        for marker in SOURCE.glob("*/__init__.py")
        for path in marker.parent.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    )


def _run(what: str, *command: str | Path, **environment: str) -> None:
    if subprocess.run(command, env=os.environ | environment).returncode:
        raise CannotPackage(f"Could not {what}: see the messages above.")


def _lambdas_machine() -> str:
    (architecture,) = template.load()["Globals"]["Function"]["Architectures"]
    return {"x86_64": "x86_64", "arm64": "aarch64"}[architecture]


def _install_libraries(folder: Path) -> None:
    lines = (SOURCE / "requirements.txt").read_text("utf-8").splitlines()
    pins = [line for line in lines if "==" in line and line.split("==")[0] not in UNUSED_LIBRARIES]
    machine = _lambdas_machine()
    _run(
        "install the libraries",
        *(sys.executable, "-m", "pip", "install", "--quiet", "--target", folder),
        *("--no-deps", "--no-compile", "--only-binary=:all:", "--python-version=3.13"),
        *(f"--platform=manylinux{glibc}_{machine}" for glibc in ("2014", "_2_28")),
        *pins,
        PIP_DISABLE_PIP_VERSION_CHECK="1",
        PIP_ROOT_USER_ACTION="ignore",
    )


def _prune(folder: Path) -> None:
    # boto3 lists these folders, one for each AWS service, whenever it makes a resource.
    services = [path for path in folder.glob("boto*/data/*") if path.is_dir()]
    unused = [path for path in services if path.name != "dynamodb"]
    unused += [path for pattern in UNUSED_FILES for path in folder.glob(pattern)]
    for path in unused:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def _drop_other_endpoints(path: Path) -> None:
    """A cold start reads this file whole."""
    endpoints = json.loads(path.read_bytes())
    for partition in endpoints["partitions"]:
        services = partition["services"].items()
        partition["services"] = {name: each for name, each in services if name == "dynamodb"}
    _write_json(path, endpoints)


def _write_json(path: Path, data: object) -> None:
    path.write_text(json.dumps(data, separators=(",", ":")), "utf-8")


def _copy_own_files(folder: Path) -> None:
    for path in own_files():
        copy = folder / path.relative_to(SOURCE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
        if path.match("languages/*/*.toml"):
            _write_json(copy.with_suffix(".json"), read_checked(path))


def compile_bytecode(folder: Path, python: str) -> None:
    # Unchecked, because zipping changes the file times that ordinary bytecode is checked by.
    _run(
        "compile the bundle",
        *(python, "-I", "-W", "ignore::SyntaxWarning", "-m", "compileall", "-q"),
        *("--invalidation-mode=unchecked-hash", "-d", "/var/task", folder),
    )


def _fill(folder: Path, python: str) -> None:
    _copy_own_files(folder)
    _install_libraries(folder)
    _prune(folder)
    _drop_other_endpoints(folder / "botocore" / "data" / "endpoints.json")
    compile_bytecode(folder, python)
    # Lambda runs as another user, whatever the umask here.
    for path in [folder, *folder.rglob("*")]:
        path.chmod(0o755 if path.is_dir() else 0o644)

    # msgspec is compiled for Lambda, so only a machine of that kind can try the bundle.
    if (platform.system(), platform.machine()) != ("Linux", _lambdas_machine()):
        return
    packages = [marker.parent.name for marker in SOURCE.glob("*/__init__.py")]
    check = [python, "-I", "-S", "-B", "-c", SELF_CHECK, *packages]
    environment = outside_tools.aws_environment(home=folder.parent)
    if subprocess.run(check, cwd=folder, env=environment).returncode:
        raise CannotPackage("The bundle cannot import its own modules: see the messages above.")


def _digest_of_inputs() -> str:
    digest = hashlib.sha256()
    recipe = [Path(__file__), ROOT / "template.yaml"]
    for path in [*recipe, SOURCE / "requirements.txt", *own_files()]:
        digest.update(bytes(path) + b"\0" + path.read_bytes() + b"\0")
    return digest.hexdigest()


def build(bundle: Path = BUNDLE) -> None:
    """Brings `bundle` up to date."""
    python = find_python313()
    stamp, digest = bundle.with_suffix(".digest"), _digest_of_inputs()

    def is_current() -> bool:
        return bundle.is_dir() and stamp.exists() and stamp.read_text("utf-8") == digest

    if is_current():
        return
    bundle.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=bundle.parent) as scratch:
        fresh = Path(scratch, "fresh")
        _fill(fresh, python)
        # `sam build --parallel` runs this twice at once, and may be copying the other's bundle.
        if is_current():
            return
        stamp.unlink(missing_ok=True)
        if bundle.exists():
            bundle.rename(Path(scratch, "stale"))
        fresh.rename(bundle)
        stamp.write_text(digest, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the Lambda bundle in build/lambda.")
    parser.add_argument("--check", action="store_true", help="only look for Python 3.13")
    try:
        if parser.parse_args().check:
            find_python313()
            return
        build()
    except (CannotPackage, FileError, Slip) as problem:
        sys.exit(str(problem))
    sizes = [path.stat().st_size for path in BUNDLE.rglob("*") if path.is_file()]
    print(f"build/lambda holds {len(sizes)} files, {sum(sizes) / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
