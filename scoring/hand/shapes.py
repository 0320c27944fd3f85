"""The shapes of a complete hand, and every way to split natural tiles into each."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import permutations

from ..text import Text
from .groups import PAIRS, SEQUENCES, TRIPLETS, Form, Group, Groups
from .tiles import FIRST_HONOR, HONORS, ORPHANS, Tile, Tiles, rank_of, without

FULL_HAND = 14
# Memos are bounded, because new hands never stop coming. At this size they are soon full.
MEMO_SIZE = 2048

# 147, 258 and 369, each in a suit of its own.
KNITS = [
    tuple(Group(tuple(range(9 * suit + low, 9 * suit + 9, 3)), "knitted") for suit, low in lows)
    for lows in (list(enumerate(order)) for order in permutations(range(3)))
]
KNIT_TILES = [frozenset(tile for group in knit for tile in group.tiles) for knit in KNITS]


def by_suit(tiles: Tiles) -> tuple[Tiles, Tiles, Tiles, Tiles]:
    p, s, z = bisect_left(tiles, 9), bisect_left(tiles, 18), bisect_left(tiles, FIRST_HONOR)
    return tiles[:p], tiles[p:s], tiles[s:z], tiles[z:]


def _split_standard(tiles: Tiles) -> list[Groups]:
    """Sets, with a pair if the count leaves two over."""
    if len(tiles) % 3 != 2:
        return _split_sets(list(tiles), ()) if len(tiles) % 3 == 0 else []
    splits = []
    # Every set adds up to a multiple of three, so the sum of the tiles narrows down the pair.
    total = sum(tiles)
    previous = tried = None
    for place, tile in enumerate(tiles):
        if tile == previous and tile != tried and (total + tile) % 3 == 0:
            splits += _split_sets([*tiles[: place - 1], *tiles[place + 1 :]], (PAIRS[tile],))
            tried = tile
        previous = tile
    return splits


def _split_sets(left: list[Tile], groups: Groups) -> list[Groups]:
    """Use up the lowest tile, again and again. Only three alike leave a choice."""
    splits = []
    while left:
        low = left[0]
        in_a_row = low in SEQUENCES and low + 1 in left and low + 2 in left
        if left[2] == low:
            if in_a_row and (rest := without(tuple(left), SEQUENCES[low].tiles * 3)) is not None:
                splits += _split_sets(list(rest), groups + (SEQUENCES[low],) * 3)
            groups += (TRIPLETS[low],)
            del left[:3]
        elif in_a_row:
            groups += (SEQUENCES[low],)
            del left[0]
            left.remove(low + 1)
            left.remove(low + 2)
        else:
            return splits
    return [groups, *splits]


@lru_cache(MEMO_SIZE)
def _suit_completions(tiles: Tiles) -> Tiles:
    if not tiles:
        return ()
    near = {*tiles}
    if tiles[0] < FIRST_HONOR:
        near |= {tile + 1 for tile in tiles if rank_of(tile) < 9}
        near |= {tile - 1 for tile in tiles if rank_of(tile) > 1}
    if len(tiles) % 3 == 2:
        total = sum(tiles)
        near = {tile for tile in near if (total + tile) % 3 == 0}
    return tuple([tile for tile in sorted(near) if _split_standard(tuple(sorted((*tiles, tile))))])


def standard_completions(tiles: Tiles) -> list[Tile]:
    """The tiles, fifth copies included, that would make these into sets and a pair."""
    open_suits = [suit for suit in by_suit(tiles) if len(suit) % 3 or not _split_standard(suit)]
    if len(open_suits) == 1:
        return list(_suit_completions(open_suits[0]))
    if len(open_suits) != 2 or len(open_suits[0]) % 3 != 2:
        return []
    # Both suits are two over: one holds the pair, and the other takes the tile.
    first, second = open_suits
    return [
        *(_suit_completions(first) if _split_standard(second) else ()),
        *(_suit_completions(second) if _split_standard(first) else ()),
    ]


def _split_seven_pairs(tiles: Tiles) -> list[Groups]:
    if len(tiles) != FULL_HAND or tiles[::2] != tiles[1::2]:
        return []
    return [tuple(PAIRS[tile] for tile in tiles[::2])]


def _split_thirteen_orphans(tiles: Tiles) -> list[Groups]:
    if len(tiles) != FULL_HAND or not ORPHANS.issuperset(tiles) or len(set(tiles)) != len(ORPHANS):
        return []
    pair = max(tiles, key=tiles.count)
    return [(Group(tuple(sorted(ORPHANS - {pair})), "singles"), PAIRS[pair])]


def _split_knitted_straight(tiles: Tiles) -> list[Groups]:
    kinds = set(tiles)
    if tiles[0] > 2 or not any(map(kinds.issuperset, KNIT_TILES)):  # it starts with 1, 2 or 3万
        return []
    return [
        knit + rest
        for knit, knitted in zip(KNITS, KNIT_TILES, strict=True)
        if knitted <= kinds
        for rest in _split_standard(without(tiles, tuple(knitted)) or ())
    ]


def _split_honors_and_knitted(tiles: Tiles) -> list[Groups]:
    kinds = set(tiles)
    if len(kinds) != FULL_HAND or not any(map((kinds - HONORS).issubset, KNIT_TILES)):
        return []
    *suits, honors = by_suit(tiles)
    return [(*(Group(suit, "knitted") for suit in suits), Group(honors, "singles"))]


def pair_completion(tiles: Tiles) -> list[Tile]:
    """The tile, if there is one, that would make these into seven pairs."""
    odd = [tile for tile in set(tiles) if tiles.count(tile) % 2]
    return odd if len(odd) == 1 and len(tiles) == FULL_HAND - 1 else []


# Every way to split sorted, concealed, natural tiles into each shape.
SPLITTERS: dict[Form, Callable[[Tiles], Sequence[Groups]]] = {
    "standard": _split_standard,
    "seven_pairs": _split_seven_pairs,
    "thirteen_orphans": _split_thirteen_orphans,
    "knitted_straight": _split_knitted_straight,
    "honors_and_knitted": _split_honors_and_knitted,
}
SHAPE_NAMES: dict[str, Text] = {
    "standard": Text("sets and a pair", "面子加一对将"),
    "seven_pairs": Text("seven pairs", "七对"),
    "thirteen_orphans": Text("thirteen orphans", "十三幺"),
    "knitted_straight": Text("a knitted straight", "组合龙"),
    "honors_and_knitted": Text("honours and knitted tiles", "全不靠"),
}
