"""Reading and writing tiles as people do."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from .. import malformed
from ..spelling import plain
from ..text import quoted
from .groups import SEQUENCES
from .tiles import CHINESE_NAMES, CODES, COPIES, FIRST_HONOR, PLAYING_TILES, Tile, Tiles

_BY_CODE = {code: tile for tile, code in enumerate(CODES)}
_BY_SUIT = {
    letter: {code[0]: tile for code, tile in _BY_CODE.items() if code[1] == letter}
    for letter in "mpszf"
}
_SUIT_LETTERS = {"万": "m", "饼": "p", "筒": "p", "条": "s", "索": "s"}
_NUMERALS = "一二三四五六七八九壹贰叁肆伍陆柒捌玖幺两"
_AS_DIGITS = str.maketrans(_NUMERALS, "123456789" * 2 + "12")


def _table(words: Iterable[str], codes: str) -> dict[str, Tile]:
    return {word: _BY_CODE[code] for word, code in zip(words, codes.split(), strict=True)}


_WORDS = {
    "幺鸡": _BY_CODE["1s"],
    **{name: tile for tile, name in enumerate(CHINESE_NAMES) if tile >= FIRST_HONOR},
    **_table("东南西北白发中", "1z 2z 3z 4z 5z 6z 7z"),
    **_table("ESWNPFC", "1z 2z 3z 4z 5z 6z 7z"),
    **_table("🀀🀁🀂🀃🀆🀅🀄", "1z 2z 3z 4z 5z 6z 7z"),
    **_table("🀦🀧🀨🀩🀢🀣🀤🀥", "1f 2f 3f 4f 5f 6f 7f 8f"),
    **{
        chr(ord(one) + step): _BY_CODE[f"{step + 1}{letter}"]
        for one, letter in {"🀇": "m", "🀙": "p", "🀐": "s"}.items()
        for step in range(9)
    },
}
_BOTZONE = {
    **{
        f"{prefix}{digit}": tile
        for prefix, letter in {"W": "m", "B": "p", "T": "s"}.items()
        for digit, tile in _BY_SUIT[letter].items()
    },
    **_table(["F1", "F2", "F3", "F4", "J1", "J2", "J3"], "1z 2z 3z 4z 7z 6z 5z"),
}

_GAP = r"[\s,、;|]"
_DIGIT = rf"(?:(?!幺鸡)[0-9{_NUMERALS}])"
_COMPACT = re.compile(r"(?:[1-9]++[mps] ?|[1-7]++z ?)++")
_BOTZONE_CODE = re.compile("|".join(_BOTZONE))
_ALL_BOTZONE = re.compile(rf"{_GAP}*+(?:(?:{_BOTZONE_CODE.pattern}){_GAP}*+)++")
_TOKEN = re.compile(
    rf"""{_GAP}++
    | (?P<two_ways> [WBTFJ][0-9](?={_GAP}|$) | (?:{_DIGIT}++{_GAP}++)++[SPF] )
    | (?: (?P<count>{_DIGIT}++) \s*+ [个张只] \s*+ )?
      (?: (?P<word>{"|".join(sorted(_WORDS, key=len, reverse=True))})
        | (?P<numbers>(?:{_DIGIT}{_GAP}*+)++) (?P<suit>[mpszfMPSZF万饼筒条索])? )
    | .{{1,8}}""",
    re.VERBOSE,
)


def read_tiles(text: str, pointer: str = "") -> Tiles:
    """The sorted tiles that a text names.

    >>> write_tiles(read_tiles("3个东风, 一二三万 🀄"))
    '123m1117z'
    """
    if text in _ONE_GROUP:
        return _ONE_GROUP[text]
    tiles = _read_compact(text) if _COMPACT.fullmatch(text) else _read_botzone(text)
    return tuple(sorted(tiles or _read_words(text, pointer)))


def read_listed_tiles(texts: Sequence[str], pointer: str = "") -> Tiles:
    """The same for a list, of which all items or none are Botzone codes."""
    tiles = _read_botzone(" ".join(texts))
    if not tiles:
        for index, text in enumerate(texts):
            tiles += _ONE_GROUP.get(text) or _read_words(text, f"{pointer}/{index}")
    return tuple(sorted(tiles))


def _read_compact(text: str) -> list[Tile]:
    """The form that programs send, read without the tokenizer because it is the hot path."""
    tiles = []
    suit: dict[str, Tile] = {}
    for character in text[::-1]:
        if character in suit:
            tiles.append(suit[character])
        elif character != " ":
            suit = _BY_SUIT[character]
    return tiles


def _read_botzone(text: str) -> list[Tile]:
    codes = plain(text)
    if not _ALL_BOTZONE.fullmatch(codes):
        return []
    return [_BOTZONE[code] for code in _BOTZONE_CODE.findall(codes)]


def _read_words(text: str, pointer: str) -> list[Tile]:
    return [tile for token in _TOKEN.finditer(plain(text)) for tile in _read_token(token, pointer)]


def _read_token(token: re.Match[str], pointer: str) -> list[Tile]:
    if token["word"]:
        tiles = [_WORDS[token["word"]]]
    elif token["numbers"]:
        tiles = _read_numbers(token, pointer)
    elif token["two_ways"]:
        raise malformed.AMBIGUOUS_LETTER.at(pointer, sent=quoted(token[0]))
    elif re.match(_GAP, token[0]):
        return []
    else:
        raise malformed.UNREADABLE_TILES.at(pointer, sent=quoted(token[0]))
    if not token["count"]:
        return tiles
    count = token["count"].translate(_AS_DIGITS)
    if len(count) > 1 or not 1 <= int(count) <= COPIES:
        raise malformed.BAD_COUNT.at(pointer, sent=quoted(token[0]))
    if len(tiles) > 1:
        raise malformed.AMBIGUOUS_COUNT.at(pointer, sent=quoted(token[0]))
    return tiles * int(count)


def _read_numbers(token: re.Match[str], pointer: str) -> list[Tile]:
    if not token["suit"]:
        raise malformed.NO_SUIT.at(pointer, sent=quoted(token[0].strip()))
    suit = _BY_SUIT[_SUIT_LETTERS.get(token["suit"], token["suit"].lower())]
    digits = re.sub(_GAP, "", token["numbers"]).translate(_AS_DIGITS)
    if not suit.keys() >= set(digits):
        raise malformed.NO_SUCH_TILE.at(pointer, sent=quoted(token[0]))
    return [suit[digit] for digit in digits]


def write_tiles(tiles: Iterable[Tile]) -> str:
    """The compact form, which `read_tiles` reads back."""
    suits = groupby((CODES[tile] for tile in sorted(tiles)), key=lambda code: code[1])
    return "".join("".join(code[0] for code in codes) + letter for letter, codes in suits)


def tile_set(text: str) -> frozenset[Tile]:
    """The kinds of tile that a declaration names."""
    return frozenset(read_tiles(text))


# What most melds and winning tiles are sent as.
_ONE_GROUP = {
    write_tiles(tiles): tiles
    for tile in PLAYING_TILES
    for tiles in ((tile,), (tile,) * 3, (tile,) * COPIES)
} | {write_tiles(group.tiles): group.tiles for group in SEQUENCES.values()}
