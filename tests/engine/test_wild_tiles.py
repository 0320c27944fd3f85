"""The wild search keeps few readings. Brute force tries every face for every 金, and must agree."""

from collections import Counter
from itertools import combinations_with_replacement

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from scoring import score
from scoring.hand.notation import read_tiles, write_tiles
from scoring.hand.tiles import (
    CODES,
    HONORS,
    ORPHANS,
    PLAYING_TILES,
    SUITED,
    SUITS,
    WINDS,
    rank_of,
    ranked,
    suit_of,
)
from tests.catalogues import fan_values
from tests.deals import RANDOMS
from tests.hands import scored, worth
from tools.random_hands import plain_layout, rare_layout

JIN = 13
DRAWN = {"seat": "south", "win_type": "self_draw", "jin": CODES[JIN]}
PALETTES = [PLAYING_TILES, SUITS["m"], SUITS["s"] | HONORS, WINDS | {0, 1, 2}]


def splits(tiles, pair=None):
    """Every (triplets, pair) of sorted tiles, found the slow and obvious way."""
    if not tiles:
        yield (), pair
        return
    low = tiles[0]
    if tiles[:3] == [low] * 3:
        yield from (((low, *triplets), last) for triplets, last in splits(tiles[3:], pair))
    if pair is None and tiles[:2] == [low] * 2:
        yield from splits(tiles[2:], low)
    if low not in HONORS and rank_of(low) <= 7 and low + 1 in tiles and low + 2 in tiles:
        rest = tiles[1:]
        rest.remove(low + 1)
        rest.remove(low + 2)
        yield from splits(rest, pair)


def every_face(tiles):
    naturals = [tile for tile in tiles if tile != JIN]
    for faces in combinations_with_replacement(sorted(PLAYING_TILES), tiles.count(JIN)):
        yield sorted([*naturals, *faces])


def quanzhou_patterns(tiles):
    flush = ["清一色"] if suit_of(tiles[0]) == suit_of(tiles[-1]) < 3 else []
    if tiles[::2] == tiles[1::2]:
        yield [*flush, "七对"]
    if set(tiles) == ORPHANS:
        yield ["十三幺"]
    for triplets, pair in splits(tiles):
        missing = WINDS - set(triplets)
        yield flush + ["大四喜"] * (not missing) + ["小四喜"] * (missing == {pair})


def hand_with_jin(rng, wilds, sets):
    palette = rng.choice(PALETTES)
    layout = plain_layout(rng, palette, sets)
    tiles = [tile for group in layout.sets for tile in group] + layout.loose
    if sets == 4 and rng.random() < 0.3:
        tiles = rng.choice([rng.choices(sorted(palette), k=7) * 2, [*sorted(ORPHANS), 0]])
    rng.shuffle(tiles)
    tiles[:wilds] = [JIN] * wilds
    if rng.random() < 0.3:
        tiles[-1] = rng.choice(sorted(palette))
    assume(tiles.count(JIN) == wilds and max(Counter(tiles).values()) <= 4)
    return tiles, {"hand": write_tiles(tiles), "winning_tile": CODES[rng.choice(tiles)]}


def check_quanzhou(rng, wilds):
    tiles, hand = hand_with_jin(rng, wilds, sets=4)
    values = {
        name: rng.randint(1, 20)
        for name in ("平胡", "七对", "清一色", "小四喜", "大四喜", "十三幺")
    }
    worths = [
        sum(values[name] for name in patterns or ["平胡"])
        for read in every_face(tiles)
        for patterns in quanzhou_patterns(read)
    ]
    rules = {"fan_values": values | {"自摸": 0, "门清": 0}}
    answer = score(region="quanzhou", context=DRAWN, rules=rules, **hand)
    assert answer.total_fan == max(worths, default=0)


@settings(max_examples=80)
@given(RANDOMS, st.integers(1, 2))
def test_quanzhou_with_one_or_two(rng, wilds):
    check_quanzhou(rng, wilds)


@pytest.mark.slow
@settings(max_examples=12)
@given(RANDOMS, st.integers(3, 4))
def test_quanzhou_with_three_or_four(rng, wilds):
    check_quanzhou(rng, wilds)


@settings(max_examples=40)
@given(RANDOMS, st.integers(1, 3))
def test_youjin(rng, wilds):
    tiles, hand = hand_with_jin(rng, wilds, sets=5)
    worths = [
        wilds
        + sum(1 + (tile in HONORS) for tile in set(triplets) - {JIN} if tiles.count(tile) >= 3)
        for read in every_face(tiles)
        for triplets, _ in splits(read)
    ]
    answer = score(region="quanzhou_youjin", context=DRAWN, **hand)
    assert answer.total_fan == max(worths, default=0)


# Where wild tiles may not make a fifth copy, a hand is worth what its best real twin is.
LIMITED = {
    "hongzhong": ("7777z", SUITED, {"无红中": 0}, {}),
    "guangdong": ("5678f", PLAYING_TILES, {"四鬼和": 0}, {"min_fan": 0, "min_share": 0}),
}


def twins(naturals, wilds, faces):
    """Each complete hand that the wild tiles could stand in for, and the faces that they take."""
    for taken in combinations_with_replacement(sorted(faces), wilds):
        tiles = sorted([*naturals, *taken])
        is_complete = tiles[::2] == tiles[1::2] or set(tiles) == ORPHANS or any(splits(tiles))
        if is_complete and max(Counter(tiles).values()) <= 4:
            yield tiles, taken


