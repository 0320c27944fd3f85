"""Reading and writing tiles: the codes that programs send, and through `words` all the rest."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from ..spelling import plain
from .groups import SEQUENCES
from .tiles import CODES, COPIES, FIRST_FLOWER, Tile, Tiles
from .words import BY_SUIT, GAP, read_words

_COMPACT = re.compile(r"(?:[1-9]++[mps] ?|[1-7]++z ?)++")
# Nearly always each suit comes once and in order, and then no loop is needed.
_IN_ORDER = re.compile(r"(?:([1-9]++)m)?(?:([1-9]++)p)?(?:([1-9]++)s)?(?:([1-7]++)z)?")
_AS_TILES = [bytes.maketrans(b"123456789", bytes(range(one, one + 9))) for one in (0, 9, 18, 27)]
# What most melds and winning tiles are sent as.
_ONE_GROUP: dict[str, Tiles] = {
    number * size + letter: (tile,) * size
    for tile, (number, letter) in enumerate(map(tuple, CODES[:FIRST_FLOWER]))
    for size in (1, 3, COPIES)
} | {CODES[low][0] + CODES[low + 1][0] + CODES[low + 2]: SEQUENCES[low].tiles for low in SEQUENCES}

_BOTZONE_CODE = "[WBT][1-9]|F[1-4]|J[1-3]"
_BOTZONE_SUITS = {
    "W": BY_SUIT["m"],
    "B": BY_SUIT["p"],
    "T": BY_SUIT["s"],
    "F": BY_SUIT["z"],
    "J": {number: BY_SUIT["z"][ours] for number, ours in zip("123", "765", strict=True)},
}


def read_tiles(text: str, pointer: str = "") -> Tiles:
    """The sorted tiles that a text names.

    >>> write_tiles(read_tiles("3个东风, 一二三万 🀄"))
    '123m1117z'
    """
    return read_compact(text) or read_botzone(text) or read_words(text, pointer)


def read_listed_tiles(texts: Sequence[str], pointer: str = "") -> Tiles:
    """The same for a list, of which all items or none are Botzone codes."""
    tiles: list[Tile] = []
    for index, text in enumerate(texts):
        compact = read_compact(text)
        if not compact and not tiles and (botzone := read_botzone(" ".join(texts))):
            return botzone
        tiles += compact or read_words(text, f"{pointer}/{index}")
    return tuple(sorted(tiles))


def read_compact(text: str) -> Tiles:
    """The form that programs send, which is the hot path. Any other text gives no tiles."""
    if text in _ONE_GROUP:
        return _ONE_GROUP[text]
    if in_order := _IN_ORDER.fullmatch(text):
        suits = map(bytes.translate, map(str.encode, in_order.groups("")), _AS_TILES)
        return tuple(sorted(b"".join(suits)))
    if not _COMPACT.fullmatch(text):
        return ()
    tiles = []
    suit: dict[str, Tile] = {}
    for character in text[::-1]:
        if character in suit:
            tiles.append(suit[character])
        elif character != " ":
            suit = BY_SUIT[character]
    tiles.sort()
    return tuple(tiles)


def read_botzone(text: str) -> Tiles:
    """A text that is all Botzone codes. Any other gives no tiles."""
    codes = plain(text)
    if not re.fullmatch(f"(?:{GAP}|{_BOTZONE_CODE})*+", codes):
        return ()
    found = re.findall(_BOTZONE_CODE, codes)
    return tuple(sorted(_BOTZONE_SUITS[letter][number] for letter, number in found))


def write_tiles(tiles: Iterable[Tile]) -> str:
    """The compact form, which `read_tiles` reads back."""
    suits = groupby((CODES[tile] for tile in sorted(tiles)), key=lambda code: code[1])
    return "".join("".join(code[0] for code in codes) + letter for letter, codes in suits)


def tile_set(text: str) -> frozenset[Tile]:
    """The kinds of tile that a declaration names."""
    return frozenset(read_tiles(text))
