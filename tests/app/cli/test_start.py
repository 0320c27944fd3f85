import subprocess
import sys

import pytest

from tools.processes import ROOT

HEAVY = {"flask", "werkzeug", "apispec", "yaml", "marshmallow", "gevent", "gunicorn"}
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
