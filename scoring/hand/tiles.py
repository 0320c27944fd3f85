"""What a tile is: a number, ordered 万, 饼, 条, winds, dragons, flowers."""

from collections.abc import Iterator
from typing import TypeAlias

from ..text import Text

Tile: TypeAlias = int
Tiles: TypeAlias = tuple[Tile, ...]

COPIES = 4
FIRST_HONOR = 27
FIRST_FLOWER = 34

CODES = tuple(
    f"{number}{letter}"
    for letter, size in {"m": 9, "p": 9, "s": 9, "z": 7, "f": 8}.items()
    for number in range(1, size + 1)
)
CHINESE_NAMES = (
    *(number + suit for suit in "万饼条" for number in "一二三四五六七八九"),
    *("东风", "南风", "西风", "北风", "白板", "发财", "红中"),
    *"春夏秋冬梅兰竹菊",
)

SUITS = {letter: frozenset(range(9 * i, 9 * i + 9)) for i, letter in enumerate("mps")}
SUITED = frozenset(range(FIRST_HONOR))
WINDS = frozenset(range(FIRST_HONOR, FIRST_HONOR + 4))
DRAGONS = frozenset(range(FIRST_HONOR + 4, FIRST_FLOWER))
HONORS = WINDS | DRAGONS
PLAYING_TILES = SUITED | HONORS
SEASONS = frozenset(range(FIRST_FLOWER, FIRST_FLOWER + 4))
PLANTS = frozenset(range(FIRST_FLOWER + 4, len(CODES)))
FLOWERS = SEASONS | PLANTS


def suit_of(tile: Tile) -> int:
    """0, 1 and 2 for 万, 饼 and 条; 3 for an honour."""
    return tile // 9


def rank_of(tile: Tile) -> int:
    """The number on a suit tile."""
    return tile % 9 + 1


def number_of(tile: Tile) -> int:
    """What a tile is worth at tables that count its face: its number, or 10 for an honour."""
    return rank_of(tile) if tile < FIRST_HONOR else 10


def ranked(*ranks: int) -> frozenset[Tile]:
    """The tiles of all three suits that bear these numbers."""
    return frozenset(tile for tile in SUITED if rank_of(tile) in ranks)


def without(tiles: Tiles, taken: Tiles) -> Tiles | None:
    """What is left after taking some tiles out, or None if they are not all there."""
    left = list(tiles)
    for tile in taken:
        if tile not in left:
            return None
        left.remove(tile)
    return tuple(left)


def each_taken_out(tiles: Tiles) -> Iterator[tuple[Tile, Tiles]]:
    """Each kind among sorted tiles, with what is left after one copy of it goes."""
    for place, tile in enumerate(tiles):
        if place == tiles.index(tile):
            yield tile, tiles[:place] + tiles[place + 1 :]


def tile_text(tile: Tile) -> Text:
    return Text(CODES[tile], CHINESE_NAMES[tile])


TERMINALS = ranked(1, 9)
ORPHANS = TERMINALS | HONORS
