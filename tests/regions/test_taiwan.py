import pytest

from tests.catalogues import catalogue, fan_values
from tests.hands import listed, points, refusal, scored, settled, totals, win

REGION = "taiwan"
CLOSED = "123456m234567p78s11z +9s"
CHI = "456m234567p78s11z [123m] +9s"
NO_HONOR = "456m234567p78s22s [123m] +9s"
STRICT = {"strict_ping_hu": True}


def test_the_values_are_the_leagues():
    assert catalogue(REGION)["unit"] == "台"
    assert fan_values(REGION) == listed(
        "自摸1 门清1 不求人1 圈风1 门风1 三元牌1 正花1 花杠1 抢杠1 杠上自摸1 海底捞月1 独听1 平胡2"
        " 全求人2 三暗刻2 碰碰胡4 混一色4 小三元4 四暗刻5 五暗刻8 清一色8 大三元8 小四喜8 字一色16"
        " 大四喜16 地胡16 人胡16 天胡24 天听16 地听8 八仙过海8 七抢一8 呖咕呖咕0"
    )


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        (f"{CLOSED} self_draw", {}, "门清1 不求人1 自摸1"),
        (f"{CLOSED} flowers=12346f", {}, "门清1 正花2 花杠1"),
        (f"{CLOSED} seat=west flowers=8f", {}, "门清1 正花1"),
        (f"{CLOSED} seat=west flowers=8f", {"third_flower": "竹"}, "门清1"),
        (f"{CLOSED} seat=west flowers=7f", {"third_flower": "7f"}, "门清1 正花1"),
        (f"{CLOSED} seat=west flowers=7f", {"third_flower": "8f"}, "门清1"),
        (f"{CLOSED} flowers=5678f", {}, "门清1 正花1 花杠1"),
        # 平胡
        (f"{CHI} flowers=1f", {}, "平胡2"),
        (f"{CHI} rob_gang", {}, "平胡2 抢杠1"),
        (f"{CHI} self_draw", {}, "自摸1"),
        ("456m234567p89s11z [123m] +7s", {}, "独听1"),
        ("456m234567p6789s [123m] +9s", {}, ""),
        (NO_HONOR, STRICT, "平胡2"),
        (f"{NO_HONOR} flowers=1f", STRICT, ""),
        (CHI, STRICT, ""),
        ("123456m234567p2278s +9s", STRICT, "平胡2 门清1"),
        # 独听
        ("1234m234567p789s [444m] +1m", {}, "独听1"),
        ("1234m234567p789s [555m] +1m", {}, ""),
        ("456m234567p78s11z [123m] +6s", {"removed_tiles": "9s"}, "平胡2"),
        ("56778m22z [777z] [567m] [567m] +6m", {"removed_tiles": "9m"}, "混一色4 三元牌1 独听1"),
        ("56778m22z [777z] [567m] [567m] +6m", {}, "混一色4 三元牌1"),
        ("1z [123m] [456m] [234p] [555p] [bu_gang 9s] +1z", {}, "全求人2"),
        ("1z [123m] [456m] [234p] [555p] [bu_gang 9s] +1z self_draw", {}, "自摸1"),
        ("1z [123m] [456m] [234p] [555p] [an_gang 9s] +1z", {}, "独听1"),
        # What hides what
        ("456m45p55566677z [123m] +6p", {}, "小三元4"),
        ("23456m99p666z [555z] [777z] +1m", {}, "大三元8"),
        ("111444m222p99s11z [567p] +9s self_draw", {}, "四暗刻5 自摸1"),
        ("111444m222555p999s3z +3z", {}, "五暗刻8 碰碰胡4 门清1 独听1"),
        ("111444m222555p999s3z +3z", {"fan_values": {"五暗刻": 0}}, "四暗刻5 碰碰胡4 门清1 独听1"),
        ("123m45p33344z [111z] [222z] +6p", {}, "小四喜8"),
        ("123m55p33344z [111z] [222z] +4z", {}, "大四喜16"),
        ("33355z44z [222m] [666z] [111z] +5z", {}, "碰碰胡4 混一色4 三元牌2 圈风1"),
        ("33355z44z [777z] [666z] [111z] +4z", {}, "字一色16 碰碰胡4 小三元4 圈风1"),
        (f"{CLOSED} self_draw first_turn", {}, "地胡16 自摸1"),
        (f"{CLOSED} first_turn", {}, "人胡16"),
        ("123456m234567p789s11z seat=east self_draw first_turn", {}, "天胡24 自摸1"),
        (
            "123456m234567p789s11z seat=east self_draw first_turn after_gang flowers=2f",
            {},
            "天胡24 自摸1",
        ),
        # Claims
        (f"{CHI} special=tian_ting", {}, "special_not_met"),
        ("456m234567p78s11z [an_gang 1m] +9s special=tian_ting", {}, "天听16 门清1"),
        ("456m234567p78s11z [123m] +1s special=di_ting", {}, "incomplete_hand"),
        ("- flowers=12345678f self_draw special=ba_xian_guo_hai", {}, "八仙过海8"),
        ("- flowers=12345678f special=ba_xian_guo_hai", {}, "special_not_met"),
        ("- flowers=1234567f self_draw special=qi_qiang_yi", {}, "special_not_met"),
    ],
)
def test_fans(line, rules, expected):
    assert points(scored(REGION, line, rules=rules)) == listed(expected)


