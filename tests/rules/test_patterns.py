import re

import pytest

from scoring import describe_region, score, settle
from scoring.regions.lookup import BUILT_IN_IDS
from tests.hands import player, win
from tests.rules.tables import LIBRARY, part, sets_in, table

PLAIN = {"seat": "south", "win_type": "discard", "discarder": "west"}
DEALT = {"seat": "east", "win_type": "self_draw", "discarder": None, "first_turn": True}
BY_ID = {pattern["id"]: pattern for pattern in LIBRARY}


def alone(pattern, sets):
    fans = [{**part(pattern), "value": 1}]
    if pattern["id"] in ("no_shape",):
        fans.append({"pattern": "将将胡", "value": 1, "any_shape": True})
    return table(fans) if sets == 4 else table(fans, sets=sets, shapes=["standard"])


def earns(pattern, request, sets=4):
    return pattern["fan_id"] in [
        fan.id for fan in score(region=alone(pattern, sets), **request).fans
    ]


@pytest.mark.parametrize("pattern", LIBRARY, ids=BY_ID)
def test_a_patterns_example_earns_it(pattern):
    if seat := pattern.get("example_seat"):
        fans = [{**part(pattern), "whose": "payer", "value": 1}]
        region = table(fans, rules={"shares": {"others": 1}})
        assert [paid.payer for paid in score(region=region, **pattern["example"]).payments] == [
            seat
        ]
    else:
        assert earns(pattern, pattern["example"], sets_in(pattern))


# The patterns that no built-in region has as a fan by itself. The regions' tests have the others.
@pytest.mark.parametrize(
    ("name", "hand", "context"),
    [
        ("three_suits", "123456m234789s5z +5z", {}),
        ("only_tiles", "111333m555p777s8s +8s", {}),
        ("some_tile", "123m456p234789s4z +4z", {}),
        ("in_every_group", "123789m123p999s1z +1z", {}),
        ("run", "222444m456p789s5z +5z", {}),
        ("each_triplet", "123m456p234789s5z +5z", {}),
        ("two_gangs", "1223345p [444m] [an_gang 2s] +5p", {}),
        ("on_a_discard", "123m456p234789s5z +5z", {"win_type": "self_draw", "discarder": None}),
        ("dealer_wins", "123m456p234789s5z +5z", {"discarder": "east"}),
        ("declared", "123m456p234789s5z +5z", {"declared_ready": False}),
        ("open_hand", "456p234789s5z [an_gang 1m] +5z", {}),
        ("has_chi", "456p234789s5z [111m] +5z", {}),
        ("two_sided_wait", "12m456p234789s55z +3m", {}),
        ("double_pair_wait", "111m456p234789s5z +5z", {}),
        ("three_wilds", "456p234789s5577z +5z", {"jin": "7z"}),
        ("holds_nine_gates", "1112233456789m +1m", {}),
        ("seven_shifted_pairs", "5566778899m112p +2p", {}),
        ("sole_wait", "19m19p19s1234567z +1z", {}),
        ("first_turn_win", "123m456p234789s5z +5z", {}),
        ("first_turn_win", "123m456p234789s5z +5z", DEALT),
        ("first_draw", "123m456p234789s5z +5z", DEALT),
        ("first_turn_discard", "123m456p234789s5z +5z", DEALT | {"seat": "south"}),
    ],
)
def test_a_near_miss_does_not(name, hand, context):
    request = {"hand": hand, "context": PLAIN | context}
    assert score(region=table([]), **request).valid
    assert not earns(BY_ID[name], request)


@pytest.mark.parametrize(
    ("name", "earned", "missed"),
    [
        ("all_triplets", "222555m333888p444s6s +6s", "222555m333888p345s6s +6s"),
        (
            "all_melded",
            "2z [111m] [333p] [555s] [999m] [123s] +2z",
            "123s2z [111m] [333p] [555s] [999m] +2z",
        ),
        ("pure_terminal_sequences", "1122334565778899s +5s", "1122334565778899s +2s"),
        ("three_suited_terminal_sequences", "5m123789p123456789s +5m", "5m123789p123456678s +5m"),
        ("four_concealed_triplets", "222555m333888p345s6s +6s", "222555m33388p345s66s +8p"),
        ("pure_straight", "123456789m222p345s6z +6z", "123456678m222p345s6z +6z"),
    ],
)
def test_patterns_are_right_with_five_sets(name, earned, missed):
    assert earns(BY_ID[name], {"hand": earned, "context": PLAIN}, sets=5)
    assert not earns(BY_ID[name], {"hand": missed, "context": PLAIN}, sets=5)


