"""Hints lead to hands that the table lets win."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from random import Random

import pytest

from scoring import hints, score, waits
from scoring.hand.notation import read_tiles
from scoring.hand.tiles import CODES


def table(*fans, **more):
    """A table with a pair of 2, 5 or 8, and these fans."""
    fans = [{"value": 1, **fan} for fan in fans]
    rules = {"pair_ranks": [2, 5, 8]}
    plain = {"format": 1, "name": "本桌", "tiles": ["suits", "honors"], "share": "doubling"}
    return {**plain, "fans": fans, "rules": rules, **more}


def useful(answer):
    return " ".join(each.tile for each in answer.useful)


@pytest.mark.parametrize(
    ("hand", "shanten"),
    [
        ("123456m456p78999s", 0),
        ("123456m456p78955s", -1),
        ("111444m777p33399s", -1),  # 碰碰胡
        ("111444m777p34599s", 1),
        ("12334556778999m", -1),  # 清一色
        ("113344m6677p1199s", -1),  # 七小对
        ("99s [123m][456m][456p][789s]", -1),  # 全求人
        ("22558m2558p25588s", -1),  # 将将胡
        ("22589m2558p25588s", 0),
        ("2558p2558s258m [123m]", 4),
    ],
)
def test_changsha_needs_its_pair_unless_a_fan_lifts_that(hand, shanten):
    assert hints(region="长沙", hand=hand).shanten == shanten


def test_the_only_five_is_kept():
    answer = hints(region="长沙", hand="123456m123789p59s")
    assert [(d.tile, d.shanten) for d in answer.discards if d.tile[1] == "s"] == [
        ("9s", 0),
        ("5s", 1),
    ]


def test_waits_still_list_a_tile_that_makes_a_wrong_pair():
    (wait,) = waits(region="长沙", hand="123456m123789p9s").waits
    assert (wait.tile, wait.self_draw.reason.code) == ("9s", "pair_not_allowed")


def test_a_fan_that_is_off_lifts_nothing():
    off = {"fan_values": {"清一色": 0}}
    assert hints(region="长沙", hand="11134567777999m", rules=off).shanten >= 0
    assert hints(region="长沙", hand="11123456778999m").shanten == -1


@pytest.mark.parametrize(("hand", "shanten"), [("1122334z5566z19m", 2), ("112233z456z77z梅9m", 1)])
def test_honours_without_a_shape_take_wild_tiles(hand, shanten):
    region = table({"pattern": "风一色", "any_shape": True}, wild_tiles="梅")
    assert hints(region=region, hand=hand).shanten == shanten


def test_a_fan_that_no_search_aims_at_counts_once_the_hand_is_ready():
    region = table({"pattern": "outside_hand", "any_pair": True})
    answer = hints(region=region, hand="123789m123p789s9s")
    assert (answer.shanten, useful(answer), answer.can_win) == (0, "9s", True)
    assert hints(region=region, hand="123678m123p789s9s").shanten == 1


def test_four_wild_tiles_are_waited_for_with_three_and_never_aimed_at():
    assert hints(region="广东", hand="147m258p369s1234z").shanten > 3
    answer = hints(region="广东", hand="147m258p369s1z567f")
    assert (answer.shanten, useful(answer)) == (0, "8f")
    assert hints(region="广东", hand="147m258p369s1z5678f").shanten == -1
    assert hints(region="广东", hand="1245m1278p59s1z567f").discards[0].tile in ("5s", "9s", "1z")


def test_where_no_discard_can_win_the_answer_says_why():
    answer = hints(region="国标", hand="[123m][678p]34s999m11z9p")
    assert (answer.shanten, answer.reason.code) == (0, "below_min_fan")
    assert answer.discards[0].reason == answer.reason
    assert hints(region="国标", hand="[123m][456m]78m888p11z9p").reason is None


def test_a_discard_that_can_win_comes_first_even_with_no_tile_left():
    request = {"region": "长沙", "hand": "123456m123789p59s", "seen": "555s"}
    assert [discard.tile for discard in waits(**request).discards] == ["9s", "5s"]


KINDS = "1235m58p"
TABLES = {
    "长沙": "长沙",
    "two suits": table({"pattern": "缺一门", "any_pair": True}),
    "no shape": table({"pattern": "below_five", "any_shape": True}),
    "self-draw": table({"pattern": "碰碰胡", "with": ["自摸"], "any_pair": True}),
}


@pytest.mark.parametrize(
    "melds", ["[222s][555s][888s]", "[999m][777m][678m]", "[111s][333s][444s]"]
)
@pytest.mark.parametrize("name", TABLES)
def test_hints_agree_with_the_wins_that_score_allows(name, melds):
    """With few kinds of tile and three melds, every hand can be put to `score`."""
    kinds = set(read_tiles(KINDS))
    kept = kinds | set(read_tiles(melds.replace("[", "").replace("]", "")))
    rules = {"removed_tiles": [CODES[tile] for tile in range(27) if tile not in kept]}
    supply = Counter(dict.fromkeys(kept, 4)) - Counter(
        read_tiles(melds.replace("[", "").replace("]", ""))
    )
    if name != "长沙":
        rules["removed_tiles"] += CODES[27:34]

    def asked(tiles):
        return {"region": TABLES[name], "rules": rules, "hand": melds + written(tiles)}

    def wins(tiles):
        context = {"seat": "south", "win_type": "self_draw"}
        return score(**asked(tiles), winning_tile=CODES[tiles[0]], context=context).valid

    hands = [h for h in combinations_with_replacement(sorted(supply), 5) if Counter(h) <= supply]
    complete = [Counter(hand) for hand in hands if wins(hand)]

    @cache
    def away(tiles):
        return min((hand - Counter(tiles)).total() for hand in complete) - 1

    for hand in Random(0).sample(hands, 8):
        assert hints(**asked(hand)).shanten == away(hand), written(hand)
        short = hand[1:]
        nearer = [t for t in sorted(supply - Counter(short)) if away((*short, t)) < away(short)]
        answer = hints(**asked(short))
        assert (answer.shanten, useful(answer)) == (away(short), written(nearer)), written(short)


def written(tiles):
    return " ".join(CODES[tile] for tile in tiles)


@pytest.mark.parametrize(
    ("hand", "shanten", "tiles"),
    [
        ("[碰1z]2233z5566z44z", 0, "6m 1z 2z 3z 4z 5z 6z"),  # 风一色, but never with 中
        ("[碰2s]228m258p588s6m", 0, "2m 6m 8m 2p 5p 8p 2s 5s 8s"),  # 将一色, and 5万 is 皮
        ("[碰2s]258m258p588s6m", 1, "2m 6m 8m 2p 5p 8p 2s 5s 8s"),
        ("[碰2s]789p789s55s3m6m", 0, "1m 2m 3m 6m"),  # the wild tile may still read as 4万
    ],
)
def test_tiles_that_are_laid_out_are_of_no_use(hand, shanten, tiles):
    answer = hints(region="武汉", hand=hand, context={"turned_up": "5m"})
    assert (answer.shanten, useful(answer)) == (shanten, tiles)


def test_the_costliest_built_in_hand_is_not_refused():
    answer = hints(region="wuhan", hand="2334455667m8888m", context={"turned_up": "7m"})
    assert (answer.shanten, [each.tile for each in answer.discards[:2]]) == (2, ["6m", "7m"])
