import pytest

from tests.catalogues import fan_values
from tests.hands import (
    by_kind,
    listed,
    points,
    refusal,
    scored,
    settled,
    totals,
    win,
)

REGION = "changchun"
PLAIN = "123m456p4599s [333p]"
DECLARED = {"declared_ready": True}


def test_the_values_are_the_books():
    assert fan_values(REGION) == listed(
        "门清1 夹1 飘和2 七对3 豪华七对4 摸宝1 冲宝2 庄1 自摸1 点炮1"
    )


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("1133m4466p7799p1p +1p", "suits_not_allowed"),
        ("2233m4466p7788s2s +2s", "no_terminal_or_honor"),
        ("123m456p4599s [345p] +6s", "requirement_not_met"),
        ("123m456p45s77z [345p] +6s", ""),
        ("234456m4588m [mixed_gang 9m9p1s] +6m", "门清1"),
        ("234456m4588m [mixed_gang 111s] +6m", "门清1"),
        ("234m456p4588p [mixed_gang 56z1s] +6p", "suits_not_allowed"),
        ("234m456p4588s [mixed_gang 123z] +6s", "门清1"),
        ("23m456p45688s [333p] +1m", "夹1"),
        ("123m12345p99s [333s] +3p", "夹1"),
        ("111m333p999s4s [777s] +4s", "飘和2"),
        # A drawn treasure need not fit, and the hand is scored on its best wait.
        ("123m12345p99s [333s] +1z self_draw declared_ready bao=1z", "夹1 摸宝1"),
        ("111m4466p117799s +1z self_draw declared_ready bao=1z", "豪华七对4 摸宝1"),
        (f"{PLAIN} +1z self_draw bao=1z", "incomplete_hand"),
        (f"{PLAIN} +1z declared_ready bao=1z", "incomplete_hand"),
        ("123m12345p99s [333s] +6p self_draw declared_ready bao=6p special=chong_bao", "冲宝2"),
    ],
)
def test_requirements_and_fans(line, expected):
    assert points(scored(REGION, line)) == listed(expected)


@pytest.mark.parametrize(
    ("line", "west", "expected"),
    [
        (f"{PLAIN} +6s self_draw", {}, [-4, 8, -2, -2]),
        (f"{PLAIN} +6s discarder=west", DECLARED, [-2, 5, -2, -1]),
        (f"{PLAIN} +6s discarder=west", {}, [0, 5, -5, 0]),
        (f"{PLAIN} +6s discarder=west seat=east", DECLARED, [8, -2, -4, -2]),
        ("111m4466p117799s +1z self_draw declared_ready bao=1z", {}, [-64, 192, -64, -64]),
    ],
)
def test_all_three_pay_unless_the_discarder_had_not_declared(line, west, expected):
    assert totals(scored(REGION, line, others={"west": west})) == expected


@pytest.mark.parametrize(
    ("meld", "each"),
    [
        ("ming_gang 2m", 1),
        ("an_gang 1m", 2),
        ("bu_gang 1p", 2),
        ("an_gang 1s", 4),
        ("an_gang 7z", 4),
        ("mixed_gang 567z", 1),
        ("mixed_gang 1m1p1s", 1),
        ("mixed_gang 1s5667z", 3),
    ],
)
def test_gang_money(meld, each):
    answer = settled(REGION, {"east": f"- [{meld}]"}, wall_exhausted=True)
    assert totals(answer) == [3 * each, -each, -each, -each]


def test_a_discarder_who_pays_for_all_does_not_pay_their_gangs():
    players = {"south": PLAIN, "west": {}, "north": "- [an_gang 2z]"}
    answer = settled(REGION, players, win("south", "6s", "west"))
    assert by_kind(answer) == {"win": [0, 5, -5, 0], "gang": [-2, -2, -2, 6]}


@pytest.mark.parametrize("tiles", ["556z", "1m9p9s", "125z", "1s55z"])
def test_a_mixed_gang_starts_as_three_different_tiles_of_one_family(tiles):
    line = f"234m456p4588s [mixed_gang {tiles}] +6s"
    assert refusal(scored, REGION, line).startswith("bad_meld /melds/0")
