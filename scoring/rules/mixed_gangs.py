"""A meld of different tiles (喜杠, 蛋). It stands as one set, and leaves the hand closed."""

from functools import lru_cache
from typing import NamedTuple

from ..errors import impossible
from ..hand.groups import Group
from ..hand.notation import write_tiles
from ..hand.tiles import Tile, Tiles
from ..text import Text

_NOT_WHOLE = impossible(
    "bad_meld",
    "Here a mixed gang is one each of a family: {families}. Correct the tiles or the type.",
    "本桌的杂杠须是下列一组牌各一张：{families}。请改正牌或类型。",
)
_NOT_OF_A_FAMILY = impossible(
    "bad_meld",
    "Here a mixed gang starts with three different tiles of one family, and grows only by that "
    "family: {families}. Correct the tiles or the type.",
    "本桌的杂杠须以同一组中三张不同的牌起头，且只能再加这一组的牌：{families}。请改正牌或类型。",
)
FIRST_TILES = 3


class MixedGangs(NamedTuple):
    families: tuple[frozenset[Tile], ...]
    grows: bool = False  # it starts with any three of a family, and takes more; else it has each
    joker: Tile | None = None  # in a mixed gang, and only there, it stands for any tile

    def group(self, tiles: Tiles, pointer: str) -> Group:
        """It reads as its whole family, whichever tiles were laid."""
        own = [tile for tile in tiles if tile != self.joker]
        kinds = set(own or tiles)
        different = len(set(own)) + len(tiles) - len(own)
        for family in self.families:
            is_whole = different == len(tiles) == len(family)
            if kinds <= family and (different >= FIRST_TILES if self.grows else is_whole):
                return _group(tiles, family)
        listed = [write_tiles(family) for family in self.families]
        families = Text(", ".join(listed), "、".join(listed))
        raise (_NOT_OF_A_FAMILY if self.grows else _NOT_WHOLE).at(pointer, families=families)


@lru_cache(64)
def _group(tiles: Tiles, family: frozenset[Tile]) -> Group:
    return Group(tiles, "mixed_gang", family=family)
