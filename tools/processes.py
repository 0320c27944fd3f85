"""Real servers on loopback, for the tests, the drill and the benchmarks."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

ROOT = Path(__file__).parent.parent
LOOPBACK = "127.0.0.1"


class Server(NamedTuple):
    process: subprocess.Popen[bytes]
    port: int

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def workers(self) -> list[int]:
        """The process ids of its children, on Linux."""
        pid = self.process.pid
        return list(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def running(
    command: Sequence[str],
    port: int,
    environment: Mapping[str, str] | None = None,
    log: IO[bytes] | None = None,
    folder: Path = ROOT,
) -> Iterator[Server]:
    """Start a command, wait until it listens on the port, and stop it afterwards."""
    output = log or subprocess.DEVNULL
    env = {**os.environ, **(environment or {})}
    with subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=output) as process:
        try:
            _wait_for(process, port)
            yield Server(process, port)
        finally:
            process.terminate()


def _wait_for(process: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionRefusedError), socket.create_connection((LOOPBACK, port)):
            return
        time.sleep(0.05)
    raise RuntimeError(f"{process.args!r} did not start listening")


@contextmanager
def gunicorn(
    workers: int = 1, port: int | None = None, log: IO[bytes] | None = None
) -> Iterator[Server]:
    """`gunicorn app:app` in the checkout."""
    port = port or free_port()
    environment = {
        "SUANFAN_HOST": LOOPBACK,
        "SUANFAN_PORT": str(port),
        "SUANFAN_WORKERS": str(workers),
    }
    with running([sys.executable, "-m", "gunicorn", "app:app"], port, environment, log) as server:
        yield server
