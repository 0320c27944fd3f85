"""The real server, on loopback. `make drill` covers what takes load or seconds to show."""

import json
import socket
from http.client import HTTPConnection, HTTPResponse

import pytest

from app.server import cpu_limit, settings
from tests.app.api.test_routes import GOOD
from tools.processes import LOOPBACK, gunicorn

pytest.importorskip("gunicorn")

CHUNKED = b"POST /v1/score HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"


@pytest.fixture(scope="module")
def server():
    with gunicorn() as running:
        yield running


def post(server, body):
    connection = HTTPConnection(LOOPBACK, server.port, timeout=30)
    connection.request("POST", "/v1/score", body)
    with connection.getresponse() as reply:
        return reply.status, json.load(reply)


def send(server, raw):
    with socket.create_connection((LOOPBACK, server.port), timeout=30) as client:
        client.sendall(raw)
        client.shutdown(socket.SHUT_WR)
        with HTTPResponse(client) as reply:
            reply.begin()
            return reply.status, reply.headers["Content-Type"], json.load(reply)["status"]


def test_a_chunked_body_is_read_whole_or_refused(server):
    body = json.dumps(GOOD).encode()
    assert post(server, iter([body[:9], body[9:]]))[1]["total_fan"] == 3
    assert post(server, iter([body, b" " * 66_000]))[0] == 413


def test_a_client_that_sends_far_too_much_still_gets_its_answer(server):
    assert post(server, b" " * 20_000_000)[0] == 413


@pytest.mark.parametrize(
    ("raw", "status"),
    [
        (b"nonsense\r\n\r\n", 400),
        (b"POST /v1/score HTTP/1.1\r\nHost: x\r\nContent-Length: -1\r\n\r\n", 400),
        (b"POST /v1/score HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{}", 400),
        (CHUNKED + b"zz\r\n", 400),
        (CHUNKED + b"2\r\n{}\r\n0\r\nbad trailer\r\n\r\n", 400),
        (b"GET /" + b"a" * 5000 + b" HTTP/1.1\r\nHost: x\r\n\r\n", 414),
        (b"GET / HTTP/1.1\r\nHost: x\r\nCookie: " + b"a" * 9000 + b"\r\n\r\n", 431),
        (b"GET /healthz HTTP/1.1\r\nHost: x\r\nSCRIPT_NAME: /x\r\n\r\n", 400),
    ],
    ids=lambda value: repr(value)[-24:],
)
def test_broken_http_gets_a_problem_too(server, raw, status):
    assert send(server, raw) == (status, "application/problem+json", status)


def test_the_log_has_one_plain_line_a_request_and_no_bodies(tmp_path):
    with (tmp_path / "log").open("wb") as log, gunicorn(log=log) as server:
        post(server, json.dumps(GOOD).encode())
        send(server, b'GET /v1/regions/%0Aforged"\x1b[2J HTTP/1.1\r\nHost: x\r\n\r\n')
    text = (tmp_path / "log").read_text()
    assert text.count('"POST /v1/score HTTP/1.1" 200') == 1
    assert not any(unwanted in text for unwanted in ("123m", "\x1b", "\nforged", "Warning"))


def test_settings_come_from_the_environment_unless_given(monkeypatch):
    for name, value in {
        "HOST": "::1",
        "PORT": "9000",
        "WORKERS": "3",
        "LOG_LEVEL": "ERROR",
    }.items():
        monkeypatch.setenv(f"SUANFAN_{name}", value)
    wanted = ("bind", "workers", "loglevel", "accesslog")
    assert [settings()[key] for key in wanted] == ["[::1]:9000", 3, "error", None]
    assert [settings("localhost", 1, 2)[key] for key in wanted[:2]] == ["localhost:1", 2]


@pytest.mark.parametrize(
    ("name", "value"), [("PORT", "http"), ("WORKERS", "0"), ("LOG_LEVEL", "x")]
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(f"SUANFAN_{name}", value)
    with pytest.raises(ValueError, match=f"SUANFAN_{name} must be"):
        settings()


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, 16),
        ({"cpu.max": "max 100000\n"}, 16),
        ({"cpu.max": "150000 100000\n"}, 2),
        ({"cpu.max": "9900000 100000\n"}, 16),
        ({"cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 16),
    ],
)
def test_workers_respect_a_containers_cpu_limit(tmp_path, monkeypatch, files, expected):
    monkeypatch.setattr("os.sched_getaffinity", lambda pid: range(16), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert cpu_limit(tmp_path) == expected