def check_limited(rng, region, wilds):
    wild_tiles, faces, off, rules = LIMITED[region]
    crowded = SUITS["p"] & ranked(1, 2, 3, 4)
    layout = rng.choice([rare_layout(rng), plain_layout(rng, crowded)])
    tiles = [tile for group in layout.sets for tile in group] + layout.loose
    naturals = rng.sample(tiles, 14 - wilds)
    assume(faces.issuperset(naturals) and max(Counter(naturals).values()) <= 4)
    hand = [*naturals, *read_tiles(wild_tiles)[:wilds]]
    last = rng.choice(hand)
    values = {name: rng.randint(1, 20) for name in fan_values(region)} | off

    def drawn(tiles, tile):
        return score(
            region=region,
            hand=write_tiles(tiles),
            winning_tile=CODES[tile],
            context={"seat": "south", "win_type": "self_draw"},
            rules=rules | {"fan_values": values},
        )

    worths = [
        twin.total_fan
        for tiles, taken in twins(naturals, wilds, faces)
        for tile in ({last} if last in naturals else set(taken))
        if (twin := drawn(tiles, tile)).valid
    ]
    answer = drawn(hand, last)
    assert (answer.total_fan if answer.valid else None) == max(worths, default=None)


@pytest.mark.parametrize("region", LIMITED)
@settings(max_examples=40)
@given(rng=RANDOMS, wilds=st.integers(1, 2))
def test_four_of_a_kind_at_most_with_one_or_two(region, rng, wilds):
    check_limited(rng, region, wilds)


@pytest.mark.slow
@pytest.mark.parametrize("region", LIMITED)
@settings(max_examples=25)
@given(rng=RANDOMS, wilds=st.integers(3, 4))
def test_four_of_a_kind_at_most_with_three_or_four(region, rng, wilds):
    check_limited(rng, region, wilds)


WITH_RED = {"format": 1, "extends": "sichuan", "wild_tiles": "中"}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("111m23m456789p5p7z +5p", "根1"),
        ("123m567m999p78p5p7z +5p", "根1"),
        ("123m567m999p67p5p7z +5p", ""),
        ("111m23m999p78p5p77z +5p", "根1×2"),
    ],
)
def test_a_wild_tile_is_read_so_as_to_make_four_alike(line, expected):
    assert worth(scored(WITH_RED, line)) == expected


@pytest.mark.parametrize(("meld", "expected"), [("888s", "金1×2 四归一7"), ("789s", "金1×2")])
def test_a_spare_wild_tile_pairs_up_as_a_melds_tile(meld, expected):
    region = {"format": 1, "extends": "游金", "fans": [{"pattern": "四归一", "value": 7}]}
    line = f"123m456m789p234s7z [{meld}] +7z; self_draw jin=7z special=you_jin"
    assert worth(scored(region, line)) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("3m234p5s77z [456m] [789m] +5s", "一条龙1"),
        ("3m234p5s77z [456m] [678m] +5s", ""),
    ],
)
def test_wild_tiles_finish_a_straight_that_melds_begin(line, expected):
    with_chi = {"meld_types": ["chi"], "win_types": ["discard"], "bird_effect": "none"}
    assert worth(scored("红中", line, rules=with_chi)) == expected


@pytest.mark.parametrize(
    ("region", "line", "name"),
    [
        ("泉州", "123m456p23478s99s +7z jin=7z", "金"),
        ("广东", "123m456p23478s99s +5f", "鬼"),
        (WITH_RED, "123m456p23478p99m +7z", "百搭"),
    ],
)
def test_a_wild_tile_goes_by_its_tables_name(region, line, name):
    assert name in scored(region, line).to_dict("zh")["reason"]["detail"]


@pytest.mark.parametrize(
    ("line", "fan"),
    [
        ("234m99p56f [555z] [777z] +7f", "大三元"),
        ("234m567p5f [555z] [777z] +6f", "小三元"),
    ],
)
def test_wild_tiles_finish_what_the_melds_began(line, fan):
    assert fan in worth(scored("广东", f"{line} self_draw"))


@pytest.mark.parametrize("hand", ["19m19p19s1234567z", "119m19p19s123456z"])
def test_thirteen_orphans_with_a_wild_tile_in_or_out_of_the_pair(hand):
    answer = scored("泉州", f"{hand} +5m self_draw jin=5m")
    groups = answer.decomposition.groups
    assert answer.decomposition.form == "thirteen_orphans"
    assert sorted(t for group in groups for t in group.tiles) == sorted(
        CODES[tile] for tile in read_tiles(f"{hand}5m")
    )


@pytest.mark.parametrize(
    ("hand", "fans"),
    [
        ("1134566667799s +5f", "不成形1 混一色8"),
        ("1134566667799s +9s", "不成形1"),
        ("11345666s1479p5f +9s", "不成形1 三门齐2"),
        ("11345666s147p56f +9s", "不成形1 三门齐2"),
        ("11345666s1p156z5f +9s", "不成形1 三门齐2 五门齐4"),
        ("11345666s1479p5f +1z", "不成形1 三门齐2"),
        ("11345666s147p56f +1z", "不成形1 三门齐2 五门齐4"),
    ],
)
def test_a_wild_tile_adds_what_a_fan_needs_to_a_win_without_a_shape(hand, fans):
    table = {"format": 1, "tiles": "all", "share": "fan", "wild_tiles": "梅兰"}
    table["fans"] = [
        {"pattern": "不成形", "value": 1, "any_shape": True},
        {"pattern": "混一色", "value": 8},
        {"pattern": "三门齐", "value": 2},
        {"pattern": "五门齐", "value": 4},
    ]
    assert worth(scored(table, f"{hand} self_draw")) == fans
