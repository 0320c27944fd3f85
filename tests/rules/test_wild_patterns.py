"""Hands in which only one reading of the wild tiles, among many, earns or avoids a pattern."""

import pytest

from scoring import waits
from tests.hands import scored
from tests.rules.tables import table


def wild_table(fans, fifth_copy, **more):
    wild = {"jin": "optional", "wins_on_discard": True, "fifth_copy": fifth_copy}
    return table(fans, wild=wild, **more)


either_limit = pytest.mark.parametrize("fifth_copy", [True, False])


@either_limit
@pytest.mark.parametrize(
    ("pattern", "line", "count"),
    [
        ("each_concealed_triplet", "11m456p2789s2225z +2z jin=2z", 2),
        ("each_open_triplet", "123m456p789s55z77z +7z jin=7z", 1),
        ("each_open_triplet", "12333m456p789s55z +7z jin=7z", 1),
        ("three_concealed_triplets", "888m44666p67s [123s] +6p self_draw jin=6p", 1),
        ("four_concealed_triplets", "2255m333p466677s +7s jin=7s", 1),
        ("seat_wind_triplet", "44m44999p [888s] [222s] +9p jin=9p", 1),
        ("seat_wind_triplet", "123m456p789s5577z +7z jin=7z", 1),
        ("two_dragon_triplets", "123m456p55566z77s +7s jin=7s", 1),
        ("all_types", "123m456p789s5577z +7z jin=7z", 1),
        ("pure_straight", "1234569m111p55s7z +7z jin=7z", 1),
        ("each_triplet", "1113m456p789s557z +7z jin=7z", 2),
        ("four_identical_sequences", "333445p1333z [345p] +4p jin=3z", 1),
        ("three_suited_terminal_sequences", "55m23p89s3333z [123s] +1p jin=3z", 1),
        ("three_suited_terminal_sequences", "123789p123789s7z +7z jin=7z", 1),
        ("three_suited_terminal_sequences", "55m789p123789s77z +7z jin=7z", 1),
        ("holds_nine_gates", "11122456789m66p +3m jin=6p", 1),
        ("holds_nine_gates", "11122467899m55z +3m jin=5z", 1),
        ("holds_nine_gates", "111224599m7777p +3m jin=7p", 1),
        ("nine_gates", "1124567899m222z +2z self_draw jin=2z", 1),
        ("nine_gates", "113467899s7777z +9s jin=7z", 1),
        ("nine_gates", "1113456899s777z +7z jin=7z", 1),
        ("nine_gates", "1113456678999m4p seat=east self_draw first_turn jin=4p", 1),
        ("seven_shifted_pairs", "2224556677889m +9m jin=2m", 1),
        ("seven_pairs_on_the_fourth", "122m3344p445566s +1m jin=4s", 1),
        ("seven_pairs_on_the_fourth", "11333359999m77z +5m jin=7z", 1),
        ("seven_pairs_on_the_fourth", "22244466889p77z +7z jin=7z", 1),
        ("seven_pairs_on_the_fourth", "1222288899s777z +8s jin=7z", 1),
        ("outside_hand", "1237m23p1777799s +1s jin=7s", 1),
        ("each_four_alike", "56m456p789s55z [777m] +7z jin=7z", 1),
        ("each_four_alike", "56m456p789s55z [777m] +4m jin=7z", 0),
        ("closed_wait", "123m456p789s5577z +7z jin=7z", 1),
        ("edge_wait", "1m456p234789s557z +3m jin=7z", 1),
        ("sole_wait", "123m456p89s1155z7z +7s jin=7z", 0),
    ],
)
def test_wild_tiles_are_read_so_as_to_earn_it(pattern, line, count, fifth_copy):
    answer = scored(wild_table([{"pattern": pattern, "value": 1}], fifth_copy), line)
    assert (answer.valid, answer.total_fan) == (True, count)


