import pytest

from tests.catalogues import fan_values
from tests.hands import (
    asked,
    listed,
    player,
    points,
    scored,
    settled,
    totals,
)

REGION = "kawuxing"
PLAIN, FIVE, SCATTERED = "123789p12334s55z", "234789p23446s66z", "1469p14789s5677z"
SHOWN = {"declared_ready": True}


def test_the_values_are_the_rules():
    assert fan_values(REGION) == listed(
        "碰碰胡1 卡五星1 明四归1 杠上开花1 杠上炮1 抢杠1 暗四归2 清一色2 手抓一2 小三元2 大三元3 "
        "七对2 豪华七对3 超豪华七对5 超超豪华七对7 三元七对5 海底0 亮倒1 对亮1"
    )


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        ("111123p45678s55z +9s", {"any_four": True}, "暗四归2"),
        ("123p45678s55z [111p] +9s", {"any_four": True}, "明四归1"),
        ("123p11112s55z [111p] +3s", {"any_four": True}, "明四归1"),
        ("111123p11112s55z +3s", {"any_four": True}, "暗四归2"),
        ("1114466p117799s +1p", {"any_four": True}, "豪华七对3"),
        ("9s [111p] [444p] [777s] [222s] +9s", {}, "碰碰胡1 手抓一2"),
    ],
)
def test_fans(line, rules, expected):
    assert points(scored(REGION, f"{line} self_draw", rules=rules)) == listed(expected)


@pytest.mark.parametrize(
    ("line", "east", "rules", "expected"),
    [
        (f"{PLAIN} +5s", {}, {}, [0, 0, 0]),
        (f"{PLAIN} +5s", SHOWN, {}, [-2, 2, 0]),
        (f"{PLAIN} +5s declared_ready", {}, {}, [-2, 2, 0]),
        (f"{PLAIN} +5s declared_ready", SHOWN, {}, [-2, 2, 0]),
        (f"{PLAIN} +5s declared_ready", SHOWN, {"both_shown_count": True}, [-4, 4, 0]),
        (f"{PLAIN} +5s self_draw", SHOWN, {}, [-2, 3, -1]),
        (f"{PLAIN} +5s self_draw birds=7z", {"stake": 2}, {}, [-13, 24, -11]),
        ("11114444p7777s1s +1s self_draw birds=3p", SHOWN, {}, [-19, 38, -19]),
    ],
)
def test_money(line, east, rules, expected):
    assert totals(scored(REGION, line, others={"east": east}, rules=rules)) == expected


def test_a_seat_that_was_left_out_is_asked_for_even_where_that_denies_the_win():
    answer = scored(REGION, f"{PLAIN} +5s")
    assert (points(answer), asked(answer)) == ("below_min_fan", ["seat_left_out /others/east"])


def test_gangs_in_a_row_double():
    melds = [
        {"type": "ming_gang", "discarder": "west"},
        {"type": "bu_gang", "in_a_row": 2},
        {"type": "an_gang", "in_a_row": 3},
    ]
    assert totals(settled(REGION, {"east": {"melds": melds}})) == [22, -10, -12]


@pytest.mark.parametrize(
    ("west", "expected"),
    [
        (player(SCATTERED), [1, 2, -3]),
        (player("1156p567789s777z"), [-3, 2, 1]),
        (player("1156p567789s777z", **SHOWN), [-2, 4, -2]),
    ],
)
def test_at_a_draw_the_unready_pay_or_else_those_who_have_shown(west, expected):
    players = {"east": player(PLAIN, **SHOWN), "south": FIVE, "west": west}
    assert totals(settled(REGION, players, wall_exhausted=True)) == expected
