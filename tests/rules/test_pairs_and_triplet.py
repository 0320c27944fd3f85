"""呖咕呖咕: seven pairs and a triplet."""

import pytest

from scoring import hints, waits
from tests.hands import points, scored

ON = {"fan_values": {"呖咕呖咕": 8}}
WILD = {"format": 1, "extends": "taiwan", "wild_tiles": "中", "rules": ON}


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        ("224477m1199p3366s33z +3z", ON, {"呖咕呖咕": 8, "门清": 1}),
        ("224477m1199p3366s33z +3z", {}, "incomplete_hand"),
        ("222277m1199p336s555z +6s", ON, {"呖咕呖咕": 8, "门清": 1, "三元牌": 1, "独听": 1}),
        ("222477m1199p3366s33z +3z", ON, "incomplete_hand"),
        ("224477m1199p336s [333z] +6s", ON, "incomplete_hand"),
    ],
)
def test_it_wins_only_where_it_is_switched_on(line, rules, expected):
    assert points(scored("taiwan", line, rules=rules)) == expected


def test_a_wild_tile_completes_the_triplet_that_pays_most():
    answer = scored(WILD, "224477m1199p336s557z +6s")
    assert points(answer) == {"呖咕呖咕": 8, "门清": 1, "三元牌": 1}


def test_eight_pairs_wait_on_each_of_them():
    found = waits(region="taiwan", hand="224477m1199p3366s33z", rules=ON).waits
    assert [wait.tile for wait in found] == ["2m", "4m", "7m", "1p", "9p", "3s", "6s", "3z"]


@pytest.mark.parametrize(
    ("hand", "shanten"), [("224477m1199p336s333z", 0), ("224477m1199p336s334z", 1)]
)
def test_hints_count_the_way_to_it(hand, shanten):
    assert hints(region="taiwan", hand=hand, rules=ON).shanten == shanten
    assert hints(region="taiwan", hand=hand).shanten > shanten
