import pytest

from scoring import waits
from tests.hands import by_kind, listed, points, refusal, scored, settled, totals, win

REGION = "changsha"
XIAO_HU = "123234m2345p789s +2p"
WRONG_PAIR = "123234m1345p789s +1p"
GANG = "123m2345p789s [an_gang 9m] +2p"


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        (XIAO_HU, {}, ""),
        (WRONG_PAIR, {}, "pair_not_allowed"),
        (WRONG_PAIR, {"pair_ranks": []}, ""),
        # These win with any pair, and add to each other.
        ("9s [111m] [333p] [777s] [an_gang 1s] +9s", {}, "碰碰胡1 全求人1"),
        ("1234567893334m +4m", {}, "清一色1"),
        ("1234567893334m +4m", {"fan_values": {"清一色": 0}}, "pair_not_allowed"),
        ("1111m4466p7799s1s +1s", {}, "豪华七小对2"),
        ("1111m4444p7799s1s +1s", {}, "豪华七小对3"),
        ("1111m4444p7777s1s +1s", {}, "豪华七小对4"),
        ("222m555p88s22p [555s] +8s", {}, "碰碰胡1 将将胡1"),
        ("2255m2288p5588s8m +8m", {}, "七小对1 将将胡1"),
        ("2s [222m] [555m] [888p] [555s] +8s", {}, "将将胡1"),
        ("2258m258p258s [123s] +8s", {}, "incomplete_hand"),
        ("225588m2258p258s +8s", {"fan_values": {"将将胡": 0}}, "incomplete_hand"),
        # These only add to a hand that wins already.
        (f"{WRONG_PAIR} last_tile", {}, "pair_not_allowed"),
        (f"{WRONG_PAIR} first_turn", {}, "pair_not_allowed"),
        (f"{XIAO_HU} first_turn self_draw", {}, "地胡1"),
        ("225588m2258p258s +8s last_tile after_gang", {}, "将将胡1 海底1 杠上炮1"),
        (f"{GANG} self_draw after_gang special=shuang_gang_hua", {}, "杠上开花2"),
        (f"{GANG} self_draw special=shuang_gang_hua", {}, "special_not_met"),
        (
            "2258m2258p58s [an_gang 2s] +8s self_draw after_gang special=shuang_gang_hua",
            {},
            "将将胡1 杠上开花2",
        ),
        (
            "123m1345p789s [an_gang 9m] +1p self_draw after_gang special=shuang_gang_hua",
            {},
            "pair_not_allowed",
        ),
    ],
)
def test_fans(line, rules, expected):
    assert points(scored(REGION, line, rules=rules)) == listed(expected)


def test_a_win_without_a_shape_shows_its_melds_and_the_rest():
    shape = scored(REGION, "2258m258p258s [555s] +8s").decomposition
    assert (shape.form, shape.wait) == ("any", None)
    assert sorted(group.type for group in shape.groups) == ["singles", "triplet"]


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        (f"{XIAO_HU} self_draw", {}, [-2, 4, -1, -1]),
        (f"{XIAO_HU} self_draw birds=2s6s", {}, [-8, 16, -4, -4]),
        (f"{XIAO_HU} self_draw birds=3s4s", {}, [-2, 6, -2, -2]),
        (f"{XIAO_HU} discarder=west birds=1s7s", {}, [0, 2, -2, 0]),
        ("111m333p4499s [777s] +4s seat=east self_draw", {}, [21, -7, -7, -7]),
        ("1122334455667m +7m discarder=west", {}, [0, 12, -12, 0]),
        ("1122334455667m +7m discarder=west", {"max_fan": 1}, [0, 6, -6, 0]),
        ("123234m2355p789s +1p rob_gang", {}, [-7, 7, 0, 0]),
        (f"{XIAO_HU} self_draw", {"share_values": {"xiao_hu": 3}}, [-2, 8, -3, -3]),
        ("1122334455667m +7m", {"share_values": {"dealer_da_hu": 10}}, [-20, 20, 0, 0]),
        # After a 海底 the winning tile is both birds.
        (f"{XIAO_HU} self_draw last_tile", {}, [-28, 76, -24, -24]),
        ("123234m2355p789s +4p self_draw last_tile", {}, [-7, 37, -6, -24]),
    ],
)
def test_payments(line, rules, expected):
    answer = scored(REGION, line, rules=rules)
    assert totals(answer) == expected
    assert answer.next_dealer == answer.seat


def test_no_birds_are_turned_up_after_the_last_tile():
    refused = refusal(scored, REGION, f"{XIAO_HU} last_tile birds=1s")
    assert refused == "birds_not_in_play /context/birds"


def test_the_same_birds_serve_several_winners_and_the_discarder_deals():
    players = {"south": "123234m2345p789s", "west": "456678m13p22345s"}
    answer = settled(REGION, players, win("south west", "2p", "north", birds="6s8s"))
    assert (totals(answer), answer.next_dealer) == ([0, 4, 2, -6], "north")


@pytest.mark.parametrize(
    ("west", "rules", "expected"),
    [
        ({"opening_wins": ["四喜"]}, {}, [-2, -1, 4, -1]),
        ({"opening_wins": ["六六顺", "三同"]}, {}, [-2, -1, 4, -1]),
        ({"opening_wins": ["六六顺", "三同"]}, {"each_opening_pays": True}, [-4, -2, 8, -2]),
        ({"opening_wins": ["板板胡"], "opening_dice": [3, 6]}, {}, [-4, -4, 10, -2]),
        ({"opening_wins": ["缺一色"], "opening_dice": [5]}, {}, [-4, -1, 6, -1]),
    ],
)
@pytest.mark.parametrize("drawn", [False, True])
def test_an_opening_win_is_paid_whatever_becomes_of_the_deal(west, rules, expected, drawn):
    answer = settled(REGION, {"west": west}, rules=rules, wall_exhausted=drawn)
    assert by_kind(answer) == {"opening": expected}
    assert answer.next_dealer == ("east" if drawn else None)


@pytest.mark.parametrize(
    ("west", "field"),
    [
        ({"opening_wins": ["七对"]}, "opening_wins"),
        ({"opening_wins": ["四喜", "四喜"]}, "opening_wins"),
        ({"opening_wins": ["四喜"], "opening_dice": [7]}, "opening_dice"),
        ({"opening_wins": ["四喜"], "opening_dice": [0]}, "opening_dice"),
        ({"opening_wins": ["四喜"], "opening_dice": [1, 2, 3]}, "opening_dice"),
        ({"opening_dice": [1]}, "opening_"),
    ],
)
def test_impossible_openings(west, field):
    assert f" /players/west/{field}" in refusal(settled, REGION, {"west": west})


def test_opening_dice_are_refused_where_no_birds_are_played():
    players = {"west": {"opening_wins": ["四喜"], "opening_dice": [3]}}
    refused = refusal(settled, REGION, players, rules={"bird_effect": "none"})
    assert refused == "conflicting_fields /players/west/opening_dice"


def test_a_hand_of_2s_5s_and_8s_waits_without_a_shape():
    answer = waits(region=REGION, hand="225588m2258p258s")
    assert "".join(wait.tile for wait in answer.waits) == "2m5m8m2p5p8p2s5s8s"
    assert not waits(region=REGION, hand="225588m2258p259s").ready


def test_and_so_does_one_whose_only_other_tile_is_discarded():
    answer = waits(region=REGION, hand="225588m2258p2589s")
    assert [discard.tile for discard in answer.discards] == ["9s"]
