"""Earlier releases, taken from the repository's history, to measure against in the same run."""

import subprocess
import sys
from functools import cache
from importlib import import_module, invalidate_caches
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tools.processes import ROOT

_COMMITS = {"1.0.0": "a7888df", "1.1.0": "0e5ab3c"}
_FOLDER = TemporaryDirectory()


@cache
def checkout(release: str) -> Path:
    folder = Path(_FOLDER.name, release)
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", _COMMITS[release]], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


@cache
def engine(release: str) -> Any:
    """Under a name of its own. Its imports are all relative."""
    name = f"scoring_{_COMMITS[release]}"
    Path(_FOLDER.name, name).symlink_to(checkout(release) / "scoring")
    sys.path.append(_FOLDER.name)
    invalidate_caches()
    return import_module(name)


@cache
def first_dependencies() -> Path:
    """What the command line of 1.0.0 imported, and today's does not."""
    folder = Path(_FOLDER.name, "site")
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", str(folder)]
    subprocess.run([*install, "apispec==6.10.1"], check=True, capture_output=True)
    return folder
