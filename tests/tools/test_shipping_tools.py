"""The bundle's builder and the tools' installer, short of any download."""

import sys

import pytest

from tools import outside_tools, package


def program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def no_python313(monkeypatch, tmp_path):
    """Only an older Python, and a pyenv shim for a version that is not selected."""
    monkeypatch.delenv("PYTHON313", raising=False)
    monkeypatch.setattr(
        sys, "executable", str(program(tmp_path / "python", "echo cpython-311 final"))
    )
    program(tmp_path / "python3.13", "echo 'pyenv: command not found' >&2; exit 127")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(outside_tools, "python313", lambda: tmp_path / "own")


def test_without_python_313_the_builder_says_how_to_get_it(no_python313):
    with pytest.raises(package.CannotPackage, match=r"uv python install 3\.13"):
        package.find_python313()


def test_a_shim_that_fails_is_passed_over(no_python313, tmp_path):
    own = program(tmp_path / "own", "echo cpython-313 final")
    assert package.find_python313() == str(own)


def test_a_pre_release_is_passed_over(no_python313, tmp_path):
    program(tmp_path / "own", "echo cpython-313 beta")
    with pytest.raises(package.CannotPackage):
        package.find_python313()


def test_the_setting_is_obeyed_or_refused(no_python313, monkeypatch, tmp_path):
    chosen = str(program(tmp_path / "chosen", "echo cpython-313 final"))
    monkeypatch.setenv("PYTHON313", chosen)
    assert package.find_python313() == chosen
    monkeypatch.setenv("PYTHON313", sys.executable)
    with pytest.raises(package.CannotPackage, match="does not run as"):
        package.find_python313()


def test_a_failed_build_leaves_the_last_bundle(monkeypatch, tmp_path):
    def fail(folder, python):
        folder.mkdir()
        raise package.CannotPackage

    monkeypatch.setattr(package, "find_python313", lambda: "python3.13")
    monkeypatch.setattr(package, "_fill", fail)
    (tmp_path / "lambda").mkdir()
    (tmp_path / "lambda" / "six.py").touch()
    with pytest.raises(package.CannotPackage):
        package.build(tmp_path / "lambda")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["lambda", "six.py"]


def test_a_tool_is_installed_again_only_after_a_change_or_a_failure(tmp_path):
    installs = []

    def install(folder):
        folder.mkdir()
        installs.append(folder)
        if len(installs) == 1:
            raise outside_tools.CannotInstall

    with pytest.raises(outside_tools.CannotInstall):
        outside_tools.ensure(tmp_path / "tool", "1.0", install)
    for pins, count in [("1.0", 2), ("1.0", 2), ("1.1", 3)]:
        outside_tools.ensure(tmp_path / "tool", pins, install)
        assert len(installs) == count


def test_without_micromamba_the_installer_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(outside_tools, "TOOLS", tmp_path)
    with pytest.raises(SystemExit, match="micromamba is not on PATH"):
        outside_tools.main()


def test_the_users_own_accounts_never_reach_a_test(monkeypatch, tmp_path):
    for name in ("ASK_ACCESS_TOKEN", "ASK_VENDOR_ID", "AWS_PROFILE", "AWS_ACCESS_KEY_ID"):
        monkeypatch.setenv(name, "the user's own")
    for make in (outside_tools.ask_environment, outside_tools.sam_environment):
        environment = make(tmp_path, "http://127.0.0.1:1")
        assert "the user's own" not in environment.values()
        assert environment["HOME"] == str(tmp_path)
