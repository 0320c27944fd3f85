import json

import pytest

from scoring import score
from tests.catalogues import REGION_IDS, catalogue, default_rules
from tests.hands import scored, settled, win


@pytest.mark.parametrize(
    ("region", "line", "expected"),
    [
        ("国标", "12356789p33z [777z] +7p", {"幺九刻": "jian_ke", "缺一门": "hun_yi_se"}),
        ("国标", "123m123p789p5z [789m] +5z", {}),
        ("江油", "34m678s11z [an_gang 2m] [567p] +5m", {"无番和": None, "暗杠": None}),
        ("江油", "234m678p45667s22z +5s self_draw", {"门前清": "bu_qiu_ren", "自摸": "bu_qiu_ren"}),
        ("泉州", "1122m3345p5566s7z +5p jin=7z", {"平胡": "qi_dui", "金": None}),
        ("泉州", "1122m3345p5566s7z +5p", {}),
        (
            "双辽",
            "46m123p234789s55z +5m declared_ready self_draw bao=5m bao_setter=south",
            {"夹胡": "jia_wu_kui", "通宝": "dui_bao"},
        ),
        ("泉州游金", "123m456p234789s1z [555m] +1z jin=9m", {"明刻": None}),
    ],
)
def test_fans_shown_but_not_scored(region, line, expected):
    uncounted = scored(region, line, explain=True).uncounted
    assert {fan.name: fan.by for fan in uncounted} == expected
    assert all(fan.why == ("implied" if fan.by else "off") for fan in uncounted)


@pytest.mark.parametrize("region", REGION_IDS)
def test_the_rules_as_applied_can_be_sent_back(region):
    example = next(each for each in catalogue(region)["examples"] if each["path"] == "/v1/score")
    request = example["request"] | {"explain": True}
    sent = request.get("rules", {}) | {"max_fan": 7, "gang_money": {"an_gang": 9}}
    answer = score(**request | {"rules": sent}).to_dict()
    rules = json.loads(json.dumps(answer["rules"]))
    assert list(rules) == list(default_rules(region))
    assert (rules["max_fan"], rules["gang_money"]["an_gang"]) == (7, 9)
    assert score(**request | {"rules": rules}).to_dict() == answer


def test_a_deal_explains_each_claim():
    players = {"south": "1122m33447p5566s"}
    answer = settled("泉州", players, win("south", "7p", "east"), explain=True).to_dict()
    assert answer["claims"][0]["uncounted"][0]["id"] == "ping_hu"
    assert answer["rules"]["multiple_winners"] is True


def test_nothing_is_explained_unasked():
    assert {"uncounted", "rules"}.isdisjoint(scored("泉州", "1122m33447p5566s +7p").to_dict())
