"""The faults of `make drill` whose outcome does not depend on how fast the machine is."""

import pytest

from benchmarks import drill

pytestmark = pytest.mark.slow


def test_a_slow_download_arrives_whole():
    assert all(drill.slow_download())
