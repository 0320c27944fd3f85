"""Room: how many wild tiles may still read as each tile, where a table limits that."""

from functools import lru_cache
from typing import TypeAlias

from .tiles import COPIES, FIRST_FLOWER, Tile, Tiles

Room: TypeAlias = int  # four bits a tile, with that many of them set
ANY_ROOM: Room = -1

_FIRST_OF_EACH = sum(1 << 4 * tile for tile in range(FIRST_FLOWER))
# The bits that can matter to a suit whose lowest natural tile is this one.
WITHIN_REACH = [
    sum(1 << 4 * tile for tile in range(max(low - 2, low // 9 * 9), low // 9 * 9 + 9))
    & _FIRST_OF_EACH
    for low in range(FIRST_FLOWER)
]


@lru_cache(64)
def room_within_four(naturals: Tiles) -> Room:
    return taken(15 * _FIRST_OF_EACH, naturals) or 0


def taken(room: Room, faces: Tiles) -> Room | None:
    if room != ANY_ROOM:
        for tile in faces:
            left = room >> 4 * tile & 15
            if not left:
                return None
            room ^= (left + 1) // 2 << 4 * tile
    return room


def felt(room: Room, wilds: int, tiles: int = _FIRST_OF_EACH) -> Room:
    """The part of the room that so many wild tiles could use up, which lets memos be shared."""
    usable = tiles * ((1 << min(wilds, COPIES)) - 1)
    if wilds > COPIES:
        return room if room == ANY_ROOM else room & usable
    return ANY_ROOM if room & usable == usable else room & usable


def room_below(room: Room, tile: Tile, count: int) -> Room:
    """The same, with room for fewer than this many of one tile."""
    return room & ~((15 << count - 1 & 15) << 4 * tile)
