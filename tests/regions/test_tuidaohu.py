import pytest

from tests.catalogues import fan_values
from tests.hands import (
    listed,
    points,
    scored,
    settled,
    totals,
    win,
)

REGION = "tuidaohu"
PLAIN = "456p234789s5z [123m] +5z"


def test_the_values_are_the_books():
    assert fan_values(REGION) == listed(
        "门清2 平和2 断幺2 报听2 碰碰和6 全带幺6 大吊车6 混一色6 抢杠8 海底8 杠上开花8 全不靠8 "
        "清龙8 天听16 七对16 清一色16 豪华七对24 天和32 十三幺32 大三元32 字一色32 "
        "四暗刻32 大四喜32"
    )


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (PLAIN, ""),
        ("11114444m7799s1s +1s", "豪华七对24"),
        ("147m258p369s1234z +5z", "全不靠8"),
        ("147m258p369s1112z +2z", "incomplete_hand"),
        ("111222555z6z [333z] +6z", "字一色32 碰碰和6"),
        ("111m333p44s99s777s +4s self_draw", "四暗刻32"),
        ("5m111222333z [444z] +5m", "大四喜32 混一色6"),
        ("123m456p234789s5z +5z self_draw first_turn", "天和32"),
        ("123m456p234789s5z +5z declared_ready special=tian_ting", "天听16 门清2"),
    ],
)
def test_what_each_fan_hides(line, expected):
    assert points(scored(REGION, line)) == listed(expected)


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        (PLAIN, {}, [-4, 4, 0, 0]),
        (f"{PLAIN} self_draw", {}, [-2, 6, -2, -2]),
        ("123234m2355p789s +1p rob_gang", {}, [-28, 28, 0, 0]),
        ("111222555z6z [333z] +6z", {}, [-68, 68, 0, 0]),
        ("111222555z6z [333z] +6z", {"max_fan": 0, "di": 1}, [-78, 78, 0, 0]),
    ],
)
def test_a_share_is_two_more_than_the_fan(line, rules, expected):
    assert totals(scored(REGION, line, rules=rules)) == expected


def test_gangs_are_paid_at_a_draw_too():
    players = {"south": "- [ming_gang 1m west]", "north": "- [bu_gang 2m] [an_gang 3m]"}
    answer = settled(REGION, players, wall_exhausted=True)
    assert (totals(answer), answer.next_dealer) == ([-3, -1, -5, 9], "east")


def test_the_first_claimant_in_turn_wins_and_south_deals():
    players = {"east": "123456m234p789s1z", "north": "123456m234p789s1z"}
    answer = settled(REGION, players, win("east north", "1z", "west"))
    assert (totals(answer), answer.next_dealer) == ([0, 0, -8, 8], "south")
