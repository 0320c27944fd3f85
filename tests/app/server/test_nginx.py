"""docs/nginx.conf under a real nginx, with no instance behind it."""

import shutil
import socket

import pytest

from app.api.problems import of_status
from tests.app.server.test_server import exchange
from tests.prerequisites import need
from tools.processes import LOOPBACK, nginx


@pytest.fixture(scope="module")
def proxy():
    need(shutil.which("nginx"), "nginx")
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        with nginx(*[deaf.getsockname()[1]] * 2) as running:
            yield running


@pytest.mark.parametrize(
    ("raw", "status"),
    [
        (b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n", 502),
        (b"POST /v1/score/batch HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n{}", 502),
        (b"GET /suanfan-assets/a.html HTTP/1.1\r\nHost: x\r\n\r\n", 502),
        (b"nonsense\r\n\r\n", 400),
        (b"GET /%00 HTTP/1.1\r\nHost: x\r\n\r\n", 400),
        (b"POST / HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: zip\r\n\r\n", 400),
        (b"GET /.problem/400 HTTP/1.1\r\nHost: x\r\n\r\n", 404),
        (b"TRACE / HTTP/1.1\r\nHost: x\r\n\r\n", 405),
        (b"POST /v1/score HTTP/1.1\r\nHost: x\r\nContent-Length: 600000\r\n\r\n", 413),
        (b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\nHost: x\r\n\r\n", 414),
        (b"GET / HTTP/1.1\r\nHost: x\r\nCookie: " + b"a" * 9000 + b"\r\n\r\n", 431),
    ],
    ids=lambda value: repr(value)[-24:],
)
def test_nginxs_own_errors_are_problems(proxy, raw, status):
    given, headers, problem = exchange(proxy, raw, hang_up=False)
    assert (given, headers["Content-Type"]) == (status, "application/problem+json")
    assert (problem["status"], problem["title"]) == (status, of_status(status).title)
