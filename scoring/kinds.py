"""The kinds of single value that a request holds, and how each is read."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from decimal import Decimal
from typing import Generic, TypeVar

from . import impossible, malformed
from .errors import InputError
from .hand.notation import read_listed_tiles, read_tiles, write_tiles
from .hand.seats import SEAT_NAMES
from .hand.tiles import FIRST_FLOWER, Tile, Tiles, tile_text
from .money import CENT, EXACT, MAX_BASE
from .spelling import folded, nearest
from .text import Text, quoted

T = TypeVar("T")


class Kind(ABC, Generic[T]):
    expected: Text

    @abstractmethod
    def read(self, value: object, pointer: str) -> T:
        """Turn what a caller sent into what the engine uses, or raise `InputError`."""

    def write(self, value: T) -> object:
        """The JSON value that `read` reads back."""
        return value

    def wrong_type(self, value: object, pointer: str) -> InputError:
        return malformed.WRONG_TYPE.at(pointer, expected=self.expected)


class Flag(Kind[bool]):
    expected = Text("true or false", "布尔值 true 或 false")

    def read(self, value: object, pointer: str) -> bool:
        if not isinstance(value, bool):
            raise self.wrong_type(value, pointer)
        return value


class Whole(Kind[int]):
    expected = Text("a whole number", "整数")

    def __init__(self, low: int = 0, high: int = 1000) -> None:
        self.low = low
        self.high = high

    def read(self, value: object, pointer: str) -> int:
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise self.wrong_type(value, pointer)
        if not self.low <= value <= self.high or value % 1:
            raise malformed.OUT_OF_RANGE.at(pointer, low=self.low, high=self.high)
        return int(value)


class Stake(Kind[Decimal]):
    expected = Text("a number", "数字")

    def read(self, value: object, pointer: str) -> Decimal:
        if isinstance(value, bool) or not isinstance(value, int | float | Decimal):
            raise self.wrong_type(value, pointer)
        # A float's shortest spelling is what its sender wrote: 0.1, not 0.1000000000000000055.
        stake = Decimal(str(value) if isinstance(value, float) else value)
        if not (stake.is_finite() and 0 < stake <= MAX_BASE):
            raise malformed.BAD_BASE.at(pointer)
        if stake == (whole := int(stake)):
            return Decimal(whole)
        if stake != stake.quantize(CENT, context=EXACT):
            raise malformed.BAD_BASE.at(pointer)
        return stake.normalize(EXACT)


class Choice(Kind[str]):
    """One of a few ids, each also read by its Chinese name and its aliases."""

    expected = Text("a string", "字符串")

    def __init__(self, names: Mapping[str, Text], aliases: Mapping[str, str] | None = None) -> None:
        self.names = names
        self._ids = {
            **{name.zh: choice for choice, name in names.items()},
            **(aliases or {}),
            **{choice: choice for choice in names},
        }

    def read(self, value: object, pointer: str) -> str:
        if not isinstance(value, str):
            raise self.wrong_type(value, pointer)
        choice = self._ids.get(value) or self._ids.get(folded(value))
        if choice is None:
            raise self.unknown(value, pointer)
        return choice

    def unknown(self, value: str, pointer: str) -> InputError:
        meant = self._ids.get(nearest(value, self._ids) or "")
        known = ", ".join(self.names)
        fault = malformed.MISSPELT_VALUE if meant else malformed.UNKNOWN_VALUE
        return fault.at(pointer, sent=quoted(value), known=known, nearest=meant)


class Wind(Choice):
    def __init__(self) -> None:
        names = {seat: Text(seat, name.zh[0]) for seat, name in SEAT_NAMES.items()}
        aliases = {
            alias: seat
            for seat, name in names.items()
            for alias in (seat[0], f"{name.zh}风", f"{name.zh}家")
        }
        super().__init__(names, aliases)


class SeatName(Wind):
    """A wind that somebody sits at."""

    def wrong_type(self, value: object, pointer: str) -> InputError:
        if isinstance(value, int | float) and not isinstance(value, bool):
            return malformed.SEAT_IS_NUMBER.at(pointer)
        return super().wrong_type(value, pointer)

    def unknown(self, value: str, pointer: str) -> InputError:
        if value.strip().isdigit():
            return malformed.SEAT_IS_NUMBER.at(pointer)
        return super().unknown(value, pointer)


class WrittenTiles(Kind[T]):
    """Tiles in any notation, as a string or a list of strings."""

    expected = Text("tiles, as a string or a list of strings", "牌（字符串或字符串列表）")
    MAX_CHARACTERS = 1000
    MAX_ITEMS = 144

    def tiles(self, value: object, pointer: str) -> Tiles:
        if isinstance(value, str) and len(value) <= self.MAX_CHARACTERS:
            return read_tiles(value, pointer)
        texts = [value] if isinstance(value, str) else value
        if not isinstance(texts, list | tuple) or not all(isinstance(text, str) for text in texts):
            raise self.wrong_type(value, pointer)
        if len(texts) > self.MAX_ITEMS:
            raise malformed.TOO_MANY_ITEMS.at(pointer, limit=self.MAX_ITEMS)
        if sum(map(len, texts)) > self.MAX_CHARACTERS:
            raise malformed.TEXT_TOO_LONG.at(pointer, limit=self.MAX_CHARACTERS)
        return read_listed_tiles(texts, pointer)


class AnyTiles(WrittenTiles[Tiles]):
    def read(self, value: object, pointer: str) -> Tiles:
        return self.tiles(value, pointer)


class PlayingTiles(WrittenTiles[Tiles]):
    def read(self, value: object, pointer: str) -> Tiles:
        tiles = self.tiles(value, pointer)
        if tiles and tiles[-1] >= FIRST_FLOWER:
            raise impossible.FLOWER_AS_TILE.at(pointer, tile=tile_text(tiles[-1]))
        return tiles


class Flowers(WrittenTiles[Tiles]):
    def read(self, value: object, pointer: str) -> Tiles:
        tiles = self.tiles(value, pointer)
        if tiles and tiles[0] < FIRST_FLOWER:
            raise impossible.TILE_AS_FLOWER.at(pointer, tile=tile_text(tiles[0]))
        return tiles


class OneTile(WrittenTiles[Tile]):
    def read(self, value: object, pointer: str) -> Tile:
        tiles = self.tiles(value, pointer)
        if len(tiles) != 1:
            raise malformed.NOT_ONE_TILE.at(pointer, count=len(tiles))
        if tiles[0] >= FIRST_FLOWER:
            raise impossible.FLOWER_AS_TILE.at(pointer, tile=tile_text(tiles[0]))
        return tiles[0]


class TileSet(WrittenTiles[frozenset[Tile]]):
    """Kinds of tile, as a house rule lists them."""

    def read(self, value: object, pointer: str) -> frozenset[Tile]:
        return frozenset(self.tiles(value, pointer))

    def write(self, value: frozenset[Tile]) -> str:
        return write_tiles(value)
