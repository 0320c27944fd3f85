"""Release 1.0.0, taken from the repository's history, to measure against in the same run."""

import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tools.processes import ROOT

_COMMIT = "a7888df"
_FOLDER = TemporaryDirectory()


@cache
def checkout() -> Path:
    archive = subprocess.check_output(["git", "archive", _COMMIT, "scoring", "app"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=_FOLDER.name, check=True)
    return Path(_FOLDER.name)


@cache
def engine() -> Any:
    """Under a name of its own. Its imports are all relative."""
    (checkout() / "first_scoring").symlink_to("scoring")
    sys.path.append(str(checkout()))
    return import_module("first_scoring")


@cache
def command_dependencies() -> Path:
    """What its command line imported, and today's does not."""
    folder = checkout() / "site"
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", str(folder)]
    subprocess.run([*install, "apispec==6.10.1"], check=True, capture_output=True)
    return folder
