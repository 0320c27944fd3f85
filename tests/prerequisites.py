import os

import pytest


def need(present, what):
    """Skip without a tool, except in CI."""
    if not present:
        stop = pytest.fail if os.environ.get("SUANFAN_REQUIRE_TOOLS") else pytest.skip
        stop(f"{what} is not installed")
