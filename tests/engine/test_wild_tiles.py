"""The wild search keeps few readings. Brute force tries every face for every 金, and must agree."""

from collections import Counter
from itertools import combinations_with_replacement

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from scoring import score
from scoring.hand.notation import write_tiles
from scoring.hand.tiles import CODES, HONORS, ORPHANS, PLAYING_TILES, SUITS, WINDS, rank_of, suit_of
from tests.deals import RANDOMS
from tools.random_hands import plain_layout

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


@given(RANDOMS, st.integers(1, 2))
def test_quanzhou_with_one_or_two(rng, wilds):
    check_quanzhou(rng, wilds)


@settings(max_examples=12)
@given(RANDOMS, st.integers(3, 4))
def test_quanzhou_with_three_or_four(rng, wilds):
    check_quanzhou(rng, wilds)


@settings(max_examples=80)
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
