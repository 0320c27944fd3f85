import pytest

from tests.catalogues import default_rules
from tests.hands import scored, totals, worth
from tools.national_examples import EXAMPLES

VALUES = default_rules("jiangyou")["fan_values"]


def test_52_fans_are_on_at_national_values_and_30_are_off():
    national = default_rules("guobiao")["fan_values"]
    on = {key: value for key, value in VALUES.items() if value}
    assert (len(on), len(VALUES)) == (52, 82)
    assert on.items() <= national.items()


@pytest.mark.parametrize("name", EXAMPLES)
def test_with_every_fan_on_it_is_the_national_table(name):
    rules = scored("guobiao", EXAMPLES[name][0], rules={"min_fan": 0}, explain=True).rules
    assert scored("jiangyou", EXAMPLES[name][0], rules=rules).total_fan == EXAMPLES[name][1]


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        ("34m678s11z [ming_gang 2m] [bu_gang 5p] +5m", {}, "明杠1×2"),
        ("34m678s11z [an_gang 2m] [567p] +5m", {}, ""),
        ("34m678s11z [an_gang 2m] [567p] +5m", {"fan_values": {"暗杠": 2}}, "暗杠2"),
        ("34m678s11p [222z] [567p] +5m", {}, "幺九刻1"),
        ("34m678s11p [222z] [567p] +5m round_wind=south flowers=12f", {}, "圈风刻2"),
        ("55p33344z [111z] [222z] +4z", {}, "三风刻12 碰碰和6 混一色6 圈风刻2 幺九刻1"),
        ("55p33344z [111z] [222z] +4z round_wind=north", {}, "三风刻12 碰碰和6 混一色6 圈风刻2"),
        ("1122334455667m +7m", {}, "七对24 清一色24"),
        ("1199m1199p1199s1z +1z", {}, "七对24 全带幺4"),
        ("19m19p19s1234567z +1m self_draw", {}, "十三幺88 自摸1"),
        ("1122334p567s [345m] +1p", {}, "平和2"),
        ("34588p45s [999p] [555z] +6s", {}, "推不倒8 箭刻2 幺九刻1"),
        ("12388p45s [999p] [555z] +6s", {}, "箭刻2 幺九刻1 缺一门1"),
        (
            "12388p45s [999p] [555z] +6s",
            {"tui_bu_dao_tiles": "12389p456s5z"},
            "推不倒8 箭刻2 幺九刻1",
        ),
    ],
)
def test_fans(line, rules, expected):
    assert worth(scored("jiangyou", line, rules=rules)) == expected


def test_a_hand_without_a_fan_wins_the_antes():
    assert totals(scored("jiangyou", "678p56s33z [123m] [345m] +7s")) == [-8, 24, -8, -8]
