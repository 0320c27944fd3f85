"""The fault drill: real processes on loopback, disturbed under load. Needs Linux and nginx."""

import json
import os
import signal
import socket
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from tools.one_line import request
from tools.processes import LOOPBACK, ROOT, Server, free_port, gunicorn, running

from .timing import report

_BODY = json.dumps({"region": "quanzhou", **request("123m456p234789s5z +5z")})
_CLIENTS = 8
_LONGEST_LOAD_SECONDS = 60
_NGINX_MAIN = """
daemon off; pid nginx.pid; error_log stderr; events {}
http { access_log off; client_body_temp_path body; proxy_temp_path proxy; include site.conf; }
"""


def _answered(port: int) -> bool:
    connection = HTTPConnection(LOOPBACK, port, timeout=20)
    try:
        connection.request("POST", "/v1/score", _BODY)
        return b'"total_fan":2' in connection.getresponse().read()
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


@contextmanager
def _load(port: int) -> Iterator[list[bool]]:
    """Keep clients asking, from a second before the block to a second after it."""
    outcomes: list[bool] = []
    done = Event()
    deadline = time.monotonic() + _LONGEST_LOAD_SECONDS

    def client() -> None:
        while not done.is_set() and time.monotonic() < deadline:
            outcomes.append(_answered(port))

    with ThreadPoolExecutor(_CLIENTS) as pool:
        for _ in range(_CLIENTS):
            pool.submit(client)
        try:
            time.sleep(1)
            yield outcomes
            time.sleep(1)
        finally:
            done.set()


def _lost(measured: str, outcomes: list[bool], goal: int) -> bool:
    return report(f"{measured}: lost", outcomes.count(False), goal, "", f"of {len(outcomes)}")


def _slowest_of_fifty(port: int) -> float:
    slowest = 0.0
    for _ in range(50):
        start = time.monotonic()
        if not _answered(port):
            raise RuntimeError("a normal request failed")
        slowest = max(slowest, time.monotonic() - start)
    return 1e3 * slowest


def slow_clients() -> Iterator[bool]:
    openings = (
        b"",
        b"POST /v1/score HTTP/1.1\r\nX-Slow: ",
        b"POST /v1/score HTTP/1.1\r\nHost: drill\r\nContent-Length: 900\r\n\r\n{",
    )
    with gunicorn() as server, ExitStack() as stack:
        _answered(server.port)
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


def rolling_restart() -> Iterator[bool]:
    front, *ports = free_port(), free_port(), free_port()
    site = (ROOT / "docs/nginx.conf").read_text()
    for documented, port in zip((8080, 8001, 8002), (front, *ports), strict=True):
        site = site.replace(f":{documented}", f":{port}")
    with TemporaryDirectory() as folder, ExitStack() as stack:
        Path(folder, "site.conf").write_text(site)
        Path(folder, "nginx.conf").write_text(_NGINX_MAIN)
        instances = [stack.enter_context(gunicorn(port=port)) for port in ports]
        stack.enter_context(running(["nginx", "-p", folder, "-c", "nginx.conf"], front))
        with _load(front) as outcomes:
            for instance in instances:
                instance.process.terminate()
                instance.process.wait()
                time.sleep(1)
                stack.enter_context(gunicorn(port=instance.port))
                _answered(instance.port)
    yield _lost("two instances behind nginx, each restarted", outcomes, goal=0)


if __name__ == "__main__":
    met = [*slow_clients(), *replaced_workers(), *rolling_restart()]
    sys.exit(0 if all(met) else 1)
