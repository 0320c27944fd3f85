from importlib.util import find_spec

import pytest

from tests.catalogues import catalogue
from tests.hands import scored, settled, totals, win, worth
from tests.prerequisites import need
from tools.national_examples import EXAMPLES

FANS = catalogue("guobiao")["fans"]
ANY_HAND_WINS = {"min_fan": 0}
HALF_FLUSH = "12356789p33z [777z]"


def test_the_table_is_complete_and_hides_only_later_fans():
    assert [fan["name"] for fan in FANS] == list(EXAMPLES)
    ids = [fan["id"] for fan in FANS]
    assert len(set(ids)) == 82
    for place, fan in enumerate(FANS):
        assert set(fan["hides"]) <= set(ids[place + 1 :])


@pytest.mark.parametrize("fan", FANS, ids=lambda fan: fan["id"])
def test_each_example_earns_its_fan_until_it_is_switched_off(fan):
    line, total = EXAMPLES[fan["name"]]
    answer = scored("guobiao", line, rules=ANY_HAND_WINS)
    assert (fan["id"], fan["value"]) in [(earned.id, earned.value) for earned in answer.fans]
    assert answer.total_fan == total
    off = scored("guobiao", line, rules={**ANY_HAND_WINS, "fan_values": {fan["name"]: 0}})
    assert fan["id"] not in [earned.id for earned in off.fans]


@pytest.mark.slow
def test_totals_equal_the_reference_on_hands_that_show_every_fan():
    need(find_spec("MahjongGB"), "PyMahjongGB")
    from tools.compare_guobiao import NO_WIN, compare

    seen, differences = compare(seed=-1, hands=8000)
    assert differences == []
    assert set(seen) == {NO_WIN, *EXAMPLES}


@pytest.mark.parametrize(
    ("line", "values", "expected"),
    [
        # Counting once
        ("123m123p789p5z [789m] +5z", {}, "全带幺4 喜相逢1×2 老少副1 缺一门1 单钓将1"),
        ("123456m5z [789m] [123p] +5z", {}, "清龙16 喜相逢1 缺一门1 单钓将1"),
        ("99m55p [222z] [333z] [444z] +9m", {}, "三风刻12 碰碰和6 门风刻2 幺九刻1 缺一门1"),
        ("1112345678999m +5m", {}, "九莲宝灯88 双暗刻2 幺九刻1"),
        ("1112345678999m +1m self_draw", {}, "九莲宝灯88 清龙16 四归一2 自摸1"),
        # Waits
        ("1234444678m456p +1m", {}, "门前清2 四归一2 缺一门1 无字1"),
        ("147m258p369s46s22z +5s", {}, "组合龙12 门前清2 坎张1"),
        ("369m147p258s46s22z +5s", {}, "组合龙12 门前清2 坎张1"),
        ("369m147p258s45s22z +6s", {}, "组合龙12 门前清2"),
        ("369m147p258s4566s +6s", {}, "组合龙12 门前清2 平和2"),
        ("1111222233446m +5m", {}, "清一色24 门前清2 四归一2×2 连六1 幺九刻1"),  # or 6m, as 七对
        ("67m678s66z [888m] [123p] +8m", {}, "和绝张4 四归一2 喜相逢1"),
        # A fan that is off hides nothing
        ("123456m5z [789m] [234p] +5z", {"清龙": 0}, "连六1 老少副1 缺一门1 单钓将1"),
        ("23m99p666z [555z] [777z] +4m", {"大三元": 0}, "双箭刻6 箭刻2 缺一门1"),
        ("234m678p45667s22z +5s self_draw", {"不求人": 0}, "门前清2 自摸1"),
        ("45m22567p666z [234s] +3m", {"箭刻": 0, "幺九刻": 0}, "无番和8"),
        ("258p147s1234567z +9m", {"全不靠": 0}, "incomplete_hand"),
        ("47m369p258s55z [456p] +1m", {"组合龙": 0}, "incomplete_hand"),
        # A house value changes what a fan pays, never which fans count
        ("123456m5z [789m] [234p] +5z", {"连六": 50}, "清龙16 缺一门1 单钓将1"),
    ],
)
def test_counting(line, values, expected):
    assert worth(scored("guobiao", line, rules={**ANY_HAND_WINS, "fan_values": values})) == expected


def test_each_line_names_the_groups_that_earn_it():
    answer = scored("guobiao", f"{HALF_FLUSH} +7p")
    groups = ["".join(group.tiles) for group in answer.decomposition.groups]
    assert {fan.name: [groups[index] for index in fan.groups] for fan in answer.fans} == {
        "混一色": [],
        "箭刻": ["7z7z7z"],
        "老少副": ["1p2p3p", "7p8p9p"],
    }
    assert scored("guobiao", "1112345678999m +5m").fans[0].groups == ()


def test_flowers_add_to_the_total_but_not_towards_the_minimum():
    answer = scored("guobiao", "678p5699s [123m] [345m] +7s flowers=123456f")
    assert (answer.reason.code, answer.total_fan) == ("below_min_fan", 8)
    assert worth(scored("guobiao", "678p56s33z [123m] [345m] +7s flowers=12f")) == "花牌1×2 无番和8"


@pytest.mark.parametrize(
    ("context", "rules", "expected"),
    [
        ("discarder=west", {}, [-8, 33, -17, -8]),
        ("self_draw", {}, [-18, 54, -18, -18]),
        ("", {"ante": 0}, [-9, 9, 0, 0]),
        ("", {"max_fan": 5}, [-13, 29, -8, -8]),
    ],
)
def test_payments(context, rules, expected):
    answer = scored("guobiao", f"{HALF_FLUSH} +7p {context}", rules=rules)
    assert (totals(answer), answer.next_dealer) == (expected, "south")


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, [-17, 33, -8, -8]),
        ({"multiple_winners": True}, [-44, 25, 35, -16]),
        ({"gang_money": {"an_gang": 2}}, [-19, 31, -10, -2]),
    ],
)
def test_two_claims_beside_a_gang(rules, expected):
    players = {"south": HALF_FLUSH, "west": "89p456789s11z [123s]", "north": "- [an_gang 1m]"}
    answer = settled("guobiao", players, win("south west", "7p", "east"), rules=rules)
    assert totals(answer) == expected


@pytest.mark.parametrize(("region", "reason"), [("guobiao", "below_min_fan"), ("jiangyou", None)])
@pytest.mark.parametrize("tile", ["", "+2m", "+3m", "+9s"])
def test_the_dealers_first_hand_waited_on_nothing(region, reason, tile):
    answer = scored(region, f"123456m789p234s99s {tile} seat=east self_draw first_turn")
    assert {"边张", "坎张", "单钓将"}.isdisjoint(fan.name for fan in answer.fans)
    assert (answer.reason and answer.reason.code) == reason


def test_another_seats_first_draw_did_wait():
    answer = scored("guobiao", "13456m789p234s99s +2m self_draw first_turn")
    assert worth(answer) == "不求人4 平和2 连六1 坎张1"
