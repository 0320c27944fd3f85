"""How many wild tiles may still read as each tile, where a table forbids a fifth copy.

docs/wild-search.md shows the encoding.
"""

from functools import lru_cache
from typing import TypeAlias

from .tiles import COPIES, FIRST_FLOWER, Tile, Tiles

SpareCopies: TypeAlias = int  # four bits a tile, with that many of them set
UNLIMITED: SpareCopies = -1

_FIRST_OF_EACH = sum(1 << 4 * tile for tile in range(FIRST_FLOWER))
# The bits that can matter to a suit whose lowest natural tile is this one.
WITHIN_REACH = [
    sum(1 << 4 * tile for tile in range(max(low - 2, low // 9 * 9), low // 9 * 9 + 9))
    & _FIRST_OF_EACH
    for low in range(FIRST_FLOWER)
]


@lru_cache(64)
def within_four(naturals: Tiles) -> SpareCopies:
    return taken(15 * _FIRST_OF_EACH, naturals) or 0


def taken(copies: SpareCopies, faces: Tiles) -> SpareCopies | None:
    if copies != UNLIMITED:
        for tile in faces:
            left = copies >> 4 * tile & 15
            if not left:
                return None
            copies ^= (left + 1) // 2 << 4 * tile
    return copies


def usable_by(copies: SpareCopies, wilds: int, tiles: int = _FIRST_OF_EACH) -> SpareCopies:
    """The copies that so many wild tiles could use up. Without the rest, memos are shared."""
    usable = tiles * ((1 << min(wilds, COPIES)) - 1)
    if wilds > COPIES:
        return copies if copies == UNLIMITED else copies & usable
    return UNLIMITED if copies & usable == usable else copies & usable


def fewer_than(copies: SpareCopies, tile: Tile, count: int) -> SpareCopies:
    """The same, with fewer than this many copies of one tile to spare."""
    return copies & ~((15 << count - 1 & 15) << 4 * tile)
