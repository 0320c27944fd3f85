"""gunicorn's own options each work, or are refused or warned of by name."""

import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPSConnection
from urllib.request import urlopen

import pytest

from tests.app.api.test_routes import GOOD
from tests.app.cli.test_commands import MAIN
from tests.prerequisites import need
from tools.processes import LOOPBACK, ROOT, free_port, running

pytest.importorskip("gunicorn")
pytestmark = pytest.mark.slow  # each starts a server


def variables(port, arguments, **more):
    own = {"SUANFAN_HOST": LOOPBACK, "SUANFAN_PORT": str(port), "SUANFAN_WORKERS": "1"}
    return own | {"PYTHONPATH": str(ROOT), "GUNICORN_CMD_ARGS": arguments, **more}


@contextmanager
def healthy(arguments, log=None, port=None, **more):
    """A server that passes the container's health check."""
    environment = variables(free_port(), arguments, **more)
    with running(
        [*MAIN, "serve"], port or int(environment["SUANFAN_PORT"]), environment, log
    ) as server:
        check = [sys.executable, "-m", "app.server.health"]
        subprocess.run(check, cwd=ROOT, env=os.environ | environment, check=True)
        yield server


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    need(shutil.which("openssl"), "openssl")
    pem = tmp_path_factory.mktemp("tls") / "own.pem"
    command = f"openssl req -x509 -newkey ed25519 -nodes -keyout {pem} -out {pem} -subj /CN=test"
    names = ["-addext", f"subjectAltName=IP:{LOOPBACK}"]
    subprocess.run([*command.split(), *names], check=True, capture_output=True)
    with (pem.parent / "log").open("wb") as log, healthy(f"--certfile {pem}", log) as server:
        yield server, ssl.create_default_context(cafile=pem)
    assert "Traceback" not in (pem.parent / "log").read_text()


@pytest.mark.parametrize(
    ("body", "status"), [(json.dumps(GOOD), 200), (" " * 5_000_000, 413)], ids=["good", "large"]
)
def test_tls(tls, body, status):
    server, context = tls
    with closing(HTTPSConnection(LOOPBACK, server.port, context=context)) as connection:
        connection.request("POST", "/v1/score", body)
        assert connection.getresponse().status == status


def test_a_tls_handshake_has_the_deadline_of_a_request(tls):
    with socket.create_connection((LOOPBACK, tls[0].port), timeout=20) as silent:
        assert silent.recv(1) == b""


@pytest.mark.parametrize(
    ("arguments", "more"), [("", {"SCRIPT_NAME": "/mj"}), ("--env SCRIPT_NAME=/mj", {})]
)
def test_script_name(arguments, more):
    with healthy(arguments, **more) as server, urlopen(f"{server.url}/mj/v1/regions") as reply:
        assert json.load(reply)["regions"]


def test_chdir_and_a_unix_socket_and_what_has_no_effect(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/a.toml").write_text('format = 1\nid = "home"\nextends = "sichuan"')
    port = free_port()
    binds = f"--bind unix:own.sock --bind {LOOPBACK}:{port}"
    arguments = f"--chdir {os.path.relpath(tmp_path, ROOT)} {binds} --keep-alive 5 --threads 4"
    with (
        (tmp_path / "log").open("wb") as log,
        healthy(arguments, log, port, SUANFAN_REGIONS="tables") as server,
        urlopen(f"{server.url}/v1/regions/home") as reply,
    ):
        assert json.load(reply)["id"] == "home"
    said = (tmp_path / "log").read_text()
    assert "--keep-alive has no effect" in said
    assert "--threads has no effect" in said


@pytest.mark.parametrize(
    ("command", "option"),
    [
        ([*MAIN, "serve"], "--http2-cleartext both"),
        ([sys.executable, "-m", "gunicorn", "app:app"], "--http-protocols h2,h1"),
    ],
    ids=["serve", "gunicorn"],
)
def test_http2_stops_the_start_by_name(command, option):
    environment = os.environ | variables(free_port(), option)
    start = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=60
    )
    assert (start.returncode, "Traceback" in start.stderr) == (1, False)
    # Where the h2 package is missing, gunicorn refuses first, by the setting's name.
    assert option.split()[0].lstrip("-") in start.stderr.replace("_", "-")
