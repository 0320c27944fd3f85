"""The real server, on loopback. `make drill` covers what takes load or seconds to show."""

import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from http.client import HTTPConnection, HTTPResponse

import pytest

from app.server import cpu_limit, health, settings
from tests.app.api.test_routes import GOOD
from tests.app.cli.test_commands import MAIN
from tools.processes import LOOPBACK, ROOT, free_port, gunicorn

pytest.importorskip("gunicorn")

SITE = "https://a.example"
CHUNKED = b"POST /v1/score HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"


@pytest.fixture(scope="module")
def server():
    with gunicorn(
        app="benchmarks.costly:app", SUANFAN_CORS_ORIGINS=f"{SITE}, https://b.example"
    ) as running:
        yield running


def post(server, body):
    connection = HTTPConnection(LOOPBACK, server.port, timeout=30)
    connection.request("POST", "/v1/score", body)
    with connection.getresponse() as reply:
        return reply.status, json.load(reply)


def exchange(server, raw, hang_up=True):
    with socket.create_connection((LOOPBACK, server.port), timeout=30) as client:
        client.sendall(raw)
        if hang_up:
            client.shutdown(socket.SHUT_WR)
        with HTTPResponse(client) as reply:
            reply.begin()
            return reply.status, reply.headers, json.load(reply)


def send(server, raw):
    status, headers, problem = exchange(server, raw)
    return status, headers["Content-Type"], problem["status"]


def written(path, body, origin=SITE):
    text = json.dumps(body)
    headers = f"Host: x\r\nOrigin: {origin}\r\nAccept-Language: zh\r\nContent-Length: {len(text)}"
    return f"POST {path} HTTP/1.1\r\n{headers}\r\n\r\n{text}".encode()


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


@pytest.mark.parametrize(
    ("raw", "allowed"),
    [
        (CHUNKED.replace(b"Host", f"Origin: {SITE}\r\nHost".encode()) + b"zz\r\n", SITE),
        (CHUNKED.replace(b"Host", b"Origin: https://c.example\r\nHost") + b"zz\r\n", None),
        (b"GET /" + b"a" * 5000 + b" HTTP/1.1\r\n\r\n", "*"),
    ],
    ids=["listed", "unlisted", "unread"],
)
def test_the_workers_own_errors_follow_cors(server, raw, allowed):
    assert exchange(server, raw)[1]["Access-Control-Allow-Origin"] == allowed


def test_a_full_lane_turns_batches_away_and_holds_up_nothing_else(server):
    batch = written("/v1/score/batch?cost=1", {"requests": [GOOD]})
    with ThreadPoolExecutor() as pool:
        asked = [pool.submit(exchange, server, batch) for _ in range(3)]
        replies = as_completed(asked)
        status, headers, problem = next(replies).result()
        assert (status, problem["code"], problem["detail"][:4]) == (503, "busy", "服务正忙")
        assert (headers["Retry-After"], headers["Access-Control-Allow-Origin"]) == ("1", SITE)
        assert post(server, json.dumps(GOOD))[1]["total_fan"] == 3
        assert exchange(server, b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")[0] == 200
        preflight = HTTPConnection(LOOPBACK, server.port, timeout=30)
        preflight.request("OPTIONS", "/v1/score/batch", headers={"Origin": SITE})
        with preflight.getresponse() as reply:
            assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (200, SITE)
        assert sum(future.done() for future in asked) < 3
        assert [reply.result()[2]["results"][0]["total_fan"] for reply in replies] == [3, 3]


def test_requests_that_take_turns_keep_their_own_answers(server, client):
    asked = [
        ("/v1/score/batch", {"requests": [GOOD | {"base": n + 1} for n in range(200)]}),
        *(("/v1/score", GOOD | {"base": n + 1}) for n in range(3)),
    ]
    with ThreadPoolExecutor() as pool:
        raw = [written(f"{path}?cost=0.05", body) for path, body in asked]
        answers = [reply[2] for reply in pool.map(exchange, [server] * 4, raw)]
    assert answers == [client.post(path, json=body).json for path, body in asked]


def test_the_health_check_asks_the_port_that_is_served(server, monkeypatch):
    monkeypatch.setenv("SUANFAN_HOST", LOOPBACK)
    monkeypatch.setenv("SUANFAN_PORT", str(server.port))
    assert health.fault() is None
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        monkeypatch.setenv("SUANFAN_PORT", str(deaf.getsockname()[1]))
        command = [sys.executable, "-O", "-m", "app.server.health"]
        check = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (check.returncode, check.stderr.count("\n")) == (1, 1)


def test_the_port_that_kubernetes_injects_is_not_ours(monkeypatch):
    monkeypatch.setenv("SUANFAN_PORT", "tcp://10.96.0.7:80")
    assert (settings()["bind"], settings(port=1)["bind"]) == ("127.0.0.1:8000", "127.0.0.1:1")


@pytest.mark.parametrize(("writable", "folder"), [(True, "/dev/shm"), (False, None)])
def test_the_heartbeat_needs_no_writable_root(monkeypatch, writable, folder):
    monkeypatch.setattr("os.access", lambda path, mode: writable)
    assert settings()["worker_tmp_dir"] == folder


def test_gunicorns_arguments_override_the_environment_and_flags_both():
    environment = os.environ | {
        "SUANFAN_LOG_LEVEL": "error",
        "GUNICORN_CMD_ARGS": "--print-config --log-level warning --workers 7",
    }
    command = [*MAIN, "serve", "--workers", "3"]
    printed = subprocess.check_output(command, cwd=ROOT, env=environment, text=True, timeout=30)
    lines = {" ".join(line.split()) for line in printed.splitlines()}
    assert {"loglevel = warning", "workers = 3", "graceful_timeout = 8"} <= lines


@pytest.mark.parametrize(
    "command", [[*MAIN, "serve"], [sys.executable, "-m", "gunicorn", "app:app"]], ids=len
)
def test_a_bad_region_file_stops_the_start_by_name(tmp_path, command):
    (tmp_path / "mine.toml").write_text('format = 1\nid = "sichuan"\nextends = "quanzhou"')
    environment = os.environ | {"SUANFAN_REGIONS": str(tmp_path), "SUANFAN_PORT": str(free_port())}
    start = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", timeout=60
    )
    assert (start.returncode, "Traceback" in start.stderr) == (1, False)
    assert "mine.toml /id: Another region is already called 'sichuan'" in start.stderr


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
