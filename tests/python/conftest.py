"""The tests run on the installed package. `.ci/run` builds its wheel, and names the Rust program in PENCILMARK."""

import os
import subprocess
import sys

import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def program():
    """Runs the command line. Without PENCILMARK, that is the one in the package."""
    command = [os.environ["PENCILMARK"]] if "PENCILMARK" in os.environ else [sys.executable, "-m", "pencilmark"]
    return lambda *words: subprocess.run([*command, *words], capture_output=True, encoding="utf-8", check=False)
