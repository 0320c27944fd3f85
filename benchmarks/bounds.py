"""Costly requests to a real worker, against the documented 250 ms, 2 s and 80 MiB. Linux only."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.request import urlopen

from scoring.regions.lookup import find_region, source_of
from tools.processes import ROOT, Server, gunicorn
from tools.random_hands import Request

from . import costly_requests as costly
from .memory import mebibytes
from .timing import report

_TRIES = 3
_FILES = 500
_HAND = "123m456p234789s5z +5z"


def _ask(server: Server, route: str, request: Request) -> tuple[float, str]:
    """The worker's CPU seconds, and what came of the request."""
    (worker,) = server.workers()

    def spent() -> float:
        return int(Path(f"/proc/{worker}/schedstat").read_text().split()[0]) / 1e9

    before = spent()
    try:
        with urlopen(f"{server.url}/v1/{route}", costly.encoded(request)) as reply:
            outcome = f"{len(reply.read()) / 1000:,.0f} KB"
    except HTTPError as refusal:
        if refusal.code != 422:
            raise
        outcome = json.load(refusal)["errors"][0]["code"]
    return spent() - before, outcome


def _peak(server: Server) -> float:
    (worker,) = server.workers()
    return mebibytes(Path(f"/proc/{worker}/status").read_text(), "VmHWM")


@contextmanager
def _warm_worker(regions: str = "") -> Iterator[Server]:
    with gunicorn(SUANFAN_REGIONS=regions) as server:
        urlopen(f"{server.url}/v1/regions").close()
        yield server


def _times() -> Iterator[bool]:
    with _warm_worker() as server:
        for requests, goal in ((costly.SINGLE, 250), (costly.LONG, 2000)):
            for name, (route, make) in requests.items():
                seconds, outcome = min(_ask(server, route, make()) for _ in range(_TRIES))
                yield report(name, 1e3 * seconds, goal, " ms", outcome)
        yield report("the worker's peak through all of those", _peak(server), 80, " MiB")


def _memory() -> Iterator[bool]:
    for name, requests in {
        "66 dense documents": costly.scores_in(costly.dense, 66),
        "66 documents of 200 fans": costly.scores_in(costly.shapeless, 66),
        "a dense document under 100 sets of house rules": costly.scores_under_many_rules(100),
    }.items():
        with _warm_worker() as server:
            outcomes = {_ask(server, "score", request)[1] for request in requests}
            yield report(f"the peak after {name}", _peak(server), 80, " MiB", ", ".join(outcomes))


def _command_seconds(region: str, folder: str) -> float:
    command = [sys.executable, "-c", "from app.cli import main; main()", "score", region, _HAND]
    start = time.perf_counter()
    subprocess.run(
        [*command, "--seat", "south", "--self-draw"],
        cwd=ROOT,
        env=os.environ | {"SUANFAN_REGIONS": folder},
        check=True,
        capture_output=True,
    )
    return time.perf_counter() - start


def _large_folder() -> Iterator[bool]:
    source = source_of(find_region("quanzhou"))
    ids = [f"table{number:03}" for number in range(_FILES)]
    with TemporaryDirectory() as folder:
        for own_id in ids:
            text = source.replace('id = "quanzhou"', f'id = "{own_id}"', 1)
            Path(folder, f"{own_id}.toml").write_text(text, encoding="utf-8")
        with _warm_worker(folder) as server:
            hand = {"hand": _HAND, "context": {"seat": "south", "win_type": "self_draw"}}
            batches = [{"requests": [hand | {"region": i}] * 200} for i in (ids[0], ids[-1])]
            rounds = [[_ask(server, "score/batch", b)[0] for b in batches] for _ in range(5)]
            first, last = map(min, zip(*rounds, strict=True))
            yield report(f"the last of {_FILES} files against the first", last / first, 1.2, "×")
            yield report(f"a worker that serves {_FILES} files", _peak(server), 80, " MiB")
        rounds = [
            [_command_seconds(ids[-1], folder), _command_seconds("quanzhou", "")] for _ in range(5)
        ]
    own, built_in = map(min, zip(*rounds, strict=True))
    yield report("a command in the last, against a built-in region", own / built_in, 2, "×")


def measure() -> Iterator[bool]:
    yield from _times()
    yield from _memory()
    yield from _large_folder()
