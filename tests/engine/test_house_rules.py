"""The house rules that every region takes."""

import pytest

from scoring import InputError, waits
from tests.catalogues import REGION_IDS, default_rules
from tests.hands import by_kind, points, refusal, scored, settled, totals, win

# South wins each of these, on east's discard unless more is said.
ONE = "56p123789s11z [999m] +7p"  # 泉州: 1 番, or 2 when drawn or robbed
JIA_HU = "123m46p234789s55z +5p declared_ready"  # 双辽: 2 番
NINE = "12356789p33z [777z] +7p"  # 国标: 9 番, or 10 when drawn
PAIRS = "1122m3344556p77p +6p"  # 四川: 2 番
YOU_JIN = "123m46p234789s22m111z +5p jin=9m"  # 2 番
ALL_PAY = {"shares": {"discarder": 3, "others": 1, "self_draw": 2}}


@pytest.mark.parametrize("region", REGION_IDS)
def test_every_region_takes_them(region):
    assert default_rules(region).keys() >= {
        *("shares", "robbed_pays", "dealer_factor", "win_types", "meld_types", "pair_ranks"),
        *("player_count", "removed_tiles", "draw_cancels_gangs", "bird_effect", "bird_value"),
        *("bird_hits", "bird_count", "bird_win_types"),
    }


@pytest.mark.parametrize(
    ("region", "line", "rules", "expected"),
    [
        ("泉州", ONE, ALL_PAY, [-3, 5, -1, -1]),
        ("泉州", f"{ONE} self_draw", ALL_PAY, [-4, 12, -4, -4]),
        ("泉州", f"{ONE} rob_gang", ALL_PAY, [-12, 12, 0, 0]),
        ("泉州", f"{ONE} rob_gang", ALL_PAY | {"robbed_pays": "discard"}, [-6, 10, -2, -2]),
        ("泉州", ONE, {"shares": {"discarder": 0, "others": 1}}, [0, 2, -1, -1]),
        ("泉州游金", YOU_JIN, {"shares": {"others": 0}}, [-12, 12, 0, 0]),
        # The ante and the self-draw bonus are outside the shares, and inside the dealer's factor.
        ("国标", NINE, ALL_PAY, [-35, 69, -17, -17]),
        ("国标", NINE, {"dealer_factor": 2}, [-34, 50, -8, -8]),
        ("四川", f"{PAIRS} self_draw", ALL_PAY, [-9, 27, -9, -9]),
        ("四川", f"{PAIRS} self_draw", {"dealer_factor": 3}, [-15, 25, -5, -5]),
        ("四川", "123456m23467p99p +8p rob_gang", {"robbed_pays": "all"}, [-6, 6, 0, 0]),
        ("泉州", f"{ONE} seat=east self_draw", {"dealer_factor": 2}, [12, -4, -4, -4]),
        ("泉州", f"{ONE} discarder=west", {"dealer_factor": 2}, [0, 1, -1, 0]),
        ("泉州", f"{ONE} rob_gang discarder=west", {"dealer_factor": 2}, [0, 6, -6, 0]),
        # Fewer players
        ("国标", NINE, {"player_count": 3}, [-17, 25, -8]),
        ("泉州", f"{ONE} rob_gang", {"player_count": 2}, [-2, 2]),
        ("双辽", f"{JIA_HU} self_draw", {"player_count": 2}, [-2, 2]),
    ],
)
def test_who_pays_how_much(region, line, rules, expected):
    assert totals(scored(region, line, rules=rules)) == expected


def test_piao_and_gangs_are_never_multiplied_or_moved():
    line = "123m46p789s55z [an_gang 2s] +5p declared_ready piao=south liable=north birds=2m"
    rules = ALL_PAY | {"dealer_factor": 2, "bird_effect": "stake"}
    assert by_kind(scored("双辽", line, rules=rules)) == {
        "gang": [-2, 6, -2, -2],
        "win": [0, 24, 0, -24],
        "birds": [0, 24, 0, -24],
        "piao": [-10, 30, -10, -10],
    }


def test_a_robbed_player_pays_only_for_the_seats_still_in_play():
    players = {"south": "123456m1112349p", "west": "456789m23467p55p"}
    robbed = win("west", "8p", "east") | {"win_type": "rob_gang"}
    rules = {"robbed_pays": "all"}
    answer = settled("四川", players, win("south", "9p", "north"), robbed, rules=rules)
    assert totals(answer) == [-4, 1, 4, -1]


@pytest.mark.parametrize(
    ("region", "line", "rules", "expected"),
    [
        ("泉州", ONE, {"win_types": ["self_draw", "rob_gang"]}, "win_type_not_allowed"),
        ("泉州", f"{ONE} rob_gang", {"win_types": ["自摸", "抢杠"]}, None),
        ("泉州", "56p123789s11z [999m] +8p", {"win_types": ["self_draw"]}, "incomplete_hand"),
        ("泉州", f"{ONE} jin=7p", {"win_types": ["self_draw"]}, "win_type_not_allowed"),
        ("泉州", ONE, {"pair_ranks": [1]}, "pair_not_allowed"),
        ("泉州", "56p123789s11m [999m] +7p", {"pair_ranks": [1]}, None),
        ("泉州", "56p123789s11m [999m] +7p", {"pair_ranks": [2], "min_fan": 9}, "pair_not_allowed"),
        ("泉州", "56p123789s11z [999m] +7p jin=1z", {"pair_ranks": [2, 5, 8]}, None),
        ("泉州", "1112344m123789s +4m", {"pair_ranks": [1]}, None),
        ("泉州", "1112344m123789s +4m", {"pair_ranks": [4]}, None),
        ("泉州", "19m19p19s1234567z +9s", {"pair_ranks": [2, 5, 8]}, None),
        ("双辽", "123m45p234789s55z +6p declared_ready", {"pair_ranks": [2]}, "pair_not_allowed"),
    ],
)
def test_what_may_win(region, line, rules, expected):
    reason = scored(region, line, rules=rules).reason
    assert (reason and reason.code) == expected


