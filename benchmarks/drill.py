"""The fault drill: real processes on loopback, disturbed under load. Needs Linux and nginx."""

import json
import os
import signal
import socket
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from threading import Event
from typing import NamedTuple
from urllib.request import urlopen

from tools.one_line import request
from tools.processes import LOOPBACK, Server, gunicorn, nginx

from .timing import report

_BODY = json.dumps({"region": "quanzhou", **request("123m456p234789s5z +5z")})
_CLIENTS = 8
_LONGEST_LOAD_SECONDS = 60
_CROWDED = {
    "region": "quanzhou",
    "hand": "4455667777m5555p",
    "context": {"seat": "east", "win_type": "self_draw", "first_turn": True, "jin": "5p"},
}
_BATCH = json.dumps({"requests": [_CROWDED] * 200})
_SCRIPT = "/suanfan-assets/swagger-ui/swagger-ui-bundle.js"


class Outcome(NamedTuple):
    answered: bool
    turned_away: bool
    seconds: float


def _ask(port: int, path: str = "/v1/score", body: str | None = _BODY) -> Outcome:
    start = time.monotonic()
    answered = turned_away = False
    with (
        closing(HTTPConnection(LOOPBACK, port, timeout=20)) as connection,
        suppress(OSError, HTTPException),
    ):
        connection.request("POST" if body else "GET", path, body)
        reply = connection.getresponse()
        answered = bool(reply.read()) and reply.status == 200
        turned_away = reply.status == 503 and "Retry-After" in reply.headers
    return Outcome(answered, turned_away, time.monotonic() - start)


@contextmanager
def _load(port: int) -> Iterator[list[Outcome]]:
    """Keep clients asking, from a second before the block to a second after it."""
    outcomes: list[Outcome] = []
    done = Event()
    deadline = time.monotonic() + _LONGEST_LOAD_SECONDS

    def client() -> None:
        while not done.is_set() and time.monotonic() < deadline:
            outcomes.append(_ask(port))

    with ThreadPoolExecutor(_CLIENTS) as pool:
        for _ in range(_CLIENTS):
            pool.submit(client)
        try:
            time.sleep(1)
            yield outcomes
            time.sleep(1)
        finally:
            done.set()


def _lost(measured: str, outcomes: list[Outcome], goal: int) -> bool:
    lost = sum(not outcome.answered for outcome in outcomes)
    return report(f"{measured}: lost", lost, goal, "", f"of {len(outcomes)}")


def _slowest_of_fifty(port: int) -> float:
    outcomes = [_ask(port) for _ in range(50)]
    if not all(outcome.answered for outcome in outcomes):
        raise RuntimeError("a normal request failed")
    return 1e3 * max(outcome.seconds for outcome in outcomes)


def slow_clients() -> Iterator[bool]:
    openings = (
        b"",
        b"POST /v1/score HTTP/1.1\r\nX-Slow: ",
        b"POST /v1/score HTTP/1.1\r\nHost: drill\r\nContent-Length: 900\r\n\r\n{",
    )
    with gunicorn() as server, ExitStack() as stack:
        _ask(server.port)
        alone = _slowest_of_fifty(server.port)
        start = time.monotonic()
        slow = []
        for number in range(200):
            client = stack.enter_context(socket.create_connection((LOOPBACK, server.port), 30))
            client.sendall(openings[number % len(openings)])
            slow.append(client)
        time.sleep(0.5)  # until the worker has taken them all on
        beside = _slowest_of_fifty(server.port)
        yield report(
            "slowest request beside 200 slow clients", beside, 100, " ms", f"{alone:.1f} ms alone"
        )
        for _ in range(8):  # trickling does not buy time
            time.sleep(1)
            slow[1].sendall(b" ")
            slow[2].sendall(b" ")
        for client in slow:
            with suppress(ConnectionResetError):
                while client.recv(4096):
                    pass
        yield report("all 200 dropped after", time.monotonic() - start, 12, " s")


def _wait_until_replaced(server: Server, gone: set[int]) -> None:
    deadline = time.monotonic() + 30
    while len(workers := set(server.workers())) != 2 or workers & gone:
        if time.monotonic() > deadline:
            raise RuntimeError("the workers did not come back")
        time.sleep(0.05)


def replaced_workers() -> Iterator[bool]:
    with gunicorn(workers=2) as server:
        with _load(server.port) as outcomes:
            _wait_until_replaced(server, set())
            victim = server.workers()[0]
            os.kill(victim, signal.SIGKILL)
            _wait_until_replaced(server, {victim})
        yield _lost("a killed worker came back", outcomes, goal=_CLIENTS)
        with _load(server.port) as outcomes:
            old = set(server.workers())
            server.process.send_signal(signal.SIGHUP)
            _wait_until_replaced(server, old)
        yield _lost("SIGHUP replaced both workers", outcomes, goal=0)


