import shutil

import pytest

from tests.catalogues import fan_values
from tests.hands import listed, points, refusal, scored, settled, totals
from tests.prerequisites import need
from tools.compare_xianggang import AGREED, compare
from tools.processes import ROOT

REGION = "xianggang"
THREE = "123m456p23789s11z +4s self_draw"
FIVE = "123m5556667z [789p] +7z"
ORPHANS = "19m19p19s1234567z +1m"
FLOWERS = {"flowers": True}


def test_the_values_are_the_books():
    expected = listed(
        "平糊1 自摸1 三元牌1 门风1 圈风1 花么1 抢杠1 杠上自摸1 海底捞月1 门前清1 无花1 正花1"
        " 一台花1 混一色3 对对糊3 小三元3 大三元5 清一色7 小花糊3"
    )
    assert {name: fan_values(REGION)[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        (THREE, {}, "平糊1 自摸1 门前清1"),
        ("123m456p23789s11z +4s", {}, "below_min_fan"),
        ("1155m3399p2266s1z +1z", {}, "incomplete_hand"),
        # Nothing hides anything.
        ("23m99p666z [555z] [777z] +4m", {}, "大三元5 三元牌3"),
        ("111m999p11s33z [222z] +1s round_wind=south", {}, "对对糊3 花么1 门风1 圈风1"),
        (
            "123m456p23s11z [an_gang 9s] +4s self_draw after_gang last_tile",
            {},
            "自摸1 杠上自摸1 海底捞月1",
        ),
        # A limit hand stands alone, and follows the cap.
        (f"{ORPHANS} self_draw", {}, "十三么10"),
        (ORPHANS, {"max_fan": 8}, "十三么8"),
        (ORPHANS, {"max_fan": 0}, "十三么13"),
        (ORPHANS, {"fan_values": {"十三么": 0}}, "incomplete_hand"),
        ("222555m333p6688s +8s self_draw", {}, "坎坎糊10"),
        ("222555m333p6688s +8s", {}, "对对糊3 门前清1"),
        ("222555m333p8s [an_gang 6s] +8s self_draw", {}, "对对糊3 自摸1"),
        ("222555m333p6668s +8s", {"fan_values": {"坎坎糊": 0}}, "对对糊3 门前清1"),
        ("1112345678999m +5m", {}, "九子连环10"),
        ("1112234678999m +5m", {}, "清一色7 门前清1"),
        (
            "123m23s11z [an_gang 9s] [bu_gang 5p] +4s after_gang special=gang_shang_gang",
            {},
            "special_not_met",
        ),
        # Flowers
        (THREE, FLOWERS, "平糊1 自摸1 无花1"),
        (f"{THREE} flowers=12346f", FLOWERS, "平糊1 自摸1 正花2 一台花1"),
        (f"{THREE} flowers=12345678f", FLOWERS, "平糊1 自摸1 正花2 一台花2"),
        (f"{THREE} seat=west flowers=38f", FLOWERS, "平糊1 自摸1 正花2"),
        (f"{THREE} seat=north flowers=47f", FLOWERS, "平糊1 自摸1 正花2"),
        (f"{THREE} seat=west flowers=37f", FLOWERS | {"third_flower": "竹"}, "平糊1 自摸1 正花2"),
        (f"{THREE} seat=west flowers=38f", FLOWERS | {"third_flower": "竹"}, "平糊1 自摸1 正花1"),
        ("- flowers=1234567f self_draw special=xiao_hua_hu", FLOWERS, "小花糊3"),
        ("- flowers=12345678f self_draw special=da_hua_hu", FLOWERS, "大花糊10"),
        ("- flowers=12345678f special=da_hua_hu", FLOWERS, "special_not_met"),
    ],
)
def test_fans(line, rules, expected):
    assert points(scored(REGION, line, rules=rules)) == listed(expected)


def test_two_limit_hands_are_worth_one():
    answer = scored(REGION, "1112223334445z +5z", rules={"max_fan": 0})
    assert (len(answer.fans), answer.total_fan) == (1, 13)


@pytest.mark.parametrize(
    ("fan", "share"), list(enumerate((1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 384)))
)
def test_the_points_table(fan, share):
    rules = {"min_fan": 0, "max_fan": 0, "fan_values": {"平糊": fan}}
    assert scored(REGION, "456p23789s11z [123m] +4s", rules=rules).totals["south"] == 4 * share


@pytest.mark.parametrize(
    ("line", "rules", "expected", "dealer"),
    [
        (THREE, {}, [-16, 48, -16, -16], "south"),
        (f"{THREE} seat=west liable=north", {}, [0, 0, 48, -48], "south"),
        (f"{THREE} seat=east", {}, [48, -16, -16, -16], "east"),
        (f"{THREE} seat=east", {"dealer_stays": False}, [48, -16, -16, -16], "south"),
        (FIVE, {}, [-96, 96, 0, 0], "south"),
        (FIVE, {"shares": {"discarder": 2, "others": 1}}, [-48, 96, -24, -24], "south"),
        (FIVE, {"points": [1, 3, 5]}, [-20, 20, 0, 0], "south"),
        ("123m456p23789s11z +4s rob_gang", {}, [-48, 48, 0, 0], "south"),
        ("123m456p23789s11z +4s rob_gang", {"robbed_pays": "discard"}, [-32, 32, 0, 0], "south"),
    ],
)
def test_payments(line, rules, expected, dealer):
    answer = scored(REGION, line, rules=rules)
    assert (totals(answer), answer.next_dealer) == (expected, dealer)


@pytest.mark.parametrize(("stays", "dealer"), [(True, "east"), (False, "south")])
def test_a_draw_pays_nothing(stays, dealer):
    gang = {"west": "- [an_gang 1m]"}
    answer = settled(REGION, gang, wall_exhausted=True, rules={"dealer_stays": stays})
    assert (answer.payments, answer.next_dealer) == ((), dealer)


def test_flowers_are_refused_unless_the_table_plays_them():
    assert refusal(scored, REGION, f"{THREE} flowers=1f") == "tile_not_in_play /flowers"


@pytest.mark.slow
def test_totals_differ_from_the_reference_only_for_known_causes():
    need(shutil.which("node") and (ROOT / "node_modules/hk-mahjong").is_dir(), "hk-mahjong")
    causes, unexplained = compare(seed=-1, hands=2000)
    assert unexplained == []
    assert causes[AGREED] > 1900


@pytest.mark.parametrize("counts", [True, False])
def test_a_concealed_hand_may_count_beside_flowers(counts):
    rules = {"flowers": True, "concealed_with_flowers": counts, "min_fan": 0}
    answer = scored("xianggang", "123m456p234789s5z +5z flowers=1f", rules=rules)
    assert ("门前清" in [fan.name for fan in answer.fans]) == counts
