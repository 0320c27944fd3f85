import shlex
import signal
import subprocess
import sys

import pytest

from tests.app.cli.test_commands import LINE, MAIN
from tools.processes import ROOT

HEAVY = {"flask", "werkzeug", "charset_normalizer", "yaml", "marshmallow", "gevent", "gunicorn"}
HEAVY |= {"openpyxl"}
LIST_IMPORTS = """
import atexit, sys
atexit.register(lambda: print(*sys.modules))
from app.cli import main
main()
"""


@pytest.mark.parametrize(
    ("arguments", "needed"),
    [
        ("score 泉州 123m456p234789s5z -w 5z -s S --self-draw", set()),
        ("regions 国标", set()),
        ("score 泉州 1m -w 5z -s S --self-draw", {"marshmallow"}),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, needed):
    command = [sys.executable, "-c", LIST_IMPORTS, *arguments.split()]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stdout
    imported = set(printed.split())
    assert "click" in imported
    assert imported & HEAVY == needed


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("regions >/dev/full", "No space left"),
        ("--help >/dev/full", "No space left"),
        ("batch - >/dev/full", "No space left"),
        ("regions >&-", "Bad file descriptor"),
        ("batch - >&-", "Bad file descriptor"),
        ("settle - <&-", "Bad file descriptor"),
    ],
)
def test_a_stream_that_fails_gives_one_line(line, cause):
    command = f"{shlex.join(MAIN)} {line}"
    result = subprocess.run(
        command, shell=True, cwd=ROOT, input=LINE, capture_output=True, encoding="utf-8"
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr


CTRL_C_WHILE_IMPORTING = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(event, details):
    if event == "import" and details[0].startswith("suanfan."):
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
from suanfan_command import main
main()
"""


def test_ctrl_c_at_the_start_prints_nothing():
    result = subprocess.run([sys.executable, "-c", CTRL_C_WHILE_IMPORTING], capture_output=True)
    assert (result.returncode, result.stderr) == (-signal.SIGINT, b"")