@either_limit
@pytest.mark.parametrize(("tiles", "count"), [("5m", 1), ("8s", 1), ("9m", 0)])
def test_a_wild_tile_that_comes_last_is_read_as_the_tile_that_a_wait_names(
    tiles, count, fifth_copy
):
    region = wild_table([{"pattern": "closed_wait", "tiles": tiles, "value": 1}], fifth_copy)
    assert scored(region, "123m456p123s5577z +7z jin=7z").total_fan == count


@either_limit
@pytest.mark.parametrize(
    ("requirement", "line"),
    [
        ({"without": ["holds_nine_gates"]}, "11124567899m77p +3m jin=7p"),
        ({"without": ["nine_gates"]}, "112345678999m1s +6m jin=1s"),
        ({"without": ["each_four_alike"]}, "888p55s77z [333p] [777m] +8p jin=8p"),
        ({"without": ["seven_pairs_on_the_fourth"]}, "1112m344p335566s +3s jin=3s"),
        ("narrow_wait", "12m45p1234789s55z +3m jin=1s"),
        ("narrow_wait", "11333m555p37779s +9s jin=3s"),
        ("terminal_or_honor", "234m456p34578s55m +7z jin=7z"),
    ],
)
def test_or_so_as_to_meet_a_requirement(requirement, line, fifth_copy):
    assert scored(wild_table([], fifth_copy, requires=[requirement]), line).valid


@pytest.mark.parametrize(
    ("line", "types"),
    [
        ("19m19p19s1234567z +5m", ["singles", "pair"]),
        ("147m258p369s1234z +5m", ["knitted"] * 3 + ["singles"]),
        ("147m258p36s11155z +5m", ["knitted"] * 3 + ["triplet", "pair"]),
    ],
)
def test_a_special_shape_shows_the_same_concealed_groups_with_a_wild_tile(line, types):
    shape = scored(table([]), f"{line} self_draw jin=5m").decomposition
    assert [(group.type, group.concealed) for group in shape.groups] == [(t, True) for t in types]


def test_thirteen_orphans_show_the_winning_tile_where_it_lies_and_no_wait():
    shape = scored(table([]), "19m19p19s123456z5m +1z jin=5m").decomposition
    assert [group.tiles for group in shape.groups if group.winning] == [("1z", "1z")]
    assert shape.wait is None


@pytest.mark.parametrize(
    ("pattern", "line", "count"),
    [
        ("holds_nine_gates", "256789m777p5678f +3m jin=7p", 1),
        ("each_four_alike", "99p56s567f [333p] [777m] +5s jin=9p", 2),
    ],
)
def test_with_more_than_four_wild_tiles_too(pattern, line, count):
    region = wild_table([{"pattern": pattern, "value": 1}], True, wild_tiles="5678f")
    assert scored(region, line).total_fan == count


def test_nine_gates_are_found_with_the_pair_that_the_table_asks_for():
    region = wild_table([{"pattern": "nine_gates", "value": 1}], False)
    line = "1124567899m222z +2z self_draw jin=2z"
    assert scored(region, line, rules={"pair_ranks": [2, 5, 8]}).total_fan == 1


@pytest.mark.parametrize(
    ("fan", "hand", "drawn", "discarded"),
    [
        ({"pattern": "all_sequences", "with": ["on_a_discard"]}, "111222333m5p99s7z", 0, 5),
        ({"pattern": "all_sequences"}, "111222333m5p99s7z", 5, 5),
        ({"pattern": "four_concealed_triplets"}, "111333m555p99s22z", 5, 0),
    ],
)
def test_a_wait_is_read_anew_where_a_fan_sees_who_gave_the_tile(fan, hand, drawn, discarded):
    region = wild_table([{**fan, "value": 5}], True)
    found = waits(region=region, hand=hand, context={"jin": "7z"}).waits
    assert max(wait.self_draw.total_fan for wait in found) == drawn
    assert max(wait.discard.total_fan for wait in found) == discarded
