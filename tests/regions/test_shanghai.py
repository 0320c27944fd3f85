import pytest

from tests.hands import (
    player,
    points,
    refusal,
    scored,
    settled,
    totals,
    win,
)

REGION = "shanghai"
OPEN = "234m2355p789s [123m] +1p declared_ready"
DECLARED = {"declared_ready": True}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("123234m2355p789s +1p", "not_declared_ready"),
        ("1133m4466p7799s1s +1s declared_ready", "incomplete_hand"),
        (f"{OPEN} flowers=7z self_draw", "below_min_fan"),
        (f"{OPEN} flowers=7z self_draw after_gang", "below_min_fan"),
        (f"{OPEN} flowers=77z", "below_min_fan"),
        (f"{OPEN} flowers=77z rob_gang", "below_min_fan"),
    ],
)
def test_what_a_win_needs(line, expected):
    assert points(scored(REGION, line)) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (OPEN, [-11, 11, 0, 0]),
        (f"{OPEN} flowers=77z self_draw", [-3, 9, -3, -3]),
        (f"{OPEN} flowers=77z1f", [-4, 4, 0, 0]),
        ("123234m2355p789s +1p flowers=5z declared_ready", [-4, 4, 0, 0]),
        ("2355p [an_gang 1z] [bu_gang 2z] [an_gang 9s] +1p declared_ready", [-8, 8, 0, 0]),
        ("9m [111m] [333m] [555m] [777m] +9m declared_ready", [-88, 88, 0, 0]),
    ],
)
def test_a_share_is_the_flowers_doubled_by_the_fan(line, expected):
    assert totals(scored(REGION, line)) == expected


@pytest.mark.parametrize(
    ("discarder", "east", "bound", "expected"),
    [
        (None, {}, ["west"], [0, 55, -55, 0]),
        (None, {}, ["west", "north"], [0, 110, -55, -55]),
        ("east", DECLARED, ["west"], [-11, 22, -11, 0]),
        ("east", DECLARED, ["east"], [-22, 22, 0, 0]),
        ("east", {}, ["west", "north"], [-33, 33, 0, 0]),
    ],
)
def test_bound_seats(discarder, east, bound, expected):
    players = {"south": player(OPEN, bound_to=bound, **DECLARED), "east": east}
    assert totals(settled(REGION, players, win("south", "1p", discarder))) == expected


@pytest.mark.parametrize(("fan", "hua", "share"), [(1, 4, 10), (0, 0, 11), (5, 1, 16)])
def test_a_counted_win_states_its_flowers(fan, hua, share):
    players = {"south": {"fan": fan, "counts": {"hua": hua}}}
    assert totals(settled(REGION, players, win("south", None, "east"))) == [-share, share, 0, 0]


def test_a_dragon_never_stays_in_the_hand():
    assert refusal(scored, REGION, "123234m23p789s77z +1p") == "misplaced_tile /hand"
