import pytest

from tests.catalogues import fan_values
from tests.hands import by_kind, listed, points, refusal, scored, settled, totals

REGION = "hongzhong"
PLAIN = "123m456p23478s99s +7z self_draw"
SCATTERED = "147m258p369s1p777z +7z self_draw"


def test_the_values_are_the_books():
    assert fan_values(REGION) == listed("无红中1 大对子1 一条龙1 杠上花1 七对子2 清一色2 龙七对3")


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        (PLAIN, {}, ""),
        ("1234567892234m +2m self_draw", {}, "无红中1 一条龙1 清一色2"),
        ("123456789m22p34s +2s", {}, "win_type_not_allowed"),
        ("123456789m22p34s +2s", {"win_types": ["discard"]}, "无红中1 一条龙1"),
        ("123456789m22p34s +7z", {"win_types": ["discard"]}, "jin_discarded"),
        ("123456789m22p34s +9s", {}, "incomplete_hand"),
        ("111m55p77p3399s77z +7z self_draw", {}, "龙七对3"),
        ("1111m55p77p3399s7z +7z self_draw", {}, "龙七对3"),
        ("1111m55p77p3399s6s +6s self_draw", {}, "无红中1 七对子2"),
        ("111m55p77p3399s66s +1m self_draw", {"fan_values": {"龙七对": 0}}, "无红中1 七对子2"),
        # As read, no more than four alike are concealed, but melds do not count.
        ("123456789m1111p +7z self_draw", {}, "incomplete_hand"),
        ("123456789m7z [111p] +1p self_draw", {}, "一条龙1"),
        ("1234444556677m +7z self_draw", {"fan_values": {"清一色": 0}}, ""),
        (SCATTERED, {}, "incomplete_hand"),
        (SCATTERED, {"four_wilds_win": True}, ""),
        ("147m258p3s777z [an_gang 9s] +7z self_draw after_gang", {"four_wilds_win": True}, ""),
        ("147m258p369s12p77z +7z self_draw", {"four_wilds_win": True}, "incomplete_hand"),
        ("1133m5577p29s777z +7z self_draw", {"four_wilds_win": True}, "龙七对3"),
    ],
)
def test_fans(line, rules, expected):
    assert points(scored(REGION, line, rules=rules)) == listed(expected)


def test_a_drawn_wild_tile_is_not_read_as_a_fifth_copy():
    groups = scored(REGION, "1234444556677m +7z self_draw").decomposition.groups
    assert [tile for group in groups for tile in group.reads_as or group.tiles].count("4m") == 4


@pytest.mark.parametrize(
    ("line", "rules", "each_pays"),
    [
        (PLAIN, {}, 1),
        ("1122445578899s +7s self_draw", {}, 16),
        ("1122445578899s +7s self_draw", {"max_fan": 0}, 32),
        (f"{PLAIN} birds=1m5s", {}, 3),
        (f"{PLAIN} birds=9p7z", {"bird_value": 2}, 5),
        (f"{PLAIN} birds=2m6s", {}, 1),
    ],
)
def test_a_share_doubles_with_each_fan(line, rules, each_pays):
    answer = scored(REGION, line, rules=rules)
    assert totals(answer) == [-each_pays, 3 * each_pays, -each_pays, -each_pays]
    assert answer.next_dealer == "south"


GANGS = {"west": "- [ming_gang 1m north] [bu_gang 2m] [an_gang 3m]"}


def test_gangs_are_paid_unless_the_deal_is_drawn():
    assert by_kind(settled(REGION, GANGS)) == {"gang": [-3, -3, 12, -6]}
    drawn = settled(REGION, GANGS, wall_exhausted=True)
    assert (drawn.payments, drawn.next_dealer) == ((), "east")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("456p23478s99s [123m] +6s self_draw", "meld_not_in_play /melds/0"),
        ("456p23478s99s [777z] +6s self_draw", "jin_in_meld /melds/0"),
        ("123m456p23478s11z +6s self_draw", "tile_not_in_play /hand"),
        (f"{PLAIN} flowers=1f", "tile_not_in_play /flowers"),
        (f"{PLAIN} jin=1m", "not_in_region /context/jin"),
    ],
)
def test_refusals(line, expected):
    assert refusal(scored, REGION, line) == expected
