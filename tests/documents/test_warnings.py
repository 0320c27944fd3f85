"""Documents that load and do not mean what was meant, each beside one that does."""

import pytest

from scoring import describe_region
from scoring.regions.lookup import BUILT_IN_IDS


def game(*fans, **more):
    return {"format": 1, "tiles": ["suits", "honors"], "share": "fan", "fans": [*fans], **more}


def extending(parent, *fans, **more):
    return {"format": 1, "extends": parent, "fans": [*fans], **more}


def fan(pattern, value=2, **more):
    return {"pattern": pattern, "value": value, **more}


def warnings(document):
    return [f"{each['code']} {each['pointer']}" for each in describe_region(document)["warnings"]]


NEVER, ALWAYS = "fan_never_counts /fans/0", "fan_always_counts /fans/0"
SPECIAL = {"id": "ming_lou", "name": "明楼"}
CLAIMED = fan("claimed", special="ming_lou")
SLIP = "or_skips_condition /fans/0/or/0"
HUA = [{"id": "hua", "name": "花"}]


@pytest.mark.parametrize(
    ("expected", "doubtful", "sound"),
    [
        (NEVER, game(fan("edge_wait", tiles="5m")), game(fan("edge_wait", tiles="3m"))),
        (NEVER, game(fan("closed_wait", tiles="19m1z")), game(fan("closed_wait", tiles="2m"))),
        (NEVER, extending("hongzhong", fan("抢杠")), extending("hongzhong", fan("海底"))),
        (NEVER, extending("sichuan", fan("has_chi")), extending("sichuan", fan("开门"))),
        (NEVER, extending("sichuan", fan("三门齐")), extending("hongzhong", fan("三门齐"))),
        (
            NEVER,
            game(fan("清一色"), requires=["三门齐"]),
            game(fan("清一色"), requires=[{"pattern": "三门齐", "or": ["清一色"]}]),
        ),
        (
            NEVER,
            game(fan("七对"), requires=["开门"]),
            game(fan("七对"), requires=[{"pattern": "开门", "or": ["七对"]}]),
        ),
        (
            NEVER,
            game(fan("豪华七对", 8), fan("七对", hides=["豪华七对"])),
            game(fan("豪华七对", 8, hides=["七对"]), fan("七对")),
        ),
        (
            "fan_never_counts /requires/0",
            extending("hongzhong", requires=["三门齐"]),
            extending("hongzhong", requires=["三门齐"], rules={"fan_values": {"清一色": 0}}),
        ),
        (
            NEVER,
            game(fan("无番和"), fan("any_win")),
            game(fan("无番和", hides=["平胡"]), fan("any_win")),
        ),
        (ALWAYS, game(fan("无花")), game(fan("无花"), tiles="all")),
        (ALWAYS, extending("hongzhong", fan("自摸")), game(fan("自摸"))),
        (ALWAYS, game(fan("无字"), tiles="suits"), game(fan("any_win"), tiles="suits")),
        *(
            (
                SLIP,
                game(fan("碰碰胡", **{key: value, "or": ["清一色"]})),
                game(fan("碰碰胡", **{key: value, "or": [{"pattern": "清一色", key: empty}]})),
            )
            for key, value, empty in (
                ("with", ["自摸"], []),
                ("without", ["自摸"], []),
                ("when", {"min_fan": 0}, {}),
            )
        ),
        (
            "special_pays_nothing /specials/0",
            game(specials=[SPECIAL]),
            game(CLAIMED, specials=[SPECIAL]),
        ),
        (
            "special_pays_less /specials/0",
            extending("quanzhou_youjin", specials=[SPECIAL]),
            extending(
                "quanzhou_youjin", specials=[SPECIAL], rules={"multipliers": {"ming_lou": 3}}
            ),
        ),
        (
            "alone_erases_higher /fans/0",
            game(fan("碰碰胡", alone=True), fan("清一色", 8)),
            game(fan("碰碰胡", adds_to=["清一色"]), fan("清一色", 8)),
        ),
        (
            "alone_erases_higher /fans/0",
            game(fan("七对", alone=True), fan("清一色", 8)),
            game(fan("七对", alone=True), fan("碰碰胡", 8)),
        ),
        (
            "no_effect /rules/bird_count",
            game(rules={"bird_count": 4}),
            game(rules={"bird_count": 4, "bird_effect": "add"}),
        ),
        (
            "no_effect /rules/gang_discarder_pays",
            extending("guobiao", rules={"gang_discarder_pays": True}),
            extending("quanzhou", rules={"gang_discarder_pays": True}),
        ),
        (
            "no_effect /rules/all_at_max_payment",
            game(rules={"all_at_max_payment": 50}),
            game(rules={"all_at_max_payment": 50, "max_payment": 30}),
        ),
        (
            "no_effect /tallies/0",
            game(fan("碰碰胡", tally="hua"), tallies=HUA),
            game(fan("碰碰胡", tally="hua"), tallies=HUA, share=[{"add": "hua"}]),
        ),
        (
            "losers_miss_fan /fans/0",
            game(fan("箭刻"), share=[{"add": "fan"}, {"add": "fan", "whose": "payer"}]),
            game(
                fan("箭刻", losers=True), share=[{"add": "fan"}, {"add": "fan", "whose": "payer"}]
            ),
        ),
        (
            "adds_to_plain_win /fans/0",
            extending("quanzhou", fan("碰碰胡")),
            extending("quanzhou", fan("碰碰胡", hides=["平胡"]), fan("海底")),
        ),
    ],
)
def test_a_doubtful_document_warns_and_its_mend_does_not(expected, doubtful, sound):
    assert warnings(doubtful) == [expected]
    assert warnings(sound) == []


@pytest.mark.parametrize("region", BUILT_IN_IDS)
def test_no_built_in_region_warns_nor_a_table_that_only_extends_one(region):
    assert warnings(region) == warnings(extending(region)) == []


def test_the_service_gives_them_in_the_language_asked_for(client):
    reply = client.post(
        "/v1/regions/check", json=game(fan("无花")), headers={"Accept-Language": "zh"}
    )
    (warning,) = reply.get_json()["warnings"]
    assert (reply.status_code, warning["pointer"]) == (200, "/fans/0")
    assert warning["detail"].startswith("本桌每次胡牌都会计无花")