@pytest.mark.parametrize(
    ("line", "rules", "expected", "dealer"),
    [
        (f"{CHI} discarder=west dealer_streak=3", {}, [0, 7, -7, 0], "south"),
        (f"{CHI} dealer_streak=3", {}, [-14, 14, 0, 0], "south"),
        (f"{CHI} seat=west rob_gang", {}, [-9, 0, 9, 0], "south"),
        (f"{CHI} self_draw", {"di": 3}, [-5, 13, -4, -4], "south"),
        (f"{CHI} seat=east self_draw dealer_streak=1", {}, [27, -9, -9, -9], "east"),
        (f"{CHI} special=di_ting", {"max_fan": 4}, [-10, 10, 0, 0], "south"),
        ("- flowers=12345678f self_draw special=ba_xian_guo_hai", {}, [-14, 40, -13, -13], "south"),
        ("- flowers=1234567f discarder=west special=qi_qiang_yi", {}, [0, 13, -13, 0], "south"),
    ],
)
def test_payments(line, rules, expected, dealer):
    answer = scored(REGION, line, rules=rules)
    assert (totals(answer), answer.next_dealer) == (expected, dealer)


def test_a_flower_win_shows_no_groups():
    shape = scored(REGION, "- flowers=1234567f special=qi_qiang_yi").decomposition
    assert (shape.form, shape.wait, shape.groups) == ("any", None, ())


def test_the_eighth_flower_is_robbed_from_the_seat_that_holds_it():
    players = {"south": {"flowers": "1234567f"}, "north": {"flowers": "8f"}}
    right, wrong = (win("south", None, seat, special="qi_qiang_yi") for seat in ("north", "west"))
    assert totals(settled(REGION, players, right)) == [0, 13, 0, -13]
    assert refusal(settled, REGION, players, wrong) == "impossible_discarder /wins/0/discarder"


def test_the_dealer_stays_after_a_draw():
    assert settled(REGION, {}, wall_exhausted=True).next_dealer == "east"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"{CHI} self_draw after_gang", "impossible_flag /context/after_gang"),
        ("123m456p23789s11z +4s", "wrong_tile_count /hand"),
        ("- +9s special=di_ting", "missing_field /hand"),
        (f"{CHI} special=you_jin", "unknown_value /context/special"),
    ],
)
def test_refusals(line, expected):
    assert refusal(scored, REGION, line) == expected
