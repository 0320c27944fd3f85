"""Tiles, hands and melds, as values."""

from collections.abc import Sequence
from typing import TypeVar

from ..errors import impossible, malformed
from ..hand.notation import read_listed_tiles, read_tiles, write_tiles
from ..hand.tiles import (
    CODES,
    DRAGONS,
    FIRST_FLOWER,
    FLOWERS,
    HONORS,
    PLAYING_TILES,
    SUITED,
    TERMINALS,
    WINDS,
    Tile,
    Tiles,
    tile_text,
)
from ..hand.written import WrittenHand, WrittenMeld, read_hand, read_meld
from ..text import Text
from .objects import TOO_MANY_ITEMS
from .values import Kind

T = TypeVar("T")

FLOWER_AS_TILE = impossible(
    "misplaced_tile",
    "{tile} is a flower, which is set aside. Send it in `flowers`.",
    "{tile}是花牌，不能留在手里。请写在 `flowers` 中。",
)
TILE_AS_FLOWER = impossible(
    "misplaced_tile",
    "{tile} is no flower. Flowers are 1f to 8f, or 春夏秋冬梅兰竹菊.",
    "{tile}不是花牌。花牌是春夏秋冬梅兰竹菊（1f 到 8f）。",
)
_TEXT_TOO_LONG = malformed(
    "too_long",
    "Write these tiles in at most {limit} characters.",
    "这些牌请写在 {limit} 个字符以内。",
)
_NOT_ONE_TILE = malformed(
    "not_one_tile", "Send exactly one tile, not {count}.", "此处只能有一张牌，现在有 {count} 张。"
)


class Written(Kind[T]):
    """Tiles in any notation, as a string or a list of strings."""

    expected = Text("tiles, as a string or a list of strings", "牌（字符串或字符串列表）")
    json_types = (str, list)
    component = "Tiles"
    MAX_CHARACTERS = 1000
    MAX_ITEMS = 144

    def text(self, value: object, pointer: str) -> str | Sequence[str]:
        if isinstance(value, str) and len(value) <= self.MAX_CHARACTERS:
            return value
        texts = [value] if isinstance(value, str) else value
        if not isinstance(texts, list | tuple) or not all(isinstance(text, str) for text in texts):
            raise self.wrong_type(value, pointer)
        if len(texts) > self.MAX_ITEMS:
            raise TOO_MANY_ITEMS.at(pointer, limit=self.MAX_ITEMS)
        if sum(map(len, texts)) > self.MAX_CHARACTERS:
            raise _TEXT_TOO_LONG.at(pointer, limit=self.MAX_CHARACTERS)
        return texts

    def tiles(self, value: object, pointer: str) -> Tiles:
        text = self.text(value, pointer)
        return (
            read_tiles(text, pointer) if isinstance(text, str) else read_listed_tiles(text, pointer)
        )


class WholeHand(Written[WrittenHand]):
    """Concealed tiles, perhaps with melds in brackets and a + before the winning tile."""

    def read(self, value: object, pointer: str) -> WrittenHand:
        return read_hand(self.text(value, pointer), pointer)


class MeldInWords(Written[WrittenMeld]):
    def read(self, value: object, pointer: str) -> WrittenMeld:
        return read_meld(self.text(value, pointer), pointer)


class AnyTiles(Written[Tiles]):
    form_type = "tile_list"

    def read(self, value: object, pointer: str) -> Tiles:
        return self.tiles(value, pointer)


class PlayingTiles(AnyTiles):
    def read(self, value: object, pointer: str) -> Tiles:
        tiles = self.tiles(value, pointer)
        if tiles and tiles[-1] >= FIRST_FLOWER:
            raise FLOWER_AS_TILE.at(pointer, tile=tile_text(tiles[-1]))
        return tiles


class OneTile(Written[Tile]):
    form_type = "tile"
    usual = {CODES[tile]: tile for tile in PLAYING_TILES}  # noqa: RUF012

    def __init__(self, may_be_flower: bool = False) -> None:
        self.may_be_flower = may_be_flower

    def read(self, value: object, pointer: str) -> Tile:
        tiles = self.tiles(value, pointer)
        if len(tiles) != 1:
            raise _NOT_ONE_TILE.at(pointer, count=len(tiles))
        if tiles[0] >= FIRST_FLOWER and not self.may_be_flower:
            raise FLOWER_AS_TILE.at(pointer, tile=tile_text(tiles[0]))
        return tiles[0]


class TileSet(Written[frozenset[Tile]]):
    """Kinds of tile, in any notation or by the name of their class."""

    form_type = "tiles"
    CLASSES = {  # noqa: RUF012
        "all": PLAYING_TILES | FLOWERS,
        "suits": SUITED,
        "honors": HONORS,
        "winds": WINDS,
        "dragons": DRAGONS,
        "terminals": TERMINALS,
        "flowers": FLOWERS,
    }

    def read(self, value: object, pointer: str) -> frozenset[Tile]:
        text = self.text(value, pointer)
        if isinstance(text, str):
            return self.CLASSES.get(text) or frozenset(read_tiles(text, pointer))
        written = read_listed_tiles(
            ["" if item in self.CLASSES else item for item in text], pointer
        )
        return frozenset(written).union(*(self.CLASSES.get(item, ()) for item in text))

    def write(self, value: frozenset[Tile]) -> str:
        return write_tiles(value)
