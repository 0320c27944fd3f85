import pytest

from tests.hands import scored, settled, totals, win, worth

CLOSED = "123m46p234789s55z"
HALF_FLUSH = "11146777999p55z +5p"

HANDS = [
    (f"{CLOSED} +5p", {}, "夹胡2"),
    ("123m456p234789s5z +5z", {}, "单吊2"),
    ("12m456p234789s55z +3m", {}, "边胡4"),
    ("123m456p23489s55z +7s", {}, "边胡4"),
    ("46m123p234789s55z +5m", {}, "夹五魁4"),
    ("46m123p234789s55z +5m", {"fan_values": {"夹五魁": 0}}, "夹胡2"),
    ("46m123p234789s55z +5m", {"fan_values": {"夹胡": 5}}, "夹胡5"),
    (f"{CLOSED} +5p", {"fan_values": {"夹胡": 0}}, ""),
    ("5z [123m] [456p] [777s] [ming_gang 9s] +5z", {}, "手把一4"),
    ("5z [123m] [456p] [777s] [an_gang 9s] +5z", {}, "单吊2"),
    (f"{CLOSED} +5p piao=south", {}, "夹胡2 飘胡1"),
    ("1112346777999p +5p", {}, "夹胡2 清一色3"),
    ("123m46p789s55z [bu_gang 2s] +5p self_draw after_gang", {}, "夹胡2 杠开1"),
    (f"{CLOSED} +5p self_draw first_turn", {}, "夹胡2 地胡1"),
    ("123m45p234789s55z +6p seat=east self_draw first_turn", {"sole_wait": True}, "边胡4 天胡1"),
    # What may win
    ("123789m46p123p55z +5p", {}, "suits_not_allowed"),
    ("1112223334445z +5z", {}, "suits_not_allowed"),
    (HALF_FLUSH, {}, "夹胡2"),
    (HALF_FLUSH, {"half_flush": "flush"}, "夹胡2 清一色3"),
    (HALF_FLUSH, {"half_flush": "barred"}, "suits_not_allowed"),
    ("234m46p23456788s +5p", {}, "no_terminal_or_honor"),
    ("46p23456788s [123m] +5p", {}, "夹胡2"),
    ("123m45p234789s55z +6p", {}, "wait_not_allowed"),
    ("123m44p234789s55z +4p", {}, "wait_not_allowed"),
    ("12345m456p789s55z +3m", {}, "边胡4"),
    ("12345m456p789s55z +3m", {"sole_wait": True}, "wait_not_allowed"),
    ("12345m456p789s55z +3m", {"sole_wait": True, "removed_tiles": "6m"}, "边胡4"),
    ("1234m456p789s [444m] +1m", {"sole_wait": True}, "单吊2"),
    ("1122m33447p5566s +7p", {}, "incomplete_hand"),
    # 大宝
    (f"{CLOSED} +9m self_draw bao=9m", {}, "夹胡2 摸宝2"),
    (f"{CLOSED} +9m self_draw bao=9m bao_setter=south", {}, "夹胡2 对宝2"),
    (f"{CLOSED} +5p self_draw bao=5p bao_setter=south", {}, "夹胡2 对宝2"),
    (f"{CLOSED} +5p bao=5p bao_setter=south", {}, "夹胡2 通宝2"),
    (f"{CLOSED} +9m bao=9m", {}, "incomplete_hand"),
    (f"{CLOSED} +5p bao=1m", {}, "夹胡2"),
    ("12345m456p789s55z +6m self_draw bao=6m", {}, "边胡4 摸宝4"),
    ("234m46p23456788s +9m self_draw bao=9m", {}, "no_terminal_or_honor"),
    ("123m456p234789s55z seat=east self_draw first_turn bao=3m", {}, "边胡4 天胡1"),
    ("1113335556899p +1z self_draw bao=1z", {}, "夹胡2 清一色3 摸宝2"),
    ("1113335556899p +1z self_draw bao=1z", {"bao_scope": "total"}, "夹胡2 清一色3 摸宝5"),
    (f"{CLOSED} +9m self_draw bao=9m", {"bao_factors": {"mo_bao": 0}}, "夹胡2"),
    (f"{CLOSED} +9m self_draw bao=9m", {"fan_values": {"夹胡": 1}}, "夹胡1 摸宝1"),
    (
        f"{CLOSED} +5p self_draw bao=5p bao_setter=south",
        {"bao_factors": {"tong_bao": 3}},
        "夹胡2 通宝4",
    ),
    # 单吊 as itself with 通宝 is 8 too, and the tie goes to 对宝.
    (
        "1222m456p234789s +1m self_draw bao=1m bao_setter=south",
        {"bao_factors": {"tong_bao": 4}},
        "边胡4 对宝4",
    ),
]


@pytest.mark.parametrize(("line", "rules", "expected"), HANDS)
def test_fans(line, rules, expected):
    assert worth(scored("shuangliao", f"{line} declared_ready", rules=rules)) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"{CLOSED} +5p", "not_declared_ready"),
        ("123789m45p123p55z +6p", "not_declared_ready"),
        (f"{CLOSED} +5p first_turn", "夹胡2"),
    ],
)
def test_only_a_first_turn_needs_no_declaration(line, expected):
    assert worth(scored("shuangliao", line)) == expected


@pytest.mark.parametrize(
    ("context", "rules", "expected"),
    [
        ("", {}, [-2, 2, 0, 0]),
        ("rob_gang", {}, [-2, 2, 0, 0]),
        ("self_draw", {}, [-2, 6, -2, -2]),
        ("self_draw piao=south,west", {}, [-13, 49, -23, -13]),
        ("piao=east,north", {}, [-12, 12, 0, 0]),
        ("piao=east,south", {"piao_stake": 3, "max_fan": 1}, [-7, 7, 0, 0]),
    ],
)
def test_payments(context, rules, expected):
    line = f"{CLOSED} +5p declared_ready {context}"
    assert totals(scored("shuangliao", line, rules=rules)) == expected


@pytest.mark.parametrize(
    ("rules", "expected"), [({}, [0, 0, -2, 2]), ({"multiple_winners": True}, [0, 2, -4, 2])]
)
def test_the_first_in_turn_wins_unless_the_table_pays_all(rules, expected):
    players = {
        "south": {"hand": CLOSED, "declared_ready": True},
        "north": {"hand": "789m46p111567s66z", "declared_ready": True},
    }
    answer = settled("shuangliao", players, win("south north", "5p", "west"), rules=rules)
    assert (totals(answer), answer.next_dealer) == (expected, "north")


def test_a_draw_pays_only_the_gangs():
    answer = settled("shuangliao", {"west": "- [ming_gang 1m] [an_gang 2p]"}, wall_exhausted=True)
    assert (totals(answer), answer.ready, answer.next_dealer) == ([-3, -3, 9, -3], None, "east")
