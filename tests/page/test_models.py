"""Runs the tests of the page's models: in Node, with no browser, against a real service."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.prerequisites import need
from tools.processes import gunicorn

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def service_url():
    need(shutil.which("node"), "node")
    with gunicorn() as server:
        yield f"{server.url}/"


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda path: path.name
)
def test_model(service_url, path):
    run = subprocess.run(
        ["node", "--test-reporter=spec", path],
        env={**os.environ, "SUANFAN_URL": service_url},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert run.returncode == 0, run.stdout + run.stderr
