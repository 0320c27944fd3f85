"""What one suit's tiles are missing from any number of blocks: sets and a pair, pairs or singles.

A *target* is some blocks, as read, that could be had. Its *size* is its number of tiles.
"""

from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

SUIT = 9
Blocks: TypeAlias = Literal["sets", "pairs", "singles"]


class Stock(NamedTuple):
    """What targets are built of. `natural`, `most` and `may_pair` go by tile."""

    blocks: Blocks
    sizes: bytes  # the numbers of tiles that whole blocks come to, ascending
    natural: bytes  # the copies that can be had as themselves
    most: bytes  # the copies that a target may hold, of which the rest are wild
    wilds: int  # the wild tiles that can be had in all
    may_pair: bytes  # 1 where the pair beside sets may be of this tile
    sequences: bool  # whether a set may be one


# Targets are told apart by size, and by how many of their tiles are *forced* to be wild. The key
# `size * PER_SIZE + forced` holds both, so the keys of two suits add up to that of their join.
PER_SIZE = 64
# Of the nearest targets: how many tiles they are missing, and a bit for each natural one they want.
Gap: TypeAlias = tuple[int, int]

# Many targets are followed at once, as the bits of one number. It has a row for each size, and in
# the row a cell for each count of missing tiles. A cell's first bit says that there is such a
# target, and the others which tiles are wanted. So adding a block to all of them is one shift.
_LARGEST = 17
_CELL = 1 + SUIT
_ONE_CELL = (1 << _CELL) - 1
_ROW = _CELL * (_LARGEST + 1)
_FIRST_BITS = ((1 << _ROW * (_LARGEST + 1)) - 1) // _ONE_CELL

# Targets are followed together while they force as many wild tiles and have as many sequences
# under way: 0 to 2 begun two tiles back, and 0 to 2 begun one back. (Three alike are three
# triplets.) A state is the place of these three numbers in their product, forced tiles first.
_BEGUN = range(3)
_UNDER_WAY = list(product(_BEGUN, _BEGUN))
_WAYS = len(_UNDER_WAY)


@lru_cache(2048)
def suit_gaps(stock: Stock, held: bytes, idle_blocks: bool) -> dict[int, Gap]:
    """Walk along a suit, or the honours, trying each use of each tile.

    An *idle* block adds no tile in hand to its target. Without `idle_blocks` most are left out,
    and an imaginary eighth honour, of which there are always enough, stands for them.
    """
    honors = len(held) < SUIT
    whole_blocks = _rows(stock.sizes)
    too_many_forced = _WAYS * (stock.wilds + 1)
    reached = {0: 1}
    for tile, (copies, natural, most) in enumerate(
        zip(held, stock.natural, stock.most, strict=True)
    ):
        may_begin = 0
        if stock.sequences and not honors and tile + 2 < SUIT:
            may_begin = _BEGUN[-1] if idle_blocks else max(held[tile : tile + 3])
        alike = stock.sizes if stock.may_pair[tile] else _without_a_pair(stock.sizes)
        steps = _steps(alike, stock.sizes[-1], may_begin, copies, natural, most, idle_blocks)
        before, reached = reached, {}
        for state, targets in before.items():
            if whole := targets & whole_blocks:
                wanting = whole | (whole & _FIRST_BITS) << 1 + tile
                for move, shift, wants in steps[state % _WAYS]:
                    if (after := state + move) >= too_many_forced:
                        break
                    reached[after] = reached.get(after, 0) | (wanting if wants else whole) << shift
    if honors and not idle_blocks:
        for state, targets in reached.items():
            wanting = (targets & whole_blocks & _FIRST_BITS) << 1 + len(held)
            for size in stock.sizes[1:]:
                reached[state] |= wanting << size * (_ROW + _CELL)
    return _gaps({state // _WAYS: targets & whole_blocks for state, targets in reached.items()})


def _gaps(targets_by_forced: dict[int, int]) -> dict[int, Gap]:
    """Read each row's first cell that is set, unless one that forces fewer has said the same."""
    gaps = {}
    all_targets = 0
    for forced, more_targets in sorted(targets_by_forced.items()):
        known, all_targets = all_targets, all_targets | more_targets
        left = all_targets
        while left:
            size = (left.bit_length() - 1) // _ROW
            row = left >> size * _ROW
            left ^= row << size * _ROW
            missing = ((row & -row).bit_length() - 1) // _CELL
            cell = row >> missing * _CELL & _ONE_CELL
            if cell != known >> size * _ROW + missing * _CELL & _ONE_CELL:
                gaps[size * PER_SIZE + forced] = missing, cell >> 1
    return gaps


@lru_cache(32)
def _without_a_pair(sizes: bytes) -> bytes:
    return bytes(size for size in sizes if size % 3 == 0)


@lru_cache(32)
def _rows(sizes: bytes) -> int:
    return sum(((1 << _ROW) - 1) << size * _ROW for size in sizes)


# One use of a tile: what it adds to the state, how it shifts targets, and whether it wants a copy.
_Step: TypeAlias = tuple[int, int, bool]


@lru_cache(512)
def _steps(
    sizes: bytes,
    largest: int,
    may_begin: int,
    held: int,
    natural: int,
    most: int,
    idle_blocks: bool,
) -> list[list[_Step]]:
    """For each of `_UNDER_WAY`, the uses of a tile, with those that force fewest first."""
    uses = sorted(product(_BEGUN[: may_begin + 1], sizes), key=sum)
    steps: list[list[_Step]] = [[] for _ in _UNDER_WAY]
    for way, (older, newer) in enumerate(_UNDER_WAY):
        for begun, alike in uses:
            sequences = older + newer + begun
            copies = sequences + alike
            if copies > most:
                break
            idle = alike > 0 and copies - (alike % 3 or 3) >= held
            if 3 * sequences + alike <= largest and (idle_blocks or not idle):
                move = _WAYS * max(0, copies - natural) + _UNDER_WAY.index((newer, begun)) - way
                shift = _ROW * (3 * begun + alike) + _CELL * max(0, copies - held)
                steps[way].append((move, shift, held < min(copies, natural)))
    return steps
