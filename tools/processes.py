"""Real servers on loopback, for the tests, the drill and the benchmarks."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

ROOT = Path(__file__).parent.parent
LOOPBACK = "127.0.0.1"
_NGINX_MAIN = """
daemon off; pid nginx.pid; error_log stderr; events {}
http { access_log off; client_body_temp_path body; proxy_temp_path proxy; include site.conf; }
"""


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
    workers: int = 1,
    port: int | None = None,
    log: IO[bytes] | None = None,
    app: str = "app:app",
    folder: Path = ROOT,
    **variables: str,
) -> Iterator[Server]:
    """`gunicorn app:app` in the checkout."""
    port = port or free_port()
    environment = {
        "SUANFAN_HOST": LOOPBACK,
        "SUANFAN_PORT": str(port),
        "SUANFAN_WORKERS": str(workers),
        **variables,
    }
    with running([sys.executable, "-m", "gunicorn", app], port, environment, log, folder) as server:
        yield server


@contextmanager
def nginx(first: int, second: int) -> Iterator[Server]:
    """docs/nginx.conf, in front of these two ports."""
    front = free_port()
    ports = {"8080": front, "8001": first, "8002": second}
    documented = (ROOT / "docs/nginx.conf").read_text(encoding="utf-8")
    site = re.sub(r"(?<=:)(8080|8001|8002)\b", lambda port: str(ports[port[0]]), documented)
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # started by root, its workers run as nobody
        Path(folder, "site.conf").write_text(site, encoding="utf-8")
        Path(folder, "nginx.conf").write_text(_NGINX_MAIN)
        with running(["nginx", "-p", folder, "-c", "nginx.conf"], front) as server:
            yield server
