"""`suanfan score` from start to finish, against 1.0.0's."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.processes import ROOT

from . import releases
from .timing import ROUNDS, report

_COMMAND = [sys.executable, "-c", "from app.cli import main; main()"]
_HAND = ["score", "泉州", "123m456p234789s5z", "-w", "5z", "--seat", "south", "--self-draw"]


def _seconds(folder: Path) -> float:
    environment = os.environ | {"PYTHONPATH": str(releases.first_dependencies())}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is compiled
    start = time.perf_counter()
    subprocess.run(
        [*_COMMAND, *_HAND], cwd=folder, env=environment, check=True, capture_output=True
    )
    return time.perf_counter() - start


def measure() -> Iterator[bool]:
    rounds = [(_seconds(ROOT), _seconds(releases.checkout("1.0.0"))) for _ in range(ROUNDS)]
    ours, first = map(median, zip(*rounds, strict=True))
    each = f"{1e3 * ours:.0f} ms, {1e3 * first:.0f} ms"
    yield report("suanfan score against 1.0.0", ours / first, 0.5, "×", each)
