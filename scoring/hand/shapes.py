"""The shapes of a complete hand, and every way to split natural tiles into each."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import permutations

from ..text import Text
from .groups import PAIRS, SEQUENCES, TRIPLETS, Form, Group, Groups
from .tiles import FIRST_FLOWER, FIRST_HONOR, HONORS, ORPHANS, Tile, Tiles, without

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
    """Sets and a pair."""
    if len(tiles) % 3 != 2:
        return []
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


def ranks(tiles: Tiles) -> int:
    """Tiles of one suit, as four bits of count for each rank."""
    return sum(map(_RANK_BITS.__getitem__, tiles))


_RANK_BITS = [1 << 4 * (tile % 9) for tile in range(FIRST_FLOWER)]
# The ranks that are 0, 1 and 2 over a multiple of three.
_THIRDS = [[(rank, _RANK_BITS[rank]) for rank in range(over, 9, 3)] for over in range(3)]


def _are_sets(held: int, in_rows: bool) -> bool:
    """Of `ranks`. What is left of the lowest after its triplets must lead sequences."""
    while held:
        lead = (held & 15) % 3
        held >>= 4
        if lead:
            if not in_rows or held & 15 < lead or held >> 4 & 15 < lead:
                return False
            held -= 17 * lead
    return True


@lru_cache(MEMO_SIZE)
def _suit_outlook(held: int, size: int, in_rows: bool) -> tuple[bool, tuple[int, ...]]:
    """Of a suit with one or two over: whether it is sets and a pair, and the ranks it waits on."""
    # Every set adds up to a multiple of three, so only a third of the ranks need be tried. As 16 is
    # one over such a multiple, a count adds as much in one place as in another.
    total = (held & 0x0F00F00F0) + 2 * (held & 0xF00F00F00)
    if size % 3 == 2:
        pairs = [2 * one for _, one in _THIRDS[-total % 3] if held & 14 * one]
        waits = [rank for rank, one in _THIRDS[-total % 3] if _are_sets(held + one, in_rows)]
        return any(_are_sets(held - pair, in_rows) for pair in pairs), tuple(waits)
    waits = [
        r for r, one in _THIRDS[total % 3] if held & 15 * one and _are_sets(held - one, in_rows)
    ]
    for one in _RANK_BITS[:9]:
        if held & 14 * one:
            waits += _suit_outlook(held - 2 * one, size - 2, in_rows)[1]
    return False, tuple(sorted(set(waits)))


def standard_completions(tiles: Tiles) -> list[Tile]:
    """The tiles, fifth copies included, that would make these into sets and a pair."""
    unfinished = []
    for suit in by_suit(tiles):
        if suit:
            one = suit[0] // 9 * 9
            if len(suit) % 3:
                unfinished.append((one, *_suit_outlook(ranks(suit), len(suit), one < FIRST_HONOR)))
            elif not _are_sets(ranks(suit), one < FIRST_HONOR):
                return []
    if len(unfinished) == 1:
        return [unfinished[0][0] + rank for rank in unfinished[0][2]]
    if len(unfinished) != 2:
        return []
    # Both suits are two over: one holds the pair, and the other takes the tile.
    return [
        one + rank
        for (one, _, waits), (_, paired, _) in permutations(unfinished)
        if paired
        for rank in waits
    ]


def _split_seven_pairs(tiles: Tiles) -> list[Groups]:
    if len(tiles) != FULL_HAND or tiles[::2] != tiles[1::2]:
        return []
    return [tuple(PAIRS[tile] for tile in tiles[::2])]


def _split_pairs_and_triplet(tiles: Tiles) -> list[Groups]:
    """Seven pairs and a triplet, for a game of five sets."""
    if len(tiles) != FULL_HAND + 3:
        return []
    return [
        (TRIPLETS[tile], *pairs)
        for tile in set(tiles)
        if tiles.count(tile) == 3
        for pairs in _split_seven_pairs(without(tiles, (tile,) * 3) or ())
    ]


def _split_thirteen_orphans(tiles: Tiles) -> list[Groups]:
    if len(tiles) != FULL_HAND or not ORPHANS.issuperset(tiles) or len(set(tiles)) != len(ORPHANS):
        return []
    pair = max(tiles, key=tiles.count)
    return [(Group(tuple(sorted(ORPHANS - {pair})), "singles"), PAIRS[pair])]


def _split_knitted_straight(tiles: Tiles) -> list[Groups]:
    # It starts with 1, 2 or 3万, and ends no sooner than 7条.
    if tiles[0] > 2 or tiles[-1] < FIRST_HONOR - 3:
        return []
    kinds = set(tiles)
    return [
        knit + rest
        for knit, knitted in zip(KNITS, KNIT_TILES, strict=True)
        if knitted <= kinds
        for rest in _split_standard(without(tiles, tuple(knitted)) or ())
    ]


def _split_honors_and_knitted(tiles: Tiles) -> list[Groups]:
    if len(tiles) != FULL_HAND or tiles[-5] < FIRST_HONOR:  # a knit has only nine tiles
        return []
    kinds = set(tiles)
    if len(kinds) != FULL_HAND or not any(map((kinds - HONORS).issubset, KNIT_TILES)):
        return []
    *suits, honors = by_suit(tiles)
    return [(*(Group(suit, "knitted") for suit in suits), Group(honors, "singles"))]


def pair_completion(tiles: Tiles) -> list[Tile]:
    """The tile, if there is one, that would make these into seven pairs."""
    kinds = set(tiles)
    if len(tiles) != FULL_HAND - 1 or 2 * len(kinds) > FULL_HAND:
        return []
    odd = [tile for tile in kinds if tiles.count(tile) % 2]
    return odd if len(odd) == 1 else []


# Every way to split sorted, concealed, natural tiles into each shape.
SPLITTERS: dict[Form, Callable[[Tiles], Sequence[Groups]]] = {
    "standard": _split_standard,
    "seven_pairs": _split_seven_pairs,
    "thirteen_orphans": _split_thirteen_orphans,
    "knitted_straight": _split_knitted_straight,
    "honors_and_knitted": _split_honors_and_knitted,
    "pairs_and_triplet": _split_pairs_and_triplet,
}
SHAPE_NAMES: dict[str, Text] = {
    "standard": Text("sets and a pair", "面子加一对将"),
    "seven_pairs": Text("seven pairs", "七对"),
    "thirteen_orphans": Text("thirteen orphans", "十三幺"),
    "knitted_straight": Text("a knitted straight", "组合龙"),
    "honors_and_knitted": Text("honours and knitted tiles", "全不靠"),
    "pairs_and_triplet": Text("seven pairs and a triplet", "呖咕呖咕"),
}
# How many sets a game must have for each special shape to have the right number of tiles.
SETS_FOR = dict.fromkeys(SHAPE_NAMES.keys() - {"standard"}, 4) | {"pairs_and_triplet": 5}