@contextmanager
def _two_behind_nginx() -> Iterator[tuple[int, list[Server]]]:
    with gunicorn() as first, gunicorn() as second, nginx(first.port, second.port) as front:
        _ask(first.port)
        _ask(second.port)
        yield front.port, [first, second]


def rolling_restart() -> Iterator[bool]:
    with _two_behind_nginx() as (port, instances), ExitStack() as stack, _load(port) as outcomes:
        for instance in instances:
            instance.process.terminate()
            instance.process.wait()
            time.sleep(1)
            stack.enter_context(gunicorn(port=instance.port))
            _ask(instance.port)
    yield _lost("two instances behind nginx, each restarted", outcomes, goal=0)


def frozen_instance() -> Iterator[bool]:
    with _two_behind_nginx() as (port, (frozen, _)), _load(port) as outcomes:
        (worker,) = frozen.workers()
        os.kill(worker, signal.SIGSTOP)
        try:
            time.sleep(21)
        finally:
            os.kill(worker, signal.SIGCONT)
    waits = [outcome.seconds for outcome in outcomes]
    yield _lost("a frozen instance behind nginx", outcomes, goal=0)
    yield report("the longest that it held a request", max(waits), 7, " s")
    yield report("requests that it held", sum(held > 2 for held in waits), _CLIENTS + 2, "")


def _flood(name: str, port: int, requests: list[tuple[str, str]]) -> Iterator[bool]:
    """Send them all at once, and ask for /healthz until the last is over."""
    with ThreadPoolExecutor(len(requests)) as pool:
        asking = [pool.submit(_ask, port, *sent) for sent in requests]
        checks = [_ask(port, "/healthz", None)]
        while wait(asking, timeout=0.05).not_done:
            checks.append(_ask(port, "/healthz", None))
    outcomes = [future.result() for future in asking]
    refusals = [outcome.seconds for outcome in outcomes if outcome.turned_away]
    yield _lost(name, [*checks, *(o for o in outcomes if not o.turned_away)], goal=0)
    yield report("  slowest 503", max(refusals, default=0), 1.5, " s", f"of {len(refusals)}")
    yield report("  slowest /healthz", max(check.seconds for check in checks), 1, " s")


def overload() -> Iterator[bool]:
    worst = [("/v1/score/batch?cost=2", _BATCH), *[("/v1/score?cost=0.25", _BODY)] * 4]
    with gunicorn(app="benchmarks.costly:app") as server:
        _ask(server.port)
        yield from _flood("32 crowded batches", server.port, [("/v1/score/batch", _BATCH)] * 32)
        yield from _flood("500 of the costliest requests", server.port, worst * 100)
        middling = [("/v1/score?cost=0.01", _BODY)] * 500
        yield from _flood("500 requests of 10 ms", server.port, middling)


def slow_download() -> Iterator[bool]:
    """At 0.5 Mbit/s, through buffers as small as such a line's."""
    with gunicorn() as server, socket.socket() as client:
        with urlopen(server.url + _SCRIPT) as reply:
            script = reply.read()
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        client.connect((LOOPBACK, server.port))
        client.sendall(f"GET {_SCRIPT} HTTP/1.1\r\nHost: drill\r\n\r\n".encode())
        received = bytearray()
        while piece := client.recv(4096):
            received += piece
            time.sleep(len(piece) * 8 / 500_000)
    body = received.partition(b"\r\n\r\n")[2]
    yield report("bytes missing from a slow download", abs(len(script) - len(body)), 0, "")


def stopping() -> Iterator[bool]:
    with (
        gunicorn(app="benchmarks.costly:app") as server,
        ThreadPoolExecutor() as pool,
        socket.create_connection((LOOPBACK, server.port)),
    ):
        _ask(server.port)
        batch = pool.submit(_ask, server.port, "/v1/score/batch?cost=2", _BATCH)
        time.sleep(0.5)
        start = time.monotonic()
        server.process.terminate()
        server.process.wait()
        yield report("SIGTERM beside an idle connection", time.monotonic() - start, 6, " s")
        yield _lost("a batch under way at SIGTERM", [batch.result()], goal=0)


DRILLS = [
    slow_clients,
    slow_download,
    overload,
    stopping,
    replaced_workers,
    rolling_restart,
    frozen_instance,
]

if __name__ == "__main__":
    by_name = {drill.__name__: drill for drill in DRILLS}
    met = [goal for name in sys.argv[1:] or by_name for goal in by_name[name]()]
    sys.exit(0 if all(met) else 1)
