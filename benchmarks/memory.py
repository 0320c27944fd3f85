"""Memory over many hands, in a real worker and in `suanfan batch`. Linux only."""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from app.api.operations import MAX_BATCH
from tools.processes import ROOT, gunicorn
from tools.random_hands import Request

from .hands import fresh, with_jin
from .service import batch_body
from .timing import report

_RNG = Random(0)
# The peak that a parent is told of includes its own memory at the fork, so the child reports.
_BATCH_COMMAND = """
import atexit, pathlib, sys, time
from app.cli import main
status = pathlib.Path("/proc/self/status")
atexit.register(lambda: print(time.process_time(), status.read_text(), file=sys.stderr))
main()
"""


def _mixed(count: int) -> list[Request]:
    """A quarter each of 泉州 with 金, 泉州 without, 双辽 and 国标."""
    wild = [with_jin(_RNG, request) for request in fresh("quanzhou", count // 4)]
    plain = [fresh(region, count // 4) for region in ("quanzhou", "shuangliao", "guobiao")]
    return [request for four in zip(wild, *plain, strict=True) for request in four]


_same_hands = cache(_mixed)


def mebibytes(status: str, field: str) -> float:
    (kibibytes,) = re.findall(rf"{field}:\s+(\d+)", status)
    return int(kibibytes) / 1024


def _new_documents(count: int) -> list[Request]:
    """The same hands each time, so that only documents fill memos. Each document is new."""
    requests = [request.copy() for request in _same_hands(count)]
    for request in requests:
        fans = [{"pattern": "开门", "value": _RNG.randint(1, 9)}]
        request["region"] = {
            "format": 1,
            "extends": request["region"],
            "name": str(_RNG.random()),
            "fans": fans,
        }
    return requests


def _worker(
    what: str, supply: Callable[[int], list[Request]], total: int, at_once: int
) -> Iterator[bool]:
    sizes = []
    with gunicorn() as server:
        for _ in range(4):
            for _ in range(total // 4 // at_once):
                with urlopen(f"{server.url}/v1/score/batch", batch_body(supply(at_once))) as reply:
                    if b'"error"' in reply.read():
                        raise RuntimeError("the benchmark sent a bad hand")
            (worker,) = server.workers()
            sizes.append(mebibytes(Path(f"/proc/{worker}/status").read_text(), "VmRSS"))
    each = "at each quarter: " + ", ".join(f"{size:.1f}" for size in sizes)
    yield report(f"a worker after {total:,} {what}", sizes[-1], 80, " MiB", each)
    yield report("its growth over the second half", sizes[-1] - sizes[1], 2, " MiB")


def _batch_command(lines: int) -> tuple[float, float]:
    """Its CPU seconds, and its peak MiB."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "hands.jsonl")
        file.write_text("".join(json.dumps(request) + "\n" for request in _mixed(lines)))
        command = [sys.executable, "-c", _BATCH_COMMAND, "batch", str(file)]
        run = subprocess.run(
            command,
            cwd=ROOT,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            check=True,
        )
    return float(run.stderr.split()[0]), mebibytes(run.stderr, "VmHWM")


def measure() -> Iterator[bool]:
    yield from _worker("hands", _mixed, 100_000, MAX_BATCH)
    yield from _worker("different documents", _new_documents, 4_000, 100)
    (short_time, short_size), (long_time, long_size) = map(_batch_command, (10_000, 100_000))
    measured = "suanfan batch, 100,000 lines against 10,000"
    times = f"{long_time:.1f} s, {short_time:.1f} s"
    yield report(f"{measured}: time", long_time / short_time, 11, "×", times)
    sizes = f"{long_size:.1f} MiB, {short_size:.1f} MiB"
    yield report(f"{measured}: memory", long_size / short_size, 1.1, "×", sizes)
