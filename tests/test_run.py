"""`run.py` sets up .venv. Here pip is left out, and the Pythons are the machine's own."""

import runpy
import shutil
import subprocess
import sys
import venv

import pytest
from support.games import ROOT


@pytest.fixture
def sets_up(tmp_path, monkeypatch):
    """Starts as `run.py` does, in a copy, and tells whether it had to install."""
    shutil.copytree(ROOT / "requirements", tmp_path / "requirements")
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    installs, create = [], venv.create
    monkeypatch.setattr(subprocess, "call", lambda command, **_: installs.append(command))
    monkeypatch.setattr(venv, "create", lambda to, **how: create(to, **how | {"with_pip": False}))

    def start():
        installs.clear()
        runpy.run_path(str(tmp_path / "run.py"))["install"]("run")
        assert subprocess.run([tmp_path / ".venv/bin/python", "-V"], check=False).returncode == 0
        return bool(installs)

    return start


def test_another_python_makes_the_venv_anew(sets_up, tmp_path, monkeypatch):
    assert [sets_up(), sets_up()] == [True, False]
    (old := tmp_path / ".venv/compiled-for-the-other").touch()
    monkeypatch.setattr(sys, "version", "3.14.0")
    assert [sets_up(), sets_up(), old.exists()] == [True, False, False]


def test_a_venv_whose_python_is_gone_is_made_anew(sets_up, tmp_path):
    sets_up()
    for python in tmp_path.glob(".venv/bin/python*"):
        python.unlink()
        python.symlink_to(tmp_path / "gone")
    assert [sets_up(), sets_up()] == [True, False]
