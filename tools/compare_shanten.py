"""Compare shanten with `mahjong`'s and PyMahjongGB's: python -m tools.compare_shanten [HANDS].

Each form is compared alone, with its useful tiles. A difference is explained only where our own
answer, asked again under the other library's rule, becomes theirs.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

import MahjongGB
from mahjong.shanten import Shanten

from scoring.hand.groups import SEQUENCES, Form
from scoring.hand.notation import tile_set, write_tiles
from scoring.hand.shanten import Goal, useful
from scoring.hand.tiles import COPIES, FIRST_FLOWER, HONORS, ORPHANS, PLAYING_TILES, SUITS, Tiles

Answer = tuple[int | None, Tiles]
UNEXPLAINED = "UNEXPLAINED"

_BOTZONE = [
    *(f"{suit}{number}" for suit in "WBT" for number in range(1, 10)),
    *("F1", "F2", "F3", "F4", "J3", "J2", "J1"),
]
# Narrow walls, from which near hands and four alike come often.
_WALLS = [
    *[PLAYING_TILES] * 3,
    SUITS["m"],
    SUITS["p"] | HONORS,
    ORPHANS,
    tile_set("123m789p11z"),
    tile_set("147m258p369s1234567z"),
    tile_set("258m1234567p369s"),
]


class Hand(NamedTuple):
    concealed: Tiles
    melded: Tiles


def random_hand(rng: Random) -> Hand:
    """One tile short, and with melds one time in three."""
    kinds = sorted(rng.choice(_WALLS))
    wall = Counter(kinds * COPIES)
    melded: Tiles = ()
    for _ in range(rng.choice([0] * 8 + [1, 1, 2, 3])):
        tile = rng.choice(kinds)
        meld = SEQUENCES[tile].tiles if tile in SEQUENCES and rng.random() < 0.6 else (tile,) * 3
        if Counter(meld) <= wall:
            wall -= Counter(meld)
            melded += meld
    return Hand(tuple(sorted(rng.sample(list(wall.elements()), 13 - len(melded)))), melded)


def ours(form: Form, hand: Hand, copies: int = COPIES) -> Answer:
    supply = (copies,) * FIRST_FLOWER + (0,) * 8
    goal = Goal(4, frozenset({form}), supply, frozenset(), frozenset(), True, (PLAYING_TILES,))
    return useful(goal, *hand)


def by_mahjong(calculate: Callable[[list[int]], int], tiles: Tiles) -> Answer:
    def shanten(tiles: Tiles) -> int:
        return calculate([tiles.count(tile) for tile in range(FIRST_FLOWER)])

    now = shanten(tiles)
    drawable = [tile for tile in range(FIRST_FLOWER) if tiles.count(tile) < COPIES]
    return now, tuple(tile for tile in drawable if shanten((*tiles, tile)) < now)


def by_gb(calculate: Callable[..., tuple[int, tuple[str, ...]]], tiles: Tiles) -> Answer:
    shanten, codes = calculate(tuple(_BOTZONE[tile] for tile in tiles))
    return shanten, tuple(sorted(map(_BOTZONE.index, codes)))


def their_answers(tiles: Tiles) -> Iterator[tuple[str, Form, Answer]]:
    yield "mahjong", "standard", by_mahjong(Shanten.calculate_shanten_for_regular_hand, tiles)
    yield "PyMahjongGB", "standard", by_gb(MahjongGB.RegularShanten, tiles)
    if len(tiles) >= 10:
        yield "PyMahjongGB", "knitted_straight", by_gb(MahjongGB.KnittedStraightShanten, tiles)
    if len(tiles) == 13:
        pairs = Shanten.calculate_shanten_for_chiitoitsu_hand
        orphans = Shanten.calculate_shanten_for_kokushi_hand
        yield "mahjong", "seven_pairs", by_mahjong(pairs, tiles)
        yield "mahjong", "thirteen_orphans", by_mahjong(orphans, tiles)
        yield "PyMahjongGB", "seven_pairs", by_gb(MahjongGB.SevenPairsShanten, tiles)
        yield "PyMahjongGB", "thirteen_orphans", by_gb(MahjongGB.ThirteenOrphansShanten, tiles)
        knitted = by_gb(MahjongGB.HonorsAndKnittedTilesShanten, tiles)
        yield "PyMahjongGB", "honors_and_knitted", knitted


def verdict(form: Form, hand: Hand, theirs: Answer) -> str:
    if theirs == ours(form, hand):
        return "the same"
    alone = hand._replace(melded=())
    if theirs == ours(form, alone):
        return "it is not told of the copies in melds"
    if theirs == ours(form, alone, copies=2 * COPIES):
        return "it counts on a fifth copy"
    if form == "seven_pairs" and theirs == ours(form, hand, copies=2):
        return "four alike are not two pairs to it"
    return UNEXPLAINED


def main(hands: int) -> int:
    rng = Random(0)
    verdicts: Counter[tuple[str, Form, str]] = Counter()
    for _ in range(hands):
        hand = random_hand(rng)
        for library, form, theirs in their_answers(hand.concealed):
            found = verdict(form, hand, theirs)
            verdicts[library, form, found] += 1
            if found == UNEXPLAINED and verdicts[library, form, found] <= 5:
                print(f"{library}, {form}: {' melded '.join(map(write_tiles, hand))}")
                for who, (shanten, tiles) in {"ours": ours(form, hand), "theirs": theirs}.items():
                    print(f"  {who:6} {shanten} {write_tiles(tiles)}")
    for (library, form, found), count in sorted(verdicts.items()):
        print(f"{count:>9,}  {library:12} {form:19} {found}")
    unexplained = sum(count for (*_, found), count in verdicts.items() if found == UNEXPLAINED)
    print(f"{hands:,} hands, {unexplained} unexplained differences")
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000))
