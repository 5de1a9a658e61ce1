"""The template as sam sees it, and the bundle that it deploys."""

import subprocess
from pathlib import Path

import botocore
import pytest

from gridgames import template
from gridgames.project import shipped
from tests.support.sam_build import sam_build
from tools import outside_tools, package

MAGIC_OF_PYTHON_313 = 3571
# Bytecode with this flag is used whatever the time on its source.
UNCHECKED_HASH = 1


def validate(path, home):
    command = [outside_tools.sam(), "validate", "--lint", "--template-file", path]
    environment = outside_tools.sam_environment(home)
    return subprocess.run(command, env=environment, cwd=home, capture_output=True, text=True)


def test_sam_accepts_the_template(tmp_path):
    result = validate(shipped("template.yaml"), tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "is a valid SAM Template" in result.stdout


def test_sam_would_notice_a_mistake(tmp_path):
    broken = tmp_path / "template.yaml"
    text = shipped("template.yaml").read_text("utf-8")
    broken.write_text(text.replace("!Ref TileTrekSavesTable", "!Ref NoSuchTable"), "utf-8")
    result = validate(broken, tmp_path)
    assert result.returncode != 0
    assert "NoSuchTable" in result.stdout


@pytest.fixture(scope="module")
def bundles(tmp_path_factory):
    return sam_build(tmp_path_factory.mktemp("sam"))


@pytest.fixture(scope="module")
def bundle(bundles):
    return bundles["tiletrek"]


def test_sam_builds_each_function_the_bundle_that_gridgames_deploys(bundles):
    def contents(folder):
        files = filter(Path.is_file, folder.rglob("*"))
        return {x.relative_to(folder): (x.stat().st_mode, hash(x.read_bytes())) for x in files}

    package.build()
    assert [*map(contents, bundles.values())] == [contents(package.BUNDLE)] * 2


def test_every_module_has_bytecode_for_the_runtime_that_the_template_names(bundle):
    assert template.load()["Globals"]["Function"]["Runtime"] == "python3.13"
    sources = list(bundle.rglob("*.py"))
    assert len(sources) > 500
    for source in sources:
        bytecode = (source.parent / "__pycache__" / f"{source.stem}.cpython-313.pyc").read_bytes()
        assert int.from_bytes(bytecode[:2], "little") == MAGIC_OF_PYTHON_313
        assert bytecode[4] == UNCHECKED_HASH
        assert bytes(package.ROOT / "build") not in bytecode
    for path in package.own_files():
        assert (bundle / path.relative_to(package.SOURCE)).read_bytes() == path.read_bytes()


def test_dynamodbs_service_model_is_botocores_own(bundle):
    (path,) = bundle.glob("botocore/data/dynamodb/*/service-2.json.gz")
    original = Path(botocore.__file__).parents[1] / path.relative_to(bundle)
    assert path.read_bytes() == original.read_bytes()


def test_the_bundle_holds_the_skills_and_their_libraries_and_nothing_else(bundle):
    assert {path.name for path in bundle.iterdir() if path.suffix != ".dist-info"} == {
        *("tiletrek", "prehistoric_escape", "skillkit"),
        *("ask_sdk_core", "ask_sdk_dynamodb", "ask_sdk_model", "ask_sdk_runtime"),
        *(
            "boto3",
            "botocore",
            "dateutil",
            "jmespath",
            "msgspec",
            "s3transfer",
            "tzdata",
            "urllib3",
        ),
        *("six.py", "__pycache__"),
    }
    assert [path.name for path in bundle.glob("botocore/data/*") if path.is_dir()] == ["dynamodb"]
    assert (bundle / "prehistoric_escape" / "boards" / "classic.txt").is_file()
    # Without certifi, this is what lets botocore trust DynamoDB.
    assert (bundle / "botocore" / "cacert.pem").is_file()


def test_the_libraries_are_the_pinned_versions(bundle):
    pins = (package.SOURCE / "requirements.txt").read_text("utf-8").split()
    installed = [path.stem.rpartition("-") for path in bundle.glob("*.dist-info")]
    assert installed
    for name, _, version in installed:
        assert f"{name.replace('_', '-')}=={version}" in pins