@pytest.mark.parametrize(
    ("run", "earned", "missed"),
    [
        (("sequences", 2, [1], "one"), "123234m456p789s5z +5z", "222333m456p789s5z +5z"),
        (("sequences", 2, [1], "each"), "123m234p678789s5z +5z", "123234m567p789s5z +5z"),
        (("triplets", 2, [8], "one"), "111999m456p789s5z +5z", "111m456999p789s5z +5z"),
        (("triplets", 2, [0], "each"), "999m123999p789s5z +5z", "111m123p789s1115z +5z"),
    ],
)
def test_a_run_is_of_the_sets_steps_and_suits_that_it_names(run, earned, missed):
    parameters = dict(zip(("of", "count", "steps", "suits"), run, strict=True))
    pattern = BY_ID["run"] | {"example_parameters": parameters}
    assert earns(pattern, {"hand": earned, "context": PLAIN})
    assert not earns(pattern, {"hand": missed, "context": PLAIN})


LOSER = player("111m2z [555p] [ming_gang 3s] [an_gang 7z]", flowers="12345678f")


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("each_flower", 8),
        ("each_seat_flower", 2),
        ("four_seasons", 1),
        ("four_gentlemen", 1),
        ("each_flower_series", 2),
        ("each_triplet", 4),
        ("each_open_triplet", 1),
        ("each_concealed_triplet", 1),
        ("each_gang", 2),
        ("each_open_gang", 1),
        ("each_concealed_gang", 1),
        ("open_hand", 0),
        ("three_suits", 0),
    ],
)
def test_a_loser_earns_only_the_patterns_of_what_is_held(name, count):
    region = table([{"pattern": name, "value": 1}], uses=["losers_settle"])
    players, rules = {"east": LOSER, "south": {"fan": 1}}, {"player_count": 2}
    answer = settle(region=region, players=players, wins=[win("south", None)], rules=rules)
    assert [loser.total_fan for loser in answer.losers] == [count]


def test_singles_are_no_sets_for_a_tile_to_be_in():
    pattern = BY_ID["in_every_group"] | {"example_parameters": {"tiles": "1m2p3s1z"}}
    assert not earns(pattern, {"hand": "147m258p369s1234z +5z", "context": PLAIN})


@pytest.mark.parametrize("name", ["edge_wait", "closed_wait"])
def test_four_triplets_in_a_row_are_also_read_as_either_three_sequences(name):
    assert earns(BY_ID[name], {"hand": "11122233444m55z +3m", "context": PLAIN})


def test_an_open_and_a_concealed_gang_are_shown_as_what_earns_their_fan():
    pattern = BY_ID["open_and_concealed_gangs"]
    answer = score(region=alone(pattern, 4), **pattern["example"])
    groups = answer.decomposition.groups
    assert [groups[index].type for index in answer.fans[0].groups] == ["gang", "gang"]


def test_a_special_shape_may_have_a_sole_wait():
    assert earns(BY_ID["sole_wait"], {"hand": "19m19p19s1123456z +7z", "context": PLAIN})


@pytest.mark.parametrize("more", [{}, {"with": ["门清"]}, {"or": ["七对"]}])
@pytest.mark.parametrize(
    ("name", "hand"),
    [
        ("closed_wait", "13m456p789s11555z +2m"),
        ("sole_closed_wait", "13m456p789s11555z +2m"),
        ("sole_wait", "13m456p789s11555z +2m"),
        ("each_four_alike", "111123m789s1555z +1z"),
    ],
)
def test_a_wait_or_four_alike_is_the_whole_hands_and_so_hides_a_fan_of_any_set(name, hand, more):
    fans = [
        {"pattern": name, "value": 2, "hides": ["jian_ke"], **more},
        {"pattern": "each_dragon_triplet", "value": 1},
    ]
    assert score(region=table(fans), hand=hand, context=PLAIN).total_fan == 2


def test_ids_are_snake_case_and_every_pattern_has_a_chinese_name():
    for pattern in LIBRARY:
        assert re.fullmatch("[a-z_]+", pattern["id"] + pattern["fan_id"])
        assert all(re.fullmatch("[\u4e00-\u9fff]+", name) for name in pattern["names"])


@pytest.mark.parametrize("region", BUILT_IN_IDS)
def test_a_fan_names_its_pattern(region):
    fans = [fan for fan in describe_region(region)["fans"] if fan["value"] is not None]
    assert {fan["pattern"] for fan in fans} <= set(BY_ID)
