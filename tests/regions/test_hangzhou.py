import pytest

from tests.hands import (
    listed,
    player,
    points,
    refusal,
    scored,
    settled,
    totals,
    win,
)

REGION = "hangzhou"
PLAIN = "123456m123789p1z +5z self_draw"
THREE_CHI = "789p1z [123m] [456m] [123p] +5z self_draw"
WEST_CHI = {"west": {"melds": [{"type": "chi"}] * 3}}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("1133m4466p7799s5z +1z", "七对子2 爆头1"),
        ("1133m4466p77s555z +5z", "豪华七对4 爆头1"),
        ("1133m4466p79s555z +5z", "七对子2 爆头1"),
        ("11114444m7799s1s +1s", "豪华七对4 无财神1"),
        ("123456m123789p5z +5z wilds_discarded=2", "爆头1 财飘2"),
        ("123456789m1111p +5z", ""),
        ("1234567893334m +5z", ""),
        ("- special=shi_feng wilds_held=0 wilds_discarded=2", "十风3 十风带财神1 无财神1"),
        ("1133m4466p7799s5z +1z special=shi_feng", "十风3"),
    ],
)
def test_fans(line, expected):
    assert points(scored(REGION, f"{line} self_draw")) == listed(expected)


def test_only_a_self_draw_wins():
    assert points(scored(REGION, "123456m123789p1z +1z")) == "win_type_not_allowed"


@pytest.mark.parametrize(
    ("line", "others", "expected"),
    [
        (PLAIN, {}, [-2, 4, -1, -1]),
        (f"{PLAIN} dealer_streak=1", {}, [-4, 6, -1, -1]),
        (f"{PLAIN} dealer_streak=5 seat=east", {}, [24, -8, -8, -8]),
        ("11114444m7799s1s +1s self_draw", {}, [-32, 64, -16, -16]),
        (THREE_CHI, {}, [-4, 4, 0, 0]),
        (PLAIN, WEST_CHI, [0, 8, -8, 0]),
        (PLAIN, {"north": WEST_CHI["west"]}, [-2, 4, -1, -1]),
        (PLAIN, {"west": {"counts": {"chi": 3}}}, [0, 8, -8, 0]),
        (THREE_CHI, WEST_CHI, [-4, 12, -8, 0]),
    ],
)
def test_money(line, others, expected):
    assert totals(scored(REGION, line, others=others)) == expected


@pytest.mark.parametrize("west", [{}, WEST_CHI["west"]])
def test_the_seat_after_is_bound_once_however_that_is_said(west):
    players = {"south": player(PLAIN, bound_to=["west"]), "west": west}
    assert totals(settled(REGION, players, win("south", "5z"))) == [0, 8, -8, 0]


def test_no_other_seat_can_be_named_as_bound():
    players = {"south": player(PLAIN, bound_to=["east"])}
    refused = refusal(settled, REGION, players, win("south", "5z"))
    assert refused == "impossible_win /players/south/bound_to/0"