def test_a_table_may_allow_a_meld_that_its_region_lacks():
    rules = {"meld_types": ["chi", "peng"]}
    assert points(scored("四川", "456m234678p9p [123m] +9p", rules=rules)) == {}


def test_a_removed_tile_is_no_wait_anywhere():
    answer = waits(
        region="国标", hand="12356789p33z", melds=["777z"], rules={"removed_tiles": "4p"}
    )
    assert [wait.tile for wait in answer.waits] == ["7p"]


@pytest.mark.parametrize(
    ("region", "line", "rules", "expected"),
    [
        ("泉州", ONE, {"meld_types": ["chi"]}, "meld_not_in_play /melds/0"),
        ("国标", NINE, {"removed_tiles": "3z"}, "tile_not_in_play /hand"),
        (
            "国标",
            f"{NINE} discarder=west",
            {"player_count": 2},
            "seat_not_in_play /context/discarder",
        ),
        ("泉州", f"{ONE} liable=north", {"player_count": 3}, "seat_not_in_play /context/liable"),
        ("泉州", ONE, {"player_count": 1}, "out_of_range /rules/player_count"),
        ("泉州", ONE, {"player_count": 5}, "out_of_range /rules/player_count"),
        ("泉州", ONE, {"pair_ranks": [10]}, "out_of_range /rules/pair_ranks/0"),
        ("泉州", ONE, {"shares": {"winner": 1}}, "unknown_field /rules/shares/winner"),
        ("泉州", ONE, {"shares": {"others": -1}}, "out_of_range /rules/shares/others"),
        ("泉州", ONE, {"robbed_pays": "both"}, "unknown_value /rules/robbed_pays"),
        ("泉州", ONE, {"win_types": ["luck"]}, "unknown_value /rules/win_types/0"),
        ("泉州", ONE, {"bird_effect": "triple"}, "unknown_value /rules/bird_effect"),
        ("泉州", ONE, {"min_share": 4}, "not_in_region /rules/min_share"),
        ("泉州", f"{ONE} wilds_discarded=1", {}, "not_in_region /context/wilds_discarded"),
    ],
)
def test_refusals(region, line, rules, expected):
    assert refusal(scored, region, line, rules=rules) == expected


def test_a_table_needs_some_way_to_win():
    assert refusal(scored, "泉州", ONE, rules={"win_types": []}).endswith(" /rules/win_types")


@pytest.mark.parametrize(
    "rules",
    [
        {"win_types": ["discard"], "bird_effect": "add", "bird_win_types": ["self_draw"]},
        {"win_types": ["rob_gang"], "meld_types": ["peng", "ming_gang"]},
        {"pair_ranks": [2], "removed_tiles": "2m2p2s"},
    ],
)
def test_rules_that_cannot_work_together_are_both_named(rules):
    with pytest.raises(InputError) as raised:
        scored("泉州", ONE, rules=rules)
    assert sum(f"`{rule}`" in str(raised.value) for rule in rules) >= 2


GANG = {"west": "- [an_gang 1m]"}


def test_a_draw_cancels_gangs_only_where_the_table_says_so():
    cancels = {"draw_cancels_gangs": True}
    assert totals(settled("双辽", GANG, wall_exhausted=True)) == [-2, -2, 6, -2]
    assert totals(settled("双辽", GANG, rules=cancels)) == [-2, -2, 6, -2]
    drawn = settled("双辽", GANG, wall_exhausted=True, rules=cancels).to_dict()
    assert drawn["payments"] == []
    assert [(p["payee"], p["amount"]) for p in drawn["cancelled"]] == [("west", 2)] * 3


def test_a_draw_after_a_win_cancels_nothing():
    players = {
        "south": "123456m1119p [an_gang 8p]",
        **{seat: {"ready": False} for seat in ("east", "west", "north")},
    }
    rules = {"draw_cancels_gangs": True}
    answer = settled("四川", players, win("south", "9p", "east"), wall_exhausted=True, rules=rules)
    assert by_kind(answer)["gang"] == [-2, 6, -2, -2]


def test_nothing_is_robbed_where_no_gang_may_be_added():
    rules = {"meld_types": ["peng", "an_gang"]}
    refused = refusal(scored, "泉州", f"{ONE} rob_gang", rules=rules)
    assert refused == "impossible_win /context/win_type"


def test_a_table_keeps_its_wild_tiles():
    line, rules = "123m456p23478s99s +6s self_draw", {"removed_tiles": "7z"}
    assert refusal(scored, "红中", line, rules=rules) == "conflicting_rules /rules/removed_tiles"
